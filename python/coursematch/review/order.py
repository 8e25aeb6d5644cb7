"""The order in which people are shown the courses to decide."""

import re

from coursematch.core.matcher import Matcher
from coursematch.core.sameness import groups_of
from coursematch.core.suggestion import Suggestion
from coursematch.core.text import fold
from coursematch.review.teaching import teaching_order

NUMBER = re.compile(r"\d+")
# Numbers are padded to this many digits for sorting, so that Part 10 follows Part 9.
SORTED_DIGITS = 20


def natural(text: str) -> str:
    return NUMBER.sub(lambda number: number[0].zfill(SORTED_DIGITS), fold(text))


def in_review_order(matcher: Matcher, suggestions: list[Suggestion]) -> list[Suggestion]:
    """The doubtful or instructive first, with a course's copies and parts together, and likely non-courses last."""
    by_name = sorted(suggestions, key=lambda one: (natural(one["title"]), natural(one["id"] or "")))
    titles = [matcher.read_title(suggestion["title"]) for suggestion in by_name]
    keys = [title.sibling_key or title.copy_key for title in titles]
    key_of = {suggestion["title"]: key for suggestion, key in zip(by_name, keys, strict=True)}
    groups = groups_of(keys)
    leading = dict.fromkeys(key_of[suggestion["title"]] for suggestion in teaching_order(matcher, by_name))
    return [by_name[place] for key in leading for place in groups[key]]
