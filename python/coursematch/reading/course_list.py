"""Collects the courses of a catalogue's rows: each once, without the deleted ones."""

import re
from typing import Any

from coursematch.core.courses import LIMITS, Course, clean_course
from coursematch.core.errors import InputError
from coursematch.core.settings import Settings
from coursematch.core.text import fold, tidy
from coursematch.reading.accounting import Account, Remark
from coursematch.reading.columns import ONE_CHAPTER, Export, keys
from coursematch.reading.entries import (
    ROUNDED,
    ROUNDED_ID,
    check_chapter_count,
    entries,
    is_deleted,
    is_other_kind,
    is_yes,
    other_ids,
)
from coursematch.reading.input_tables import InputTable
from coursematch.reading.table import REPEATED_HEADER, Row
from coursematch.wording import quoted

IS_DELETED = "the course is deleted"
IS_OTHER_KIND = "it is not a course, but a term, a group or the like"
IS_FOOTER = "it is a report's total or footer"
IS_REPEAT = "it repeats an earlier row's course"
# The causes of a skipped row that is certainly no new course.
NO_COURSE = (IS_DELETED, IS_OTHER_KIND, IS_FOOTER, IS_REPEAT, REPEATED_HEADER)
SHARED_ID = "its id also belongs to a course with another title, so each goes by its id and title"
# The last lines of a report. "Total Fitness" is a course, so the whole cell must fit.
FOOTER = re.compile(
    r"(?:grand |sub)?totals?(?: (?:courses|rows|records))?:?(?: [\d,.]+(?: (?:courses|rows|records))?)?"
    r"|[\d,.]+ (?:courses|rows|records)|page \d+ of \d+|end of report|`{3}|\*{3}FileFooter"
    r"|(?:report )?(?:generated|exported|printed)(?::| on | by | at | (?=\d)).*\d.*",
    re.I,
)


def free_text(value: object) -> str:
    """The tidied text of a field that a course can do without. Anything but text or a number is left out."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return tidy(value) if isinstance(value, str) else ""


class CourseList:
    """The courses read so far, with `created` and `source` still as they were typed.

    `other_ids` and `source_ids` hold further ids by a course's place. `team_keys` says which header gave its team.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.courses: list[Course] = []
        self.other_ids: dict[int, list[str]] = {}
        self.source_ids: dict[int, str] = {}
        self.team_keys: list[str | None] = []
        self.places: dict[str | tuple[str, str], int] = {}
        self.shared_ids: set[str] = set()
        self.torn: set[int] = set()

    def add_table(self, given: InputTable) -> None:
        chapter_a_row = given.layout.key("chapters") in keys(ONE_CHAPTER)
        for row, entry in entries(given):
            try:
                self.add(given, row, entry, chapter_a_row)
            except InputError as error:
                given.account.skipped.append(Remark(row.line, str(error)))
        self.team_keys += [given.layout.key("team")] * (len(self.courses) - len(self.team_keys))

    def course_of(self, entry: dict[str, Any], export: Export) -> Course:
        if ("status" in entry or "deleted" in entry) and is_deleted(entry):
            raise InputError(IS_DELETED)
        if "kind" in entry and is_other_kind(entry, export):
            raise InputError(IS_OTHER_KIND)
        if FOOTER.fullmatch(free_text(entry.get("id")) or free_text(entry.get("title"))):
            raise InputError(IS_FOOTER)
        course = clean_course(entry, self.settings)
        return Course(
            *course[:4],
            free_text(entry.get("created")) or None,
            free_text(entry.get("description")),
            self.label(entry.get("code")),
            self.label(entry.get("source")),
            course.former_team or ("" if course.team else free_text(entry.get("former_team"))),
            is_yes(entry.get("disputed")),
        )

    def label(self, value: object) -> str:
        text = free_text(value)
        return "" if fold(text) in self.settings.placeholder_teams or len(text) > LIMITS["text"] else text

    def add(self, given: InputTable, row: Row, entry: dict[str, Any], chapter_a_row: bool) -> None:
        course = self.course_of(entry, given.layout.export)
        place = len(self.courses)
        # Rows with no id are told apart by nothing but their place, so equal titles stay apart.
        if course.id != course.title or chapter_a_row or free_text(entry.get("id")):
            if ROUNDED_ID.fullmatch(course.id):
                given.account.noted.append(Remark(row.line, ROUNDED))
            elif self.places.setdefault(course.id, place) < place and self.takes_repeat(course, given, row.line):
                return
        if given.layout.other_ids:
            self.other_ids[place] = other_ids(row, given.layout)
        if "source_id" in entry:
            self.source_ids[place] = free_text(entry["source_id"])
        self.courses.append(course)

    def takes_repeat(self, again: Course, given: InputTable, line: int) -> bool:
        """Deals with a row whose id came before, unless it is a course of its own that shares a code."""
        place = self.places[again.id]
        if fold(self.courses[place].title) != fold(again.title):
            if given.layout.key("id") == "id":
                cause = "its id already belongs to a course with another title; give each course its own id"
                given.account.skipped.append(Remark(line, cause, quoted(again.id)))
                return True
            place = self.places.setdefault((again.id, fold(again.title)), len(self.courses))
            if place == len(self.courses):
                self.shared_ids.add(again.id)
                given.account.noted.append(Remark(line, SHARED_ID, quoted(again.id)))
                return False
        self.merge(place, again, given.account, line)
        return True

    def merge(self, place: int, again: Course, account: Account, line: int) -> None:
        """Fills a course's blanks from a second row for it. Teams that disagree leave it awaiting one."""
        first = self.courses[place]
        known = set(first.chapters)
        chapters = first.chapters + tuple(chapter for chapter in again.chapters if chapter not in known)
        check_chapter_count(len(chapters))
        if first.team and again.team and fold(first.team) != fold(again.team):
            self.torn.add(place)
            cause = "it repeats a course with a different team, so that course awaits one"
            account.noted.append(Remark(line, cause, quoted(again.id)))
        filled = Course._make(one or other for one, other in zip(first, again, strict=True))
        self.courses[place] = filled._replace(team=None if place in self.torn else filled.team, chapters=chapters)
        if self.courses[place] == first:
            account.skipped.append(Remark(line, IS_REPEAT, quoted(again.id)))
        else:
            account.merged += 1

    def part_shared_ids(self) -> None:
        """Gives each course that shares its id one of its own, which does not depend on the order of the rows."""
        for place, course in enumerate(self.courses if self.shared_ids else []):
            if course.id in self.shared_ids:
                self.other_ids.setdefault(place, []).append(course.id)
                self.courses[place] = course._replace(id=f"{course.id} ({course.title})")
