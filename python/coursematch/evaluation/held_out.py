"""Has the ladder answer for known courses as if they were new, with nothing fitted on the course that is asked."""

import copy
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursematch.core.ballot import margin_of
from coursematch.core.confidence import Calibration, calibrate, confidence_of
from coursematch.core.courses import Course
from coursematch.core.features import Places
from coursematch.core.ladder import Finding, Ladder
from coursematch.core.rules import Rules
from coursematch.core.selftest import self_test
from coursematch.core.suggestion import Confidence, Rung
from coursematch.evaluation.baseline import Baseline, Guess
from coursematch.evaluation.hiding import BATCH, Plan

# A school's catalogue loses one family to each fold, so it is calibrated on almost all that `check` would use.
FOLDS = 200


class Answer(NamedTuple):
    """`team`, `confidence` and `rung` are None together."""

    team: str | None
    confidence: Confidence | None
    rung: Rung | None
    margin: int


class Case(NamedTuple):
    """What each method says of one course in one test. `pin` is the team of a pinned rule that covers it."""

    course: Course
    family: str
    full: Answer
    chapterless: Answer
    baseline: Guess
    word_rule: str | None
    pin: str | None


def fold_calibrations(ladder: Ladder) -> list[Calibration]:
    """For each known course, the product's own cut-offs fitted without its family."""
    families = sorted({title.family for title in ladder.titles})
    fold_of = {family: number % FOLDS for number, family in enumerate(families)}
    folds = [fold_of[title.family] for title in ladder.titles]
    attempts = self_test(ladder)
    fitted = {fold: calibrate([attempt for attempt in attempts if folds[attempt.place] != fold]) for fold in set(folds)}
    return [fitted[fold] for fold in folds]


def without_pins(ladder: Ladder) -> Ladder:
    """A pin is written by someone who knows the course's team, so it would hand the test its answer."""
    unpinned = copy.copy(ladder)
    unpinned.pinned = Rules([], ladder.settings, {}, ladder.parts)
    return unpinned


def answer_from(finding: Finding, calibration: Calibration) -> Answer:
    margin = margin_of(finding.ballot) if finding.ballot else 0
    return Answer(finding.team, confidence_of(finding, calibration), finding.rung if finding.team else None, margin)


class Examiner:
    """Asks the ladder with and without chapters, the baseline and the rules, all under the same mask."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder = without_pins(ladder)
        self.chapterless = without_pins(ladder)
        self.chapterless.by_chapters = None
        self.calibrations = fold_calibrations(ladder)
        self.baseline = Baseline(ladder.known, chapters=ladder.uses_chapters)
        self.word_rules, self.pins = self.teams_by(ladder.word_rules), self.teams_by(ladder.pinned)
        # A course that has no family, or no other course on its day, is the same question in several tests.
        self.hidden_alone: dict[int, Case] = {}

    def teams_by(self, rules: Rules) -> list[str | None]:
        matches = map(rules.match, (course.title for course in self.ladder.known), self.ladder.titles)
        return [match.team if match else None for match in matches]

    def ask(self, masks: dict[int, Places]) -> dict[int, Case]:
        places = list(masks)
        questions = [self.ladder.ask_again(place, hidden) for place, hidden in masks.items()]
        findings = self.ladder.climb(questions)
        by_chapters = [at for at, finding in enumerate(findings) if finding.rung == "chapters"]
        lighter = dict(zip(by_chapters, self.chapterless.climb([questions[at] for at in by_chapters]), strict=True))
        similarities = self.baseline.similarities(places)
        return {
            place: Case(
                course=question.course,
                family=question.title.family,
                full=answer_from(finding, self.calibrations[place]),
                chapterless=answer_from(lighter.get(at, finding), self.calibrations[place]),
                baseline=self.baseline.guess(similarities[at], question.hidden),
                word_rule=self.word_rules[place],
                pin=self.pins[place],
            )
            for at, (place, question, finding) in enumerate(zip(places, questions, findings, strict=True))
        }

    def batch_cases(self, plan: Plan, places: Sequence[int]) -> list[Case]:
        masks = {place: plan.hidden(place) for place in places}
        fresh = self.ask({at: hidden for at, hidden in masks.items() if len(hidden) > 1 or at not in self.hidden_alone})
        self.hidden_alone |= {place: case for place, case in fresh.items() if len(masks[place]) == 1}
        return [fresh.get(place) or self.hidden_alone[place] for place in places]

    def cases(self, plan: Plan, advance: Callable[[int], None] = lambda _: None) -> list[Case]:
        """`advance` is told how many more courses are done."""
        cases: list[Case] = []
        for start in range(0, len(plan.places), BATCH):
            places = plan.places[start : start + BATCH]
            cases += self.batch_cases(plan, places)
            advance(len(places))
        return cases
