"""Spells a title out and lists what the vote compares: its terms and its lexicon entries."""

from sys import intern
from typing import NamedTuple

from coursematch.core.lexicon import WORD_ENTRIES, entries_of, pair_entry
from coursematch.core.spelling import guess
from coursematch.core.text import words_of
from coursematch.core.titles import Title, sort_words
from coursematch.data import LEXICON

ABBREVIATIONS: dict[str, list[str]] = LEXICON["abbreviations"]
TEAM_CODES: dict[str, str] = LEXICON["team_codes"]
PLAIN_WORDS = WORD_ENTRIES.keys() - ABBREVIATIONS.keys()
LANGUAGES = frozenset(LEXICON["languages"].split(" "))
PLACE_TOPICS = frozenset(LEXICON["place_topics"].split(" "))


class Document(NamedTuple):
    """Equal keys mean equal documents. Sharing one of `words` is evidence; sharing any other term is not."""

    key: str
    words: list[str]
    terms: list[str]
    term_counts: bytes
    entries: list[int]
    entry_counts: bytes


def packed(key: str, words: list[str], terms: dict[str, int], entries: dict[int, int]) -> Document:
    """Lists and bytes take a third of the memory of the dictionaries. No count reaches 256."""
    return Document(key, words, list(terms), bytes(terms.values()), list(entries), bytes(entries.values()))


def names_a_place(title: Title) -> bool:
    """Whether the title starts with a language's name that leads into a topic: "French Colonies in Africa"."""
    words = title.subject_words
    if len(words) < 2 or words[0] not in LANGUAGES or any(map(str.isdigit, title.levels)):
        return False
    return 2 * sum(word in PLACE_TOPICS for word in words[1:]) >= len(words) - 1


def topic_words(title: Title) -> list[str]:
    return title.subject_words[1:] if names_a_place(title) else title.subject_words


def readings_of(word: str) -> list[list[str]]:
    """The likeliest first."""
    if word in ABBREVIATIONS:
        return [reading.split(" ") for reading in ABBREVIATIONS[word]]
    return [[word] if word in WORD_ENTRIES else guess(word)]


def fit_of(reading: list[str], before: list[str], after: list[list[str]]) -> int:
    """How many of its neighbours the reading forms a glossary pair with: "Phys" is physical before "Ed"."""
    fits_before = bool(before) and pair_entry(before[-1], reading[0]) is not None
    return fits_before + any(pair_entry(reading[-1], following[0]) is not None for following in after)


def is_known(word: str) -> bool:
    return word in WORD_ENTRIES or word in ABBREVIATIONS


def spell_out(words: list[str]) -> list[str]:
    """With no known word and one beyond guessing, the title is gibberish and any guess would be luck."""
    if PLAIN_WORDS.issuperset(words):
        return words
    if not any(map(is_known, words)) and any(guess(word) == [word] for word in words):
        return words
    spelt: list[str] = []
    for place, word in enumerate(words):
        if word in PLAIN_WORDS:
            spelt.append(word)
            continue
        readings = readings_of(word)
        if len(readings) > 1:
            after = readings_of(words[place + 1]) if place + 1 < len(words) else []
            fits = [fit_of(reading, spelt, after) for reading in readings]
            readings = readings[fits.index(max(fits)) :]
        spelt += readings[0]
    return spelt


def stems_of(words: list[str]) -> list[str]:
    """Drops a final s, so that "Sports" meets "Sport". Interned, as a catalogue repeats its words many times."""
    return [intern(word[:-1] if word[-1] == "s" and len(word) > 3 and word.isascii() else word) for word in words]


def title_document(title: Title) -> Document:
    typed = topic_words(title)
    spelt = spell_out(typed)
    words = stems_of(spelt + [word for word in typed if word not in spelt])
    # The first word counts twice over: schools put the programme or the department there.
    lead = [f"^{words[0]}"] if words and typed == title.subject_words else []
    terms = dict.fromkeys(words + lead + title.levels, 1)
    entries = entries_of(spelt)
    if typed != title.subject_words and (pair := pair_entry(title.subject_words[0], typed[0])):
        entries.append(pair)  # "Spanish Armada" still says history, though "Spanish" is left out
    return packed(f"{' '.join(title.subject_words)}|{' '.join(title.levels)}", words, terms, dict.fromkeys(entries, 1))


def team_document(team: str) -> Document:
    """A team's name as if it were a title, with department codes spelt out and list letters left off."""
    words = [spelt for word in words_of(team) for spelt in TEAM_CODES.get(word, word).split(" ")]
    subject_words = [word for word in sort_words(words)[0] if len(word) > 1 or not word.isascii()]
    return title_document(Title(team, subject_words, [], "", "", ""))
