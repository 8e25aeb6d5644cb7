"""Reads a file that is no catalogue, such as a list of queries, as one table of text."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from coursematch.reading import limits
from coursematch.reading.columns import KNOWN_KEYS
from coursematch.reading.files import bulk_reading
from coursematch.reading.opening import open_tables
from coursematch.reading.table import Expected, Table, header_key


class TextRow(NamedTuple):
    """A row with text for every header. One with a `fault` could not be read whole, and may be shifted."""

    line: int
    cells: dict[str, str]
    fault: str


class TextTable(NamedTuple):
    """A table of text. A blank or repeated header is made unique with `[column N]`. `unit` is line, row or item."""

    origin: str
    unit: str
    headers: list[str]
    rows: list[TextRow]

    def header(self, *names: str) -> str | None:
        """The file's spelling of the first of these headers that it has, in any case or spacing."""
        return next(
            (header for name in names for header in self.headers if header_key(header) == header_key(name)), None
        )


def as_text(value: object) -> str:
    """The value as a CSV cell would hold it."""
    items = value if isinstance(value, list) else [value]
    return "|".join("" if item is None or isinstance(item, list | dict) else str(item) for item in items)


def text_table(table: Table) -> TextTable:
    rows: list[TextRow] = []
    for row in table.rows:
        limits.check_limit(table.origin, (len(rows) + 1) * len(table.headers), limits.VALUES, "cells")
        rows.append(TextRow(row.line, {name: as_text(row.cells.get(name)) for name in table.headers}, row.fault))
    return TextTable(table.origin, table.unit, table.headers, rows)


@bulk_reading()
def read_table(path: str | Path, *, headers: Iterable[str] = (), encoding: str | None = None) -> TextTable:
    """The file's table. `headers` help to find its header row and, in a workbook, the tab that has most of them."""
    names = list(headers)
    tables = open_tables(Path(path), Expected(KNOWN_KEYS.union(map(header_key, names)), limits.ROWS, encoding))
    return max(map(text_table, tables), key=lambda table: sum(table.header(name) is not None for name in names))
