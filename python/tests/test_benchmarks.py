"""The benchmark's scoring can tell a good method from a bad one."""

import random

import pytest

from benchmarks.accuracy import FOLDS, fold_of, mean_share, score
from benchmarks.catalogues import grown, rows_with_teams, titles_only, visible, without_copies
from benchmarks.shells import as_shells
from coursematch.shipped import shipped_file

ROWS = titles_only(rows_with_teams(shipped_file("fixtures", "catalogue.jsonl")))


def test_a_family_stays_in_one_fold():
    titles = ["Algebra 1 A", "Honors Algebra II (Sem 2)", "Intro to ÁLGEBRA"]
    assert len({fold_of({"title": title}, "family") for title in titles}) == 1
    assert len({fold_of(row, "family") for row in ROWS}) == FOLDS


def test_the_shells_of_a_course_stay_in_one_fold_and_do_not_give_it_away():
    shells = as_shells(ROWS)
    assert len({(shell["plain"], fold_of(shell, "family")) for shell in shells}) == len({row["title"] for row in ROWS})
    assert len(shells) > 2 * len(ROWS)
    assert not {"plain", "partner"} & visible(shells[0]).keys()


def test_copies_are_scored_once():
    assert without_copies([ROWS[0], {**ROWS[0], "id": "copy"}, ROWS[1]]) == ROWS[:2]


@pytest.mark.parametrize("method", ["coursematch", "svm"])
def test_shuffled_teams_score_at_chance_and_true_ones_far_above(method):
    teams = random.Random(0).sample([row["team"] for row in ROWS], len(ROWS))
    shuffled = score(method, [{**row, "team": team} for row, team in zip(ROWS, teams, strict=True)], "family")
    assert mean_share([shuffled], "right") < 25
    assert shuffled["High"] == 0
    assert mean_share([score(method, ROWS, "family")], "right") > 45


def test_a_grown_catalogue_is_mostly_new_titles():
    assert len({row["title"] for row in grown(ROWS, 3000)}) > 2 * len(ROWS)
