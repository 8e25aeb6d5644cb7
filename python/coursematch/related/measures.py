"""Measures rankings by precision and recall at k, and chooses a representation on the development queries alone."""

from fractions import Fraction
from typing import NamedTuple

from coursematch.related.items import Items
from coursematch.related.queries import DEVELOPMENT, FINAL, Judged
from coursematch.related.ranking import REPRESENTATIONS, Query, Ranker


class Measured(NamedTuple):
    """One query's measures. `unjudged` holds the returned ids that have no label; they count as not relevant."""

    query: Query
    returned: list[str]
    unjudged: list[str]
    hits: int
    relevant: int
    precision: Fraction
    recall: Fraction
    has_known_word: bool


class Run(NamedTuple):
    """One representation on the queries of one split. Overall figures are means over the queries."""

    split: str
    representation: str
    queries: list[Measured]

    @property
    def precision(self) -> Fraction:
        return Fraction(sum(query.precision for query in self.queries), len(self.queries))

    @property
    def recall(self) -> Fraction:
        return Fraction(sum(query.recall for query in self.queries), len(self.queries))

    @property
    def returned(self) -> int:
        return sum(len(query.returned) for query in self.queries)

    @property
    def unjudged(self) -> int:
        return sum(len(query.unjudged) for query in self.queries)


class Comparison(NamedTuple):
    """The runs of every representation, and `why` one was `chosen`. `final` is None if there are no final queries."""

    k: int
    development: list[Run]
    chosen: str
    why: str
    final: Run | None

    @property
    def runs(self) -> list[Run]:
        return [*self.development, self.final] if self.final else self.development


def measure(ranker: Ranker, judged: Judged, k: int) -> Measured:
    """Ranks and measures one query. Precision is out of k, so returning fewer items gains nothing."""
    matches = ranker.rank(judged.query, k)
    returned = [match.item.id for match in matches or []]
    hits = len(judged.relevant.intersection(returned))
    return Measured(
        query=judged.query,
        returned=returned,
        unjudged=[key for key in returned if key not in judged.relevant and key not in judged.not_relevant],
        hits=hits,
        relevant=len(judged.relevant),
        precision=Fraction(hits, k),
        recall=Fraction(hits, len(judged.relevant)),
        has_known_word=matches is not None,
    )


def choose(development: list[Run], asked: str | None) -> tuple[str, str]:
    """The representation for the final queries, and why."""
    if asked:
        return asked, "as asked"
    if not development:
        return REPRESENTATIONS[0], "the default, since there are no development queries"
    best = max(development, key=lambda run: (run.precision, run.recall))
    tied = sum((run.precision, run.recall) == (best.precision, best.recall) for run in development) > 1
    return best.representation, f"the {'simplest of the ' if tied else ''}best on the development queries"


def compare(items: Items, queries: list[Judged], k: int, asked: str | None = None) -> Comparison:
    """Chooses a representation on the development queries, then ranks the final ones with it alone."""
    rankers: dict[str, Ranker] = {}

    def run(split: str, name: str) -> Run | None:
        of_split = [judged for judged in queries if judged.split == split]
        if not of_split:
            return None
        if name not in rankers:
            rankers[name] = Ranker(items, name)
        return Run(split, name, [measure(rankers[name], judged, k) for judged in of_split])

    development = [done for name in REPRESENTATIONS if (done := run(DEVELOPMENT, name))]
    chosen, why = choose(development, asked)
    return Comparison(k, development, chosen, why, run(FINAL, chosen))
