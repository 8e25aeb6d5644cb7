"""Tells our text from a person's on a row that has no mark, such as every row of a sheet of format 1."""

import re
from collections.abc import Callable

from coursematch.review.marks import Mark
from coursematch.review.rows import CONFIDENCE_TEXTS, REMARK, STATUSES, ReviewRow

# The reasons of format 1, without their full stop. A group holds the team that was suggested with the reason.
REASONS = [
    r'Your pinned rule for ".*" gives it to ([^"]+?)',
    r'No course is like it, but your word rule for ".*" says ([^"]+?)',
    r"(?:Another part|Other parts) of the same course, .*, (?:is|are) graded by (.+?)",
    r"Most other parts of the same course are graded by (.+), but some by (?:(?!\. ).)+",
    r"(?:By chapters and title it|Its title) is most like .*; (.+) has \d+% of the vote",
    r"Other parts of the same course are split between .*\. A pinned rule would settle it",
    r"Courses with similar \w+ are split between (?:(?!\. ).)+",
    r"No course with a team is like it, and no word rule gives a team",
]
# What could follow a reason.
CAVEATS = [
    r" In this catalogue the parts of a course go to different teams too often for High\.",
    r" This catalogue is too small or too mixed to earn High from \w+\.",
]
WHOLE_REASON = re.compile(rf"(?:{'|'.join(REASONS)})\.(?:{'|'.join(CAVEATS)})?")


def ends_in_a_team(text: str, is_team: Callable[[str], bool]) -> bool:
    """Whether the text is like "Algebra (Math)". The title and the team may have brackets of their own."""
    return text.endswith(")") and any(is_team(text[found.end() : -1]) for found in re.finditer(r" \(", text))


def inferred_mark(row: ReviewRow, is_team: Callable[[str], bool]) -> Mark:
    """A mark of the cells whose text a run could have written."""
    reason = WHOLE_REASON.fullmatch(REMARK.sub("", row.text("Reason")))
    suggested = "".join(reason.groups("")) if reason else ""
    # A note after the team's name would pass for a part of it.
    if ". " in suggested and not is_team(suggested):
        reason = None
    could_be_ours = {
        "Id": True,
        "Title": True,
        "Status": row.status in STATUSES,
        "Course": row.text("Course") in row.text("Title"),
        "Suggested team": row.text("Suggested team") == suggested,
        "Confidence": row.text("Confidence") in CONFIDENCE_TEXTS,
        "Reason": bool(reason),
        "Similar course 1": ends_in_a_team(row.text("Similar course 1"), is_team),
        "Similar course 2": ends_in_a_team(row.text("Similar course 2"), is_team),
        "Runner-up": is_team(row.text("Runner-up")),
        "Old word rule": is_team(row.text("Old word rule")),
    }
    mark = Mark()
    for header, is_ours in could_be_ours.items():
        if is_ours:
            mark.record(header, row.text(header))
    return mark
