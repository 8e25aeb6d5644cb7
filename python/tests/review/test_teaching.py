from collections import Counter

import pytest

from coursematch import Matcher
from coursematch.review import teaching
from coursematch.review.order import in_review_order
from coursematch.review.teaching import LESSONS


def titles_in_order(rows, decided=()):
    blanked = [row if row in decided else row | {"team": None} for row in rows]
    matcher = Matcher(blanked, {"teams": sorted({row["team"] for row in rows})})
    return [one["title"] for one in in_review_order(matcher, matcher.check())]


def has_parts_together(titles):
    return all(one[:-1] == other[:-1] for one, other in zip(titles[::2], titles[1::2], strict=True))


def test_every_subject_is_taught_before_any_is_taught_again(tidy_rows):
    titles = titles_in_order(tidy_rows)
    lessons = titles[:LESSONS]
    assert sorted(titles) == sorted(row["title"] for row in tidy_rows)
    team_of = {row["title"]: row["team"] for row in tidy_rows}
    assert len({title[:-2] for title in lessons}) == LESSONS
    assert len({team_of[title] for title in lessons[:8]}) == 4
    assert len({title.split()[0] for title in lessons}) == 24


def test_what_is_already_decided_is_not_taught_again(tidy_rows):
    decided = [row for row in tidy_rows if row["team"] == "Science" and " 1 " in row["title"]]
    subjects = Counter(title.split()[0] for title in titles_in_order(tidy_rows, decided)[:18])
    assert subjects.keys().isdisjoint(row["title"].split()[0] for row in decided)


def test_a_short_list_needs_no_lessons(tidy_rows):
    assert has_parts_together(titles_in_order(tidy_rows[:100]))


def test_nor_does_a_matcher_that_knows_enough(tidy_rows, monkeypatch):
    assert not has_parts_together(titles_in_order(tidy_rows, tidy_rows[:12]))
    monkeypatch.setattr(teaching, "ENOUGH_KNOWN", 6)
    assert has_parts_together(titles_in_order(tidy_rows, tidy_rows[:12]))


@pytest.mark.parametrize("most", [60, 70])
def test_no_more_than_the_most_candidates_are_compared(tidy_rows, monkeypatch, most):
    sizes, likeness = [], Matcher.likeness
    monkeypatch.setattr(teaching, "MOST_CANDIDATES", most)
    monkeypatch.setattr(Matcher, "likeness", lambda self, some: sizes.append(len(some)) or likeness(self, some))
    titles_in_order(tidy_rows)
    assert sizes == [most]


def test_a_non_course_is_never_a_lesson_and_comes_last(tidy_rows):
    assert titles_in_order([tidy_rows[0] | {"id": "x", "title": "A Sandbox"}, *tidy_rows])[-1] == "A Sandbox"
