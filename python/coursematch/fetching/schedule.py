"""Chooses the courses to ask again: no LMS's list shows that a course's chapters have changed."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from coursematch.fetching.memory import Contents

# A course counts as being built for this long after it was made or its chapters changed.
BUILDING = timedelta(days=30)


class Queue(NamedTuple):
    """Courses to ask in turn, until `patience` of them have had nothing new."""

    course_ids: list[str]
    patience: int


def queues(known: Mapping[str, Contents], today: date) -> list[Queue]:
    """A queue each for the courses being built, refused and still empty, so that no kind crowds out another.

    The longest unasked come first, and among equals the empty ones and then the newest.
    """
    newest_first = sorted(known, key=lambda course_id: known[course_id].changed, reverse=True)
    building, refused, empty = Queue([], patience=40), Queue([], patience=3), Queue([], patience=10)
    for course_id in sorted(newest_first, key=lambda key: (known[key].asked, bool(known[key].chapters))):
        contents = known[course_id]
        if contents.refusal:
            refused.course_ids.append(course_id)
        elif contents.changed >= (today - BUILDING).isoformat():
            building.course_ids.append(course_id)
        elif not contents.chapters:
            empty.course_ids.append(course_id)
    return [building, refused, empty]
