"""The audit's findings with their evidence, and which of them a person has dismissed."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import TypedDict

from coursematch.audit.doubts import Doubt, Family, Kind
from coursematch.audit.pins import Pin, pins_for, pins_yaml
from coursematch.audit.support import votes_on
from coursematch.core.errors import InputError
from coursematch.core.evidence import neighbours_of, team_votes
from coursematch.core.ladder import Ladder
from coursematch.core.suggestion import Neighbour, SimilarCourse, TeamVote
from coursematch.evaluation.hiding import BATCH, family_mask
from coursematch.ledger.history import Dismissal
from coursematch.wording import counted, quoted

# The evidence names this many other titles of the family.
LISTED_RELATIVES = 8


class AuditLine(TypedDict):
    """`neighbours` and `votes` come from outside the family. Only a split family has pins."""

    id: str
    kind: Kind
    title: str
    team: str
    suggested_team: str
    strength: int
    reason: str
    copies: list[str]
    family: list[SimilarCourse]
    neighbours: list[Neighbour]
    votes: list[TeamVote]
    pinned: list[Pin]
    pinned_yaml: str | None


def dismissals_of(ladder: Ladder, doubt: Doubt) -> list[Dismissal]:
    return [Dismissal(doubt.kind, ladder.known[place].id, ladder.teams[place]) for place in doubt.places]


def still_open(
    ladder: Ladder, doubts: list[tuple[Doubt, Family]], dismissals: set[Dismissal]
) -> list[tuple[Doubt, Family]]:
    """A dismissal vouches for a course in its team. It outlasts a change of kind or a new copy, but not of team."""
    checked = {(item.id, item.team) for item in dismissals}
    remaining = []
    for doubt, family in doubts:
        if checked.isdisjoint((item.id, item.team) for item in dismissals_of(ladder, doubt)):
            remaining.append((doubt, family))
        else:
            family.keep_recorded(doubt)
    return remaining


def dismissals_for(ladder: Ladder, doubts: list[tuple[Doubt, Family]], ids: list[str]) -> list[Dismissal]:
    """Refuses the lot if one id has no finding, as a slip of the finger must not hide another course."""
    by_id: dict[str, list[Dismissal]] = {}
    for doubt, _ in doubts:
        for item in dismissals_of(ladder, doubt):
            by_id.setdefault(item.id, []).append(item)
    if unknown := [course_id for course_id in ids if course_id not in by_id]:
        raise InputError(
            f"The audit has no finding with the id {quoted(unknown[0])}, so nothing was dismissed. "
            "Give an id as the audit lists it."
        )
    return [item for course_id in ids for item in by_id[course_id]]


def relatives_of(ladder: Ladder, doubt: Doubt, family: Family) -> list[SimilarCourse]:
    """Its own siblings first, then the rival team's."""
    own = doubt.places[0]
    siblings = family.by_sibling_key[ladder.titles[own].sibling_key]
    ranked = chain(siblings, family.by_team.get(doubt.rival, []), *family.by_team.values())
    # A place comes up at most three times, so this many hold enough different ones.
    nearest = [at for at in dict.fromkeys(islice(ranked, 3 * (LISTED_RELATIVES + 1))) if at != own]
    return [
        {"id": ladder.known[at].id, "title": ladder.known[at].title, "team": ladder.teams[at]}
        for at in nearest[:LISTED_RELATIVES]
    ]


def reason_for(doubt: Doubt, family: Family, team: str, votes: list[TeamVote]) -> str:
    sentences = []
    if doubt.rival in family.recorded:
        theirs = counted(family.recorded[doubt.rival], "course")
        sentences.append(f"Its family has {theirs} in {doubt.rival} and {family.recorded[team]:,} in {team}.")
    shares = {vote["team"]: vote["vote"] for vote in votes}
    if doubt.rival in shares or team in shares:
        sentences.append(
            f"Similar courses{' outside the family' if family.recorded.total() > 1 else ''} give "
            f"{shares.get(doubt.rival, 0)}% of their vote to {doubt.rival} and {shares.get(team, 0)}% to {team}."
        )
    return " ".join(sentences) or f"The most similar courses are in {doubt.rival}."


def audit_lines(ladder: Ladder, doubts: list[tuple[Doubt, Family]]) -> Iterator[AuditLine]:
    mask = family_mask(ladder)
    pins_of = cache(lambda family: pins_for(ladder, family.settled))
    for start in range(0, len(doubts), BATCH):
        batch = doubts[start : start + BATCH]
        polls = votes_on(ladder, [doubt.places[0] for doubt, _ in batch], mask)
        for (doubt, family), (question, finding) in zip(batch, polls, strict=True):
            course, team = question.course, ladder.teams[doubt.places[0]]
            votes = team_votes(finding.ballot) if finding and finding.ballot else []
            pins = pins_of(family) if doubt.kind == "split_family" else []
            yield {
                "id": course.id,
                "kind": doubt.kind,
                "title": course.title,
                "team": team,
                "suggested_team": doubt.rival,
                "strength": round(100 * doubt.strength),
                "reason": reason_for(doubt, family, team, votes),
                "copies": [ladder.known[place].id for place in doubt.places[1:]],
                "family": relatives_of(ladder, doubt, family),
                "neighbours": neighbours_of(ladder, question, finding) if finding else [],
                "votes": votes,
                "pinned": pins,
                "pinned_yaml": pins_yaml(pins) if pins else None,
            }
