import pytest
from click.testing import CliRunner

from coursematch.cli import cli

EXPORT = "id,title\n1,Algebra\n2,Biology\n3,Drawing\n4,Zyvoq Sem 1\n5,Zyvoq Sem 2\n"
TEAMS = "id,team\n1,Math\n2,Science\n3,Arts\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, which holds export.csv and teams.csv."""
    (tmp_path / "export.csv").write_text(EXPORT)
    (tmp_path / "teams.csv").write_text(TEAMS)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run():
    return lambda *words: CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)
