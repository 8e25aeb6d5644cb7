"""Finds the courses whose recorded team the rest of the catalogue contradicts."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from coursematch.audit.support import Support
from coursematch.core.matcher import Matcher
from coursematch.core.sameness import groups_of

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

    def __init__(self, matcher: Matcher, supports: list[Support], places: list[int]) -> None:
        self.matcher, self.supports = matcher, supports
        self.settled = {place: matcher.known[place].team for place in places}
        self.recorded = Counter(self.settled.values())
        self.copies: dict[tuple[str, str], list[int]] = {}
        for place in places:
            self.copies.setdefault((matcher.known[place].title.copy_key, matcher.known[place].team), []).append(place)
        # These two hold one row of each set of copies.
        self.by_team: dict[str, list[int]] = {}
        self.by_sibling_key: dict[str, list[int]] = {}
        for first, *_ in self.copies.values():
            self.by_team.setdefault(matcher.known[first].team, []).append(first)
            self.by_sibling_key.setdefault(matcher.known[first].title.sibling_key, []).append(first)
        self.winners = self.split_siblings()

    def is_settled_by_pin(self, place: int) -> bool:
        row = self.matcher.known[place]
        pin = self.matcher.pin_for(row.course)
        return pin is not None and (len(self.recorded) > 1 or pin == row.team)

    def strongest(self, places: list[int], rival: str | None = None) -> tuple[float, str]:
        """Copies can differ in their chapters, so the one with the most against it speaks for them."""
        own = self.matcher.known[places[0]].team
        supports = [self.supports[place] for place in places]
        leads = (
            (support.lead(team, own), team) for support in supports for team in ([rival] if rival else support.total)
        )
        return max(leads, default=(0, own))

    def split_siblings(self) -> dict[str, str]:
        """For each course whose parts are in several teams, the one of those teams with the most support."""
        groups: dict[str, list[int]] = {}
        for place in self.settled:
            groups.setdefault(self.matcher.known[place].title.sibling_key, []).append(place)
        groups.pop("", None)
        return {
            key: max(teams, key=lambda team: sum(self.supports[place].total.get(team, 0) for place in group))
            for key, group in groups.items()
            if len(teams := sorted({self.matcher.known[place].team for place in group})) > 1
        }

    def keep_recorded(self, doubt: Doubt) -> None:
        """A level that a person has vouched for keeps its team under the pins; no pin can tell parts apart."""
        if self.matcher.known[doubt.places[0]].title.sibling_key not in self.winners:
            self.settled |= {place: self.matcher.known[place].team for place in doubt.places}

    def kind_of(self, place: int, rival: str) -> Kind:
        outvoted = (
            len(self.by_team[self.matcher.known[place].team]) == 1 and len(self.by_team.get(rival, [])) >= OUTVOTED_BY
        )
        is_slip = outvoted and self.supports[place].outsiders == rival
        return "split_family" if rival in self.recorded and not is_slip else "likely_wrong_team"

    def doubts(self, small_teams: set[str]) -> Iterator[Doubt]:
        candidates = []
        for (_, team), places in self.copies.items():
            if self.is_settled_by_pin(places[0]):
                continue
            winner = self.winners.get(self.matcher.known[places[0]].title.sibling_key)
            lead, rival = self.strongest(places, winner)
            if winner and winner != team:
                candidates.append((True, Doubt("split_family", places, winner, max(lead, 0))))
            elif lead >= LEAST_LEAD and team not in small_teams:
                candidates.append((False, Doubt(self.kind_of(places[0], rival), places, rival, lead)))
        left = self.recorded.copy()
        for among_siblings, doubt in sorted(candidates, key=lambda item: (not item[0], -item[1].strength)):
            # Two levels in different teams accuse each other; only the stronger charge stands.
            if among_siblings or doubt.rival not in self.recorded or left[doubt.rival]:
                left[self.matcher.known[doubt.places[0]].team] -= len(doubt.places)
                left[doubt.rival] += len(doubt.places)
                for place in doubt.places:
                    del self.settled[place]
                if doubt.rival in self.recorded:
                    self.settled |= dict.fromkeys(doubt.places, doubt.rival)
                yield doubt


def doubts_in(matcher: Matcher, supports: list[Support]) -> list[tuple[Doubt, Family]]:
    """Strongest first."""
    sizes = Counter(team for _, team in {(row.title.copy_key, row.team) for row in matcher.known})
    small_teams = {team for team, size in sizes.items() if size < FEWEST_TITLES}
    found = []
    for name, places in groups_of(row.title.family for row in matcher.known).items():
        # Titles without a word are no family, and no pin could name them.
        for members in [places] if name else [[place] for place in places]:
            family = Family(matcher, supports, members)
            found += [(doubt, family) for doubt in family.doubts(small_teams)]
    return sorted(found, key=lambda item: (-item[0].strength, item[0].places[0]))
