import pytest


@pytest.fixture
def shells(tidy_rows):
    return [
        row | {"id": f"{partner}{row['id']}", "title": f"{partner} - {row['title']}"}
        for row in tidy_rows
        for partner in ("Elmwood", "Tarn Valley")
    ]


def test_what_was_learned_is_listed_with_an_example_and_the_way_to_overrule_it(run_on, shells):
    learned = {piece["text"].lower(): piece["rows"] for piece in run_on("dressing", shells).lines}
    assert learned == {"elmwood": 144, "tarn valley": 144}
    shown = run_on("dressing", shells, output="text").stdout
    assert '"Elmwood - Algebra 1 A" is "Algebra 1 A"' in shown
    assert "Tarn Valley (144 rows)" in shown
    assert "keep: [" in shown


def test_the_settings_overrule_it(run_on, shells):
    learned = run_on("dressing", shells, settings={"dressing": {"keep": ["Elmwood"]}}).lines
    assert [piece["text"] for piece in learned] == ["Tarn Valley"]


def test_plain_titles_have_none(run_on, tidy_rows):
    assert run_on("dressing", tidy_rows).lines == []
    assert "Nothing is set aside" in run_on("dressing", tidy_rows, output="text").stdout


def test_a_suggestion_shows_the_course_only_where_the_title_is_dressed(run_on, shells):
    new = [{"id": "1", "title": "Elmwood - Zoology"}, {"id": "2", "title": "Botany"}]
    shown = run_on("check", shells + new, output="text").stdout
    assert "Elmwood - Zoology [1]\n  Course: Zoology\n" in shown
    assert shown.count("Course: ") == 1
