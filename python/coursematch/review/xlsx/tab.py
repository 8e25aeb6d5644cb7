"""The cells of one tab of a workbook. Rows and columns are counted from 1."""

import re
from bisect import bisect
from collections.abc import Iterator

from lxml.etree import _Element as Element

from coursematch.review.xlsx.areas import Area, area_of, column_of, letters_of
from coursematch.review.xlsx.package import MAIN, add, child

CELL, VALUE, TEXT, FORMULA = f"{MAIN}c", f"{MAIN}v", f"{MAIN}t", f"{MAIN}f"
# Excel writes a character that XML cannot hold as _x000D_, so an underscore that looks like that is escaped too.
ESCAPED = re.compile(r"_x([0-9A-Ca-cE-Fe-f][0-9A-Fa-f]{3})_")
NEEDS_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]")
KEEP_SPACES = "{http://www.w3.org/XML/1998/namespace}space"


def string_text(item: Element) -> str:
    """The text of a shared or inline string, whose pieces may differ in font. Phonetic guides are left out."""
    if len(item) == 1 and (only := item[0]).tag == TEXT:
        text = only.text or ""
    else:
        text = "".join(piece.text or "" for piece in [*item.iterfind(TEXT), *item.iterfind(f"{MAIN}r/{TEXT}")])
    return ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), text) if "_x" in text else text


def numbered_cells(row: Element) -> Iterator[tuple[int, Element]]:
    """Each cell with its column. One that does not name its place follows the one before."""
    column = 0
    for cell in row.iterchildren(CELL):
        ref = cell.get("r")
        column = column_of(ref.rstrip("0123456789")) if ref else column + 1
        yield column, cell


class Tab:
    def __init__(self, name: str, part: str, root: Element, strings: list[str]) -> None:
        self.name = name
        self.part = part
        self.root = root
        self.strings = strings
        self.data = child(root, "sheetData", "sheetPr dimension sheetViews sheetFormatPr cols")
        self.rows: dict[int, Element] = {}
        line = 0
        for row in self.data:
            line = int(row.get("r") or line + 1)
            self.rows[line] = row
        self.lines = sorted(self.rows)

    def text(self, cell: Element) -> str:
        """What a cell shows. A formula that no program has calculated yet shows itself."""
        kind, last = cell.get("t"), cell[-1]
        if kind == "inlineStr":
            return string_text(last)
        value = last.text if last.tag == VALUE else cell.findtext(VALUE)
        if not value:
            return f"={cell[0].text or ''}" if cell[0].tag == FORMULA and kind != "str" else ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        return format(float(value), ".15g") if kind in (None, "n") else value

    def texts(self, line: int) -> dict[int, str]:
        """The text in each column of a row that has any."""
        cells = numbered_cells(self.rows[line])
        return {column: text for column, cell in cells if len(cell) and (text := self.text(cell))}

    def formulas(self) -> Iterator[Area]:
        """The cells that each formula fills: its own, or all of an array's."""
        for line, row in self.rows.items():
            if next(row.iter(FORMULA), None) is not None:
                for column, cell in numbered_cells(row):
                    if (formula := cell.find(FORMULA)) is not None:
                        ref = formula.get("ref") if formula.get("t") != "shared" else None
                        yield area_of(ref) if ref else Area(column, line, column, line)

    def merges(self) -> list[Area]:
        return [area_of(merge.attrib["ref"]) for merge in self.root.iterfind(f"{MAIN}mergeCells/*")]

    def row(self, line: int) -> Element:
        if line not in self.rows:
            self.rows[line] = add(self.data, "row", r=str(line))
            place = bisect(self.lines, line)
            if place < len(self.lines):
                following = self.rows[self.lines[place]]
                following.set("r", str(self.lines[place]))
                following.addprevious(self.rows[line])
            self.lines.insert(place, line)
        return self.rows[line]

    def cells(self, line: int, columns: list[int]) -> list[Element]:
        """A row's cells in these columns, made where they are missing."""
        row = self.row(line)
        cells = dict(numbered_cells(row))
        if missing := sorted(set(columns) - cells.keys()):
            in_order = missing[0] > max(cells, default=0) and len(cells) == len(row)
            cells |= {column: add(row, "c") for column in missing}
            for column, cell in cells.items():
                cell.set("r", f"{letters_of(column)}{line}")
            if not in_order:
                row[:] = [*(cells[column] for column in sorted(cells)), *row.iterfind(f"{MAIN}extLst")]
            row.attrib.pop("spans", "")
        return [cells[column] for column in columns]

    def cover(self, area: Area) -> None:
        """Widens the stated extent of the tab, past which some programs do not read."""
        extent = child(self.root, "dimension", "sheetPr")
        old = area_of(extent.get("ref", "A1"))
        extent.set("ref", Area(1, 1, max(old.right, area.right), max(old.bottom, area.bottom)).ref)

    def size_column(self, column: int, width: int) -> None:
        """A width of 0 hides the column. A run of columns that were sized together is split around it."""
        sizes = child(self.root, "cols", "sheetPr dimension sheetViews sheetFormatPr")
        for run in list(sizes):
            first, last = int(run.attrib["min"]), int(run.attrib["max"])
            if first <= column <= last:
                sizes.remove(run)
                for start, end in [(first, column - 1), (column + 1, last)]:
                    if start <= end:
                        add(sizes, "col", **{**run.attrib, "min": str(start), "max": str(end)})
        size = {"width": str(width)} if width else {"width": "12", "hidden": "1"}
        add(sizes, "col", min=str(column), max=str(column), customWidth="1", **size)
        sizes[:] = sorted(sizes, key=lambda run: int(run.attrib["min"]))


def put_text(cell: Element, text: str) -> None:
    """Makes a cell hold text, which no program will take for a formula or a number."""
    del cell[:]
    if not text:
        cell.attrib.pop("t", "")
        return
    cell.set("t", "inlineStr")
    piece = add(add(cell, "is"), "t")
    piece.text = NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if text != text.strip():
        piece.set(KEEP_SPACES, "preserve")
