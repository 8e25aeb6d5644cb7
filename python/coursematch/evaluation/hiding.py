"""The four tests of an evaluation: which courses each one asks about, and whose teams it hides meanwhile."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from coursematch.core.matcher import Matcher
from coursematch.core.sameness import groups_of

# Courses at a time, which bounds the ballots, masks and scores in memory.
BATCH = 256


class Wording(NamedTuple):
    heading: str
    method: str


TESTS = {
    "hide_one": Wording("One course hidden", "Each course's own team is hidden in turn."),
    "same_day": Wording("Its whole day hidden", "Every course created on the same day is hidden too."),
    "family": Wording("Its whole family hidden", "Every other part and level of the course is hidden too."),
    "past_only": Wording("Only the past known", "Only courses created earlier may vote."),
}


class Plan(NamedTuple):
    """`hidden` gives a tested place its mask. `obstacle` says why a test has no places."""

    test: str
    places: Sequence[int]
    hidden: Callable[[int], list[int]]
    obstacle: str | None = None


def alone(place: int) -> list[int]:
    return [place]


def dated_plans(matcher: Matcher) -> list[Plan]:
    """An undated course could be from any day, so these tests neither ask about it nor let it vote."""
    days = [row.course.created or "" for row in matcher.known]
    by_day = groups_of(days)
    undated = by_day.pop("", [])
    if len(by_day) < 2:
        obstacle = "Every dated course was created on one day." if by_day else "No course with a team has a date."
        return [Plan(test, [], alone, obstacle) for test in ("same_day", "past_only")]
    dated = [place for place, day in enumerate(days) if day]
    latest_first = sorted(by_day, reverse=True)
    order = [*undated, *(place for day in latest_first for place in by_day[day])]
    ends = dict(zip(latest_first, len(undated) + np.cumsum([len(by_day[day]) for day in latest_first]), strict=True))
    return [
        Plan("same_day", dated, lambda place: undated + by_day[days[place]]),
        Plan("past_only", dated, lambda place: order[: ends[days[place]]]),
    ]


def plans_for(matcher: Matcher) -> list[Plan]:
    """In the order of TESTS."""
    if not matcher.known:
        return [Plan(test, [], alone, "No course has a team that can be suggested.") for test in TESTS]
    everything = range(len(matcher.known))
    same_day, past_only = dated_plans(matcher)
    return [Plan("hide_one", everything, alone), same_day, Plan("family", everything, matcher.relatives), past_only]
