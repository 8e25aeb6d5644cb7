"""Reads a catalogue, joins teams and chapters to it, and accounts for every row."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from coursematch.core.courses import Course, unify_teams
from coursematch.core.errors import InputError
from coursematch.core.text import tidy
from coursematch.reading import limits
from coursematch.reading.accounting import Account, describe_accounts
from coursematch.reading.course_list import NO_COURSE, CourseList
from coursematch.reading.files import bulk_reading
from coursematch.reading.input_tables import InputTable, files_in, header_list, open_input_tables
from coursematch.reading.settings_file import ReadingSettings, reading_settings
from coursematch.reading.table import header_key
from coursematch.wording import counted, quoted


class Catalogue(NamedTuple):
    """`date_note` says why some dates are None, if any could not be settled. `paths` holds every file read."""

    courses: list[Course]
    accounts: list[Account]
    date_note: str | None
    paths: list[Path]

    def describe(self, most: int | None = None) -> list[str]:
        """The accounting, as lines for people; `most` shortens the lists of rows."""
        awaiting = sum(course.team is None for course in self.courses)
        total = f"{counted(len(self.courses), 'course')}: {len(self.courses) - awaiting:,} with a team"
        return [*describe_accounts(self.accounts, most), f"{total}, {awaiting:,} awaiting one"]


class Reader:
    """Opens the inputs, and remembers what it has opened."""

    def __init__(self, settings: ReadingSettings) -> None:
        self.settings = settings
        self.named = dict(settings.columns)
        self.paths: list[Path] = []
        self.accounts: list[Account] = []
        self.headers: dict[str, None] = {}

    def tables(self, path: Path, role: str) -> Iterator[InputTable]:
        """In a folder of chapters, one bad file does not stop the rest."""
        files = files_in(path)
        if not files:
            self.accounts.append(Account(str(path), role, "file", "a folder with no file that can be read"))
        for file in files:
            self.paths.append(file)
            try:
                tables = open_input_tables(file, role, self.named if role == "teams" else self.settings.columns)
            except InputError as error:
                if role != "chapters" or not path.is_dir():
                    raise
                tables = []
                self.accounts.append(Account(str(file), role, "file", "skipped"))
                self.accounts[-1].notes.append(str(error))
            for given in tables:
                self.accounts.append(given.account)
                self.headers |= dict.fromkeys(given.table.headers)
                self.keep_id_column(given)
                yield given

    def keep_id_column(self, given: InputTable) -> None:
        """Where the catalogue has both Id and Course ID, a team sheet copied from it is joined by the same one."""
        if given.layout.key("id") == "id" and "courseid" in map(header_key, given.layout.other_ids):
            self.named.setdefault("id", ["id"])

    def check_named_columns(self, not_joined: set[str]) -> None:
        """A misspelt name must not pass for a missing column. Files that `convert` wrote use the fields' own names."""
        present = set(map(header_key, self.headers))
        for field, names in self.settings.columns.items():
            if present and present.isdisjoint(map(header_key, [*names, field])):
                problem = f"the settings' columns.{field} names {quoted(names[0])}, which no input file has"
                if field not in not_joined:
                    raise InputError(f"{problem}. The columns are {header_list(list(self.headers))}.")
                self.accounts[0].notes.append(problem)


def check_some_row_was_read(path: Path, accounts: list[Account]) -> None:
    """A file of nothing but bad rows is bad input, not an empty export."""
    faults = [(account, remark) for account in accounts for remark in account.skipped if remark.cause not in NO_COURSE]
    if faults:
        account, (line, cause, _) = faults[0]
        first = f"{account.origin}, {account.unit} {line}: {cause}"
        raise InputError(tidy(f"No row of {path} could be read as a course. The first is {first}."))


def with_dates(courses: list[Course], order: str | None) -> tuple[list[Course], str | None]:
    typed = [course.created for course in courses if course.created]
    if not typed:
        return courses, None
    from coursematch.reading.dates import settle_dates

    days, note = settle_dates(typed, order)
    dated = [Course(*course[:4], days.get(course.created or ""), course.description) for course in courses]
    return dated, note


def join(listed: CourseList, reader: Reader, teams: Sequence[str | Path], chapters_from: str | Path | None) -> None:
    from coursematch.reading.chapter_join import ChapterJoin
    from coursematch.reading.finder import Finder
    from coursematch.reading.team_join import TeamJoin

    finder = Finder(listed.courses, listed.other_ids)
    files = [file for path in map(Path, teams) for file in files_in(path) or [path]]
    TeamJoin(finder, reader.settings.core).add_files(reader.tables(file, "teams") for file in files)
    if chapters_from is not None:
        chapter_join = ChapterJoin(finder)
        for given in reader.tables(Path(chapters_from), "chapters"):
            chapter_join.add_table(given)
        chapter_join.apply()


@bulk_reading()
def read_catalogue(
    path: str | Path,
    *,
    settings: Mapping[str, Any] | None = None,
    teams: Sequence[str | Path] = (),
    chapters_from: str | Path | None = None,
) -> Catalogue:
    """Reads a file or a folder of pages. A bad row is accounted for; a file that cannot be used is an InputError."""
    teams = [teams] if isinstance(teams, str | Path) else teams
    reader = Reader(reading_settings(settings))
    listed = CourseList(reader.settings.core)
    for given in reader.tables(Path(path), "catalogue"):
        listed.add_table(given)
        limits.check_limit(str(path), len(listed.courses), limits.ROWS, "courses")
    if not listed.courses:
        check_some_row_was_read(Path(path), reader.accounts)
        return Catalogue([], reader.accounts, None, reader.paths)
    if teams or chapters_from is not None:
        join(listed, reader, teams, chapters_from)
    reader.check_named_columns({field for field, given in [("team", teams), ("chapters", chapters_from)] if not given})
    courses, date_note = with_dates(listed.courses, reader.settings.date_order)
    return Catalogue(unify_teams(courses), reader.accounts, date_note, reader.paths)
