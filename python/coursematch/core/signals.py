"""A signal is one kind of evidence in a vote. This holds what they all do, and the title's."""

from collections.abc import Callable
from typing import Protocol

from coursematch.core.ballot import Ballot, Voter
from coursematch.core.documents import Document
from coursematch.core.electorate import Electorate
from coursematch.core.evidence import shared_words
from coursematch.core.rung import Question
from coursematch.core.sameness import Known
from coursematch.data import TABLES


class Signal(Protocol):
    def holders(self) -> list[int]:
        """The places of the known courses that have this kind of evidence."""

    def poll(self, questions: list[Question]) -> list[Ballot | None]:
        """A ballot for each question, or None where the signal has nothing to say."""

    def shares(self, question: Question) -> Callable[[Voter], str]:
        """Words for what a voter has in common with the question."""


class TitleSignal:
    def __init__(self, known: list[Known], documents: list[Document]) -> None:
        self.size = len(known)
        self.electorate = Electorate(documents, [row.team for row in known], TABLES["votes"]["title"])

    def holders(self) -> list[int]:
        return list(range(self.size))

    def poll(self, questions: list[Question]) -> list[Ballot | None]:
        return self.electorate.poll([q.document for q in questions], [q.hidden for q in questions])

    def shares(self, question: Question) -> Callable[[Voter], str]:
        shared = shared_words(question.title, [])
        return lambda voter: shared(self.electorate.document_of(voter))
