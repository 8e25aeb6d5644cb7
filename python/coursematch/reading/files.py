"""Gets the bytes and the text of a file."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import chardet

from coursematch.core.errors import InputError
from coursematch.reading import limits

MANIFEST = "imsmanifest.xml"
STANDARD_INPUT = Path("-")
# Given every encoding to choose from, a detector misreads most short files that have an accent or two.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# A stray NUL is a blemish, but text has no more than one in this many characters.
NUL_RARITY = 50


@contextmanager
def bulk_reading() -> Iterator[None]:
    """Turns off the cycle collector, which would scan the rows in vain, and reports a lack of memory as bad input."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    except MemoryError:
        raise InputError("The input does not fit in memory. Export fewer courses or columns, and try again.") from None
    finally:
        if was_on:
            gc.enable()


def read_bytes(path: Path) -> bytes:
    """The content of a file, or of standard input for `-`."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    limits.check_limit(str(path), len(data), limits.FILE_BYTES, "bytes")
    return data


def decode(data: bytes, origin: str) -> str:
    """The text, with every kind of line ending as a line feed."""
    advice = "Save it as CSV UTF-8 or as .xlsx."
    not_text = f"{origin} is not a text file or a workbook. {advice}"
    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    try:
        text = data.decode(detected["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        line = max(data.count(ending, 0, error.start) for ending in b"\r\n") + 1
        unknown = f"{origin}, line {line}: the encoding is not UTF-8, UTF-16 or Windows-1252. {advice}"
        raise InputError(unknown if detected["encoding"] else not_text) from error
    if text.count("\0") > 1 + len(text) // NUL_RARITY:
        raise InputError(not_text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")
