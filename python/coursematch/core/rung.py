"""What a rung of the ladder is asked, what it finds, and what every rung must be able to do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from coursematch.core.ballot import Ballot, Voter
from coursematch.core.courses import Course
from coursematch.core.documents import Document
from coursematch.core.suggestion import Confidence, Neighbour, RungName
from coursematch.core.titles import Title


class Question(NamedTuple):
    """A course to place, whose own team is never read. `hidden` holds the places that it may not see, each once.

    With `refit`, its confidence uses cut-offs that were fitted without its own family.
    """

    course: Course
    title: Title
    document: Document
    hidden: Sequence[int] = ()
    refit: bool = False


class Finding(NamedTuple):
    """What one rung found: a `ballot` or the user's `rule`. No team means that the voters disagreed."""

    team: str | None
    ballot: Ballot | None = None
    rule: str = ""


class Rung(Protocol):
    """One kind of evidence, with its own self-test, confidence and wording."""

    name: RungName

    def find(self, questions: list[Question]) -> list[Finding | None]:
        """A finding for each question, or None to hand it on to the next rung."""

    def confidence(self, question: Question, finding: Finding) -> Confidence:
        """How sure a finding with a team is, by this rung's record on the catalogue."""

    def shares(self, question: Question, finding: Finding) -> Callable[[Voter], str]:
        """Words for what a voter has in common with the question."""

    def reason(self, finding: Finding, neighbours: list[Neighbour]) -> str:
        """A sentence or two on why."""
