"""Scores a method by five-fold cross-validation, with folds that owe nothing to the product's own title parsing."""

import hashlib
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable

from scipy.stats import binom

from benchmarks.catalogues import visible, without_copies
from benchmarks.rivals import Row, rival_answers
from coursematch import Matcher

FOLDS = 5
PASS_MARK = 0.95
# Titles that differ only by these and by numbers are one family.
NOT_A_SUBJECT = re.compile(
    "[a-d]|i{1,3}|iv|vi{0,3}|ix|x|part|pt|sem|semester|term|fall|spring|summer|of|to|s|q|h|st|nd|rd|th|quarter|grade|"
    "level|ks|honou?rs|hon|ap|ib|advanced|adv|accelerated|beginning|intermediate|intro|introduction"
)

Score = Counter[str]
# Alters the known and the new courses of one fold.
Change = Callable[[list[Row], list[Row]], tuple[list[Row], list[Row]]]


def family(title: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", title.casefold()) if not unicodedata.combining(c))
    return " ".join(word for word in re.findall(r"[^\W\d_]+", plain) if not NOT_A_SUBJECT.fullmatch(word)) or title


def fold_of(row: Row, hide: str) -> str:
    if hide in ("team", "partner"):
        return str(row[hide])
    key = family(row.get("plain") or row["title"]) if hide == "family" else row["id"]
    return str(int(hashlib.sha256(key.encode()).hexdigest(), 16) % FOLDS)


def rival_cutoff(answers: list[Row]) -> float:
    """The lowest margin above which the Wilson lower bound (z = 1) still reaches the pass mark."""
    cutoff, right = math.inf, 0
    for count, answer in enumerate(sorted(answers, key=lambda answer: -answer["margin"]), 1):
        right += answer["right"]
        if (right + 0.5 - math.sqrt(right * (count - right) / count + 0.25)) / (count + 1) >= PASS_MARK:
            cutoff = answer["margin"]
    return cutoff


def answers_to(method: str, known: list[Row], new: list[Row], settings: Row | None = None) -> list[Row]:
    """The method's answers for the new courses, with their teams blanked, each marked right or not."""
    rows = [*map(visible, known), *(visible(row) | {"team": None} for row in new)]
    given = Matcher(rows, settings).check() if method == "coursematch" else rival_answers(method, rows)
    return [
        {**one, "fold": None, "right": one["team"] is not None and one["team"] == row["team"]}
        for one, row in zip(given, new, strict=True)
    ]


def cross_validate(method: str, rows: list[Row], hide: str, change: Change | None = None) -> list[Row]:
    folds = [fold_of(row, hide) for row in rows]
    answers: list[Row] = []
    for fold in sorted(set(folds)):
        known, new = ([row for row, own in zip(rows, folds, strict=True) if (own == fold) == side] for side in (0, 1))
        answers += [one | {"fold": fold} for one in answers_to(method, *change(known, new) if change else (known, new))]
    return answers


def counts_of(answers: list[Row], fitted_on: list[Row]) -> Score:
    """A rival gives only a margin, so its High cut-off is fitted on the other folds of `fitted_on`."""
    folds = {one["fold"] for one in answers if "margin" in one}
    cutoffs = {fold: rival_cutoff([one for one in fitted_on if one["fold"] != fold]) for fold in folds}
    counts = Counter(courses=len(answers))
    for one in answers:
        level = ("High" if one["margin"] >= cutoffs[one["fold"]] else "Low") if folds else one["confidence"]
        counts.update({"right": one["right"], level or "unanswered": 1, f"{level} right": one["right"]})
    return counts


def score(method: str, rows: list[Row], hide: str) -> Score:
    answers = cross_validate(method, without_copies(rows), hide)
    return counts_of(answers, answers)


def mean_share(scores: list[Score], key: str) -> float:
    return 100 * sum(counts[key] / counts["courses"] for counts in scores) / len(scores)


def describe(scores: list[Score]) -> str:
    """Shares are means over the catalogues, counts are pooled, and p tests High against the pass mark, one-sided."""
    total = sum(scores, Counter[str]())
    shares = "  ".join(f"{key} {mean_share(scores, key):5.1f}%" for key in ("right", "unanswered", "High", "Medium"))
    levels = "  ".join(f"{level} right {total[f'{level} right']}/{total[level]}" for level in ("High", "Medium"))
    return f"{shares}  {levels}  p {binom.cdf(total['High right'], total['High'], PASS_MARK):.2f}"
