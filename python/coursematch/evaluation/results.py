"""Runs the four tests on a catalogue, and gives their results as plain data."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from coursematch.core.courses import Course
from coursematch.core.matcher import Matcher
from coursematch.evaluation.held_out import Examiner
from coursematch.evaluation.hiding import Plan
from coursematch.evaluation.pass_mark import PassMark, not_run, wilson_interval
from coursematch.evaluation.scoring import Marked, Score, count_by, score


class Result(NamedTuple):
    """One test, for the whole ladder and for the version that reads no chapters."""

    test: str
    full: Score
    chapterless: Score


class Evaluation(NamedTuple):
    """`awaiting`, `retired` and `known` add up to the catalogue. `undated` and `pinned` are among the known."""

    mark: PassMark
    results: list[Result]
    awaiting: int
    retired: int
    known: int
    undated: int
    pinned: int
    has_rules: bool
    has_chapters: bool

    def that_ran(self) -> list[Result]:
        return [result for result in self.results if result.full.verdict.status != "not run"]


def evaluate(
    courses: list[Course],
    matcher: Matcher,
    plans: list[Plan],
    mark: PassMark,
    advance: Callable[[int], None] = lambda _: None,
) -> Evaluation:
    examiner = Examiner(matcher)
    has_chapters = matcher.uses_chapters and any(row.course.chapters for row in matcher.known)
    has_rules = bool(matcher.settings.word_rules)
    results = []
    for plan in plans:
        cases = examiner.cases(plan, advance)
        full = score([Marked(case, case.full) for case in cases], mark, has_rules=has_rules)
        if plan.obstacle:
            full = full._replace(verdict=not_run(plan.obstacle))
        elif full.verdict.status == "passed" and len({row.team for row in matcher.known}) == 1:
            full = full._replace(verdict=not_run("Every course is in one team, and no vote could go wrong."))
        chapterless = full
        if full.verdict.status != "not run" and has_chapters:
            chapterless = score([Marked(case, case.chapterless) for case in cases], mark, has_rules=has_rules)
        results.append(Result(plan.test, full, chapterless))
    awaiting = sum(course.team is None for course in courses)
    return Evaluation(
        mark=mark,
        results=results,
        awaiting=awaiting,
        retired=len(courses) - awaiting - len(matcher.known),
        known=len(matcher.known),
        undated=sum(not row.course.created for row in matcher.known),
        pinned=sum(pin is not None for pin in (matcher.pin_for(row.course) for row in matcher.known)),
        has_rules=has_rules,
        has_chapters=has_chapters,
    )


def score_record(scored: Score) -> dict[str, Any]:
    counts = scored.counts
    return {
        "status": scored.verdict.status,
        **counts._asdict(),
        "interval": [round(end, 4) for end in wilson_interval(counts.high_right, counts.high)] if counts.high else None,
        "reason": scored.verdict.reason,
        "distinct": scored.distinct._asdict(),
        "word_rules": scored.word_rules._asdict() if scored.word_rules else None,
    }


def result_record(evaluation: Evaluation, result: Result) -> dict[str, Any]:
    """A line of `--format jsonl`, and of the ledger."""
    full = result.full

    def split(key: Callable[[Marked], str | None]) -> dict[str, dict[str, int]]:
        return {name: counts._asdict() for name, counts in count_by(full.marked, key).items()}

    untested = evaluation.known - full.counts.courses
    return {
        "test": result.test,
        **score_record(full),
        "pass_mark": evaluation.mark._asdict(),
        "left_out": {"awaiting": evaluation.awaiting, "retired": evaluation.retired, "no_usable_date": untested},
        "baseline": full.baseline._asdict(),
        "without_chapters": score_record(result.chapterless),
        "by_confidence": split(lambda item: item.answer.confidence),
        "by_rung": split(lambda item: item.answer.rung),
        "by_team": split(lambda item: item.case.course.team),
    }


def answer_records(evaluation: Evaluation) -> Iterator[dict[str, Any]]:
    """Every answer behind the counts."""
    for result in evaluation.results:
        for case, answer in result.full.marked:
            yield {
                "test": result.test,
                "id": case.course.id,
                "title": case.course.title,
                "recorded_team": case.course.team,
                "team": answer.team,
                "confidence": answer.confidence,
                "rung": answer.rung,
                "without_chapters": {"team": case.chapterless.team, "confidence": case.chapterless.confidence},
                "word_rule": case.word_rule,
                "baseline": case.baseline.team,
                "pin": case.pin,
            }
