"""Which teams are mistaken for which."""

from collections import Counter
from typing import NamedTuple

from coursematch.evaluation.scoring import Marked

# More columns than this cannot be read on a printed page.
MOST_TEAMS = 40
LISTED_MIX_UPS = 10


class Confusion(NamedTuple):
    """A row for each recorded team and a column for each suggested one, then a column for no suggestion."""

    teams: list[str]
    rows: list[list[int]]


class MixUp(NamedTuple):
    """The courses of one team that were suggested for another; `example` is the title of one."""

    recorded: str
    suggested: str
    courses: int
    example: str


def commonest_mix_ups(marked: list[Marked]) -> list[MixUp]:
    titles: dict[tuple[str, str], list[str]] = {}
    for item in marked:
        if item.answer.team and not item.right:
            titles.setdefault((str(item.case.course.team), item.answer.team), []).append(item.case.course.title)
    pairs = sorted(titles, key=lambda pair: (-len(titles[pair]), pair))[:LISTED_MIX_UPS]
    return [MixUp(*pair, len(titles[pair]), titles[pair][0]) for pair in pairs]


def confusion_of(marked: list[Marked]) -> Confusion:
    """The confusion matrix. Past the limit, the smallest teams share the last row and column."""
    sizes = Counter(str(case.course.team) for case, _ in marked)
    sizes.update({answer.team: 0 for _, answer in marked if answer.team})
    largest_first = sorted(sizes, key=lambda team: (-sizes[team], team))
    named = largest_first if len(sizes) <= MOST_TEAMS else largest_first[: MOST_TEAMS - 1]
    teams = sorted(named, key=str.casefold)
    position = {team: at for at, team in enumerate(teams)}
    if len(named) < len(sizes):
        teams.append(f"{len(sizes) - len(named):,} smaller teams")
    rows = [[0] * (len(teams) + 1) for _ in teams]
    for case, answer in marked:
        column = position.get(answer.team, len(named)) if answer.team else len(teams)
        rows[position.get(str(case.course.team), len(named))][column] += 1
    return Confusion(teams, rows)
