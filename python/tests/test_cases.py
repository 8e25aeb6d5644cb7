"""The described cases, which js/tests/cases.test.js runs through the port too."""

import json
from pathlib import Path

import pytest

from coursematch import Matcher

FIXTURES = Path(__file__).parents[2] / "fixtures"
SMALL_SCHOOL = json.loads((FIXTURES / "small-school.json").read_bytes())
CASES = [case for path in sorted(FIXTURES.glob("cases/*.json")) for case in json.loads(path.read_bytes())]


def rows_of(case):
    """A row is a whole course, or its title, team and chapters in a list. Those `on` a file are laid over it."""
    under = map(json.loads, (FIXTURES / case["on"]).read_bytes().splitlines()) if "on" in case else []
    given = case.get("catalogue", [] if "on" in case else SMALL_SCHOOL)
    rows = [
        row if isinstance(row, dict) else dict(zip(("title", "team", "chapters"), row, strict=False)) for row in given
    ]
    return [*under, *({"id": number, **row} for number, row in enumerate(rows))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    rows = rows_of(case)
    ask = case["ask"] if isinstance(case["ask"], dict) else {"title": case["ask"]}
    answer, backwards = (
        Matcher(order, case.get("settings")).suggest(chapters=case.get("chapters", []), **ask)
        for order in (rows, rows[::-1])
    )
    assert answer == backwards
    assert answer["reason"]
    if "team" in case:
        assert answer["team"] in case["team"]
    for field in {"rung", "confidence"} & case.keys():
        assert answer[field] == case[field]
    assert answer["rung"] != case.get("not_rung", "")
    assert not (case.get("not_high") and answer["confidence"] == "High")
    assert not (case.get("at_most_low") and answer["confidence"] in ("High", "Medium"))
