"""How much the rest of the catalogue supports each team for each known course."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursematch.core.features import Places
from coursematch.core.ladder import Finding, Ladder, Question
from coursematch.data import TABLES
from coursematch.evaluation.hiding import BATCH, alone, family_mask

# The vote with the family hidden weighs as much as the vote with it, so one wrong part cannot accuse the right one.
VOTE_WEIGHT = 0.5
SIBLING_WEIGHT = 0.5


class Support(NamedTuple):
    """`total` is about 1 for a team that every neighbour backs. `outsiders` leads the vote of other families."""

    total: dict[str, float]
    outsiders: str | None

    def lead(self, team: str, over: str) -> float:
        return self.total.get(team, 0) - self.total.get(over, 0)


def votes_on(
    ladder: Ladder, places: Sequence[int], hidden: Callable[[int], Places]
) -> list[tuple[Question, Finding | None]]:
    """The chapter rung or else the title rung: a pin or a sibling would stop the ladder before it heard the others."""
    questions = [ladder.ask_again(place, hidden(place)) for place in places]
    findings = ladder.try_chapters(questions)
    by_title = iter(ladder.try_title([q for q, finding in zip(questions, findings, strict=True) if finding is None]))
    return [(question, finding or next(by_title)) for question, finding in zip(questions, findings, strict=True)]


def tallies(ladder: Ladder, places: Sequence[int], hidden: Callable[[int], Places]) -> dict[int, list[tuple[str, int]]]:
    findings = (finding for _, finding in votes_on(ladder, places, hidden))
    return {
        at: found.ballot.tally if found and found.ballot else [] for at, found in zip(places, findings, strict=True)
    }


def support_of(ladder: Ladder, advance: Callable[[int], None] = lambda _: None) -> list[Support]:
    """One for each known course. `advance` is told how many more are done."""
    family = family_mask(ladder)
    siblings = {key: Counter(ladder.teams[at] for at in group) for key, group in ladder.siblings.groups.items()}
    supports = []
    for start in range(0, len(ladder.known), BATCH):
        places = range(len(ladder.known))[start : start + BATCH]
        outside = tallies(ladder, places, family)
        inside = outside | tallies(ladder, [place for place in places if len(family(place)) > 1], alone)
        for place in places:
            total: dict[str, float] = {}
            for team, weight in inside[place] + outside[place]:
                total[team] = total.get(team, 0) + VOTE_WEIGHT * weight / TABLES["votes"]["unit"]
            parts = siblings.get(ladder.titles[place].sibling_key, Counter())
            for team, count in (parts - Counter([ladder.teams[place]])).items():
                total[team] = total.get(team, 0) + SIBLING_WEIGHT * count / parts.total()
            supports.append(Support(total, outside[place][0][0] if outside[place] else None))
        advance(len(places))
    return supports
