"""What the text under Decision means, and which course it belongs to."""

import json

import pytest


def teams_seen_by_another_command(desk, *sheets):
    options = [word for sheet in sheets or [desk.path] for word in ("--teams", sheet)]
    lines = desk.run("convert", desk.export, *options, "--format", "jsonl").stdout.splitlines()
    return {course["id"]: course["team"] for course in map(json.loads, lines)}


@pytest.mark.parametrize("word", ["OK", " ok. "])
def test_ok_accepts_the_suggestion_that_the_row_showed(desk, word):
    desk.check()
    desk.type("007", "Decision", word)
    assert teams_seen_by_another_command(desk)["007"] == "Math"
    moved = [(*course[:2], "Science") for course in desk.KNOWN]
    for _ in range(2):
        assert "3 rows to decide, 1 decision kept" in desk.check(known=moved)
    assert (desk.rows()["007"]["Decision"], desk.rows()["007"]["Status"]) == ("Math", "Decided")


def test_ok_never_accepts_a_suggestion_that_came_after_it(desk):
    desk.check()
    desk.type("010", "Decision", "OK")
    desk.type("008", "Decision", "Science")
    desk.check()
    desk.check()
    row = desk.rows()["010"]
    assert (row["Decision"], row["Status"]) == ("OK", "Open")
    assert "no suggested team to accept" in row["Reason"]


@pytest.mark.parametrize("word", ["Not a course", "skip", "IGNORE"])
def test_not_a_course_closes_the_row_and_is_no_team(desk, word):
    desk.check()
    desk.type("008", "Decision", word)
    output = desk.check()
    assert "3 awaiting a team" in output
    assert "3 rows to decide, 1 marked as not a course" in output
    assert (desk.rows()["008"]["Status"], desk.rows()["010"]["Suggested team"]) == ("Not a course", "")
    assert "008" not in teams_seen_by_another_command(desk)


@pytest.mark.parametrize("note", ["ask Jo", "yes", "tbd", "Sceince", "long " * 300])
def test_other_text_is_a_note_that_says_how_to_add_a_team(desk, note):
    desk.check()
    desk.type("008", "Decision", note)
    assert "4 rows to decide." in desk.check()
    row = desk.rows()["008"]
    assert (row["Decision"], row["Status"], desk.rows()["010"]["Suggested team"]) == (note, "Open", "")
    assert 'list it under "teams"' in row["Reason"]
    assert ("Did you mean Science?" in row["Reason"]) == (note == "Sceince")
    assert teams_seen_by_another_command(desk)["008"] is None


def test_a_team_may_be_named_by_an_alias_or_like_one_of_our_words(desk):
    known = [*desk.KNOWN, ("6", "Rope Skipping", "Skip")]
    desk.check(known=known)
    desk.type("007", "Decision", "maths")
    desk.type("008", "Decision", "skip")
    assert "2 decisions kept." in desk.check(desk.NEW, *desk.settings("team_aliases: {Maths: Math}"), known=known)
    assert desk.rows()["010"]["Suggested team"] == "Skip"


def test_a_decision_outlives_the_last_other_course_of_its_team(desk):
    desk.check()
    desk.type("008", "Decision", "Arts, Media")
    desk.check()
    desk.check(known=desk.KNOWN[:4])
    assert (desk.rows()["008"]["Status"], desk.rows()["010"]["Suggested team"]) == ("Decided", "Arts, Media")


def test_clearing_the_cell_withdraws_a_decision(desk):
    desk.check()
    for text in ("Science", ""):
        desk.type("008", "Decision", text)
        desk.check()
        assert desk.rows()["010"]["Suggested team"] == text
    assert desk.rows()["008"]["Status"] == "Open"


@pytest.mark.parametrize("decision", ["Math", "Not a course"])
@pytest.mark.parametrize(("in_export", "in_sheet"), [("Science", ""), ("", "008,Science\n")])
def test_a_later_team_from_elsewhere_is_a_conflict_that_gives_no_high(desk, tmp_path, in_export, in_sheet, decision):
    desk.check()
    desk.type("008", "Decision", decision)
    teams = tmp_path / "teams.csv"
    teams.write_text(f"id,team\n{in_sheet}")
    new = [("008", "Qzxv Part 10", in_export), desk.NEW[3]]
    output = desk.check(new, "--teams", teams)
    conflict = f"Decided as {decision}, but the export or a team sheet says Science"
    assert f"Conflicts: 1\n  Qzxv Part 10 [008]: {conflict}" in output
    rows = desk.rows()
    assert (rows["008"]["Status"], rows["008"]["Decision"]) == ("Conflict", decision)
    assert conflict in rows["008"]["Reason"]
    assert rows["010"]["Suggested team"] == "Science"
    assert rows["010"]["Confidence"] != "High"
    assert "Conflicts: 1" in desk.run("check", desk.export, "--teams", desk.path, "--teams", teams).output
    desk.type("008", "Decision", "Science")
    assert "Conflicts" not in desk.check(new, "--teams", teams)


def test_two_rows_that_decide_one_course_differently_are_a_conflict(desk):
    desk.check()
    grid = desk.grid()
    desk.save([*grid, grid[2]])
    desk.check()
    assert desk.column("Status") == ["Open"] * 4 + ["Repeated"]
    desk.type_at({(2, 4): "Math", (5, 4): "Science"})
    assert "as Math on one row and as Science on another" in desk.check()
    assert teams_seen_by_another_command(desk)["008"] is None


def test_of_several_sheets_the_later_wins(text_desk, tmp_path):
    text_desk.check()
    for name, team in [("monday", "Math"), ("tuesday", "Science")]:
        (tmp_path / f"{name}.csv").write_text(f"Course ID,Suggested team,Decision\n008,,{team}\n")
    teams = teams_seen_by_another_command(text_desk, tmp_path / "monday.csv", tmp_path / "tuesday.csv")
    assert teams["008"] == "Science"


def test_a_row_added_by_hand_counts_and_is_filled_in(desk):
    desk.check([])
    desk.save([*desk.grid(), ["8", "", "", "", "Science", *[""] * 9]])
    desk.check()
    assert [desk.listed()[0][header] for header in ("Id", "Title", "Status")] == ["008", "Qzxv Part 10", "Decided"]
    assert desk.rows()["010"]["Suggested team"] == "Science"


def test_a_note_becomes_a_decision_once_the_settings_list_its_team(desk):
    desk.check()
    desk.type("008", "Decision", "trades")
    desk.check()
    desk.check(desk.NEW, *desk.settings("teams: [Trades]"))
    assert (desk.rows()["008"]["Status"], desk.rows()["010"]["Suggested team"]) == ("Decided", "Trades")


def test_a_decision_for_a_team_that_is_split_opens_again(desk):
    desk.check()
    desk.type("009", "Decision", "Science")
    desk.check()
    split = desk.settings("teams: [{name: Life Science, replaces: Science}, {name: Physics, replaces: Science}]")
    desk.check(desk.NEW, *split)
    row = desk.rows()["009"]
    assert (row["Status"], row["Decision"], row["Suggested team"]) == ("Open", "Science", "Life Science")
    assert row["Reason"].startswith("[Science is replaced by Life Science or Physics. Decide again.]")
    desk.type("009", "Decision", "OK")
    desk.check(desk.NEW, *split)
    assert (desk.rows()["009"]["Status"], desk.rows()["009"]["Decision"]) == ("Decided", "Life Science")
