"""The chapters and title rungs: similar courses vote."""

from collections.abc import Callable
from functools import cached_property

from coursematch.core.ballot import Voter, margin_of, winner_of
from coursematch.core.confidence import Attempt, Cutoffs, cutoffs_for, level_by_margin
from coursematch.core.evidence import name_nearest, team_votes
from coursematch.core.messages import message
from coursematch.core.rung import Finding, Question
from coursematch.core.signals import Signal
from coursematch.core.suggestion import Confidence, Neighbour, RungName
from coursematch.data import TABLES

# The self-test's questions, each with its true team, chosen from these places.
SelfTest = Callable[[list[int]], list[tuple[Question, str]]]


class VoteRung:
    """The signal is None where no known course has that kind of evidence."""

    def __init__(self, name: RungName, signal: Signal | None, self_test: SelfTest) -> None:
        self.name, self.signal, self.self_test = name, signal, self_test
        self.refitted: dict[str, Cutoffs] = {}

    def find(self, questions: list[Question]) -> list[Finding | None]:
        ballots = self.signal.poll(questions) if self.signal else [None] * len(questions)
        return [ballot and Finding(winner_of(ballot), ballot) for ballot in ballots]

    @cached_property
    def attempts(self) -> list[Attempt]:
        tests = self.self_test(self.signal.holders() if self.signal else [])
        return [
            Attempt(question.title.family, margin_of(finding.ballot), finding.team == team)
            for (question, team), finding in zip(tests, self.find([question for question, _ in tests]), strict=True)
            if finding and finding.team and finding.ballot
        ]

    @cached_property
    def cutoffs(self) -> Cutoffs:
        return cutoffs_for(self.attempts)

    def confidence(self, question: Question, finding: Finding) -> Confidence:
        assert finding.ballot
        family, cutoffs = question.title.family, self.cutoffs
        if question.refit:
            if family not in self.refitted:
                self.refitted[family] = cutoffs_for([attempt for attempt in self.attempts if attempt.family != family])
            cutoffs = self.refitted[family]
        return level_by_margin(margin_of(finding.ballot), cutoffs)

    def shares(self, question: Question, finding: Finding) -> Callable[[Voter], str]:
        assert self.signal
        return self.signal.shares(question)

    def reason(self, finding: Finding, neighbours: list[Neighbour]) -> str:
        assert finding.ballot
        tally = finding.ballot.tally
        if finding.team is None:
            return message(f"{self.name}_disagree", team=tally[0][0], rival=tally[1][0])
        nearest = name_nearest(neighbours, finding.team, TABLES["evidence"]["named"])
        reason = message(self.name, team=finding.team, nearest=nearest, vote=team_votes(finding.ballot)[0]["vote"])
        return reason if self.cutoffs.high is not None else f"{reason} {message(f'{self.name}_no_high')}"
