"""Runs the four tests on a catalogue, and gives their results as plain data."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from coursematch.core.matcher import Matcher
from coursematch.evaluation.held_out import Examiner
from coursematch.evaluation.hiding import Plan
from coursematch.evaluation.pass_mark import PassMark, Verdict, interval_data
from coursematch.evaluation.scoring import Marked, Score, count_by, score


class Result(NamedTuple):
    """One test, for the whole matcher and for each version that reads less. `left_out` counts rows, by cause."""

    test: str
    full: Score
    reduced: dict[str, Score]
    left_out: dict[str, int]

    @property
    def chapterless(self) -> Score:
        return self.reduced.get("without_chapters", self.full)


class Evaluation(NamedTuple):
    """The results of the four tests. `versions` names the versions that read less."""

    mark: PassMark
    results: list[Result]
    versions: list[str]
    has_rules: bool

    @property
    def has_chapters(self) -> bool:
        return "without_chapters" in self.versions

    def that_ran(self) -> list[Result]:
        return [result for result in self.results if result.full.verdict.status != "not run"]


def rows_left_out(matcher: Matcher, plan: Plan, courses: int, tested: int) -> dict[str, int]:
    """The rows that a test does not count, by cause. `courses` counts the different known courses."""
    awaiting = sum(course.team is None for course in matcher.courses)
    return {
        "awaiting": awaiting,
        "retired": len(matcher.courses) - awaiting - len(matcher.known),
        "ignored": len(matcher.ignored),
        "copies": len(matcher.known) - courses,
        "no_usable_date": courses - len(plan.eligible),
        "not_sampled": len(plan.eligible) - len(plan.places),
        "no_subject": len(plan.places) - tested,
    }


def evaluate(
    matcher: Matcher, light: Matcher, plans: list[Plan], mark: PassMark, advance: Callable[[int], None]
) -> Evaluation:
    """Runs the plans. `light` is the matcher without chapters, and `advance` counts the courses done."""
    examiner = Examiner(matcher, light)
    has_rules = bool(matcher.settings.word_rules)
    results = []
    for plan in plans:
        cases = examiner.cases(plan, advance)
        full = score([Marked(case, case.full) for case in cases], mark, has_rules=has_rules)
        if not cases:
            full = full._replace(verdict=Verdict("not run", plan.obstacle or "No title names a subject."))
        elif full.verdict.status == "passed" and len({row.team for row in matcher.known}) == 1:
            full = full._replace(verdict=Verdict("not run", "Every course is in one team, and no vote could go wrong."))
        reduced = {}
        if full.verdict.status != "not run":
            for name in examiner.versions:
                reduced[name] = score([Marked(case, case.reduced[name]) for case in cases], mark, has_rules=has_rules)
        results.append(Result(plan.test, full, reduced, rows_left_out(matcher, plan, len(examiner.rows), len(cases))))
    return Evaluation(mark, results, list(examiner.versions), has_rules)


def score_record(scored: Score) -> dict[str, Any]:
    counts = scored.counts
    return {
        "status": scored.verdict.status,
        **counts._asdict(),
        "interval": interval_data(counts.high_right, counts.high),
        "reason": scored.verdict.reason,
        "distinct": counts._asdict(),
        "word_rules": scored.word_rules._asdict() if scored.word_rules else None,
    }


def result_record(evaluation: Evaluation, result: Result) -> dict[str, Any]:
    """A line of `--format jsonl`, and of the ledger."""
    full = result.full

    def split(key: Callable[[Marked], str | None]) -> dict[str, dict[str, int]]:
        return {name: counts._asdict() for name, counts in count_by(full.marked, key).items()}

    return {
        "test": result.test,
        **score_record(full),
        "pass_mark": evaluation.mark._asdict(),
        "left_out": result.left_out,
        "baseline": full.baseline._asdict(),
        "without_chapters": score_record(result.chapterless),
        **{name: score_record(scored) for name, scored in result.reduced.items()},
        "by_confidence": split(lambda item: item.answer.confidence),
        "by_rung": split(lambda item: item.answer.rung),
        "by_team": split(lambda item: item.case.course.team),
    }


def answer_records(evaluation: Evaluation) -> Iterator[dict[str, Any]]:
    """Every answer behind the counts."""
    for result in evaluation.results:
        for case, answer in result.full.marked:
            reduced = {"without_chapters": answer, **case.reduced}
            yield {
                "test": result.test,
                "id": case.course.id,
                "title": case.course.title,
                "rows": case.rows,
                "recorded_team": case.course.team,
                "team": answer.team,
                "confidence": answer.confidence,
                "rung": answer.rung,
                **{name: {"team": reply.team, "confidence": reply.confidence} for name, reply in reduced.items()},
                "word_rule": case.word_rule,
                "baseline": case.baseline.team,
                "pin": case.pin,
            }
