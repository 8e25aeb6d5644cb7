"""Asks an LMS for the chapters and source of one course after another."""

from datetime import date

from coursematch.core.courses import LIMITS
from coursematch.fetching.connection import CallFailed, Unavailable
from coursematch.fetching.lms import ListedCourse, Lms
from coursematch.fetching.memory import Contents, Memory
from coursematch.fetching.schedule import queues

# Each such failure has had its retries, so thousands of them would take days.
MOST_FAILURES_IN_A_ROW = 5
# A token that may not read sources is refused for every course.
MOST_SOURCE_REFUSALS = 5


def stamp_of(course: ListedCourse) -> str:
    return "\n".join([course.title, course.code, course.revision])


class ContentsFetcher:
    """Keeps each answer in `memory`. A refusal is the course's own only if the LMS still answers another call."""

    def __init__(self, lms: Lms, memory: Memory, today: date) -> None:
        self.lms = lms
        self.memory = memory
        self.today = today
        self.asked: set[str] = set()
        self.failures_in_a_row = 0
        self.source_refusals_in_a_row = 0
        self.source_refusal = ""

    def is_new_or_changed(self, course: ListedCourse) -> bool:
        earlier = self.memory.courses.get(course.id)
        return earlier is None or earlier.stamp != stamp_of(course)

    def ask(self, course: ListedCourse) -> bool:
        """Whether the LMS had anything new. A course that is refused keeps the chapters that it had."""
        today = self.today.isoformat()
        earlier = self.memory.courses.get(course.id) or Contents("", [], "", "", today, course.created or today)
        contents = earlier._replace(stamp=stamp_of(course), asked=today, refusal="")
        try:
            contents = contents._replace(
                chapters=list(filter(None, self.lms.chapters(course.id)))[: LIMITS["chapters"]]
            )
            self.failures_in_a_row = 0
        except CallFailed as failure:
            self.lms.check_access(course.id)
            self.failures_in_a_row += isinstance(failure, Unavailable) and not earlier.refusal
            if self.failures_in_a_row > MOST_FAILURES_IN_A_ROW:
                raise
            contents = contents._replace(refusal=str(failure))
        was_read = bool(earlier.stamp) and not earlier.refusal
        if was_read and contents.chapters != earlier.chapters:
            contents = contents._replace(changed=today)
        is_news = not contents.refusal and not (was_read and contents.chapters == earlier.chapters)
        # A course that is newly tied to a blueprint shows it by getting that blueprint's chapters.
        if is_news or contents.stamp != earlier.stamp:
            contents = contents._replace(source=self.source(course.id, earlier.source))
        self.asked.add(course.id)
        self.memory.keep(course.id, contents)
        return is_news

    def source(self, course_id: str, earlier: str) -> str:
        if self.source_refusals_in_a_row >= MOST_SOURCE_REFUSALS:
            return earlier
        try:
            source = self.lms.source(course_id)
        except CallFailed as failure:
            self.lms.check_access(course_id)
            self.source_refusals_in_a_row += 1
            self.source_refusal = str(failure)
            return earlier
        self.source_refusals_in_a_row = 0
        return source

    def ask_again(self, courses: list[ListedCourse]) -> None:
        """Asks the courses that look unchanged, but whose chapters may have changed."""
        waiting = {course.id: course for course in courses if course.id not in self.asked}
        for course_ids, patience in queues({key: self.memory.courses[key] for key in waiting}, self.today):
            for course_id in course_ids:
                patience -= not self.ask(waiting[course_id])
                if not patience:
                    break
