"""Cuts a failing case down by dropping queries, rows, settings, fields and chapters for as long as it still fails."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from parity.cases import Case

# A difference in calibration can need hundreds of rows, each of which would be tried in turn.
MOST_SECONDS = 45
# The questions go first: once they are few, every later try is quick.
PARTS = ("hidden", "queries", "rows", "settings")


class Shrinker:
    """Tries ever smaller cases. `case` is the smallest yet seen to fail."""

    def __init__(self, case: Case, fails: Callable[[Case], bool], seconds: float) -> None:
        self.case = case
        self.fails = fails
        self.deadline = time.monotonic() + seconds

    def has_time(self) -> bool:
        return time.monotonic() < self.deadline

    def accepts(self, part: str, value: Any) -> bool:
        smaller = self.case._replace(**{part: value})
        if self.fails(smaller):
            self.case = smaller
        return self.case is smaller

    def without_items(self, items: list[Any], accepts: Callable[[list[Any]], bool]) -> list[Any]:
        """Tries to drop everything, then halves, and so on down to single items."""
        size = len(items)
        while size:
            start = 0
            while start < len(items) and self.has_time():
                fewer = items[:start] + items[start + size :]
                if accepts(fewer):
                    items = fewer
                else:
                    start += size
            size //= 2
        return items

    def reduce(self, value: Any, accepts: Callable[[Any], bool], depth: int) -> Any:
        """Drops the items or keys that lie `depth` levels inside the value, or less deep."""
        if isinstance(value, dict):
            value = dict(self.without_items(list(value.items()), lambda items: accepts(dict(items))))
        elif isinstance(value, list):
            value = self.without_items(value, accepts)
        else:
            return value

        def accepts_at(key: Any, item: Any) -> bool:
            changed = value.copy()
            changed[key] = item
            return accepts(changed)

        if depth == 0:
            return value
        value = value.copy()
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            value[key] = self.reduce(value[key], partial(accepts_at, key), depth - 1)
        return value


def shrink(case: Case, fails: Callable[[Case], bool], seconds: float = MOST_SECONDS) -> Case:
    """The smallest failing case found. Whole items go before their insides, in passes, as one may free another."""
    shrinker = Shrinker(case, fails, seconds)
    for depth in (0, 3):  # a rule's words lie three levels inside the settings
        before = None
        while shrinker.case is not before:
            before = shrinker.case
            for part in PARTS:
                shrinker.reduce(getattr(shrinker.case, part), partial(shrinker.accepts, part), depth)
    return shrinker.case
