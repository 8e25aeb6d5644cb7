"""The four tests of an evaluation: which courses each one asks about, and whose teams it hides meanwhile."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from coursematch.core.features import Places
from coursematch.core.ladder import Ladder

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
    hidden: Callable[[int], Places]
    obstacle: str | None = None


def groups_of(keys: Iterable[str]) -> dict[str, Places]:
    """The places that hold each key."""
    groups: dict[str, list[int]] = {}
    for place, key in enumerate(keys):
        groups.setdefault(key, []).append(place)
    return {key: np.array(places, np.intp) for key, places in groups.items()}


def alone(place: int) -> Places:
    return np.array([place], np.intp)


def family_mask(ladder: Ladder) -> Callable[[int], Places]:
    families = groups_of(title.family for title in ladder.titles)
    return lambda place: families[ladder.titles[place].family]


def dated_plans(ladder: Ladder) -> list[Plan]:
    """An undated course could be from any day, so these tests neither ask about it nor let it vote."""
    days = [course.created or "" for course in ladder.known]
    by_day = groups_of(days)
    undated = by_day.pop("", np.array([], np.intp))
    if len(by_day) < 2:
        obstacle = "Every dated course was created on one day." if by_day else "No course with a team has a date."
        return [Plan(test, [], alone, obstacle) for test in ("same_day", "past_only")]
    dated = [place for place, day in enumerate(days) if day]
    latest_first = sorted(by_day, reverse=True)
    order = np.concatenate([undated, *(by_day[day] for day in latest_first)])
    ends = dict(zip(latest_first, len(undated) + np.cumsum([len(by_day[day]) for day in latest_first]), strict=True))
    return [
        Plan("same_day", dated, lambda place: np.concatenate([undated, by_day[days[place]]])),
        Plan("past_only", dated, lambda place: order[: ends[days[place]]]),
    ]


def plans_for(ladder: Ladder) -> list[Plan]:
    """In the order of TESTS."""
    if not ladder.known:
        return [Plan(test, [], alone, "No course has a team that can be suggested.") for test in TESTS]
    everything = range(len(ladder.known))
    same_day, past_only = dated_plans(ladder)
    return [Plan("hide_one", everything, alone), same_day, Plan("family", everything, family_mask(ladder)), past_only]
