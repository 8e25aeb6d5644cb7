"""Counts one test's answers and judges them, with the recounts that keep copies and pins from flattering them."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from coursematch.core.courses import Course
from coursematch.core.text import fold
from coursematch.evaluation.held_out import Case, Reply
from coursematch.evaluation.pass_mark import PassMark, Verdict, judge


class Marked(NamedTuple):
    """One version's answer to a case."""

    case: Case
    answer: Reply

    @property
    def right(self) -> bool:
        return self.answer.team == self.case.course.team


class Counts(NamedTuple):
    """A course without a suggestion is not right."""

    courses: int
    right: int
    unanswered: int
    high: int
    high_right: int


class Rival(NamedTuple):
    """Another method on the same courses; `right_on_high` is its score where coursematch said High."""

    right: int
    unanswered: int
    right_on_high: int
    unanswered_on_high: int


class Score(NamedTuple):
    """One version in one test. `distinct` counts exact copies once; `word_rules` is None when there are none."""

    marked: list[Marked]
    counts: Counts
    distinct: Counts
    word_rules: Rival | None
    baseline: Rival
    verdict: Verdict


def count(marked: Sequence[Marked]) -> Counts:
    right = [item.right for item in marked]
    high = [is_right for item, is_right in zip(marked, right, strict=True) if item.answer.confidence == "High"]
    return Counts(len(marked), sum(right), sum(item.answer.team is None for item in marked), len(high), sum(high))


def count_by(marked: Iterable[Marked], key: Callable[[Marked], str | None]) -> dict[str, Counts]:
    """Leaves out the answers whose key is None."""
    groups: dict[str, list[Marked]] = {}
    for item in marked:
        if (name := key(item)) is not None:
            groups.setdefault(name, []).append(item)
    return {name: count(groups[name]) for name in sorted(groups)}


def count_rival(marked: Sequence[Marked], team_of: Callable[[Case], str | None]) -> Rival:
    def right_and_silent(items: Sequence[Marked]) -> tuple[int, int]:
        teams = [(team_of(case), case.course.team) for case, _ in items]
        return sum(given == actual for given, actual in teams), sum(given is None for given, _ in teams)

    return Rival(*right_and_silent(marked), *right_and_silent([m for m in marked if m.answer.confidence == "High"]))


def copy_key(course: Course) -> tuple[str, str | None, tuple[str, ...]]:
    """Equal for rows that repeat one course, as an export does for each section."""
    return fold(course.title), course.team, course.chapters


def without_copies(marked: Sequence[Marked]) -> list[Marked]:
    """The earliest copy stands for the rest, since the later ones can read their team off it."""
    first: dict[object, Marked] = {}
    for item in sorted(marked, key=lambda item: item.case.course.created or ""):
        first.setdefault(copy_key(item.case.course), item)
    return list(first.values())


def with_wrong_pins(marked: Sequence[Marked]) -> list[Marked]:
    """A pin gives High, so a wrong one counts as a High miss, unless it sides with another course of the family."""
    held = {(case.family, case.course.team) for case, _ in marked}
    return [
        Marked(case, Reply(case.pin, "High", "pinned", 0) if case.pin and (case.family, case.pin) not in held else own)
        for case, own in marked
    ]


def verdict_on(marked: Sequence[Marked], mark: PassMark, has_rules: bool) -> Verdict:
    counts, rules = count(marked), count_rival(marked, lambda case: case.word_rule)
    rules_right = rules.right_on_high if has_rules else None
    verdict = judge(mark, high=counts.high, high_right=counts.high_right, rules_right=rules_right)
    if has_rules and rules.unanswered_on_high:
        return verdict._replace(reason=f"{verdict.reason} They were silent on {rules.unanswered_on_high:,}.")
    return verdict


def strictest_verdict(marked: Sequence[Marked], mark: PassMark, has_rules: bool) -> Verdict:
    """A recount can take a pass away, but never give one."""
    verdict = verdict_on(marked, mark, has_rules)
    if verdict.status != "passed":
        return verdict
    recounts = {
        "With each pinned rule that contradicts the catalogue counted as a High miss": with_wrong_pins(marked),
        "With exact copies of a course counted once": without_copies(marked),
    }
    for label, recount in recounts.items():
        status, reason = verdict_on(recount, mark, has_rules)
        if status != "passed":
            return Verdict(status, f"{label}: {reason}")
    return verdict


def score(marked: list[Marked], mark: PassMark, *, has_rules: bool) -> Score:
    return Score(
        marked=marked,
        counts=count(marked),
        distinct=count(without_copies(marked)),
        word_rules=count_rival(marked, lambda case: case.word_rule) if has_rules else None,
        baseline=count_rival(marked, lambda case: case.baseline.team),
        verdict=strictest_verdict(marked, mark, has_rules),
    )
