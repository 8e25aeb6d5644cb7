"""The sheets, settings and ledger in samples/first-release were written by version 0.1.0, and must open whole."""

import json
import shutil
from pathlib import Path

import pytest

SETTINGS = ("--settings", "settings.yaml")


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parent / "samples" / "first-release", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def test_a_sheet_keeps_every_row_decision_and_note(desk):
    before = desk.listed()
    for _ in range(2):
        desk.run("check", "export.csv", *SETTINGS, "--out", desk.path, "--use-decisions")
    for header in ("Id", "Title", "Status"):
        assert desk.column(header) == [row[header] for row in before]
    assert {key: (row["Decision"], row["Status (coursematch)"]) for key, row in desk.rows().items()} == {
        "07": ("Math", "Decided"),
        "08": ("Science", "Decided"),
        "09": ("Arts", "Decided"),
        "10": ("", "Open"),
        "11": ("", "Open"),
        "12": ("", "Open"),
        "13": ("ask Jo", "Open"),
        "14": ("Arts", "Gone"),
    }
    assert not any("type the team under Decision" in reason for reason in desk.column("Reason"))


def test_the_settings_rules_all_apply(desk):
    output = desk.run("check", "export.csv", *SETTINGS, "--teams", desk.path, "--format", "jsonl").stdout
    found = {line["id"]: (line["team"], line["rung"]) for line in map(json.loads, output.splitlines())}
    assert found.keys() == {"10", "11", "12", "13"}
    assert (found["10"], found["11"], found["12"][0]) == (("Arts", "siblings"), ("Arts", "pinned"), "Trades")


def test_the_ledger_is_scored_with_its_own_mark_and_only_grows(desk):
    before = Path("ledger.jsonl").read_bytes()
    score = ["trial", "score", "export.csv", *SETTINGS, "--ledger", "ledger.jsonl", "--teams", desk.path]
    result = json.loads(desk.run(*score, "--format", "jsonl").stdout.splitlines()[0])
    assert (result["pass_mark"], result["recorded"], result["courses"], result["right"]) == (90, 8, 3, 2)
    assert Path("ledger.jsonl").read_bytes().startswith(before)
