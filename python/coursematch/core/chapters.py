"""The chapter signal: courses are compared by their informative chapters and their title together."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain

from coursematch.core.ballot import Ballot, Voter
from coursematch.core.documents import Document, packed, stems_of
from coursematch.core.electorate import Electorate
from coursematch.core.evidence import shared_words
from coursematch.core.lexicon import entries_of
from coursematch.core.messages import message
from coursematch.core.rung import Question
from coursematch.core.sameness import Known
from coursematch.core.text import words_of
from coursematch.core.titles import LEVEL_WORDS, NUMERALS, STOP_WORDS
from coursematch.data import TABLES

RULES = TABLES["chapters"]
UNINFORMATIVE = frozenset([*RULES["numbering"].split(), *STOP_WORDS, *LEVEL_WORDS, *NUMERALS])
BOILERPLATE = frozenset(RULES["boilerplate"].split())
NO_TITLE = packed("", [], {}, {})
# The same neighbours come up again and again.
REMEMBERED_TOPICS = 1 << 14


def topic_of(chapter: str) -> str:
    """The chapter's words without numbering; empty for boilerplate such as "Week 1" or "Final Exam"."""
    words = [word for word in words_of(chapter) if word not in UNINFORMATIVE and not word.isdigit()]
    telling = (word for word in words if word not in BOILERPLATE and (len(word) > 1 or not word.isascii()))
    return " ".join(words) if any(telling) else ""


def house_topics(topics: list[list[str]], families: list[str]) -> set[str]:
    """The catalogue's own boilerplate: chapters that a large share of its families have."""
    by_family: dict[str, set[str]] = {}
    for family, held in zip(families, topics, strict=True):
        if held:
            by_family.setdefault(family, set()).update(held)
    holders = Counter(chain.from_iterable(by_family.values()))
    common = max(RULES["common_families"], len(by_family) * RULES["common_percent"] / 100)
    return {topic for topic, count in holders.items() if count >= common}


def count_each(total: int, items: int) -> int:
    """What each item counts, so that a long chapter list does not drown the title."""
    return math.ceil(total / math.sqrt(max(1, items)))


def course_document(title: Document, topics: list[str]) -> Document:
    """A course without chapters is its title alone, at full length."""
    if not topics:
        return title
    words = " | ".join(topics).split(" ")  # the bar keeps a pair from spanning two chapters
    stems = stems_of([word for word in dict.fromkeys(words) if word != "|"])
    title_count = count_each(RULES["title_count"], len(title.terms))
    chapter_count = count_each(RULES["chapter_count"], len(stems))
    terms = dict.fromkeys(stems, chapter_count)
    entries = dict.fromkeys(entries_of(words), chapter_count)
    for term in title.terms:
        terms[term] = terms.get(term, 0) + title_count
    for entry in title.entries:
        entries[entry] = entries.get(entry, 0) + title_count
    return packed("|".join([title.key, *topics]), title.words + stems, terms, entries)


@lru_cache(REMEMBERED_TOPICS)
def stems_in(topic: str) -> frozenset[str]:
    return frozenset(stems_of(topic.split(" ")))


def has_close_match(ours: frozenset[str], theirs: list[frozenset[str]]) -> bool:
    """One shares at least two thirds of their words: "Colonial rule" and "Spanish colonial rule"."""
    return any(3 * len(ours & other) >= len(ours) + len(other) for other in theirs if not ours.isdisjoint(other))


class ChapterSignal:
    """Fires when a course's chapters share a word or a subject with a neighbour that has chapters."""

    def __init__(self, known: list[Known], titles: list[Document]) -> None:
        chapters = [row.course.chapters for row in known]
        read = {chapter: topic_of(chapter) for chapter in set(chain.from_iterable(chapters))}
        topics = [[read[chapter] for chapter in held if read[chapter]] for held in chapters]
        self.house_topics = house_topics(topics, [row.title.family for row in known])
        self.topics = [[topic for topic in held if topic not in self.house_topics] for held in topics]
        documents = [course_document(title, held) for title, held in zip(titles, self.topics, strict=True)]
        self.electorate = Electorate(documents, [row.team for row in known], TABLES["votes"]["chapters"])

    def topics_of(self, chapters: Sequence[str]) -> list[str]:
        return [topic for topic in map(topic_of, chapters) if topic and topic not in self.house_topics]

    def resembles(self, topics: list[str], ballot: Ballot) -> bool:
        stems = set(stems_of(" ".join(topics).split(" ")))
        voters = [voter for voter in ballot.voters if voter.courses and self.topics[voter.courses[0]]]
        if any(not stems.isdisjoint(stems_in(topic)) for voter in voters for topic in self.topics[voter.courses[0]]):
            return True
        untitled = course_document(NO_TITLE, topics)
        rows = [self.electorate.row_of(voter) for voter in voters]
        return self.electorate.is_close(untitled, self.electorate.features([untitled]), 0, rows)

    def holders(self) -> list[int]:
        return [place for place, held in enumerate(self.topics) if held]

    def poll(self, questions: list[Question]) -> list[Ballot | None]:
        topics = [self.topics_of(question.course.chapters) for question in questions]
        asked = [at for at, held in enumerate(topics) if held]
        documents = [course_document(questions[at].document, topics[at]) for at in asked]
        ballots: list[Ballot | None] = [None] * len(questions)
        for at, ballot in zip(
            asked, self.electorate.poll(documents, [questions[at].hidden for at in asked]), strict=True
        ):
            if ballot and self.resembles(topics[at], ballot):
                ballots[at] = ballot
        return ballots

    def shares(self, question: Question) -> Callable[[Voter], str]:
        topics, total = self.topics_of(question.course.chapters), len(question.course.chapters)
        ours, by_words = [stems_in(topic) for topic in topics], shared_words(question.title, " ".join(topics).split())

        def describe(voter: Voter) -> str:
            theirs = [stems_in(topic) for topic in self.topics[voter.courses[0]]] if voter.courses else []
            if shared := sum(has_close_match(one, theirs) for one in ours):
                return message("shares_chapters" if total > 1 else "shares_only_chapter", shared=shared, total=total)
            return by_words(self.electorate.document_of(voter))

        return describe
