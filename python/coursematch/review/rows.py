"""The columns of a review sheet, the row that a suggestion makes, and the order of the rows."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from coursematch.core.errors import InputError
from coursematch.core.settings import Settings
from coursematch.core.suggestion import Suggestion
from coursematch.core.text import fold
from coursematch.core.titles import parse_title, part_pattern
from coursematch.reading.table import header_key

HEADERS = [
    "Id",
    "Title",
    "Suggested team",
    "Confidence",
    "Decision",
    "Reason",
    "Similar course 1",
    "Similar course 2",
    "Runner-up",
    "Old word rule",
]
HEADER_BY_KEY = {header_key(header): header for header in HEADERS}
# A file without these is someone else's. The other columns are put back if they were deleted.
ESSENTIAL = {"Id", "Title", "Suggested team", "Decision"}
NO_SUGGESTION = "No suggestion"
# What the Confidence column can say, the most doubtful first.
CONFIDENCES = [NO_SUGGESTION, "Low", "Medium", "High"]
NUMBER = re.compile(r"\d+")
# Numbers are padded to this many digits for sorting, so that Part 10 follows Part 9.
SORTED_DIGITS = 20


class ReviewRow(NamedTuple):
    """`cells` has text for each of HEADERS. The row stood at `line` of the old sheet, where any notes still are."""

    cells: dict[str, str]
    line: int | None = None
    has_notes: bool = False
    is_waiting: bool = False
    is_decided: bool = False

    @property
    def decision(self) -> str:
        return self.cells["Decision"].strip()

    @property
    def is_open(self) -> bool:
        return self.is_waiting and not self.is_decided


def review_cells(suggestion: Suggestion) -> dict[str, str]:
    first, second, *_ = [f"{course['title']} ({course['team']})" for course in suggestion["similar"]] + ["", ""]
    return {
        "Id": suggestion["id"] or "",
        "Title": suggestion["title"],
        "Suggested team": suggestion["team"] or "",
        "Confidence": suggestion["confidence"] or NO_SUGGESTION,
        "Decision": "",
        "Reason": suggestion["reason"],
        "Similar course 1": first,
        "Similar course 2": second,
        "Runner-up": suggestion["runner_up"] or "",
        "Old word rule": suggestion["word_rule"] or "",
    }


def find_columns(cells: Iterable[str]) -> dict[str, int] | None:
    """Where each of HEADERS stands, counted from 0, if these cells are a review sheet's header."""
    columns: dict[str, int] = {}
    for place, cell in enumerate(cells):
        if header := HEADER_BY_KEY.get(header_key(cell)):
            columns.setdefault(header, place)
    return columns if columns.keys() >= ESSENTIAL else None


def all_columns(columns: dict[str, int], width: int) -> dict[str, int]:
    """The missing columns go after the `width` that is in use."""
    missing = [header for header in HEADERS if header not in columns]
    return columns | {header: place for place, header in enumerate(missing, width)}


def not_a_review_sheet(source: str) -> InputError:
    return InputError(f"{source} is not a review sheet, which has the columns Id, Title, Suggested team and Decision.")


def natural(text: str) -> str:
    return NUMBER.sub(lambda number: number[0].zfill(SORTED_DIGITS), fold(text))


def in_review_order(rows: list[ReviewRow], settings: Settings) -> list[ReviewRow]:
    """Siblings stay together, ranked by their most doubtful open row. Rows that name no course keep to the end."""
    parts = part_pattern(settings.part_labels)
    groups: dict[str, list[ReviewRow]] = {}
    for row in rows:
        if title := row.cells["Title"]:
            groups.setdefault(parse_title(title, parts).sibling_key or fold(title), []).append(row)

    def rank(key: str) -> tuple[int, str, str]:
        doubts = (CONFIDENCES.index(row.cells["Confidence"]) for row in groups[key] if row.is_open)
        return min(doubts, default=len(CONFIDENCES)), natural(key), key

    ordered = []
    for key in sorted(groups, key=rank):
        ordered += sorted(groups[key], key=lambda row: (natural(row.cells["Title"]), natural(row.cells["Id"])))
    return ordered + [row for row in rows if not row.cells["Title"]]
