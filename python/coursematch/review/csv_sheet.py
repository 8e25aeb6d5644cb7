"""A review sheet as a CSV file that Excel opens."""

import csv
import io
import re

from coursematch.core.errors import InputError
from coursematch.reading.files import decode
from coursematch.reading.formats.delimited import choose_delimiter, flag_long_rows, records
from coursematch.reading.opening import GUARD
from coursematch.review.rows import (
    HEADER_BY_KEY,
    HEADERS,
    ReviewRow,
    all_columns,
    find_columns,
    not_a_review_sheet,
)

# Apostrophes count too, so that taking one off always gives the text back.
STARTS_FORMULA = re.compile(r"'*[=+\-@]")


def guarded(cell: str) -> str:
    return f"'{cell}" if STARTS_FORMULA.match(cell) else cell


def unguarded(cells: list[str]) -> list[str]:
    return [GUARD.sub("", cell) for cell in cells]


class CsvSheet:
    """Holds an old file's cells, so that added columns and lines above the header are written back."""

    def __init__(self, data: bytes, source: str) -> None:
        text = decode(data, source) if data else ",".join(HEADERS)
        lines = text.split("\n")
        delimiter = choose_delimiter(lines, HEADER_BY_KEY)
        # An Excel that saved semicolons expects them.
        self.delimiter = ";" if delimiter == ";" else ","
        top = records(source, lines, 0, delimiter, [])
        self.above: list[list[str]] = []
        for line, header, _ in top:
            if columns := find_columns(header):
                start = line + "".join(header).count("\n")
                break
            self.above.append(unguarded(header))
        else:
            raise not_a_review_sheet(source)
        self.header = unguarded(header)
        self.columns = all_columns(columns, len(header))
        self.width = len(header) + len(self.columns) - len(columns)
        self.old: dict[int | None, list[str]] = {}
        self.rows: list[ReviewRow] = []
        for line, cells, fault in flag_long_rows(list(records(source, lines, start, delimiter, header)), len(header)):
            if fault:
                raise InputError(f"{source}, line {line}: {fault}.")
            self.add_row(line, self.padded(unguarded(cells)))

    def padded(self, cells: list[str]) -> list[str]:
        return (cells + [""] * self.width)[: self.width]

    def add_row(self, line: int, cells: list[str]) -> None:
        self.old[line] = cells
        own = self.columns.values()
        has_notes = any(cell.strip() for place, cell in enumerate(cells) if place not in own)
        self.rows.append(ReviewRow({header: cells[place] for header, place in self.columns.items()}, line, has_notes))

    def filled(self, old: list[str], own: dict[str, str]) -> list[str]:
        cells = self.padded(old)
        for header, place in self.columns.items():
            cells[place] = own[header]
        return cells

    def render(self, rows: list[ReviewRow], teams: list[str]) -> bytes:
        """CSV has no drop-down for the teams. Without the byte order mark, Excel garbles accents."""
        header = self.filled(self.header, {header: header for header in HEADERS})
        body = [self.filled(self.old.get(row.line, []), row.cells) for row in rows]
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(map(guarded, row) for row in [*self.above, header, *body])
        return text.getvalue().encode("utf-8-sig")
