"""Reads JSON, JSON Lines and pages of JSON saved one after another."""

import json
import re
from collections.abc import Collection

from coursematch.core.errors import InputError
from coursematch.reading import limits
from coursematch.reading.formats.replies import WRAPPERS, is_record, record_row, record_table, reply_table, unwrap
from coursematch.reading.table import Expected, Row, Table, unique_headers

# Canvas puts `while(1);` before a reply that a browser asked for.
BETWEEN_REPLIES = re.compile(r"(?:\s|while\(1\);)*+")
STARTS_AS_JSON = re.compile(BETWEEN_REPLIES.pattern + r'(?:\{\s*["}]|\[\s*[\[\]{])')
FIRST_OF_SEVERAL = re.compile(r"\s*+([^\n]++)\n\s*+\S")
TOO_DEEP = "it is nested too deeply to be a list of courses"


class BadJson(InputError):
    """The text as a whole is not JSON."""


def keep_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A key given twice becomes two columns, so that a disagreement between them is noticed."""
    record = dict(pairs)
    if len(record) == len(pairs):
        return record
    return dict(zip(unique_headers(key for key, _ in pairs), (value for _, value in pairs), strict=True))


# Integers stay text, so that a long id keeps its digits. NaN is how a data frame writes a blank.
DECODER = json.JSONDecoder(
    parse_int=str, parse_constant=lambda _: None, object_pairs_hook=keep_repeated_keys, strict=False
)


def describe(error: json.JSONDecodeError) -> str:
    return f"it is not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno})"


def parse_replies(text: str, origin: str) -> list[object]:
    replies: list[object] = []
    end = 0
    try:
        while (gap := BETWEEN_REPLIES.match(text, end)) and gap.end() < len(text):
            reply, end = DECODER.raw_decode(text, gap.end())
            replies.append(reply)
            limits.check_limit(origin, len(replies), limits.CHAPTER_ROWS, "rows")
    except json.JSONDecodeError as error:
        raise BadJson(f"{origin}, line {error.lineno}: {describe(error)}. Mend it or export it again.") from error
    except RecursionError as error:
        raise BadJson(f"{origin}: {TOO_DEEP}.") from error
    return replies


def parse_line(line: str) -> object:
    text = line.lstrip(" \t\ufeff").removeprefix("while(1);")
    value, end = DECODER.raw_decode(text)
    if end < len(text) and text[end:].strip() not in ("", ","):
        raise json.JSONDecodeError("Extra data", text, end)
    return value


def line_rows(number: int, line: str, known: Collection[str]) -> list[Row]:
    """A line holds one record, or one page of them."""
    try:
        value = parse_line(line)
    except json.JSONDecodeError as error:
        return [Row(number, {}, describe(error))]
    except RecursionError:
        return [Row(number, {}, TOO_DEEP)]
    if isinstance(value, dict) and (WRAPPERS.isdisjoint(value) or is_record(value, known)):
        return [Row(number, value)]
    records = unwrap(value, known) if isinstance(value, list | dict) else [value]
    if all(isinstance(record, dict) for record in records):
        return [record_row(number, record) for record in records]
    return [record_row(number, None)]


def starts_with_whole_line(text: str) -> bool:
    """Whether the first of several lines is a value by itself, as it never is in one long reply."""
    first = FIRST_OF_SEVERAL.match(text)
    try:
        return first is not None and parse_line(first[1]) is not None
    except (json.JSONDecodeError, RecursionError):
        return False


def read_json(text: str, origin: str, expected: Expected, *, named_as_lines: bool) -> Table:
    """In JSON Lines a bad line spoils only itself, even the first."""
    limits.check_limit(origin, text.count(",") + text.count("\n"), limits.VALUES, "values")
    limits.check_limit(origin, text.count("{") + text.count("["), limits.CONTAINERS, "lists and objects")
    if not starts_with_whole_line(text):
        try:
            return reply_table(origin, parse_replies(text, origin), expected)
        except BadJson:
            if not named_as_lines:
                raise
    lines = text.split("\n")
    limits.check_limit(origin, len(lines) - lines.count(""), expected.most_rows, "rows")
    filled = ((number, line) for number, line in enumerate(lines, 1) if line and not line.isspace())
    rows = [row for number, line in filled for row in line_rows(number, line, expected.known)]
    return record_table(origin, "line", rows)
