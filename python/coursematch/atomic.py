"""Saves a file whole or not at all, and never over an input."""

import errno
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from coursematch.core.errors import InputError

# What any program asks for a new file; the user's umask narrows it.
NEW_FILE_MODE = 0o666
IN_USE = "If it is open in Excel or another program, close it and run the command again."


def same_file(one: Path, other: Path) -> bool:
    """By any path, symbolic link or hard link."""
    try:
        return one.samefile(other)
    except OSError:
        return False


def check_target(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuses a path that `write_atomically` would refuse, so that a command can say so before its slow work."""
    for source in inputs:
        if same_file(path, source):
            which = "an input" if source == path else f"the same file as the input {source}"
            raise InputError(f"{path} is {which}, and an input is never overwritten. Name another file.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a folder or a device. Name a file to write.")
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError(f"{path} is read-only. Make it writable, or name another file.")
    if not Path(os.path.realpath(path)).parent.is_dir():
        raise InputError(f"{path} cannot be written, as its folder does not exist. Make the folder first.")


def replace_file(target: Path, data: bytes) -> None:
    """The new file takes over the old permissions and group: a private file stays private, a shared one shared."""
    try:
        old = target.stat()
    except FileNotFoundError:
        old = None
    mode = stat.S_IMODE(old.st_mode) if old else NEW_FILE_MODE
    temporary = target.with_name(f".coursematch-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            with suppress(OSError, AttributeError):  # Windows and some network drives have no owners
                os.chown(temporary, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
            with suppress(OSError):
                temporary.chmod(mode)
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_atomically(path: Path, data: bytes, *, inputs: Iterable[Path] = ()) -> None:
    """Writes through a symbolic link. Whatever goes wrong, `path` holds either its old bytes or all the new ones."""
    check_target(path, inputs)
    try:
        replace_file(Path(os.path.realpath(path)), data)
    except OSError as error:
        maybe_open = path.exists() and error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY)
        advice = IN_USE if maybe_open else "Nothing was changed."
        raise InputError(f"{path} cannot be written: {error.strerror}. {advice}") from error
