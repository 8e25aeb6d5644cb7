"""Says when two rows are the same course.

From narrow to wide: rows with one `Title.copy_key` are copies; with one `Known.course_key`, copies or parts of one
course, which is the unit that evidence and tests are counted in; with one `Title.family`, also levels of it.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar

from coursematch.core.courses import Course
from coursematch.core.titles import Title

Key = TypeVar("Key", bound=Hashable)


class Known(NamedTuple):
    """A row whose team can vote. Its index in the list of them is its place."""

    course: Course
    team: str
    title: Title
    course_key: str


def groups_of(keys: Iterable[Key]) -> dict[Key, list[int]]:
    """The places that hold each key."""
    groups: dict[Key, list[int]] = {}
    for place, key in enumerate(keys):
        groups.setdefault(key, []).append(place)
    return groups


def one_per_course(known: list[Known]) -> list[int]:
    """The first place of each course in each team."""
    return [places[0] for places in groups_of((row.course_key, row.team) for row in known).values()]
