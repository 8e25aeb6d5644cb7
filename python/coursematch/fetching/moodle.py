"""Reads a site's courses and their sections from Moodle's web service."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from coursematch.fetching.connection import REPLY_SECONDS, Connection
from coursematch.fetching.lms import ListedCourse, html_text, id_of, name_text
from coursematch.reading.markup import shown_text

# Moodle does not page: it is silent until the whole list is ready.
LISTING_SECONDS = 600
TIMESTAMPS = range(1, 2**32)
# What Moodle calls a section that nobody has named: Topic 3, New section, 7 September - 13 September.
UNNAMED_SECTION = re.compile(r"Topic \d+|New section|\d\d? [A-Z][a-z]+ - \d\d? [A-Z][a-z]+")


def shown_name(value: object) -> str:
    return name_text(shown_text(str(value or "")))


def day_of(timestamp: object) -> str | None:
    if isinstance(timestamp, int) and timestamp in TIMESTAMPS:
        return datetime.fromtimestamp(timestamp, UTC).date().isoformat()
    return None


class Moodle:
    """The `Lms` of one Moodle site."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def items(self, function: str, arguments: Mapping[str, str], seconds: float = REPLY_SECONDS) -> list[Any]:
        """The items that a function returns, each once. It is a POST, as a GET would put the token in the logs."""
        form = {
            "wstoken": self.connection.token,
            "wsfunction": function,
            "moodlewsrestformat": "json",
            # With its filters on, Moodle picks one language of a name that has several.
            "moodlewssettingfilter": "true",
            **arguments,
        }
        url = f"{self.connection.site}/webservice/rest/server.php"
        items = self.connection.call(url, form=form, seconds=seconds).data
        return list({id_of(item): item for item in items}.values())

    def courses(self) -> Iterator[ListedCourse]:
        """Every course but the site's front page. Moodle gives dates and id numbers only to those who may edit."""
        for course in self.items("core_course_get_courses", {}, LISTING_SECONDS):
            if course.get("format") != "site":
                yield ListedCourse(
                    id=id_of(course),
                    title=shown_name(course.get("fullname")),
                    code=shown_name(course.get("shortname")),
                    sis_id=name_text(course.get("idnumber")),
                    description=html_text(shown_text(str(course.get("summary") or ""))),
                    created=day_of(course.get("timecreated")),
                    revision=str(course.get("timemodified")),
                )

    def chapters(self, course_id: str) -> list[str]:
        """The named sections after section 0, which holds a course's announcements."""
        arguments = {"courseid": course_id, "options[0][name]": "excludemodules", "options[0][value]": "1"}
        sections = self.items("core_course_get_contents", arguments)
        names = [shown_name(section.get("name")) for section in sections if section.get("section") != 0]
        return [name for name in names if not UNNAMED_SECTION.fullmatch(name)]

    def source(self, course_id: str) -> str:
        """Nothing: Moodle's web service does not tell what a course was copied from."""
        return ""

    def check_access(self, course_id: str) -> None:
        self.items("core_course_get_courses", {"options[ids][0]": course_id})
