import json
import os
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


@pytest.fixture(scope="session")
def require():
    """Skips a test whose program is missing, or fails it where every program must be there."""

    def required(found, reason):
        if not found:
            (pytest.fail if os.environ.get("COURSEMATCH_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)

    return required


@pytest.fixture(scope="session")
def axe(require):
    file = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
    require(file.exists(), "the accessibility scan needs axe-core: run npm install")
    return file.read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request, require):
    from benchmarks.browsers import find_browser, launched

    require(find_browser(request.param), f"this test needs {request.param} on PATH")
    with launched(request.param) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens an HTML file. The test then fails on any request, script error or breach of the file's policy."""
    contexts, trouble = [], []

    def opened(file, *, before="", complaints=False, **options):
        if browser.browser_type.name == "firefox" and (
            options.get("color_scheme") == "dark" or "java_script_enabled" in options
        ):
            pytest.skip("Firefox's driver cannot turn scripts off or dark colours on")
        context = browser.new_context(**options)
        contexts.append(context)
        context.on("request", lambda sent: sent.url == file.as_uri() or trouble.append(sent.url))
        page = context.new_page()
        if not complaints:
            page.on("pageerror", lambda error: trouble.append(error))
            page.on("console", lambda message: trouble.append(message.text))
        if before:
            page.add_init_script(before)
        page.goto(file.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert trouble == []
