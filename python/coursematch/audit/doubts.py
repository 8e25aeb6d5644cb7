"""Finds the courses whose recorded team the rest of the catalogue contradicts."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from coursematch.audit.support import Support
from coursematch.core.ladder import Ladder
from coursematch.core.text import fold

Kind = Literal["likely_wrong_team", "split_family"]

# With fewer titles than this, a team has too few to vouch for one another, so a miss says nothing about the course.
FEWEST_TITLES = 5
# A smaller lead over the recorded team is a toss-up, not worth a person's time.
LEAST_LEAD = 0.1
# One level that stands alone against this many others is a slip, not a split.
OUTVOTED_BY = 2


class Doubt(NamedTuple):
    """`places` are the rows of one title in one team. `rival` is the team that it should have."""

    kind: Kind
    places: list[int]
    rival: str
    strength: float


class Family:
    """Decides each course's team; `settled` holds it, but for courses that seem to belong elsewhere."""

    def __init__(self, ladder: Ladder, supports: list[Support], places: list[int]) -> None:
        self.ladder, self.supports = ladder, supports
        self.settled = {place: ladder.teams[place] for place in places}
        self.recorded = Counter(self.settled.values())
        self.copies: dict[tuple[str, str], list[int]] = {}
        for place in places:
            self.copies.setdefault((fold(ladder.known[place].title), ladder.teams[place]), []).append(place)
        # These two hold one row of each set of copies.
        self.by_team: dict[str, list[int]] = {}
        self.by_sibling_key: dict[str, list[int]] = {}
        for first, *_ in self.copies.values():
            self.by_team.setdefault(ladder.teams[first], []).append(first)
            self.by_sibling_key.setdefault(ladder.titles[first].sibling_key, []).append(first)
        self.winners = self.split_siblings()

    def is_settled_by_pin(self, place: int) -> bool:
        pin = self.ladder.pinned.match(self.ladder.known[place].title, self.ladder.titles[place])
        return pin is not None and (len(self.recorded) > 1 or pin.team == self.ladder.teams[place])

    def strongest(self, places: list[int], rival: str | None = None) -> tuple[float, str]:
        """Copies can differ in their chapters, so the one with the most against it speaks for them."""
        own = self.ladder.teams[places[0]]
        supports = [self.supports[place] for place in places]
        leads = (
            (support.lead(team, own), team) for support in supports for team in ([rival] if rival else support.total)
        )
        return max(leads, default=(0, own))

    def split_siblings(self) -> dict[str, str]:
        """For each course whose parts are in several teams, the one of those teams with the most support."""
        groups = {key: self.ladder.siblings.groups[key] for key in self.by_sibling_key if key}
        return {
            key: max(teams, key=lambda team: sum(self.supports[place].total.get(team, 0) for place in group))
            for key, group in groups.items()
            if len(teams := sorted({self.ladder.teams[place] for place in group})) > 1
        }

    def keep_recorded(self, doubt: Doubt) -> None:
        """A level that a person has vouched for keeps its team under the pins; no pin can tell parts apart."""
        if self.ladder.titles[doubt.places[0]].sibling_key not in self.winners:
            self.settled |= {place: self.ladder.teams[place] for place in doubt.places}

    def kind_of(self, place: int, rival: str) -> Kind:
        outvoted = len(self.by_team[self.ladder.teams[place]]) == 1 and len(self.by_team.get(rival, [])) >= OUTVOTED_BY
        is_slip = outvoted and self.supports[place].outsiders == rival
        return "split_family" if rival in self.recorded and not is_slip else "likely_wrong_team"

    def doubts(self, small_teams: set[str]) -> Iterator[Doubt]:
        candidates = []
        for (_, team), places in self.copies.items():
            if self.is_settled_by_pin(places[0]):
                continue
            winner = self.winners.get(self.ladder.titles[places[0]].sibling_key)
            lead, rival = self.strongest(places, winner)
            if winner and winner != team:
                candidates.append((True, Doubt("split_family", places, winner, max(lead, 0))))
            elif lead >= LEAST_LEAD and team not in small_teams:
                candidates.append((False, Doubt(self.kind_of(places[0], rival), places, rival, lead)))
        left = self.recorded.copy()
        for among_siblings, doubt in sorted(candidates, key=lambda item: (not item[0], -item[1].strength)):
            # Two levels in different teams accuse each other; only the stronger charge stands.
            if among_siblings or doubt.rival not in self.recorded or left[doubt.rival]:
                left[self.ladder.teams[doubt.places[0]]] -= len(doubt.places)
                left[doubt.rival] += len(doubt.places)
                for place in doubt.places:
                    del self.settled[place]
                if doubt.rival in self.recorded:
                    self.settled |= dict.fromkeys(doubt.places, doubt.rival)
                yield doubt


def doubts_in(ladder: Ladder, supports: list[Support]) -> list[tuple[Doubt, Family]]:
    """Strongest first."""
    sizes = Counter(team for _, team in {(fold(course.title), str(course.team)) for course in ladder.known})
    small_teams = {team for team, size in sizes.items() if size < FEWEST_TITLES}
    found = []
    for name, places in ladder.families().items():
        # Titles without a word are no family, and no pin could name them.
        for members in [places] if name else [[place] for place in places]:
            family = Family(ladder, supports, members)
            found += [(doubt, family) for doubt in family.doubts(small_teams)]
    return sorted(found, key=lambda item: (-item[0].strength, item[0].places[0]))
