"""An evaluation as text for a person at a terminal, the verdict first."""

import textwrap

from coursematch.evaluation.breakdowns import Cell, Rows, Share, tables_of
from coursematch.evaluation.conclusions import conclude, notes_on, on_evidence, on_word_rules
from coursematch.evaluation.hiding import TESTS
from coursematch.evaluation.results import Evaluation
from coursematch.wording import section

WIDTH = 100


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def cell_text(cell: Cell) -> str:
    return f"{cell.percent:>6} {cell.part:,}/{cell.whole:,}" if isinstance(cell, Share) else cell


def table_lines(evaluation: Evaluation) -> list[str]:
    header = ["", *(result.test for result in evaluation.that_ran())]

    def table(heading: str, rows: Rows) -> list[str]:
        return section(heading, [header, *([name, *map(cell_text, cells)] for name, cells in rows)]) if rows else []

    tables = tables_of(evaluation)
    return [
        *table("High, against the pass mark", tables.high),
        *table("Right, of all courses, by method", tables.methods),
        *table("Right, by what is read", tables.right_by_version),
        *table("Given High, by what is read", tables.high_by_version),
        *table("Without chapters, judged by the same mark", tables.chapterless),
        *table("Right, by confidence, and the share left without a suggestion", tables.confidence),
        *table("Right, by rung", tables.rungs),
        *table("Right, by team", tables.teams),
    ]


def evaluation_text(evaluation: Evaluation) -> str:
    _, headline, why = conclude(evaluation)
    lines = [wrapped(f"{headline.upper()}. {why}")]
    if evaluation.that_ran():
        lines += ["", wrapped(f"Can the word rules go? {on_word_rules(evaluation)}")]
        lines += ["", "What does each kind of evidence add?", *(wrapped(s, "  ") for s in on_evidence(evaluation))]
    lines += ["", wrapped(f"The pass mark: {evaluation.mark.describe()}.")]
    for result in evaluation.results:
        heading, method = TESTS[result.test]
        status, reason = result.full.verdict
        lines += ["", f"{heading} ({result.test}): {status}", wrapped(f"{method} {reason}", "  ")]
    if notes := notes_on(evaluation):
        lines += ["", *notes]
    if evaluation.that_ran():
        lines += table_lines(evaluation)
    return "\n".join(lines)
