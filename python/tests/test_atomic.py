import errno
import os
import shutil
import stat
import subprocess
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


def acl_of(path):
    return subprocess.run(["getfacl", "-cn", path], capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(not shutil.which("setfacl"), reason="needs Linux's access control lists")
@pytest.mark.parametrize("own_entries", [True, False])
def test_an_old_file_keeps_its_access_control_list_and_gains_none_from_the_folder(old, own_entries):
    old.chmod(0o640)
    if own_entries:
        subprocess.run(["setfacl", "-m", "u:1234:rw,g::-", old], check=True)
    subprocess.run(["setfacl", "-d", "-m", "u:4321:rw", old.parent], check=True)
    before = acl_of(old)
    write_atomically(old, b"new")
    assert acl_of(old) == before


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give a file any group")
def test_a_group_that_cannot_be_kept_does_not_pass_its_rights_to_another(old, monkeypatch):
    os.chown(old, -1, 1234)
    old.chmod(0o664)
    monkeypatch.setattr(os, "chown", lambda *_: None)
    write_atomically(old, b"new")
    assert stat.S_IMODE(old.stat().st_mode) == 0o644
