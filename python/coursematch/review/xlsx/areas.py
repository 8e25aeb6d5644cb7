"""Cell references, such as B2 or A1:C9. Importing a library for these would add a tenth to a rerun."""

import re
from functools import cache
from typing import NamedTuple

LAST_LINE, LAST_COLUMN = 1_048_576, 16_384
CORNER = re.compile(r"\$?([A-Z]{0,3})\$?(\d{0,7})")


@cache
def letters_of(column: int) -> str:
    if not column:
        return ""
    rest, last = divmod(column - 1, 26)
    return letters_of(rest) + chr(ord("A") + last)


class Area(NamedTuple):
    """A rectangle of cells, with its edges."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def ref(self) -> str:
        return self.fixed_ref.replace("$", "")

    @property
    def fixed_ref(self) -> str:
        return f"${letters_of(self.left)}${self.top}:${letters_of(self.right)}${self.bottom}"

    @property
    def lines(self) -> range:
        return range(self.top, self.bottom + 1)

    def spans(self, column: int) -> bool:
        return self.left <= column <= self.right


def corner_of(ref: str) -> tuple[int, int]:
    """The column and the row of a cell, with 0 for one that the reference leaves out."""
    corner = CORNER.fullmatch(ref)
    if corner is None:
        raise ValueError(f"{ref} is no cell")
    column = sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(corner[1])))
    return column, min(int(corner[2] or 0), LAST_LINE)


@cache
def column_of(letters: str) -> int:
    return corner_of(letters)[0]


def area_of(ref: str) -> Area:
    """The area that a reference such as B2, A1:C9 or E:E names."""
    first, _, last = ref.partition(":")
    (left, top), (right, bottom) = corner_of(first), corner_of(last or first)
    return Area(left or 1, top or 1, right or LAST_COLUMN, bottom or LAST_LINE)
