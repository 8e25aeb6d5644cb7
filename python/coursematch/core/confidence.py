"""Sets what High and Medium take on this catalogue, from the self-test's record."""

from typing import NamedTuple

from coursematch.core.suggestion import CONFIDENCES, Confidence
from coursematch.data import TABLES

DEMANDS = TABLES["confidence"]


class Cutoffs(NamedTuple):
    """The least margin for each level, or None for a level that the catalogue has not earned."""

    high: int | None
    medium: int | None


class Attempt(NamedTuple):
    """One answer in the self-test."""

    family: str
    margin: int
    right: bool


def cutoff_for(level: Confidence, attempts: list[Attempt]) -> int | None:
    """The lowest margin above which the attempts meet the level's rate.

    Any catalogue has a lucky handful at the top, so the rate must hold over a set share of all the attempts.
    """
    demand = DEMANDS[level]
    enough = max(demand["least_trials"], min(len(attempts) * demand["least_share"], DEMANDS["ample_trials"]))
    ranked = sorted((a for a in attempts if a.margin >= demand["least_margin"]), key=lambda a: -a.margin)
    cutoff, right = None, 0
    for count, attempt in enumerate(ranked, 1):
        right += attempt.right
        following = ranked[count].margin if count < len(ranked) else None
        if count >= enough and right * 100 >= count * demand["percent"] and following != attempt.margin:
            cutoff = demand["least_margin"] if following is None else attempt.margin
    return cutoff


def cutoffs_for(attempts: list[Attempt]) -> Cutoffs:
    """Medium is judged on what High leaves, so the easy courses cannot carry it."""
    high = cutoff_for("High", attempts)
    return Cutoffs(high, cutoff_for("Medium", [a for a in attempts if high is None or a.margin < high]))


def level_by_margin(margin: int, cutoffs: Cutoffs) -> Confidence:
    levels = zip(CONFIDENCES, cutoffs, strict=False)
    return next((level for level, cutoff in levels if cutoff is not None and margin >= cutoff), "Low")


def level_by_record(record: list[bool]) -> Confidence:
    """The level that these hits and misses earn. A few hits are added, so that one miss is forgiven."""
    for level in CONFIDENCES[:2]:
        prior = DEMANDS[level]["sibling_prior"]
        if (sum(record) + prior) * 100 >= (len(record) + prior) * DEMANDS[level]["sibling_percent"]:
            return level
    return "Low"
