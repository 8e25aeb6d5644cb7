"""One input to the gate, and the cases that a catalogue file gives."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from coursematch import InputError, read_catalogue, read_settings
from coursematch.core.sampling import evenly
from parity.paths import FIXTURES

MODES = ("light", "chapters")
# QuickJS has no JIT, so past this many titles it hides only an evenly spread sample of this size.
SAMPLED_TITLES = 500


class Case(NamedTuple):
    """Rows, settings and queries are raw, and may be anything. The courses titled as in `hidden` are hidden in turn."""

    name: str
    mode: str
    rows: Any
    settings: Any
    queries: list[dict[str, Any]]
    hidden: list[str]
    fast_engines_only: bool = False

    def line(self) -> str:
        return json.dumps(self._asdict(), allow_nan=False)


def read_case(path: Path) -> Case:
    try:
        case = Case(**json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path} is not a case that the gate saved: {error}") from error
    return case._replace(fast_engines_only=False)


def titles_of(rows: list[dict[str, Any]]) -> list[str]:
    return sorted({row["title"] for row in rows if row["team"]})


def fixture_cases() -> list[Case]:
    rows = [json.loads(line) for line in (FIXTURES / "catalogue.jsonl").read_bytes().splitlines()]
    settings = read_settings(FIXTURES / "settings.yaml")
    queries = [row for row in rows if not row["team"]]
    return [Case(f"fixtures, {mode}", mode, rows, settings, queries, titles_of(rows)) for mode in MODES]


def catalogue_cases(path: Path, settings_path: Path | None) -> Iterator[Case]:
    settings = read_settings(settings_path) if settings_path else None
    courses = read_catalogue(path, settings=settings).courses
    if not courses:
        raise InputError(f"{path} holds no course, so there is nothing to compare.")
    rows = [course._asdict() | {"chapters": list(course.chapters)} for course in courses]
    titles = titles_of(rows)
    sampled = len(titles) > SAMPLED_TITLES
    for mode in MODES:
        case = Case(f"{path}, {mode}", mode, rows, settings, [], titles, fast_engines_only=sampled)
        yield case
        if sampled:
            name = f"{case.name}, {SAMPLED_TITLES} of {len(titles):,} titles"
            yield case._replace(name=name, hidden=evenly(titles, SAMPLED_TITLES), fast_engines_only=False)
