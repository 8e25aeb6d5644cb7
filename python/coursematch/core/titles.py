"""Takes a title apart into its subject words, its levels, and the part or term labels that siblings differ by."""

import re
from typing import NamedTuple

from coursematch.core.courses import Course
from coursematch.core.settings import Settings
from coursematch.core.text import fold, words_of
from coursematch.data import TABLES

STOP_WORDS = frozenset(TABLES["titles"]["stop_words"].split())
LEVEL_WORDS = frozenset(TABLES["titles"]["level_words"].split())
NUMERALS: dict[str, str] = TABLES["titles"]["numerals"]
LAST_PART = re.compile(TABLES["titles"]["last_part"])


class Title(NamedTuple):
    """Siblings share a non-empty `sibling_key`. A `family` also spans levels: Spanish 2 and Honors Spanish 3."""

    name: str
    subject_words: list[str]
    levels: list[str]
    copy_key: str
    sibling_key: str
    family: str


def part_pattern(extra_labels: list[str]) -> re.Pattern[str]:
    extra = [" ".join(words_of(label)).replace("+", "\\+") for label in extra_labels]
    labels = "|".join(TABLES["titles"]["part_labels"].split() + extra)
    return re.compile(TABLES["titles"]["part"].replace("{labels}", labels))


def sort_words(words: list[str]) -> tuple[list[str], list[str]]:
    """The subject words, and the level words and numbers; stop words are neither."""
    subject_words, levels = [], []
    for word in words:
        if word in LEVEL_WORDS or word.isdigit():
            levels.append(word)
        elif word not in STOP_WORDS:
            subject_words.append(word)
    return subject_words, levels


def parse_title(text: str, parts: re.Pattern[str]) -> Title:
    words = [NUMERALS.get(word, word) for word in words_of(text)]
    if words and words[-1] == "ib":  # last in a title it is the twin of "Algebra IA"
        words[-1] = "1"
    whole = f" {' '.join(words)} "
    unlabelled = parts.sub("", whole)
    bare = LAST_PART.sub(" ", unlabelled)
    kept = words if bare == whole else bare.split()
    subject_words, levels = sort_words(kept)
    if not subject_words:  # in "Advanced C" the letter is the subject
        kept = unlabelled.split()
        subject_words, levels = sort_words(kept)
    if not subject_words:
        return Title(text, [], levels, fold(text), "", " ".join(words))
    return Title(text, subject_words, levels, fold(text), " ".join(kept), " ".join(subject_words))


class TitleReader:
    """Reads titles under one catalogue's settings, each text once."""

    def __init__(self, courses: list[Course], settings: Settings) -> None:
        self.parts = part_pattern(settings.part_labels)
        self.titles = {text: parse_title(text, self.parts) for text in {course.title for course in courses}}

    def read(self, text: str) -> Title:
        return self.titles.get(text) or parse_title(text, self.parts)
