"""A review sheet as a workbook, changed in place so that comments, formulas and other sheets survive."""

import io
import warnings
from functools import cached_property

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from coursematch.core.errors import InputError
from coursematch.reading import limits
from coursematch.reading.formats.archives import open_archive
from coursematch.reading.table import PREAMBLE_ROWS
from coursematch.review import style as review_style
from coursematch.review.rows import HEADERS, ReviewRow, all_columns, find_columns, not_a_review_sheet

# A workbook is held whole while it is changed. So many rows take about 500 MB, and unpack to about 35 MB.
MOST_ROWS = 50_000
MOST_CELLS = 30 * MOST_ROWS
MOST_BYTES = 75 * limits.MEGABYTE
# The parts of a workbook that would not survive. Drawings are looked into, as some programs save empty ones.
FRAGILE_PARTS = ("xl/media/", "xl/charts/", "xl/embeddings/", "xl/slicers/", "xl/vbaProject")


def check_parts(data: bytes, source: str) -> None:
    with open_archive(io.BytesIO(data), source) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise InputError(f"{source} unpacks to more than the limit of {MOST_BYTES:,} bytes for a review sheet.")
        for name in archive.namelist():
            is_drawing = name.startswith("xl/drawings/drawing") and b"Anchor" in archive.read(name)
            if is_drawing or name.startswith(FRAGILE_PARTS):
                raise InputError(f"{source} holds a picture, chart, text box or macro, which an update would lose.")


def open_workbook(data: bytes, source: str, *, values_only: bool = False) -> Workbook:
    try:
        with warnings.catch_warnings(action="ignore"):
            return load_workbook(io.BytesIO(data), data_only=values_only, rich_text=True)
    except Exception as error:  # the library raises whatever its parsers do
        raise InputError(f"{source} is damaged, or is not an .xlsx workbook.") from error


def new_workbook() -> Workbook:
    workbook = Workbook()
    workbook.properties.creator = "coursematch"
    workbook.worksheets[0].title = "Review"
    review_style.add_looks(workbook)
    review_style.lay_out(workbook.worksheets[0], {header: place for place, header in enumerate(HEADERS)}, 1)
    return workbook


def as_text(value: object) -> str:
    return "" if value is None else format(value, ".15g") if isinstance(value, float) else str(value)


def find_sheet(workbook: Workbook, source: str) -> tuple[Worksheet, int, dict[str, int]]:
    """The first visible sheet with a review sheet's header, the header's row, and its columns."""
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            top = sheet.iter_rows(max_row=min(sheet.max_row, PREAMBLE_ROWS), values_only=True)
            for line, values in enumerate(top, 1):
                if columns := find_columns(map(as_text, values)):
                    return sheet, line, columns
    raise not_a_review_sheet(source)


def is_written_in(cell: Cell | MergedCell) -> bool:
    return cell.comment is not None or bool(as_text(cell.value).strip())


class XlsxSheet:
    def __init__(self, data: bytes, source: str) -> None:
        self.data = data
        self.source = source
        if data:
            check_parts(data, source)
        self.workbook = open_workbook(data, source) if data else new_workbook()
        self.sheet, self.top, columns = find_sheet(self.workbook, source)
        if self.sheet.max_row * self.sheet.max_column > MOST_CELLS:
            raise InputError(f"{source} spans more than the limit of {MOST_CELLS:,} cells for a review sheet.")
        self.unmerge(columns["Decision"] + 1)
        self.columns = all_columns(columns, self.sheet.max_column)
        self.restored = {header: place for header, place in self.columns.items() if header not in columns}
        self.width = self.sheet.max_column + len(self.restored)
        body = self.sheet.iter_rows(min_row=self.top + 1, max_col=self.width)
        self.rows = [self.read_row(cells) for cells in body if any(map(is_written_in, cells))]

    @cached_property
    def results(self) -> Worksheet:
        """The sheet with what its formulas last came to."""
        return open_workbook(self.data, self.source, values_only=True)[self.sheet.title]

    def text_of(self, cell: Cell | MergedCell) -> str:
        """A decision such as =C2 is taken at its value, or it would change with tomorrow's suggestion."""
        if cell.data_type != "f":
            return as_text(cell.value).replace(review_style.UNDERSCORE, "_")
        result = self.results[cell.coordinate]
        if result.value is None and result.data_type == "n":
            raise InputError(f"{self.source}, cell {cell.coordinate}: its formula has no value yet. Open and save it.")
        return as_text(result.value)

    def unmerge(self, decisions: int) -> None:
        """Rows must be free to move. A decision merged downwards counts for each of its rows."""
        for merged in list(self.sheet.merged_cells.ranges):
            if merged.max_row > self.top:
                self.sheet.unmerge_cells(merged.coord)
                if merged.min_col == decisions and merged.min_row > self.top:
                    decision = self.text_of(self.sheet.cell(merged.min_row, decisions))
                    for line in range(merged.min_row, merged.max_row + 1):
                        review_style.put_text(self.sheet.cell(line, decisions), decision)

    def read_row(self, cells: tuple[Cell | MergedCell, ...]) -> ReviewRow:
        own = self.columns.values()
        has_notes = any(cell.comment if place in own else is_written_in(cell) for place, cell in enumerate(cells))
        texts = {header: self.text_of(cells[place]) for header, place in self.columns.items()}
        return ReviewRow(texts, cells[0].row, has_notes)

    def move_rows(self, rows: list[ReviewRow]) -> None:
        """Sorts as Excel does: looks and comments go with a row, and its formulas follow. Other rows are dropped."""
        sheet, below = self.sheet, self.sheet.max_row
        moves = [(row.line, line) for line, row in enumerate(rows, self.top + 1) if row.line]

        def move(start: int, end: int) -> None:
            sheet.move_range(CellRange(None, 1, start, self.width, start), rows=end - start, translate=True)

        for old, line in moves:
            move(old, below + line)
        # The rows that stay are parked below the old table, and come back up once that is empty.
        for old in range(self.top + 1, below + 1):
            sheet.row_dimensions.pop(old, None)
        for cells in sheet.iter_rows(min_row=self.top + 1, max_row=below):
            for cell in cells:
                del sheet[cell.coordinate]
        for _, line in moves:
            move(below + line, line)
            for column in range(1, self.width + 1):
                if link := (cell := sheet.cell(line, column)).hyperlink:
                    link.ref = cell.coordinate

    def render(self, rows: list[ReviewRow], teams: list[str]) -> bytes:
        if len(rows) > MOST_ROWS:
            raise InputError(f"{self.source} would pass the limit of {MOST_ROWS:,} rows for a workbook; CSV has none.")
        self.move_rows(rows)
        review_style.add_looks(self.workbook)
        review_style.lay_out(self.sheet, self.restored, self.top)
        review_style.fill_rows(self.sheet, self.columns, self.top, rows)
        table = CellRange(None, 1, self.top, self.width, self.top + max(len(rows), 1))
        review_style.add_filter(self.sheet, table)
        review_style.add_drop_down(self.workbook, self.sheet, table, self.columns["Decision"] + 1, teams)
        file = io.BytesIO()
        self.workbook.save(file)
        return file.getvalue()
