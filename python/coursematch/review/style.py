"""How a review workbook looks and behaves: text cells, marks of doubt, the filter and the drop-down."""

import re

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.worksheet import Worksheet

from coursematch.review.rows import HEADERS, NO_SUGGESTION, ReviewRow

# In characters. With these, everything up to the reason fits on a laptop's screen.
WIDTHS = dict(zip(HEADERS, [12, 34, 22, 15, 22, 60, 36, 36, 20, 20], strict=True))
# Not every program fits a row to its wrapped text, so the height is set: points for a line, and the most lines.
LINE_HEIGHT, MOST_LINES = 15, 8
# Each look's fill and font. Doubt shows in the type as well as the colour.
LOOKS = {
    "Review header": ("D9E1F2", Font("Calibri", 11, bold=True)),
    "Review text": (None, Font("Calibri", 11)),
    "Review doubtful": ("FFD9A8", Font("Calibri", 11, bold=True)),
    "Review likely": ("FFF5CC", Font("Calibri", 11, italic=True)),
}
MARKS = {NO_SUGGESTION: "Review doubtful", "Low": "Review doubtful", "Medium": "Review likely"}
MARKED_COLUMNS = ("Suggested team", "Confidence")
# A list typed into the rule itself could hold neither commas nor more than 255 characters, so it is a named range.
TEAMS_SHEET, TEAMS_RANGE = "coursematch teams", "coursematch_teams"
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Excel would read the id bio_x2026_a as holding character 2026, unless its underscore is escaped in the same way.
LIKE_AN_ESCAPE, UNDERSCORE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)"), "_x005F_"


def put_text(cell: Cell | MergedCell, text: str) -> None:
    """Left to itself, the library takes =1+1 for a formula and #N/A for an error."""
    cell.value = LIKE_AN_ESCAPE.sub(UNDERSCORE, NOT_IN_XML.sub("\ufffd", text)) or None
    if text:
        cell.data_type = "s"


def add_looks(workbook: Workbook) -> None:
    """The text format keeps what is typed or chosen later as text, too."""
    for name, (colour, font) in LOOKS.items():
        if name not in workbook.named_styles:
            look = NamedStyle(name, font, number_format="@")
            look.alignment = Alignment(vertical="top", wrap_text=True)
            if colour:
                look.fill = PatternFill("solid", fgColor=colour)
            workbook.add_named_style(look)


def lay_out(sheet: Worksheet, columns: dict[str, int], top: int) -> None:
    """Heads and sizes new columns, and leaves the others as the user has them."""
    for header, place in columns.items():
        sheet.cell(top, place + 1, header).style = "Review header"
        sheet.column_dimensions[get_column_letter(place + 1)].width = WIDTHS[header]
    if not sheet.freeze_panes:
        sheet.freeze_panes = f"C{top + 1}"


def fill_rows(sheet: Worksheet, columns: dict[str, int], top: int, rows: list[ReviewRow]) -> None:
    """A cell that someone has coloured keeps its look, except in the columns that mark doubt."""
    for line, row in enumerate(rows, top + 1):
        lines = max(len(row.cells[header]) // width + 1 for header, width in WIDTHS.items())
        sheet.row_dimensions[line].height = LINE_HEIGHT * min(lines, MOST_LINES)
        mark = MARKS.get(row.cells["Confidence"]) if row.is_open else None
        for header, place in columns.items():
            cell = sheet.cell(line, place + 1)
            put_text(cell, row.cells[header])
            if header in MARKED_COLUMNS:
                cell.style = mark or "Review text"
            elif not cell.has_style:
                cell.style = "Review text"
            elif cell.number_format != "@":
                cell.number_format = "@"


def add_filter(sheet: Worksheet, table: CellRange) -> None:
    """Yesterday's choice of filter is cleared, or it would hide new rows. An Excel table has a filter of its own."""
    sheet.auto_filter = AutoFilter(table.coord)
    for excel_table in sheet.tables.values():
        old = CellRange(excel_table.ref)
        if old.min_row == table.min_row:
            excel_table.ref = CellRange(None, old.min_col, old.min_row, old.max_col, table.max_row).coord
            excel_table.autoFilter, excel_table.sortState = AutoFilter(excel_table.ref), None
            excel_table.totalsRowCount = None
            sheet.auto_filter = AutoFilter()


def add_drop_down(workbook: Workbook, sheet: Worksheet, table: CellRange, column: int, teams: list[str]) -> None:
    """A name that is not on the list draws a warning and no refusal, since the team may be new."""
    if TEAMS_SHEET in workbook:
        del workbook[TEAMS_SHEET]
    listing = workbook.create_sheet(TEAMS_SHEET)
    listing.sheet_state = "hidden"
    for line, team in enumerate(teams, 1):
        put_text(listing.cell(line, 1), team)
    listed = f"{quote_sheetname(TEAMS_SHEET)}!{absolute_coordinate(f'A1:A{max(len(teams), 1)}')}"
    workbook.defined_names[TEAMS_RANGE] = DefinedName(TEAMS_RANGE, attr_text=listed)
    decisions = CellRange(None, column, table.min_row + 1, column, table.max_row)
    rules = sheet.data_validations
    rules.dataValidation = [rule for rule in rules.dataValidation if all(map(decisions.isdisjoint, rule.sqref.ranges))]
    rule = DataValidation("list", TEAMS_RANGE, sqref=decisions.coord, allow_blank=True, showErrorMessage=True)
    rule.errorStyle, rule.errorTitle = "warning", "Not a known team"
    rule.error = "No course has this team. Keep it only if it is the name of a new team."
    rules.append(rule)
