import pytest


@pytest.fixture
def coded(made_up_rows):
    """Each team's courses share the first letters of their codes."""
    return [
        row | {"code": f"{row['team'][:3].upper()}{number}"} for number, row in enumerate(made_up_rows) if row["team"]
    ]


def test_the_code_is_evidence_and_is_shown(run_on, coded):
    shown = run_on("suggest", coded, "Field Methods", "--code", "MAT950", output="text").stdout
    assert ["by", "its", "code", "Math"] in [line.split()[:4] for line in shown.splitlines()]


def test_the_description_is_evidence(run_on, tidy_rows):
    rows = [row | {"description": f"Students explore {row['title'].split()[0]} in depth."} for row in tidy_rows]
    (answer,) = run_on("suggest", rows, "Special Topics", "--description", "<p>Biology and chemistry.</p>").lines
    assert {one["signal"]: one["team"] for one in answer["signals"]}["description"] == "Science"


def test_a_copy_follows_its_source(run_on, tidy_rows):
    rows = [*tidy_rows, {"id": "copy", "title": "Choir 1 A", "source": "Choir 1 A"}]
    (answer,) = run_on("suggest", rows, "Spring Showcase", "--source", "Choir 1 A").lines
    assert (answer["team"], answer["rung"]) == ("Music", "siblings")
