"""The audit's findings with their evidence, and which of them a person has dismissed."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import TypedDict

from coursematch.audit.doubts import Doubt, Family, Kind
from coursematch.audit.pins import Pin, pins_for, pins_yaml
from coursematch.audit.support import votes_on
from coursematch.core.errors import InputError
from coursematch.core.matcher import Matcher
from coursematch.core.suggestion import Neighbour, SimilarCourse, TeamVote
from coursematch.evaluation.hiding import BATCH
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


def dismissals_of(matcher: Matcher, doubt: Doubt) -> list[Dismissal]:
    return [Dismissal(doubt.kind, matcher.known[place].course.id, matcher.known[place].team) for place in doubt.places]


def still_open(
    matcher: Matcher, doubts: list[tuple[Doubt, Family]], dismissals: set[Dismissal]
) -> list[tuple[Doubt, Family]]:
    """A dismissal vouches for a course in its team. It outlasts a change of kind or a new copy, but not of team."""
    checked = {(item.id, item.team) for item in dismissals}
    remaining = []
    for doubt, family in doubts:
        if checked.isdisjoint((item.id, item.team) for item in dismissals_of(matcher, doubt)):
            remaining.append((doubt, family))
        else:
            family.keep_recorded(doubt)
    return remaining


def dismissals_for(matcher: Matcher, doubts: list[tuple[Doubt, Family]], ids: list[str]) -> list[Dismissal]:
    """Refuses the lot if one id has no finding, as a slip of the finger must not hide another course."""
    by_id: dict[str, list[Dismissal]] = {}
    for doubt, _ in doubts:
        for item in dismissals_of(matcher, doubt):
            by_id.setdefault(item.id, []).append(item)
    if unknown := [course_id for course_id in ids if course_id not in by_id]:
        raise InputError(
            f"The audit has no finding with the id {quoted(unknown[0])}, so nothing was dismissed. "
            "Give an id as the audit lists it."
        )
    return [item for course_id in ids for item in by_id[course_id]]


def relatives_of(matcher: Matcher, doubt: Doubt, family: Family) -> list[SimilarCourse]:
    """Its own siblings first, then the rival team's."""
    own = doubt.places[0]
    siblings = family.by_sibling_key[matcher.known[own].title.sibling_key]
    ranked = chain(siblings, family.by_team.get(doubt.rival, []), *family.by_team.values())
    # A place comes up at most three times, so this many hold enough different ones.
    nearest = [at for at in dict.fromkeys(islice(ranked, 3 * (LISTED_RELATIVES + 1))) if at != own]
    return [
        {"id": matcher.known[at].course.id, "title": matcher.known[at].course.title, "team": matcher.known[at].team}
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


def audit_lines(matcher: Matcher, doubts: list[tuple[Doubt, Family]]) -> Iterator[AuditLine]:
    pins_of = cache(lambda family: pins_for(matcher, family.settled))
    for start in range(0, len(doubts), BATCH):
        batch = doubts[start : start + BATCH]
        polls = matcher.explain(votes_on(matcher, [doubt.places[0] for doubt, _ in batch], matcher.relatives))
        for (doubt, family), poll in zip(batch, polls, strict=True):
            course, team = matcher.known[doubt.places[0]][:2]
            votes = poll["votes"]
            pins = pins_of(family) if doubt.kind == "split_family" else []
            yield {
                "id": course.id,
                "kind": doubt.kind,
                "title": course.title,
                "team": team,
                "suggested_team": doubt.rival,
                "strength": round(100 * doubt.strength),
                "reason": reason_for(doubt, family, team, votes),
                "copies": [matcher.known[place].course.id for place in doubt.places[1:]],
                "family": relatives_of(matcher, doubt, family),
                "neighbours": poll["neighbours"],
                "votes": votes,
                "pinned": pins,
                "pinned_yaml": pins_yaml(pins) if pins else None,
            }
