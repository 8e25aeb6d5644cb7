"""The settings' `inputs`: every command sees the same courses, and only a bare check writes the daily sheet."""

import csv
import json

import pytest

SETTINGS = """
inputs: {export: export.csv, teams: teams.csv, review: private-review.csv}
pinned: [{title: Yearbook, team: Arts}]
"""


@pytest.fixture
def sheet(folder, run):
    """The daily sheet, on which course 4 has been given to Arts."""
    (folder / "coursematch.yaml").write_text(SETTINGS)
    assert run("check").exit_code == 0
    path = folder / "private-review.csv"
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"Decision": "Arts"} if row["Id"] == "4" else row for row in rows)
    return path


def teams_in(done):
    return {row["id"]: row["team"] for row in map(json.loads, done.stdout.splitlines())}


@pytest.mark.parametrize(
    "words",
    [
        ["evaluate"],
        ["audit"],
        ["convert"],
        ["suggest", "Pottery"],
        ["trial", "record", "--ledger", "trial.jsonl"],
        ["bundle"],
        ["page", "--out", "page.html"],
        ["check", "export.csv"],
        ["check", "./export.csv", "--settings", "coursematch.yaml"],
        ["check", "--out", "other.csv"],
    ],
)
def test_every_command_sees_the_teams_and_decisions_and_leaves_the_sheet_alone(sheet, run, words):
    before = sheet.read_bytes(), sheet.stat().st_mtime_ns
    assert "5 courses: 4 with a team" in run(*words).stderr
    assert (sheet.read_bytes(), sheet.stat().st_mtime_ns) == before


def test_a_decision_is_evidence_in_the_next_bare_check(sheet, run):
    assert teams_in(run("check", "--format", "jsonl")) == {"5": "Arts"}


def test_related_takes_a_lone_argument_for_an_id_unless_it_is_a_file(sheet, run):
    assert run("related", "1").stdout == run("related", "export.csv", "1").stdout != ""
    assert "exactly one of" in run("related", "export.csv").stderr


def test_another_export_gets_none_of_the_inputs(sheet, run):
    sheet.with_name("other.csv").write_text("id,title,team\n1,Yearbook,\n4,Zyvoq Sem 1,\n9,Choir,Music\n")
    before = sheet.read_bytes()
    alone = run("check", "other.csv", "--format", "jsonl")
    assert teams_in(alone)["1"] != "Arts"
    assert "coursematch.yaml is not used" in alone.stderr
    with_rules = run("check", "other.csv", "--settings", "coursematch.yaml", "--format", "jsonl")
    assert teams_in(with_rules) == {"1": "Arts", "4": None}
    assert sheet.read_bytes() == before


def test_paths_start_from_the_settings_file(sheet, run, monkeypatch, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    monkeypatch.chdir(elsewhere)
    done = run("check", "--settings", sheet.with_name("coursematch.yaml"), "--format", "jsonl")
    assert teams_in(done) == {"5": "Arts"}
    assert not list(elsewhere.iterdir())


def test_a_further_team_sheet_comes_after_the_named_ones(sheet, run):
    sheet.with_name("late.csv").write_text("id,team\n1,Science\n")
    teams = teams_in(run("convert", "--teams", "late.csv", "--format", "jsonl"))
    assert (teams["1"], teams["3"]) == ("Science", "Arts")


@pytest.mark.parametrize(
    "words", [["bundle", "--out", "out.cjs"], ["page", "--out", "out.html"], ["evaluate", "--ledger", "out.jsonl"]]
)
def test_no_path_or_address_reaches_a_file_that_is_passed_on(sheet, run, words):
    lms = "inputs: {lms: moodle, url: 'https://private.example', "
    sheet.with_name("coursematch.yaml").write_text(SETTINGS.replace("inputs: {", lms))
    run(*words)
    written = sheet.with_name(words[-1]).read_text("utf-8")
    assert "Yearbook" in written
    assert not [text for text in ("private.example", "private-review", "teams.csv") if text in written]


def test_no_other_writer_replaces_the_daily_sheet(sheet, run):
    assert "never overwritten" in run("bundle", "--out", sheet).stderr


def test_settings_without_inputs_are_used_only_when_named(folder, run):
    (folder / "coursematch.yaml").write_text("pinned: [{title: Yearbook, team: Arts}]")
    assert "with no settings" in run("bundle").stdout
    done = run("check")
    assert done.exit_code == 2
    assert "has no `inputs`" in done.stderr


def test_only_the_check_fetches(folder, run):
    (folder / "coursematch.yaml").write_text("inputs: {lms: moodle, url: 'https://lms.example'}")
    assert "Run `coursematch check` first" in run("audit").stderr


@pytest.mark.parametrize(
    ("words", "advice"),
    [(["export.csv"], "Give the TITLE"), (["Intro", "to", "Art"], "quotes"), (["Art"], "CATALOGUE")],
)
def test_suggest_tells_a_title_from_a_catalogue(folder, run, words, advice):
    done = run("suggest", *words)
    assert done.exit_code == 2
    assert advice in done.stderr
