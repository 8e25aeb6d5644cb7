"""Pages to open in a browser."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from coursematch.cli import cli

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="session")
def write_page(tmp_path_factory):
    def write(rows=None, settings=None, options=()):
        folder = tmp_path_factory.mktemp("page")
        arguments = ["page", "--out", str(folder / "page.html"), *options]
        if rows is not None:
            (folder / "courses.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
            arguments.append(str(folder / "courses.jsonl"))
        if settings is not None:
            (folder / "settings.yaml").write_text(json.dumps(settings))
            arguments += ["--settings", str(folder / "settings.yaml")]
        result = CliRunner().invoke(cli, arguments)
        assert result.exit_code == 0, result.output
        return folder / "page.html"

    return write


@pytest.fixture(scope="session")
def made_up_page(write_page):
    return write_page(options=["--descriptions"])


def read_lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="session")
def goldens():
    """The reference's answers for the new courses, by build and title."""
    files = {build: ROOT / f"fixtures/goldens/new-courses.{build}.jsonl" for build in ("light", "chapters")}
    return {build: {answer["title"]: answer for answer in read_lines(file)} for build, file in files.items()}


@pytest.fixture
def open_page(visit, made_up_page):
    """Opens a page, by default the made-up one, and waits until its matcher is ready."""

    def opened(file=made_up_page, *, wait=True, **options):
        page = visit(file, **options)
        if wait:
            page.wait_for_selector("html[data-ready]")
        return page

    return opened
