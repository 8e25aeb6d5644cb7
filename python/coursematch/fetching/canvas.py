"""Reads an account's courses, their modules and their blueprints from Canvas's REST API."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from urllib.parse import quote

from coursematch.fetching.connection import CallFailed, Connection, Reply
from coursematch.fetching.lms import ListedCourse, html_text, id_of, name_text
from coursematch.reading import limits

# Canvas gives ten items a page unless asked for more.
FULL_PAGES = "per_page=100"
DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Canvas:
    """The `Lms` of one Canvas account."""

    def __init__(self, connection: Connection, account: str) -> None:
        self.connection = connection
        self.course_list = f"/api/v1/accounts/{quote(account, safe=':')}/courses"

    def page(self, url: str) -> Reply:
        return self.connection.call(url, headers={"Authorization": f"Bearer {self.connection.token}"})

    def items(self, first_page: str) -> Iterator[dict[str, Any]]:
        """The items of every page, each once: a change during the listing can push one onto the next page too."""
        seen: set[str] = set()
        url: str | None = first_page
        while url:
            items, url = self.page(url)
            new = {item_id: item for item in items if (item_id := id_of(item)) not in seen}
            if url and not new:
                raise CallFailed("the LMS's pages go round in a circle")
            seen.update(new)
            if len(seen) > limits.ROWS:
                raise CallFailed(f"the list has more than the limit of {limits.ROWS:,} items")
            yield from new.values()

    def courses(self) -> Iterator[ListedCourse]:
        """Every course but the deleted ones, with those of the sub-accounts."""
        first_page = f"{self.course_list}?{FULL_PAGES}&include[]=public_description&include[]=syllabus_body"
        for course in self.items(first_page):
            created = DAY.match(name_text(course.get("created_at")))
            yield ListedCourse(
                id=id_of(course),
                # Where the token's owner has given the course a nickname, that is its `name`.
                title=name_text(course.get("original_name") or course.get("name")),
                code=name_text(course.get("course_code")),
                sis_id=name_text(course.get("sis_course_id")),
                description=html_text(course.get("public_description")) or html_text(course.get("syllabus_body")),
                created=created[0] if created else None,
                revision=name_text(course.get("workflow_state")),
            )

    def chapters(self, course_id: str) -> list[str]:
        modules = self.items(f"/api/v1/courses/{course_id}/modules?{FULL_PAGES}")
        return [name_text(module.get("name")) for module in modules]

    @cached_property
    def blueprint_copies(self) -> set[str] | None:
        """The ids of the courses that follow a blueprint, if one page holds them all."""
        courses, next_page = self.page(f"{self.course_list}?{FULL_PAGES}&blueprint_associated=true")
        return None if next_page else set(map(id_of, courses))

    def source(self, course_id: str) -> str:
        """The id of the course's blueprint. No list names it, so it takes a call for each course that may have one."""
        if self.blueprint_copies is not None and course_id not in self.blueprint_copies:
            return ""
        subscriptions = list(self.items(f"/api/v1/courses/{course_id}/blueprint_subscriptions"))
        return id_of(subscriptions[0].get("blueprint_course")) if subscriptions else ""

    def check_access(self, course_id: str) -> None:
        self.page(f"{self.course_list}?per_page=1")
