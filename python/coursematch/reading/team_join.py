"""Gives courses the teams that a team sheet or a review sheet names."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import chain
from typing import NamedTuple

from coursematch.core.cells import cell_text
from coursematch.core.courses import Course, clean_team
from coursematch.core.errors import InputError
from coursematch.core.settings import Settings
from coursematch.core.text import fold
from coursematch.reading.accounting import Account, Remark
from coursematch.reading.entries import entries, other_ids
from coursematch.reading.finder import Finder
from coursematch.reading.input_tables import InputTable
from coursematch.wording import quoted

# What people type under Decision to agree or disagree. Only a team's name may become evidence.
VERDICTS = {"yes", "y", "ok", "okay", "agree", "agreed", "accept", "accepted", "approve", "approved", "correct", "true"}
VERDICTS |= {"no", "n", "reject", "rejected", "wrong", "false", "skip", "later", "unsure", "done", "x", "✓", "✔"}
# How alike two names must be, from 0 to 1, for one to be offered as the spelling of the other.
TYPO_LIKENESS = 0.75
# Looking for that spelling is slow, so it is done for no more new teams than this.
MOST_HINTS = 50


def is_verdict(decision: str, known: Container[str]) -> bool:
    """`known` holds the folded names of the teams, one of which may be called No."""
    return fold(decision) in VERDICTS and fold(decision) not in known


class Claim(NamedTuple):
    """One row's word on a course's team. `remark` says how an inexact match was made."""

    places: list[int]
    team: str
    remark: str
    is_decision: bool
    account: Account
    line: int
    label: str


class TeamJoin:
    def __init__(self, finder: Finder, settings: Settings) -> None:
        self.finder = finder
        self.settings = settings
        self.courses = finder.courses
        self.awaiting = {place for place, course in enumerate(self.courses) if course.team is None}
        self.known = {fold(course.team): course.team for course in self.courses if course.team}
        self.decisions: dict[int, Claim] = {}

    def claims(self, given: InputTable) -> list[Claim]:
        account, claims = given.account, []
        is_decision = given.layout.key("team") == "decision"
        for row, entry in entries(given):
            try:
                team = clean_team(entry["team"], self.settings)
                course_id, title = cell_text(entry.get("id"), "the id"), cell_text(entry.get("title"), "the title")
            except InputError as error:
                account.skipped.append(Remark(row.line, str(error)))
                continue
            if team is None:
                account.blank += 1
                continue
            label = quoted(course_id or title)
            places, remark = self.finder.find(course_id, title, other_ids(row, given.layout))
            if places:
                claims.append(Claim(places, team, remark, is_decision, account, row.line, label))
            else:
                account.unmatched.append(Remark(row.line, remark, label))
        return claims

    def add_files(self, files: Iterable[Iterable[InputTable]]) -> None:
        """A later file wins. All are read first, since a decision may name a team that only a later file has."""
        by_file = [[claim for given in tables for claim in self.claims(given)] for tables in files]
        for claim in chain.from_iterable(by_file):
            if not claim.is_decision:
                self.known.setdefault(fold(claim.team), claim.team)
        for claims in by_file:
            self.settle(claims)
        self.note_typos()

    def settle(self, of_one_file: list[Claim]) -> None:
        """An exact id wins, and rows that still disagree all count for nothing."""
        by_course: dict[int, list[Claim]] = {}
        for claim in of_one_file:
            if claim.is_decision and is_verdict(claim.team, self.known):
                cause = f"{quoted(claim.team)} is not a team; type the team's name"
                claim.account.skipped.append(Remark(claim.line, cause, claim.label))
                continue
            if claim.remark:
                claim.account.noted.append(Remark(claim.line, claim.remark, claim.label))
            by_course.setdefault(claim.places[0], []).append(claim)
        for claims in by_course.values():
            best = [claim for claim in claims if not claim.remark] or claims
            winner = best[0] if len({fold(claim.team) for claim in best}) == 1 else None
            for claim in claims:
                if winner is None or fold(claim.team) != fold(winner.team):
                    cause = "another row gives this course a different team"
                    claim.account.skipped.append(Remark(claim.line, cause, claim.label))
            if winner:
                self.apply(winner)

    def apply(self, claim: Claim) -> None:
        """Of courses that go by the same title, the row means those that awaited a team."""
        for place in [place for place in claim.places if place in self.awaiting] or claim.places:
            course = self.courses[place]
            self.courses[place] = Course(course.id, course.title, claim.team, *course[3:])
            if claim.is_decision:
                self.decisions[place] = claim
            else:
                self.decisions.pop(place, None)

    def note_typos(self) -> None:
        """A decision for a team that only decisions have named is used, but pointed out."""
        new = [claim for claim in self.decisions.values() if fold(claim.team) not in self.known]
        if not new:
            return
        from difflib import get_close_matches

        counts = Counter(fold(claim.team) for claim in new)
        close = {team: get_close_matches(team, self.known, 1, TYPO_LIKENESS) for team in list(counts)[:MOST_HINTS]}
        for claim in new:
            like = close.get(fold(claim.team))
            alone = counts[fold(claim.team)] == 1
            if like or alone:
                cause = f"{'no other course has' if alone else 'only decisions name'} the team {quoted(claim.team)}"
                hint = f" for {quoted(self.known[like[0]])}" if like else ""
                claim.account.noted.append(Remark(claim.line, f"{cause}, a possible typo{hint}", claim.label))
