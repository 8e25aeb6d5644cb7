"""Counts what the generated cases really exercised, since agreement on cases that reach nothing proves nothing."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from coursematch.core.suggestion import CONFIDENCES, RUNGS
from parity.cases import Case
from parity.compare import Reply

HOSTILE = {
    "astral": re.compile("[\U00010000-\U0010ffff]"),
    "U+E000 to U+FFFF": re.compile("[\ue000-\uffff]"),
    "lone surrogate": re.compile("[\ud800-\udfff]"),
    "combining mark": re.compile("[\u0300-\u036f]"),
    "Hangul": re.compile("[\uac00-\ud7a3]"),
    "CJK": re.compile("[\u3040-\u30ff\u4e00-\u9fff]"),
    "Unicode 15 or later": re.compile("[\u1c89\ua7cb\U00010d50-\U00010d65\U0001e030-\U0001e06d\U00031350-\U000323af]"),
    "line separator": re.compile("[\u2028\u2029]"),
    "sigma or dotted I": re.compile("[\u03a3\u03c2\u0130\u0131]"),
}
DEMANDED = {
    "rung": RUNGS,
    "confidence": CONFIDENCES,
    "High by vote": ("chapters", "title"),
    "no suggestion": ("nothing found", "disagreement"),
    "ties": ("between teams", "between neighbours"),
    "errors": ("settings or catalogue refused", "query refused", "row skipped"),
    "hostile Unicode": tuple(HOSTILE),
}


def answers_of(reply: Reply) -> list[dict[str, Any]]:
    return [answer for part in ("check", "suggest", "hidden") for answer in reply.get(part, [])]


def traits_of(answer: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "error" in answer:
        yield "errors", "query refused"
        return
    if answer["team"] is None:
        yield "no suggestion", "disagreement" if answer["votes"] else "nothing found"
    else:
        yield "rung", answer["rung"]
        yield "confidence", answer["confidence"]
    if answer["confidence"] == "High" and answer["rung"] in DEMANDED["High by vote"]:
        yield "High by vote", answer["rung"]
    for name, ranked in [("between teams", answer["votes"]), ("between neighbours", answer["neighbours"])]:
        if len(ranked) > 1 and ranked[0]["vote"] == ranked[1]["vote"]:
            yield "ties", name


class Census:
    """Hostile Unicode counts only in the title of a query that got a team."""

    def __init__(self) -> None:
        self.catalogues = 0
        self.queries = 0
        self.counts: Counter[tuple[str, str]] = Counter()

    def add(self, case: Case, reply: Reply) -> None:
        if "error" in reply:
            self.counts["errors", "settings or catalogue refused"] += 1
            return
        answers = answers_of(reply)
        self.catalogues += bool(case.rows and answers)
        self.queries += len(answers)
        self.counts["errors", "row skipped"] += len(reply["skipped"])
        self.counts.update(trait for answer in answers for trait in traits_of(answer))
        for query, answer in zip(case.queries, reply["suggest"], strict=True):
            if answer.get("team") and isinstance(title := query["title"], str):
                self.counts.update(("hostile Unicode", kind) for kind, found in HOSTILE.items() if found.search(title))

    def never_seen(self) -> list[str]:
        return [f"{group}: {kind}" for group in DEMANDED for kind in DEMANDED[group] if not self.counts[group, kind]]

    def lines(self) -> list[str]:
        return [
            f"  {group}: {', '.join(f'{kind} {self.counts[group, kind]:,}' for kind in kinds)}"
            for group, kinds in DEMANDED.items()
        ]
