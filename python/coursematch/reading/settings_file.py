"""Reads the settings file, and the two of its keys that concern reading."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from coursematch.core.cells import cell_text
from coursematch.core.errors import InputError
from coursematch.core.settings import Settings, list_at, mapping_at, parse_settings, phrase_at
from coursematch.reading.columns import FIELDS
from coursematch.reading.files import decode, read_bytes
from coursematch.reading.table import header_key

DATE_ORDERS = {
    **dict.fromkeys(["dmy", "dayfirst", "daymonthyear", "ddmmyyyy"], "dmy"),
    **dict.fromkeys(["mdy", "monthfirst", "monthdayyear", "mmddyyyy"], "mdy"),
    **dict.fromkeys(["ymd", "yearfirst", "yearmonthday", "yyyymmdd"], "ymd"),
}


class ReadingSettings(NamedTuple):
    """`columns` gives each field the names that it goes by in the user's files."""

    core: Settings
    columns: dict[str, list[str]]
    date_order: str | None


def reading_settings(raw: object) -> ReadingSettings:
    core = parse_settings(raw)
    given = raw if isinstance(raw, Mapping) else {}
    columns = {
        str(field): [phrase_at(name, f"columns.{field}") for name in list_at(names) or [""]]
        for field, names in mapping_at(given.get("columns"), "columns", FIELDS).items()
    }
    order = cell_text(given.get("date_order"), "date_order")
    if order and header_key(order) not in DATE_ORDERS:
        raise InputError("date_order must be dmy, mdy or ymd")
    return ReadingSettings(core, columns, DATE_ORDERS.get(header_key(order)))


def read_settings(path: str | Path) -> dict[str, Any]:
    """The checked settings as plain data, with every scalar as text."""
    from coursematch.reading.formats.yaml_text import parse_yaml

    source = str(path)
    documents = [item for item in parse_yaml(decode(read_bytes(Path(path)), source), source) if item != ""]
    if len(documents) > 1:
        raise InputError(f"{source} holds several YAML documents. Remove the --- between them.")
    raw = documents[0] if documents else {}
    try:
        reading_settings(raw)
    except InputError as error:
        raise InputError(f"{source}: {error}.") from error
    return raw if isinstance(raw, dict) else {}
