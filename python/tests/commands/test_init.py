import re

import pytest

from coursematch import read_settings
from coursematch.commands.init import EXAMPLES

SETTINGS = "coursematch.yaml"


def test_after_init_a_bare_check_writes_the_sheet(folder, run):
    done = run("init", "export.csv", "--teams", "teams.csv")
    assert "3 with a team" in done.stderr
    assert read_settings(SETTINGS) == {
        "inputs": {"export": "export.csv", "teams": ["teams.csv"], "review": "review.xlsx"}
    }
    assert run("check").exit_code == 0
    assert (folder / "review.xlsx").exists()


def test_every_example_works_once_its_comment_marks_are_off(folder, run):
    run("init", "export.csv")
    _, examples = (folder / SETTINGS).read_text().split("its lines.\n")
    (folder / "examples.yaml").write_text(re.sub("(?m)^# ", "", examples))
    assert list(read_settings("examples.yaml")) == list(EXAMPLES)


@pytest.mark.parametrize("name", ["null", "a: b # c.csv", "  two  spaces.csv", "[é].csv", "007"])
def test_any_file_name_is_written_as_it_is(folder, run, name):
    (folder / "export.csv").rename(name)
    run("init", name)
    assert read_settings(SETTINGS)["inputs"]["export"] == name


def test_earlier_settings_are_carried_over(folder, run):
    (folder / "odd.csv").write_text("Key,What,Who\n1,Algebra,No\n")
    (folder / "old.yaml").write_text("columns: {id: Key, title: What, team: Who}\nretired_teams: [No, '01']\n")
    assert run("init", "odd.csv", "--settings", "old.yaml").exit_code == 0
    assert read_settings(SETTINGS).items() > read_settings("old.yaml").items()


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["canvas", "https://lms.example", "--account", "01"], {"lms": "canvas", "account": "01"}),
        (["https://lms.example", "--account", "1"], {"lms": "canvas", "account": "1"}),
        (["Moodle", "https://lms.example"], {"lms": "moodle"}),
    ],
)
def test_an_address_is_written_without_the_token(folder, run, monkeypatch, words, named):
    monkeypatch.setenv("COURSEMATCH_TOKEN", "s3cret")
    assert run("init", *words).exit_code == 0
    rest = {"url": "https://lms.example", "export": "courses.jsonl", "review": "review.xlsx"}
    assert read_settings(SETTINGS)["inputs"] == named | rest
    assert "s3cret" not in (folder / SETTINGS).read_text()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["gone.csv"], "gone.csv"),
        (["-"], "not a saved file"),
        (["export.csv", "--teams", "gone.csv"], "gone.csv"),
        (["export.csv", "teams.csv"], "one EXPORT"),
        (["export.csv", "--account", "1"], "Canvas address"),
        (["export.csv", "--review", "review.docx"], ".xlsx"),
        (["export.csv", "--review", "teams.csv", "--teams", "teams.csv"], "never overwritten"),
        (["https://lms.example"], "moodle URL"),
        (["canvas", "https://lms.example"], "--account"),
        (["moodle", "https://jo:secret@lms.example"], "no user name"),
    ],
)
def test_a_mistake_writes_nothing(folder, run, words, cause):
    done = run("init", *words)
    assert (done.exit_code, (folder / SETTINGS).exists()) == (2, False)
    assert cause in done.stderr


def test_settings_are_never_overwritten(folder, run):
    (folder / SETTINGS).write_text("# mine\n")
    assert run("init", "export.csv").exit_code == 2
    assert (folder / SETTINGS).read_text() == "# mine\n"
