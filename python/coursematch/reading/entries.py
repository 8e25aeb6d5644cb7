"""Turns the rows of a sheet into entries, with their fields picked out."""

import re
from collections.abc import Iterator
from typing import Any

from coursematch.core.courses import LIMITS
from coursematch.core.errors import InputError
from coursematch.core.messages import message
from coursematch.reading import limits
from coursematch.reading.accounting import Remark
from coursematch.reading.columns import (
    Layout,
)
from coursematch.reading.input_tables import InputTable, most_rows
from coursematch.reading.table import Row
from coursematch.wording import quoted

# What Canvas and OneRoster call a course that is gone.
DELETED = {"deleted", "tobedeleted"}
# Moodle has a column for it instead.
DELETE_COLUMNS, YES = {"delete", "deleted"}, {"1", "true", "yes"}
# What a spreadsheet makes of a long number.
ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d\d")
ROUNDED = "a spreadsheet has rounded its id; export it again with the id column as text"
# The formula with which some exports keep a spreadsheet from dropping leading zeros.
TEXT_FORMULA = re.compile(r'="([^"]*)"')


def agreed_cell(row: Row, headers: list[str]) -> object:
    values = [row.cells[header] for header in headers if row.cells.get(header) not in (None, "")]
    if any(value != values[0] for value in values):
        raise InputError(f"it has {quoted(headers[0])} twice, with different values")
    return values[0] if values else None


def is_deleted(status: object, layout: Layout) -> bool:
    word = str(status).lower().replace(" ", "") if isinstance(status, str | bool) else ""
    return word in DELETED or (word in YES and layout.key("status") in DELETE_COLUMNS)


def other_ids(row: Row, layout: Layout) -> list[str]:
    cells = (row.cells.get(header) for header in layout.other_ids)
    return [cell.strip() for cell in cells if isinstance(cell, str) and cell.strip()]


def check_chapter_count(count: int) -> None:
    if count > LIMITS["chapters"]:
        raise InputError(message("too_many_chapters", limit=LIMITS["chapters"]))


def name_of(item: object) -> object:
    """A chapter or team may be given as an object with a title or name."""
    return item.get("title", item.get("name", item)) if isinstance(item, dict) else item


def plain_fields(entry: dict[str, Any], counts_units: bool) -> None:
    """Undoes what only files do to a field; the core cleans the rest."""
    course_id, team, chapters = entry.get("id"), entry.get("team"), entry.get("chapters")
    if isinstance(course_id, str) and course_id.startswith("=") and (formula := TEXT_FORMULA.fullmatch(course_id)):
        entry["id"] = formula[1]
    if isinstance(team, list | dict):
        # OneRoster lists a course's subjects; more than one is no team, and the core says so.
        entry["team"] = name_of(team if isinstance(team, dict) or len(team) > 1 else team[0] if team else None)
    if isinstance(chapters, list):
        if chapters and isinstance(chapters[0], dict):
            entry["chapters"] = list(map(name_of, chapters))
    elif counts_units and str(chapters).replace(".", "").strip().isdigit():
        entry["chapters"] = None
    elif isinstance(chapters, str):
        entry["chapters"] = chapters.replace("\n", "|")


def entries(given: InputTable) -> Iterator[tuple[Row, dict[str, Any]]]:
    """Each sound row with its raw fields; the others are written to the sheet's account."""
    table, layout, account = given
    # In a school's catalogue, a number under Units is its credit.
    counts_units = layout.key("chapters") == "units"
    single = [(field, headers[0]) for field, headers in layout.headers.items()]
    repeated = [(field, headers) for field, headers in layout.headers.items() if len(headers) > 1]
    most = most_rows(account.role)
    for row in table.rows:
        account.rows += 1
        if account.rows > most:
            limits.check_limit(table.origin, account.rows, most, "rows")
        cells = row.cells
        entry = {field: cells.get(header) for field, header in single}
        try:
            if row.fault:
                raise InputError(row.fault)
            for field, headers in repeated:
                entry[field] = agreed_cell(row, headers)
        except InputError as error:
            account.skipped.append(Remark(row.line, str(error)))
            continue
        if row.note:
            account.noted.append(Remark(row.line, row.note))
        plain_fields(entry, counts_units)
        yield row, entry
