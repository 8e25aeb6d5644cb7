"""The rungs as one ordered list, and the climb that tries them in turn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from coursematch.core.ballot import margin_of
from coursematch.core.chapters import ChapterSignal
from coursematch.core.courses import Course, team_spellings
from coursematch.core.documents import title_document
from coursematch.core.rules import RuleRung, Rules
from coursematch.core.rung import Finding, Question, Rung
from coursematch.core.sameness import Known, groups_of
from coursematch.core.sampling import evenly
from coursematch.core.settings import Settings, can_vote
from coursematch.core.siblings import SiblingRung
from coursematch.core.signals import TitleSignal
from coursematch.core.suggestion import Confidence, RungName
from coursematch.core.titles import TitleReader
from coursematch.core.vote import VoteRung
from coursematch.data import TABLES


class Answer(NamedTuple):
    """Where the climb stopped for one question: `stop` is the rung that made the finding, if any did."""

    question: Question
    stop: Rung | None
    finding: Finding

    @property
    def team(self) -> str | None:
        return self.finding.team

    @property
    def rung(self) -> RungName | None:
        return self.stop.name if self.stop and self.team else None

    @property
    def confidence(self) -> Confidence | None:
        return self.stop.confidence(self.question, self.finding) if self.stop and self.team else None

    @property
    def margin(self) -> int:
        return margin_of(self.finding.ballot) if self.finding.ballot else 0

    @property
    def tally(self) -> list[tuple[str, int]]:
        return self.finding.ballot.tally if self.finding.ballot else []


class Ladder:
    """Indexes the known courses, in an order that does not depend on the rows', and puts questions to the rungs."""

    def __init__(self, courses: list[Course], settings: Settings, *, chapters: bool) -> None:
        spellings = team_spellings(courses)
        voting = {team for team in spellings.values() if can_vote(team, settings)}
        self.reader = TitleReader(courses, settings)
        self.known: list[Known] = []
        for course in sorted(
            (c for c in courses if c.team in voting), key=lambda c: (c.title, c.id, c.team, c.chapters)
        ):
            title = self.reader.read(course.title)
            self.known.append(Known(course, str(course.team), title, title.sibling_key or title.copy_key))
        by_text = {text: title_document(self.reader.read(text)) for text in {row.course.title for row in self.known}}
        self.documents = [by_text[row.course.title] for row in self.known]
        self.families = groups_of(row.title.family for row in self.known)
        self.has_rivals = len({row.team for row in self.known}) > 1
        self.pins = Rules(settings.pinned, settings, spellings, self.reader)
        self.word_rules = Rules(settings.word_rules, settings, spellings, self.reader)
        has_chapters = chapters and any(row.course.chapters for row in self.known)
        self.siblings = SiblingRung(self.known, self.is_tested)
        self.by_chapters = VoteRung(
            "chapters", ChapterSignal(self.known, self.documents) if has_chapters else None, self.self_test
        )
        self.by_title = VoteRung("title", TitleSignal(self.known, self.documents), self.self_test)
        self.rungs: list[Rung] = [
            RuleRung("pinned", self.pins, "High", settings),
            self.siblings,
            *([self.by_chapters] if chapters else []),
            self.by_title,
            RuleRung("keyword", self.word_rules, "Low", settings),
        ]

    def ask(self, course: Course) -> Question:
        title = self.reader.read(course.title)
        return Question(course, title, title_document(title))

    def ask_again(self, place: int, hidden: Sequence[int], refit: bool = False) -> Question:
        """A known course as if it were new; `hidden` must hold its own place."""
        return Question(self.known[place].course, self.known[place].title, self.documents[place], hidden, refit)

    def relatives(self, place: int) -> list[int]:
        return self.families[self.known[place].title.family]

    def is_tested(self, place: int) -> bool:
        """A pinned course never reaches the evidence, and a lone team cannot miss, so neither proves anything."""
        return self.has_rivals and not self.pins.match(self.known[place].course.title, self.known[place].title)

    def self_test(self, places: list[int]) -> list[tuple[Question, str]]:
        """One course of each family and team, with its family hidden, as for a subject that is really new."""
        groups = groups_of((self.known[place].title.family, self.known[place].team) for place in places)
        sample = evenly([places[group[0]] for group in groups.values()], TABLES["confidence"]["sample"])
        return [(self.ask_again(at, self.relatives(at)), self.known[at].team) for at in sample if self.is_tested(at)]

    def climb(self, questions: list[Question], without: Collection[str] = ()) -> list[Answer]:
        answers = [Answer(question, None, Finding(None)) for question in questions]
        waiting = list(range(len(questions)))
        for rung in self.rungs:
            if rung.name not in without:
                for at, finding in zip(waiting, rung.find([questions[at] for at in waiting]), strict=True):
                    if finding:
                        answers[at] = Answer(questions[at], rung, finding)
                waiting = [at for at in waiting if answers[at].stop is None]
        return answers
