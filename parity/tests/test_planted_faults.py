"""The default gate's own inputs must catch each of these one-line faults in the port."""

from functools import partial

import pytest

from parity.cases import fixture_cases
from parity.compare import Failure, agreed_reply
from parity.generated.plan import DEFAULT, generated_cases

FAULTS = {
    "tied teams in reverse": ("ballot.js", "compareText(one[0], other[0])", "compareText(other[0], one[0])"),
    "tied neighbours in reverse": (
        "neighbours.js",
        "similarities[place - 1] < score",
        "similarities[place - 1] <= score",
    ),
    "order by UTF-16 unit": ("collections.js", "if (!FROM_SURROGATES_UP.test(one)) return", "return"),
    "order by locale": ("collections.js", "return one < other ? -1 : 1", "return one.localeCompare(other)"),
    "shares rounded down": ("evidence.js", "/ whole + 0.5)", "/ whole)"),
    "weights rounded down": ("weights.js", "TABLES.votes.unit + 0.5", "TABLES.votes.unit"),
    "features rounded down": ("features.js", "values[place] * factor + 0.5", "values[place] * factor"),
    "a short logarithm": ("rarity.js", "step < SERIES_STEPS", "step < 1"),
    "the cut-off left out": ("confidence.js", "margin >= cutoff", "margin > cutoff"),
    "Medium judged on every attempt": ("confidence.js", 'cutoffFor("Medium", left)', 'cutoffFor("Medium", attempts)'),
    "the near tie's cut-off left out": ("ballot.js", "* 100 >= lead *", "* 100 > lead *"),
    "a sample that is not spread": ("sampling.js", "Math.floor((step * items.length) / size)", "step"),
    "the largest number refused": ("cells.js", "<= LARGEST_NUMBER", "< LARGEST_NUMBER"),
    "the runtime's own fold": ("text.js", "ensure(folds, character, foldCharacter)", "character.toLowerCase()"),
    "the last Hangul syllable": ("text.js", "code <= LAST_SYLLABLE", "code < LAST_SYLLABLE"),
    "a range edge": ("text.js", "edges[middle] <= code", "edges[middle] < code"),
    "surrogate pairs split": ("text.js", 'PATTERNS.lone_surrogate, "gu"', 'PATTERNS.lone_surrogate, "g"'),
    "length in UTF-16 units": ("cells.js", "Array.from(value.slice(0, 2 * limit + 1)).length", "value.length"),
    "zero as an empty cell": ("cells.js", "value === null || value === undefined", "!value"),
    "rows counted from 0": ("courses.js", "row: number,", "row: number - 1,"),
    "alias chains cut short": ("settings.js", "resolved.set(alias, team)", "resolved.set(alias, first)"),
    "no swapped letters": ("spelling.js", " || swapped === theirs", ""),
    "close chapters must be closer": ("chapters.js", ">= ours.length + other.length", "> ours.length + other.length"),
    "a hidden team's name still votes": ("electorate.js", "[2 * course, 2 * course + 1]", "[2 * course]"),
}


@pytest.fixture(scope="module")
def first_failure(reference):
    """The reference answers once, for all the faults."""
    cases = [*generated_cases(DEFAULT, seed=0), *fixture_cases()]
    lines = [reference.ask(case) for case in cases]

    def find(port):
        try:
            for case, line in zip(cases, lines, strict=True):
                agreed_reply(case, {reference: partial(bytes, line), port: partial(port.ask, case)})
        except Failure as failure:
            return failure
        return None

    return find


def test_the_copy_passes_without_a_fault(plant, first_failure):
    assert first_failure(plant()) is None


@pytest.mark.parametrize("fault", FAULTS)
def test_the_fault_is_caught_by_a_different_answer(plant, first_failure, fault):
    failure = first_failure(plant(*FAULTS[fault]))
    assert failure is not None
    assert failure.differences, failure
