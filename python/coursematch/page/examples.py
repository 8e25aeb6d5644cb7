"""Finds the page's examples in a catalogue. Each is kept only if the matcher's own answer shows what it stands for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from coursematch.core.courses import LIMITS, Course
from coursematch.core.matcher import Matcher
from coursematch.core.suggestion import RUNGS, Suggestion

Item = TypeVar("Item")

# Candidates tried from each source: enough to meet every kind, and few enough to take a moment on any catalogue.
TRIED = 150
# The chapters that a made-up candidate borrows, as many as someone would type.
BORROWED_CHAPTERS = 5
# Titles that say nothing of a subject, for a catalogue whose own new courses all get a suggestion.
VAGUE_TITLES = ["Course 101", "???"]
# A rival team with this percentage of the vote shows that a title pulls two ways.
STRONG_RIVAL = 20
CONFIDENCE_ORDER = ["High", "Medium", "Low", None]


class Candidate(NamedTuple):
    """`team` is the right answer for a title made from a known course; `real` marks a course that awaits a team."""

    title: str
    chapters: tuple[str, ...] = ()
    team: str | None = None
    real: bool = False


class Example(NamedTuple):
    """`kind` is a rung, "misleading" or "nothing". Examples differ in `family` where they can."""

    kind: str
    title: str
    chapters: tuple[str, ...]
    family: str
    suggestion: Suggestion


def spread(items: Sequence[Item]) -> list[Item]:
    count = min(len(items), TRIED)
    return [items[step * len(items) // count] for step in range(count)]


def candidates_in(matcher: Matcher) -> list[Candidate]:
    """The courses that await a team, then new titles made from the rules and from the known courses."""
    waiting = spread([course for course in matcher.courses if course.team is None])
    uses_chapters = matcher.uses_chapters
    candidates = [Candidate(c.title, c.chapters if uses_chapters else (), real=True) for c in waiting]
    rules = [*matcher.settings.pinned, *matcher.settings.word_rules]
    candidates += spread([Candidate(text) for rule in rules for text in rule.words or [rule.title]])
    known = [(row.course, row.title) for row in matcher.known]
    # A title with no level, part or code reads best with a word added.
    plain = [course for course, title in known if course.title.lower().split() == title.subject_words]
    for course in spread(plain) + spread([course for course, _ in known]):
        candidates.append(Candidate(f"{course.title} Part 2", team=course.team))
        advanced = f"Advanced {course.title}"
        candidates.append(Candidate(advanced, team=course.team))
        if course.chapters:
            candidates.append(Candidate(advanced, course.chapters[:BORROWED_CHAPTERS], course.team))
    return [candidate for candidate in candidates if len(candidate.title) <= LIMITS["text"]]


def answered(matcher: Matcher, candidates: list[Candidate]) -> list[Example]:
    """The candidates with their answers, the real and the sure ones first, less those that it gets wrong."""
    answers = matcher.answer([Course("", c.title, None, c.chapters) for c in candidates])
    pairs = [(c, answer) for c, answer in zip(candidates, answers, strict=True) if c.team in (None, answer["team"])]
    pairs.sort(key=lambda pair: (not pair[0].real, CONFIDENCE_ORDER.index(pair[1]["confidence"])))
    return [
        Example(answer["rung"] or "nothing", c.title, c.chapters, matcher.read_title(c.title).family, answer)
        for c, answer in pairs
    ]


def misleading_among(examples: list[Example], matcher: Matcher) -> Example | None:
    """A title that misleads the word rule or, failing that, the title rung or a good part of the vote."""

    def by_word_rule(example: Example) -> str | None:
        return example.suggestion["word_rule"]

    def by_title_alone(example: Example) -> str | None:
        return matcher.suggest(example.title)["team"] if example.kind == "chapters" else None

    def by_rival(example: Example) -> str | None:
        return next((vote["team"] for vote in example.suggestion["votes"][1:] if vote["vote"] >= STRONG_RIVAL), None)

    voted = [e for e in examples if e.kind in ("chapters", "title") and e.suggestion["confidence"] != "Low"]
    voted.sort(key=lambda example: example.kind != "chapters")
    guesses: list[Callable[[Example], str | None]] = [by_word_rule, by_title_alone, by_rival]
    return next((e for guess in guesses for e in voted if guess(e) not in (None, e.suggestion["team"])), None)


def examples_for(matcher: Matcher) -> list[Example]:
    """One of each kind that this catalogue can show. The first opens the page, so it has a vote to show if any has."""
    examples = answered(matcher, candidates_in(matcher))
    misleading = misleading_among(examples, matcher)
    examples += [e for e in answered(matcher, [Candidate(title) for title in VAGUE_TITLES]) if e.kind == "nothing"]
    chosen = [misleading._replace(kind="misleading")] if misleading else []
    for kind in (*RUNGS, "nothing"):
        shown = {example.family for example in chosen}
        fitting = [example for example in examples if example.kind == kind]
        chosen += [example for example in fitting if example.family not in shown][:1] or fitting[:1]
    return chosen if misleading else sorted(chosen, key=lambda example: example.kind not in ("chapters", "title"))
