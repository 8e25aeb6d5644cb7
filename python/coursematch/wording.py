"""Small helpers for the wording of messages."""

from coursematch.core.text import tidy

QUOTED_LENGTH = 60


def quoted(text: str) -> str:
    return f'"{tidy(text[:QUOTED_LENGTH])}{"..." if len(text) > QUOTED_LENGTH else ""}"'


def labelled(title: str, course_id: str) -> str:
    return title if course_id == title else f"{title} [{course_id}]"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
