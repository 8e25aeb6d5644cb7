"""Has the ladder answer for known courses as if they were new, with nothing fitted on the course that is asked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursematch.core.courses import Course
from coursematch.core.ladder import Answer
from coursematch.core.matcher import Matcher
from coursematch.core.suggestion import Confidence, RungName
from coursematch.evaluation.baseline import Baseline, Guess
from coursematch.evaluation.hiding import BATCH, Plan


class Reply(NamedTuple):
    """An answer without its ballot. `team`, `confidence` and `rung` are None together."""

    team: str | None
    confidence: Confidence | None
    rung: RungName | None
    margin: int


class Case(NamedTuple):
    """What each method says of one course in one test. `pin` is the team of a pinned rule that covers it."""

    course: Course
    family: str
    full: Reply
    chapterless: Reply
    baseline: Guess
    word_rule: str | None
    pin: str | None


def reply_from(answer: Answer) -> Reply:
    return Reply(answer.team, answer.confidence, answer.rung, answer.margin)


class Examiner:
    """Asks the ladder with and without chapters, the baseline and the rules, all under the same mask."""

    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher
        self.baseline = Baseline([row.course for row in matcher.known], chapters=matcher.uses_chapters)
        # A course that has no family, or no other course on its day, is the same question in several tests.
        self.hidden_alone: dict[int, Case] = {}

    def ask(self, masks: dict[int, list[int]]) -> dict[int, Case]:
        places = list(masks)
        # A pin is written by someone who knows the course's team, so it would hand the test its answer.
        answers = self.matcher.hold_out(places, list(masks.values()), ["pinned"])
        again = [
            at for at, answer in zip(places, answers, strict=True) if answer.stop and answer.stop.name == "chapters"
        ]
        lighter = dict(
            zip(again, self.matcher.hold_out(again, [masks[at] for at in again], ["pinned", "chapters"]), strict=True)
        )
        similarities = self.baseline.similarities(places)
        return {
            place: Case(
                course=answer.question.course,
                family=answer.question.title.family,
                full=reply_from(answer),
                chapterless=reply_from(lighter.get(place, answer)),
                baseline=self.baseline.guess(similarities[at], masks[place]),
                word_rule=self.matcher.word_rule_for(answer.question.course),
                pin=self.matcher.pin_for(answer.question.course),
            )
            for at, (place, answer) in enumerate(zip(places, answers, strict=True))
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
