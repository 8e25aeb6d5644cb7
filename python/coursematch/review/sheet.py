"""Writes or updates the review sheet."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from coursematch.atomic import check_target, write_atomically
from coursematch.core.courses import Course
from coursematch.core.errors import InputError
from coursematch.core.settings import Settings, can_vote
from coursematch.core.suggestion import Suggestion
from coursematch.core.text import fold
from coursematch.reading.files import bulk_reading, read_bytes
from coursematch.review.csv_sheet import CsvSheet
from coursematch.review.merge import merge_rows
from coursematch.review.rows import ReviewRow, in_review_order


class Sheet(Protocol):
    """An old sheet, or a new one with no rows yet."""

    rows: list[ReviewRow]

    def render(self, rows: list[ReviewRow], teams: list[str]) -> bytes: ...


def check_sheet_path(path: Path, inputs: Sequence[Path]) -> None:
    """Whoever has the sheet open would save over the update, or lose what they have typed."""
    check_target(path, inputs)
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{path} cannot be a review sheet. End its name in .xlsx or .csv.")
    target = path.resolve()
    for program, lock in [("Excel", f"~${target.name}"), ("LibreOffice", f".~lock.{target.name}#")]:
        if target.exists() and (target.parent / lock).exists():
            raise InputError(
                f"{path} is open in {program}. Save and close it, and run the check again. "
                f"If nobody has it open, delete the hidden file {lock} beside it."
            )


def bytes_of(path: Path) -> bytes:
    return read_bytes(path) if path.exists() else b""


def open_sheet(data: bytes, path: Path) -> Sheet:
    if path.suffix.lower() == ".csv":
        return CsvSheet(data, str(path))
    from coursematch.review.xlsx_sheet import XlsxSheet

    return XlsxSheet(data, str(path))


def team_choices(courses: list[Course], suggestions: list[Suggestion], settings: Settings) -> list[str]:
    """Every team that takes new courses, with those that so far only a rule has named."""
    named = {course.team for course in courses}
    named.update(team for suggestion in suggestions for team in (suggestion["team"], suggestion["word_rule"]))
    return sorted((team for team in named if team and can_vote(team, settings)), key=lambda team: (fold(team), team))


@bulk_reading()
def write_review_sheet(
    path: Path, suggestions: list[Suggestion], courses: list[Course], settings: Settings, *, inputs: Sequence[Path] = ()
) -> list[ReviewRow]:
    """Returns the rows as they were written. `suggestions` is what `Matcher.check` gave for `courses`."""
    old = bytes_of(path)
    try:
        sheet = open_sheet(old, path)
    except InputError as error:
        raise InputError(f"{error} The file was left as it is: mend it, or name another for --out.") from error
    rows = in_review_order(merge_rows(sheet.rows, suggestions, courses, settings), settings)
    new = sheet.render(rows, team_choices(courses, suggestions, settings))
    check_sheet_path(path, inputs)
    if bytes_of(path) != old:
        raise InputError(f"{path} was saved by someone else during the check, and was left as it is. Run it again.")
    write_atomically(path, new, inputs=inputs)
    return rows
