"""Lays today's suggestions over an old review sheet, keeping every row that someone has typed in."""

import re

from coursematch.core.courses import Course, clean_team
from coursematch.core.errors import InputError
from coursematch.core.settings import Settings
from coursematch.core.suggestion import Suggestion
from coursematch.core.text import fold, tidy
from coursematch.reading.finder import Finder, title_fits
from coursematch.reading.team_join import is_verdict
from coursematch.review.rows import CONFIDENCES, ReviewRow, review_cells

# What an earlier run put in front of the reason of a row that it kept.
STATUS = re.compile(r"^\[(?:Now with |Now titled |No longer in the export|Repeats another row).*?\.\] ?")


def is_typed_in(row: ReviewRow) -> bool:
    """A row without a confidence was added by a person."""
    return bool(row.decision) or row.has_notes or row.cells["Confidence"].strip() not in CONFIDENCES


def names_a_team(decision: str, teams: set[str], settings: Settings) -> bool:
    """OK or TBD is kept like any decision, but settles nothing."""
    try:
        team = clean_team(decision, settings)
    except InputError:
        return False
    return team is not None and not is_verdict(team, teams)


def same_title(row: ReviewRow, course: Course) -> bool:
    return title_fits(tidy(row.cells["Title"]), course)


def places_of(row: ReviewRow, finder: Finder) -> list[int]:
    """The courses that `--teams` would take the row for, unless neither the id nor the title is really theirs."""
    course_id = tidy(row.cells["Id"])
    places = finder.find(course_id, tidy(row.cells["Title"]), []).places
    return [
        place for place in places if finder.courses[place].id == course_id or same_title(row, finder.courses[place])
    ]


def with_status(row: ReviewRow, status: str) -> ReviewRow:
    return row._replace(cells=row.cells | {"Reason": f"[{status}.] {STATUS.sub('', row.cells['Reason'])}".rstrip()})


def refreshed(row: ReviewRow, course: Course, suggestion: Suggestion) -> ReviewRow:
    """A decision stays beside the title that it was made for."""
    row_now = row._replace(cells=review_cells(suggestion) | {"Decision": row.cells["Decision"]}, is_waiting=True)
    if row.decision and not same_title(row, course):
        row_now.cells["Title"] = row.cells["Title"]
        return with_status(row_now, f"Now titled {course.title}")
    return row_now


def kept(row: ReviewRow, course: Course | None) -> ReviewRow:
    """A row that today's check has no suggestion for; an id or title that a spreadsheet damaged is mended."""
    if course is None:
        return with_status(row, "No longer in the export") if row.cells["Confidence"] in CONFIDENCES else row
    if same_title(row, course):
        row = row._replace(cells=row.cells | {"Id": course.id, "Title": course.title})
    return with_status(row, f"Now with {course.team}" if course.team else "Repeats another row")


def merge_rows(
    old: list[ReviewRow], suggestions: list[Suggestion], courses: list[Course], settings: Settings
) -> list[ReviewRow]:
    """`suggestions` has one entry for each of the `courses` that has no team, in their order."""
    waiting = dict(
        zip((place for place, course in enumerate(courses) if course.team is None), suggestions, strict=True)
    )
    rows = []
    if old:
        finder = Finder(courses, {})
        teams = {fold(course.team) for course in courses if course.team}
        marked = (row._replace(is_decided=names_a_team(row.decision, teams, settings)) for row in old)
        for row in sorted(marked, key=lambda row: not is_typed_in(row)):
            places = places_of(row, finder)
            place = next((place for place in places if place in waiting), None)
            if place is not None:
                rows.append(refreshed(row, courses[place], waiting.pop(place)))
            elif is_typed_in(row):
                rows.append(kept(row, courses[places[0]] if places else None))
    return rows + [ReviewRow(review_cells(suggestion), is_waiting=True) for suggestion in waiting.values()]
