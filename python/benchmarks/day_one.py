"""Measures a start with no labelled course, and the split of a team in two."""

import random
from collections import Counter

from benchmarks.accuracy import Score, answers_to, counts_of
from benchmarks.catalogues import without_copies
from benchmarks.rivals import Row
from coursematch import Matcher
from coursematch.review.order import in_review_order

FIRST_DECISIONS = 50
RANDOM_DRAWS = 5
SUCCESSORS = ["Life Science", "Physical Science"]


def score_after(method: str, rows: list[Row], decided: set[str]) -> Score:
    """The score on the other courses. A rival is given each team's name as one more title, and no High."""
    teams = sorted({row["team"] for row in rows})
    known, rest = ([row for row in rows if (row["id"] in decided) == side] for side in (True, False))
    if method != "coursematch":
        known += [{"id": team, "title": team, "team": team, "chapters": ()} for team in teams]
    return counts_of(answers_to(method, known, rest, {"teams": teams}), [])


def day_one_scores(method: str, rows: list[Row]) -> dict[str, Score]:
    rows = without_copies(rows)
    ids = [row["id"] for row in rows]
    draws = [set(random.Random(seed).sample(ids, FIRST_DECISIONS)) for seed in range(RANDOM_DRAWS)]
    scores = {
        "names alone": score_after(method, rows, set()),
        f"{FIRST_DECISIONS} at random": sum((score_after(method, rows, draw) for draw in draws), Counter[str]()),
    }
    if method == "coursematch":
        matcher = Matcher([row | {"team": None} for row in rows], {"teams": sorted({row["team"] for row in rows})})
        leading = in_review_order(matcher, matcher.check())[:FIRST_DECISIONS]
        scores[f"first {FIRST_DECISIONS}"] = score_after(method, rows, {str(one["id"]) for one in leading})
    return scores


def split_outcome(rows: list[Row], team: str) -> str:
    """Where the team's courses go when the two successors replace it, by their names alone."""
    suggestions = Matcher(rows, {"teams": [{"name": name, "replaces": team} for name in SUCCESSORS]}).check()
    counts = Counter(one["team"] for one in suggestions)
    astray = sum(one["team"] not in SUCCESSORS and one["confidence"] == "High" for one in suggestions)
    shares = ", ".join(f"{counts[name]} to {name}" for name in SUCCESSORS)
    return f"{len(suggestions)} courses of {team}: {shares}, {astray} elsewhere with High"
