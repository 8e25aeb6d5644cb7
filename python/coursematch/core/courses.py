"""Turns raw rows into clean courses, with one spelling for each team."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import NamedTuple, TypedDict

from coursematch.core.cells import cell_text
from coursematch.core.errors import InputError
from coursematch.core.messages import message
from coursematch.core.settings import Settings
from coursematch.core.text import fold
from coursematch.data import TABLES

LIMITS = TABLES["limits"]


class Course(NamedTuple):
    """A clean course; `team` is None while it awaits one. Matching uses neither `created` nor `description`."""

    id: str
    title: str
    team: str | None = None
    chapters: tuple[str, ...] = ()
    created: str | None = None
    description: str = ""
    code: str = ""
    source: str = ""
    former_team: str = ""
    disputed: bool = False


class Skipped(TypedDict):
    """A row, counted from 1, that could not be used."""

    row: int
    cause: str


def clean_team(value: object, settings: Settings) -> str | None:
    """The team after aliases, or None for a blank or a placeholder."""
    name = cell_text(value, "the team")
    team = settings.team_aliases.get(fold(name), name)
    return None if fold(team) in settings.placeholder_teams else team


def clean_chapters(value: object) -> tuple[str, ...]:
    if isinstance(value, list | tuple):
        items = value
    else:
        items = cell_text(value, "the list of chapters", LIMITS["chapters_text"]).split("|")
    if len(items) > LIMITS["chapters"]:
        raise InputError(message("too_many_chapters", limit=LIMITS["chapters"]))
    return tuple(filter(None, [cell_text(item, "a chapter") for item in items]))


def clean_course(row: object, settings: Settings) -> Course:
    """A course without an id goes by its title, which stays the same when rows move."""
    if not isinstance(row, dict | Mapping):
        raise InputError(message("not_course"))
    title = cell_text(row.get("title"), "the title")
    if not title:
        raise InputError(message("no_title"))
    course_id = cell_text(row.get("id"), "the id") or title
    return Course(course_id, title, clean_team(row.get("team"), settings), clean_chapters(row.get("chapters")))


def team_spellings(courses: Iterable[Course]) -> dict[str, str]:
    """The commonest spelling of each team, by folded name."""
    counts = Counter(course.team for course in courses if course.team is not None)
    spellings: dict[str, str] = {}
    for team in sorted(counts, key=lambda team: (-counts[team], team)):
        spellings.setdefault(fold(team), team)
    return spellings


def unify_teams(courses: list[Course]) -> list[Course]:
    spellings = team_spellings(courses)
    usual = set(spellings.values())
    return [
        course if course.team is None or course.team in usual else course._replace(team=spellings[fold(course.team)])
        for course in courses
    ]


def clean_catalogue(rows: Iterable[object], settings: Settings) -> tuple[list[Course], list[Skipped]]:
    """A bad row is set aside with its cause. A Course is clean, but may have been read under other settings."""
    team_for = cache(partial(clean_team, settings=settings))
    courses: list[Course] = []
    skipped: list[Skipped] = []
    for number, row in enumerate(rows, 1):
        if number > LIMITS["courses"]:
            raise InputError(message("too_many_courses", limit=LIMITS["courses"]))
        try:
            if isinstance(row, Course):
                courses.append(row if team_for(row.team) == row.team else row._replace(team=team_for(row.team)))
            else:
                courses.append(clean_course(row, settings))
        except InputError as error:
            skipped.append({"row": number, "cause": str(error)})
    return unify_teams(courses), skipped
