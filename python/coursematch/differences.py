"""Compares Python's answers with JavaScript's field by field, with no tolerance."""

import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

ABSENT = object()


class Difference(NamedTuple):
    """One field that differs. The values are JSON, so that 1, 1.0, "1" and true look as different as they are."""

    field: str
    expected: str
    found: str


def shown(value: object) -> str:
    return "(absent)" if value is ABSENT else json.dumps(value)


def differences(expected: object, found: object, field: str = "") -> Iterator[Difference]:
    """Each field in which two JSON values differ, named by its path."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for key in expected | found:
            yield from differences(expected.get(key, ABSENT), found.get(key, ABSENT), f"{field}.{key}")
    elif isinstance(expected, list) and isinstance(found, list):
        for place, (ours, theirs) in enumerate(zip_longest(expected, found, fillvalue=ABSENT)):
            yield from differences(ours, theirs, f"{field}[{place}]")
    elif type(expected) is not type(found) or expected != found:
        yield Difference(field.removeprefix("."), shown(expected), shown(found))
