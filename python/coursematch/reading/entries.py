"""Turns the rows of a sheet into entries, with their fields picked out."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from coursematch.core.courses import LIMITS
from coursematch.core.errors import InputError
from coursematch.core.messages import message
from coursematch.reading import limits
from coursematch.reading.accounting import Remark
from coursematch.reading.columns import MOODLE, MOODLE_SECTIONS, ONEROSTER, Export, Layout, keys
from coursematch.reading.input_tables import InputTable, most_rows
from coursematch.reading.markup import shown_text
from coursematch.reading.table import Row, header_key
from coursematch.wording import quoted

# What the exports call a course that is gone, as header keys.
DELETED = {"deleted", "tobedeleted", "delete", "softdelete", "deletepending"}
YES = {"1", "true", "yes", "y"}
# What a spreadsheet makes of a long number.
ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d\d")
ROUNDED = "a spreadsheet has rounded its id; export it again with the id column as text"
# The formula with which some exports keep a spreadsheet from dropping leading zeros.
TEXT_FORMULA = re.compile(r'="([^"]*)"')
# Where an object keeps what it stands for: Buzz's text, a chapter's or team's name, Brightspace's, GraphQL's lists.
INNER_KEYS = ["$value", "title", "name", "Name", "Html", "Text", "nodes", "edges", "node"]
DEEPEST_OBJECT = 2
LONGEST_WORD = 50


def agreed_cell(row: Row, headers: list[str]) -> object:
    values = [row.cells[header] for header in headers if row.cells.get(header) not in (None, "")]
    if any(value != values[0] for value in values):
        raise InputError(f"it has {quoted(headers[0])} twice, with different values")
    return values[0] if values else None


def word_of(cell: object) -> str:
    return header_key(str(cell)[:LONGEST_WORD]) if isinstance(cell, str | bool) else ""


def is_yes(cell: object) -> bool:
    """Whether a flag is set. A data frame writes 1 as 1.0."""
    return cell in (1, "1.0") or word_of(cell) in YES


def is_deleted(entry: dict[str, Any]) -> bool:
    return word_of(entry.get("status")) in DELETED or is_yes(entry.get("deleted"))


def is_other_kind(entry: dict[str, Any], export: Export) -> bool:
    """Whether the row is something else that the export lists, such as a term or a lesson."""
    kind = word_of(inner_value(entry.get("kind")))
    return kind not in keys(export.only) if export.only else kind in keys(export.never)


def other_ids(row: Row, layout: Layout) -> list[str]:
    cells = (row.cells.get(header) for header in layout.other_ids)
    return [cell.strip() for cell in cells if isinstance(cell, str) and cell.strip()]


def check_chapter_count(count: int) -> None:
    if count > LIMITS["chapters"]:
        raise InputError(message("too_many_chapters", limit=LIMITS["chapters"]))


def inner_value(item: object) -> object:
    """What an object stands for, such as its name or its list of nodes; any other value as it is."""
    for _ in range(DEEPEST_OBJECT):
        if isinstance(item, dict):
            item = next((item[key] for key in INNER_KEYS if item.get(key) is not None), item)
    return item


def one_team(teams: list[object]) -> object:
    """A course that lists several subjects awaits a team."""
    return inner_value(teams[0]) if len(teams) == 1 else None


def plain_fields(entry: dict[str, Any]) -> None:
    """Undoes what only files do to a field; the core cleans the rest."""
    for field, value in entry.items():
        if isinstance(value, str):
            if value.startswith('="') and (formula := TEXT_FORMULA.fullmatch(value)):
                entry[field] = formula[1]
        elif isinstance(value, dict):
            entry[field] = inner_value(value)
    team, chapters = entry.get("team"), entry.get("chapters")
    if isinstance(team, list):
        entry["team"] = one_team(team)
    if isinstance(chapters, str):
        entry["chapters"] = chapters.replace("\n", "|")
    elif isinstance(chapters, list) and chapters and isinstance(chapters[0], dict):
        entry["chapters"] = list(map(inner_value, chapters))


def drop_credit(entry: dict[str, Any]) -> None:
    """In a school's catalogue, a number under Units is its credit."""
    if str(entry["chapters"]).replace(".", "").strip().isdigit():
        entry["chapters"] = None


def drop_several_subjects(entry: dict[str, Any]) -> None:
    """OneRoster's CSV parts a course's subjects with commas."""
    if "," in str(entry["team"]):
        entry["team"] = None


def take_spare_title(entry: dict[str, Any]) -> None:
    if not str(entry.get("title") or "").strip():
        entry["title"] = entry["spare_title"]


def drop_moodle_markup(entry: dict[str, Any]) -> None:
    for field in entry.keys() & {"id", "code", "title", "team", "chapters"}:
        if isinstance(entry[field], str):
            entry[field] = shown_text(entry[field])


def cleaning_steps(layout: Layout) -> list[Callable[[dict[str, Any]], None]]:
    """What each entry of such a table needs."""
    needed = {
        plain_fields: True,
        drop_credit: layout.key("chapters") == "units",
        drop_several_subjects: layout.export is ONEROSTER and layout.key("team") == "subjects",
        take_spare_title: layout.has("spare_title"),
        drop_moodle_markup: layout.export in (MOODLE, MOODLE_SECTIONS),
    }
    return [step for step, is_needed in needed.items() if is_needed]


def entries(given: InputTable) -> Iterator[tuple[Row, dict[str, Any]]]:
    """Each sound row with its raw fields; the others are written to the sheet's account."""
    table, layout, account = given
    steps = cleaning_steps(layout)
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
        for step in steps:
            step(entry)
        yield row, entry
