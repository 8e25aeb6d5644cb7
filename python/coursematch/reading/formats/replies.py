"""Finds the list of records in parsed JSON or YAML, however an API has wrapped it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from coursematch.core.messages import message
from coursematch.reading import limits
from coursematch.reading.table import Expected, Row, Table, header_key

# Keys under which replies and hand-written files keep their list.
WRAPPERS = {"response", "courses", "course", "catalogue", "catalog", "data", "items", "results", "records", "rows"}
# Names of columns that a reply also uses for itself.
NOT_OF_RECORDS = WRAPPERS | {"code", "status"}
# Buzz wraps its list the most, in three objects.
WRAPPER_DEPTH = 6
MORE_PAGES = "this is one page of a longer list (it has a nextPageToken); save every page in one folder and name that"


def is_record(value: dict[str, object], known: Collection[str]) -> bool:
    keys = (header_key(key) for key, item in value.items() if not isinstance(item, dict))
    return any(key in known and key not in NOT_OF_RECORDS for key in keys)


def unwrap(value: object, known: Collection[str], depth: int = 0) -> list[object]:
    if value is None or value == "" or value == {}:
        return []
    if isinstance(value, list):
        pages = value and all(isinstance(item, list) for item in value)
        return list(chain.from_iterable(value)) if pages else value
    if not isinstance(value, dict) or depth == WRAPPER_DEPTH:
        return [value]
    looks_like_record = is_record(value, known)
    for key, item in value.items():
        # A reply may have a name or status beside its list, while a Canvas module has `items` of its own.
        holds_list = isinstance(item, list) and "items_url" not in value
        if header_key(key) in WRAPPERS and (holds_list or (isinstance(item, dict) and not looks_like_record)):
            return unwrap(item, known, depth + 1)
    if looks_like_record:
        return [value]
    lists = [item for item in value.values() if isinstance(item, list)]
    if len(lists) == 1:
        return unwrap(lists[0], known, depth + 1)
    if all(isinstance(item, dict) for item in value.values()):
        return [item if "id" in map(header_key, item) else {"id": key, **item} for key, item in value.items()]
    return [] if value.get("courses", True) in (None, "") else [value]


def record_row(line: int, record: object) -> Row:
    return Row(line, record) if isinstance(record, dict) else Row(line, {}, message("not_course"))


def record_table(origin: str, unit: str, rows: list[Row], notes: tuple[str, ...] = ()) -> Table:
    headers = dict.fromkeys(chain.from_iterable(row.cells for row in rows))
    limits.check_limit(origin, len(headers), limits.COLUMNS, "columns")
    return Table(origin, unit, list(headers), rows, notes)


def reply_rows(origin: str, replies: Iterable[object], expected: Expected) -> Iterator[Row]:
    count = 0
    for reply in replies:
        records = unwrap(reply, expected.known)
        limits.check_limit(origin, count + len(records), expected.most_rows, "rows")
        yield from (record_row(place, record) for place, record in enumerate(records, count + 1))
        count += len(records)


def reply_table(origin: str, replies: list[object], expected: Expected) -> Table:
    """Several replies are the pages of one list."""
    last = replies[-1] if replies else None
    notes = (MORE_PAGES,) if isinstance(last, dict) and last.get("nextPageToken") else ()
    return record_table(origin, "item", list(reply_rows(origin, replies, expected)), notes)
