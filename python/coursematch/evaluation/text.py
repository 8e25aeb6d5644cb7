"""An evaluation as text for a person at a terminal, with the verdict last, where the eye lands."""

import textwrap

from coursematch.commands.terminal import section
from coursematch.evaluation.breakdowns import Cell, Rows, Share, tables_of
from coursematch.evaluation.conclusions import conclude, notes_on, on_chapters, on_word_rules
from coursematch.evaluation.hiding import TESTS
from coursematch.evaluation.results import Evaluation

WIDTH = 100


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def cell_text(cell: Cell) -> str:
    return f"{cell.percent:>6} {cell.part}/{cell.whole}" if isinstance(cell, Share) else cell


def table_lines(evaluation: Evaluation) -> list[str]:
    header = ["", *(result.test for result in evaluation.that_ran())]

    def table(heading: str, rows: Rows) -> list[str]:
        return section(heading, [header, *([name, *map(cell_text, cells)] for name, cells in rows)]) if rows else []

    tables = tables_of(evaluation)
    return [
        *table("Right, by team", tables.teams),
        *table("Right, by rung", tables.rungs),
        *table("Right, by confidence, and the share left without a suggestion", tables.confidence),
        *table("Right, of all courses, by method", tables.methods),
        *table("Titles alone, judged by the same mark", tables.chapterless),
        "",
        wrapped(f"What do chapters add? {on_chapters(evaluation)}"),
        wrapped(f"Can the word rules go? {on_word_rules(evaluation)}"),
    ]


def evaluation_text(evaluation: Evaluation) -> str:
    lines = table_lines(evaluation) if evaluation.that_ran() else []
    if notes := notes_on(evaluation):
        lines += ["", *notes]
    lines += ["", wrapped(f"The pass mark: {evaluation.mark.describe()}.")]
    for test, (status, reason) in ((result.test, result.full.verdict) for result in evaluation.results):
        lines += ["", f"{test}: {status}. {TESTS[test].method}", wrapped(reason, "  ")]
    _, headline, why = conclude(evaluation)
    return "\n".join([*lines, "", wrapped(f"{headline.upper()}. {why}")])
