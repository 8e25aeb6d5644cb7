import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from coursematch.cli import cli

SUBJECTS = {
    "Math": ["Algebra", "Geometry", "Calculus", "Statistics", "Trigonometry", "Precalculus"],
    "Science": ["Biology", "Chemistry", "Physics", "Astronomy", "Geology", "Ecology"],
    "World languages": ["Spanish", "French", "German", "Italian", "Japanese", "Mandarin"],
    "Music": ["Choir", "Band", "Orchestra", "Guitar", "Piano", "Jazz"],
}


@pytest.fixture
def tidy_rows():
    """144 courses that anyone would place rightly: three levels of two parts each, with the title as the id."""
    titles = [
        (f"{subject} {level} {part}", team, f"202{level}-0{month}-01")
        for team, subjects in SUBJECTS.items()
        for month, subject in enumerate(subjects, 1)
        for level in "123"
        for part in "AB"
    ]
    return [{"id": title, "title": title, "team": team, "created": created} for title, team, created in titles]


@pytest.fixture
def made_up_rows():
    lines = (Path(__file__).parents[2] / "fixtures" / "catalogue.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture
def run_on(tmp_path):
    """Runs a command on rows. `settings` is YAML text or data; with jsonl, the result's `lines` are parsed."""

    def run(command, rows, *options, settings=None, output="jsonl"):
        catalogue = tmp_path / "catalogue.jsonl"
        catalogue.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        if settings is not None:
            text = settings if isinstance(settings, str) else json.dumps(settings)
            (tmp_path / "settings.yaml").write_text(text, encoding="utf-8")
            options += ("--settings", tmp_path / "settings.yaml")
        arguments = [command, catalogue, "--format", output, *options]
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        result.lines = [json.loads(line) for line in result.stdout.splitlines()] if output == "jsonl" else None
        return result

    return run
