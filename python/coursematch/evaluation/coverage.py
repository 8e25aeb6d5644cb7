"""Accuracy against coverage: how often a method is right when it answers only where it is surest."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from coursematch.evaluation.scoring import Marked

# Enough points for a smooth line, however large the catalogue.
STEPS = 100
# The first few answers swing a rate too much to be worth drawing.
FEWEST_ANSWERS = 10
LEVELS = {"Low": 0, "Medium": 1, "High": 2}


class Point(NamedTuple):
    """Both in percent."""

    coverage: float
    accuracy: float


def point_at(right: int, answered: int, courses: int) -> Point:
    return Point(100 * answered / courses, 100 * right / answered)


def curve(answers: Iterable[tuple[tuple[float, ...], bool]], courses: int) -> list[Point]:
    """Takes each answer's sureness and whether it was right. Equally sure answers come in together."""
    ranked = sorted(answers, reverse=True)
    points: list[Point] = []
    answered = right = 0
    due = float(FEWEST_ANSWERS)
    for _, tied in groupby(ranked, key=lambda answer: answer[0]):
        outcomes = [is_right for _, is_right in tied]
        answered, right = answered + len(outcomes), right + sum(outcomes)
        if answered >= due or answered == len(ranked):
            points.append(point_at(right, answered, courses))
            due = answered + courses / STEPS
    # Any part of the surest group is, on average, as right as all of it.
    return [Point(0, points[0].accuracy), *points] if points else []


def ladder_curve(marked: list[Marked]) -> list[Point]:
    """Within a level, siblings come first: their margin counts courses, so it cannot be ranked with a vote's."""
    answers = (
        ((LEVELS[item.answer.confidence], item.answer.rung == "siblings", item.answer.margin), item.right)
        for item in marked
        if item.answer.confidence
    )
    return curve(answers, len(marked))


def baseline_curve(marked: list[Marked]) -> list[Point]:
    guesses = ((case.baseline, case.course.team) for case, _ in marked)
    return curve((((guess.margin,), guess.team == team) for guess, team in guesses if guess.team), len(marked))
