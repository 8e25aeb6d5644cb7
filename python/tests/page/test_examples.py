"""The examples come from the catalogue, and show what their labels say."""

import pytest

from coursematch.core.matcher import Matcher
from coursematch.page.examples import KINDS, examples_for
from coursematch.reading.settings_file import read_settings
from coursematch.shipped import shipped_file

SETTINGS = read_settings(shipped_file("fixtures", "settings.yaml"))


def checked_examples(rows, settings=None):
    matcher = Matcher(rows, settings)
    examples = examples_for(matcher)
    titles = {row["title"] for row in rows}
    for course, answer, made_up, kind in examples:
        assert [answer] == matcher.answer([course])
        assert made_up or course.title in titles
        if kind == "misleading":
            assert matcher.answer([course._replace(chapters=())])[0]["team"] not in (None, answer["team"])
        elif kind == "overruled":
            assert answer["word_rule"] not in (None, answer["team"])
        elif kind == "dressed":
            assert answer["course"] != course.title
        else:
            assert kind == (answer["rung"] or ("nothing" if answer["likely_course"] else "no-course"))
    assert not examples[0].made_up
    return {example.kind: example for example in examples}


def test_the_made_up_catalogue_shows_every_kind_on_a_course_of_its_own(made_up_rows):
    examples = checked_examples(made_up_rows, SETTINGS)
    assert set(examples) == set(KINDS)
    assert next(iter(examples)) == "misleading"
    assert not any(example.made_up for example in examples.values())
    assert len({example.course.title for example in examples.values()}) == len(examples)


def test_kinds_that_a_catalogue_cannot_show_are_left_out(tidy_rows):
    examples = checked_examples(tidy_rows)
    assert {kind: example.made_up for kind, example in examples.items()} == {
        "siblings": False,
        "title": True,
        "nothing": True,
        "no-course": True,
    }


def test_copies_of_one_course_do_not_crowd_out_another(tidy_rows):
    copies = [{"id": str(number), "title": "Algebra 1 C"} for number in range(2000)]
    examples = checked_examples([*tidy_rows, *copies[:1001], {"title": "Organic Chemistry"}, *copies[1001:]])
    assert examples["title"].course.title == "Organic Chemistry"


@pytest.mark.parametrize("title", ["Algebra", "数学", "x" * 1000])
def test_one_course_is_enough_for_an_example(title):
    assert examples_for(Matcher([{"title": title, "team": "Math"}]))
