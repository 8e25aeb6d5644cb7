"""The examples come from the catalogue, and show what their labels say."""

import pytest

from coursematch.core.matcher import Matcher
from coursematch.core.suggestion import RUNGS
from coursematch.page.examples import examples_for
from coursematch.reading.settings_file import read_settings
from coursematch.shipped import shipped_file

SETTINGS = read_settings(shipped_file("fixtures", "settings.yaml"))


def checked_examples(rows, settings=None):
    matcher = Matcher(rows, settings)
    examples = {example.kind: example for example in examples_for(matcher)}
    for kind, example in examples.items():
        answer = matcher.suggest(example.title, example.chapters)
        assert answer == example.suggestion
        assert answer["rung"] in {"misleading": ("chapters", "title"), "nothing": (None,)}.get(kind, (kind,))
    return examples


def test_the_made_up_catalogue_opens_on_its_misleading_course(made_up_rows):
    examples = checked_examples(made_up_rows, SETTINGS)
    assert list(examples) == ["misleading", *RUNGS, "nothing"]
    assert examples["misleading"].title == "Latin American history"
    assert len({example.family for example in examples.values()}) == len(examples)


def test_a_catalogue_with_nothing_new_still_shows_every_kind(made_up_rows):
    examples = checked_examples([row for row in made_up_rows if row["team"] not in (None, "TBD")], SETTINGS)
    assert set(examples) == {"misleading", *RUNGS, "nothing"}
    assert len({example.family for example in examples.values()}) == len(examples)
    misled = examples["misleading"].suggestion
    assert misled["word_rule"] not in (None, misled["team"])


def test_rungs_that_a_catalogue_cannot_show_are_left_out(made_up_rows):
    examples = checked_examples([{"title": row["title"], "team": row["team"]} for row in made_up_rows])
    assert set(examples) - {"misleading"} == {"siblings", "title", "nothing"}


@pytest.mark.parametrize("title", ["Algebra", "101", "???", "数学", "x" * 1000])
def test_one_course_is_enough_for_an_example_that_can_be_typed(title):
    assert checked_examples([{"title": title, "team": "Math"}])
