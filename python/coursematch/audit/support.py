"""How much the rest of the catalogue supports each team for each known course."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursematch.core.ladder import Answer
from coursematch.core.matcher import Matcher
from coursematch.core.sameness import groups_of
from coursematch.data import TABLES
from coursematch.evaluation.hiding import BATCH, alone

# The vote with the family hidden weighs as much as the vote with it, so one wrong part cannot accuse the right one.
VOTE_WEIGHT = 0.5
SIBLING_WEIGHT = 0.5


class Support(NamedTuple):
    """`total` is about 1 for a team that every neighbour backs. `outsiders` leads the vote of other families."""

    total: dict[str, float]
    outsiders: str | None

    def lead(self, team: str, over: str) -> float:
        return self.total.get(team, 0) - self.total.get(over, 0)


def votes_on(matcher: Matcher, places: Sequence[int], hidden: Callable[[int], Sequence[int]]) -> list[Answer]:
    """The votes alone: a pin or a sibling would stop the ladder before it heard the others."""
    return matcher.hold_out(places, list(map(hidden, places)), ("pinned", "siblings", "keyword"), refit=False)


def tallies(
    matcher: Matcher, places: Sequence[int], hidden: Callable[[int], Sequence[int]]
) -> dict[int, list[tuple[str, int]]]:
    return {at: answer.tally for at, answer in zip(places, votes_on(matcher, places, hidden), strict=True)}


def support_of(matcher: Matcher, advance: Callable[[int], None] = lambda _: None) -> list[Support]:
    """One for each known course. `advance` is told how many more are done."""
    family = matcher.relatives
    siblings = {
        key: Counter(matcher.known[at].team for at in group)
        for key, group in groups_of(row.title.sibling_key for row in matcher.known).items()
        if key
    }
    supports = []
    for start in range(0, len(matcher.known), BATCH):
        places = range(len(matcher.known))[start : start + BATCH]
        outside = tallies(matcher, places, family)
        inside = outside | tallies(matcher, [place for place in places if len(family(place)) > 1], alone)
        for place in places:
            total: dict[str, float] = {}
            for team, weight in inside[place] + outside[place]:
                total[team] = total.get(team, 0) + VOTE_WEIGHT * weight / TABLES["votes"]["unit"]
            parts = siblings.get(matcher.known[place].title.sibling_key, Counter())
            for team, count in (parts - Counter([matcher.known[place].team])).items():
                total[team] = total.get(team, 0) + SIBLING_WEIGHT * count / parts.total()
            supports.append(Support(total, outside[place][0][0] if outside[place] else None))
        advance(len(places))
    return supports
