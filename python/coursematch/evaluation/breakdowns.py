"""The tables of an evaluation, with a column for each test that ran, for the terminal and the report alike."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from coursematch.core.suggestion import CONFIDENCES, RUNGS
from coursematch.evaluation.pass_mark import interval_text, percent_text
from coursematch.evaluation.results import Evaluation
from coursematch.evaluation.scoring import Marked, count_by


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> str:
        return percent_text(self.part, self.whole)

    @property
    def counts(self) -> str:
        return f"{self.part:,} of {self.whole:,}"


Cell = Share | str
Rows = list[tuple[str, list[Cell]]]


class Tables(NamedTuple):
    methods: Rows
    chapterless: Rows
    confidence: Rows
    rungs: Rows
    teams: Rows


def split_rows(evaluation: Evaluation, key: Callable[[Marked], str | None], order: Iterable[str] = ()) -> Rows:
    """The share right in each group that has a course."""
    columns = [count_by(result.full.marked, key) for result in evaluation.that_ran()]
    present = {name for column in columns for name in column}
    return [
        (name, [Share(column[name].right, column[name].courses) if name in column else "-" for column in columns])
        for name in order or sorted(present, key=lambda name: (name.casefold(), name))
        if name in present
    ]


def method_rows(evaluation: Evaluation) -> Rows:
    results = evaluation.that_ran()
    sizes = [result.full.counts.courses for result in results]
    rules = [result.full.word_rules for result in results if result.full.word_rules]
    rows = {
        "coursematch": [result.full.counts.right for result in results],
        "Titles alone": [result.chapterless.counts.right for result in results if evaluation.has_chapters],
        "Word rules": [rival.right for rival in rules],
        "TF-IDF baseline": [result.full.baseline.right for result in results],
    }
    return [(name, list(map(Share, parts, sizes))) for name, parts in rows.items() if parts]


def chapterless_rows(evaluation: Evaluation) -> Rows:
    scores = [result.chapterless for result in evaluation.that_ran()]
    rows: Rows = [
        ("Verdict", [scored.verdict.status for scored in scores]),
        ("High and right", [Share(scored.counts.high_right, scored.counts.high) for scored in scores]),
        ("95% interval", [interval_text(s.counts.high_right, s.counts.high) if s.counts.high else "-" for s in scores]),
        ("Word rules there", [Share(s.word_rules.right_on_high, s.counts.high) for s in scores if s.word_rules]),
    ]
    return [row for row in rows if row[1] and evaluation.has_chapters]


def tables_of(evaluation: Evaluation) -> Tables:
    counts = [result.full.counts for result in evaluation.that_ran()]
    levels = split_rows(evaluation, lambda item: item.answer.confidence, CONFIDENCES)
    return Tables(
        methods=method_rows(evaluation),
        chapterless=chapterless_rows(evaluation),
        confidence=[*levels, ("No suggestion", [Share(each.unanswered, each.courses) for each in counts])],
        rungs=split_rows(evaluation, lambda item: item.answer.rung, RUNGS),
        teams=split_rows(evaluation, lambda item: item.case.course.team),
    )
