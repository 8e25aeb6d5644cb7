import errno
import os
import stat
from pathlib import Path

import pytest

from coursematch import InputError
from coursematch.atomic import write_atomically


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.csv"
    path.write_bytes(b"old")
    return path


def test_replaces_the_file_and_leaves_nothing_else(old):
    write_atomically(old, b"new")
    assert old.read_bytes() == b"new"
    assert list(old.parent.iterdir()) == [old]


def test_a_new_file_follows_the_umask(tmp_path):
    (tmp_path / "plain").touch()
    write_atomically(tmp_path / "new", b"new")
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "plain").stat().st_mode


@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_an_old_file_keeps_its_permissions(old, mode):
    old.chmod(mode)
    write_atomically(old, b"new")
    assert stat.S_IMODE(old.stat().st_mode) == mode


def test_writes_through_a_link(old, tmp_path):
    link = tmp_path / "link.csv"
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert old.read_bytes() == b"new"


@pytest.mark.parametrize("name", ["old.csv", "sub/../old.csv", "soft.csv", "hard.csv"])
def test_refuses_an_input_by_any_name(old, tmp_path, name):
    (tmp_path / "sub").mkdir()
    (tmp_path / "soft.csv").symlink_to(old)
    (tmp_path / "hard.csv").hardlink_to(old)
    with pytest.raises(InputError, match="an input is never overwritten"):
        write_atomically(tmp_path / name, b"new", inputs=[tmp_path / "gone.csv", old])
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize(("name", "problem"), [(".", "is a folder"), ("no/new.csv", "folder does not exist")])
def test_names_what_is_wrong_with_the_path(tmp_path, name, problem):
    with pytest.raises(InputError, match=problem):
        write_atomically(tmp_path / name, b"new")


@pytest.mark.parametrize(
    ("owner", "step", "code", "advice"),
    [(os, "fsync", errno.ENOSPC, "Nothing was changed"), (Path, "replace", errno.EACCES, "open in Excel")],
)
def test_a_failed_write_leaves_the_old_file(old, monkeypatch, owner, step, code, advice):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, step, fail)
    with pytest.raises(InputError, match=advice):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]
