import pytest

from coursematch.differences import differences


@pytest.mark.parametrize(
    ("ours", "theirs"), [(1, True), (1, 1.0), (1, "1"), (0, None), (0, False), ([], {}), ("", None)]
)
def test_values_of_different_types_differ(ours, theirs):
    assert len(list(differences({"vote": ours}, {"vote": theirs}))) == 1


def test_the_order_of_keys_does_not_count_but_that_of_items_does():
    assert not list(differences({"a": 1, "b": [1, 2]}, {"b": [1, 2], "a": 1}))
    assert len(list(differences([1, 2], [2, 1]))) == 2


def test_each_difference_names_its_field():
    ours = {"check": [{"team": "Caf\u00e9", "runner_up": None}]}
    theirs = {"check": [{"team": "Cafe\u0301"}, 2], "extra": None}
    assert list(differences(ours, theirs)) == [
        ("check[0].team", '"Caf\\u00e9"', '"Cafe\\u0301"'),
        ("check[0].runner_up", "null", "(absent)"),
        ("check[1]", "(absent)", "2"),
        ("extra", "(absent)", "null"),
    ]
