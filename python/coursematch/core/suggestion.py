"""The shape of an answer: plain data, equal field for field to the JS build's."""

from typing import Literal, TypedDict, get_args

Confidence = Literal["High", "Medium", "Low"]
RungName = Literal["pinned", "siblings", "chapters", "title", "keyword"]
Outcome = Literal["found nothing", "decided here", "disagreed", "not needed", "left out"]

CONFIDENCES: tuple[Confidence, ...] = get_args(Confidence)
RUNGS: tuple[RungName, ...] = get_args(RungName)


class Neighbour(TypedDict):
    """A course that voted, or (kind "team name", with no id) a team's own name. `vote` is a percentage."""

    kind: Literal["course", "team name"]
    id: str | None
    title: str
    team: str
    vote: int
    shares: str


class TeamVote(TypedDict):
    team: str
    vote: int


class Step(TypedDict):
    rung: RungName
    outcome: Outcome


class SimilarCourse(TypedDict):
    id: str
    title: str
    team: str


class Suggestion(TypedDict):
    """`team`, `confidence` and `rung` are None together, and `reason` then says why."""

    id: str | None
    title: str
    team: str | None
    confidence: Confidence | None
    rung: RungName | None
    reason: str
    runner_up: str | None
    word_rule: str | None
    similar: list[SimilarCourse]
    neighbours: list[Neighbour]
    votes: list[TeamVote]
    ladder: list[Step]
