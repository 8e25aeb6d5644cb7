"""How much the similar courses support each team for each assignment."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from coursematch.audit.assignments import Assignment
from coursematch.core.ladder import Answer
from coursematch.core.matcher import Matcher
from coursematch.data import TABLES
from coursematch.evaluation.held_out import BATCH

# The vote with the family hidden weighs as much as the vote with it, so one wrong part cannot accuse the right one.
VOTE_WEIGHT = 0.5


class Support(NamedTuple):
    """Each team's `total`, about 1 if every neighbour backs it. `outsiders` leads the vote of other families."""

    total: dict[str, float]
    outsiders: str | None


def votes_on(matcher: Matcher, places: Sequence[int], hidden: Callable[[int], Sequence[int]]) -> Iterator[Answer]:
    """The answers of the votes alone: a pin or a sibling would stop the ladder before it heard the others."""
    for start in range(0, len(places), BATCH):
        batch = places[start : start + BATCH]
        yield from matcher.hold_out(batch, list(map(hidden, batch)), ("pinned", "siblings", "keyword"), refit=False)


def support_from(inside: list[tuple[str, int]], outside: list[tuple[str, int]]) -> Support:
    total: dict[str, float] = {}
    for team, weight in inside + outside:
        total[team] = total.get(team, 0) + VOTE_WEIGHT * weight / TABLES["votes"]["unit"]
    return Support(total, outside[0][0] if outside else None)


def support_of(
    matcher: Matcher, families: list[list[Assignment]], advance: Callable[[int], None]
) -> dict[int, Support]:
    """The support for each assignment but sandboxes and the like, by its place. `advance` counts those done.

    Each is put to the courses outside its family. The family is heard too only where there is doubt.
    """
    places = [item.place for family in families for item in family]
    outside = {}
    for place, answer in zip(places, votes_on(matcher, places, matcher.relatives), strict=True):
        if answer.likely_course:
            outside[place] = answer.tally
        advance(1)
    doubted: dict[int, Sequence[int]] = {}
    for family in families:
        is_split = len({item.team for item in family}) > 1
        for item in filter(lambda item: item.place in outside, family):
            is_opposed = any(team != item.team for team, _ in outside[item.place][:1])
            if is_split or (is_opposed and len(matcher.relatives(item.place)) > len(item.places)):
                doubted[item.place] = item.places
    answers = votes_on(matcher, list(doubted), doubted.__getitem__)
    inside = outside | {place: answer.tally for place, answer in zip(doubted, answers, strict=True)}
    return {place: support_from(inside[place], outside[place]) for place in outside}
