"""Collects the courses of a catalogue's rows: one for each id, without the deleted ones."""

import re
from typing import Any

from coursematch.core.courses import Course, clean_course
from coursematch.core.errors import InputError
from coursematch.core.settings import Settings
from coursematch.core.text import fold, tidy
from coursematch.reading.accounting import Remark
from coursematch.reading.columns import ONE_CHAPTER, keys
from coursematch.reading.entries import ROUNDED, ROUNDED_ID, check_chapter_count, entries, is_deleted, other_ids
from coursematch.reading.input_tables import InputTable
from coursematch.reading.table import Row
from coursematch.wording import quoted

IS_DELETED, IS_FOOTER = NO_COURSE = ("the course is deleted", "it is a report's total or footer")
# The last lines of a report. "Total Fitness" is a course, so the whole cell must fit.
FOOTER = re.compile(
    r"(?:grand |sub)?totals?(?: (?:courses|rows|records))?:?(?: [\d,.]+(?: (?:courses|rows|records))?)?"
    r"|[\d,.]+ (?:courses|rows|records)|page \d+ of \d+|end of report|`{3}"
    r"|(?:report )?(?:generated|exported|printed)(?::| on | by | at | (?=\d)).*\d.*",
    re.I,
)


def free_text(value: object) -> str:
    """A date or description that is not text is left out, since matching needs neither."""
    return tidy(str(value)) if isinstance(value, str | float) else ""


class CourseList:
    """`created` is still as it was typed. `other_ids` has the further ids of the course at each place that has any."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.courses: list[Course] = []
        self.other_ids: dict[int, list[str]] = {}
        self.places: dict[str, int] = {}
        self.disputed: set[int] = set()

    def add_table(self, given: InputTable) -> None:
        chapter_a_row = given.layout.key("chapters") in keys(ONE_CHAPTER)
        for row, entry in entries(given):
            try:
                self.add(given, row, entry, chapter_a_row)
            except InputError as error:
                given.account.skipped.append(Remark(row.line, str(error)))

    def add(self, given: InputTable, row: Row, entry: dict[str, Any], chapter_a_row: bool) -> None:
        if "status" in entry and is_deleted(entry["status"], given.layout):
            raise InputError(IS_DELETED)
        course = clean_course(entry, self.settings)
        if FOOTER.fullmatch(course.id):
            raise InputError(IS_FOOTER)
        created, description = entry.get("created"), entry.get("description")
        if created or description:
            course = Course(*course[:4], free_text(created) or None, free_text(description))
        # Rows with no id are told apart by nothing but their place, so equal titles stay apart.
        if course.id != course.title or chapter_a_row or free_text(entry.get("id")):
            if ROUNDED_ID.fullmatch(course.id):
                given.account.noted.append(Remark(row.line, ROUNDED))
            elif (place := self.places.setdefault(course.id, len(self.courses))) < len(self.courses):
                self.merge(place, course, given, row.line)
                return
        if given.layout.other_ids:
            self.other_ids[len(self.courses)] = other_ids(row, given.layout)
        self.courses.append(course)

    def merge(self, place: int, again: Course, given: InputTable, line: int) -> None:
        """A second row for a course fills in what the first lacks. Teams that disagree leave it awaiting one."""
        first = self.courses[place]
        if fold(first.title) != fold(again.title):
            cause = "its id already belongs to a course with another title; give each course its own id"
            given.account.skipped.append(Remark(line, cause, quoted(again.id)))
            return
        known = set(first.chapters)
        chapters = first.chapters + tuple(chapter for chapter in again.chapters if chapter not in known)
        check_chapter_count(len(chapters))
        if first.team and again.team and fold(first.team) != fold(again.team):
            self.disputed.add(place)
            cause = "it repeats a course with a different team, so that course awaits one"
            given.account.noted.append(Remark(line, cause, quoted(again.id)))
        team = None if place in self.disputed else first.team or again.team
        created, description = first.created or again.created, first.description or again.description
        self.courses[place] = Course(first.id, first.title, team, chapters, created, description)
        if self.courses[place] == first:
            given.account.skipped.append(Remark(line, "it repeats an earlier row's course", quoted(again.id)))
        else:
            given.account.merged += 1
