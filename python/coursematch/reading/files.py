"""Gets the bytes and the text of a file."""

import gc
import io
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
    """Rests the cycle collector, which would go through all the rows again and again and find nothing."""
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
    """Reads in pieces, since a pipe does not tell its size."""
    data = io.BytesIO()
    try:
        limits.check_limit(str(path), path.stat().st_size if path.is_file() else 0, limits.FILE_BYTES, "bytes")
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            while piece := file.read(limits.MEGABYTE):
                data.write(piece)
                limits.check_limit(str(path), data.tell(), limits.FILE_BYTES, "bytes")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    return data.getvalue()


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
