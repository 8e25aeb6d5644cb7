"""Turns a failure into something a person can act on: a small case, its diff, and the command that replays it."""

import hashlib
import json
import shlex
from pathlib import Path

from parity.cases import Case
from parity.compare import Failure, failure_on, running
from parity.engines import Engine
from parity.shrink import shrink

# The saved file has everything; the terminal gets what fits on a screen or two.
SHOWN_DIFFERENCES, SHOWN_ROWS, SHOWN_CHARACTERS = 20, 12, 300


def smallest_failure(failure: Failure, reference: Engine) -> Failure:
    """The failure on the smallest case found that fails in the same way, on the same engine."""
    if not failure.answered:
        return failure
    smallest = failure
    engines = list(dict.fromkeys([reference, failure.engine]))

    def fails(case: Case) -> bool:
        nonlocal smallest
        found = failure_on(case, engines)
        if found and found.answered and (found.engine, found.raised) == (failure.engine, failure.raised):
            smallest = found
        return smallest is found

    with running(engines):
        shrink(failure.case, fails)
    return smallest


def save_case(case: Case, folder: Path) -> Path:
    line = case.line().encode("ascii")
    path = folder / f"{hashlib.sha256(line).hexdigest()[:8]}.json"
    folder.mkdir(exist_ok=True)
    path.write_bytes(line + b"\n")
    return path


def clipped(text: str) -> str:
    return text if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]}... ({len(text):,} characters)"


def listed(name: str, value: object) -> list[str]:
    items = value if isinstance(value, list) and name != "settings" else [value]
    lines = [f"  {name}: {clipped(json.dumps(item))}" for item in items[:SHOWN_ROWS]]
    return lines + ([f"  {name}: and {len(items) - SHOWN_ROWS:,} more"] if len(items) > SHOWN_ROWS else [])


def describe(failure: Failure, saved: Path) -> str:
    case = failure.case
    lines = [f"FAILED on {failure}", "", f"The case, in {case.mode} mode:"]
    parts = {"row": case.rows, "settings": case.settings, "query": case.queries, "hide": case.hidden}
    for name, value in parts.items():
        lines += listed(name, value)
    width = max(len("Python"), len(failure.engine.name))
    for field, expected, found in failure.differences[:SHOWN_DIFFERENCES]:
        lines += ["", field, f"  {'Python':{width}}  {clipped(expected)}"]
        lines.append(f"  {failure.engine.name:{width}}  {clipped(found)}")
    if len(failure.differences) > SHOWN_DIFFERENCES:
        lines += ["", f"{len(failure.differences) - SHOWN_DIFFERENCES:,} more fields differ."]
    path = saved.resolve()
    path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return "\n".join([*lines, "", f"Replay it with: python -m parity --replay {shlex.quote(path.as_posix())}"])
