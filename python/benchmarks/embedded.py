"""Times the matcher inside a host: the Python API, the ES module, and the Sheets function in QuickJS."""

import json
import statistics
import subprocess
import time
from pathlib import Path

import quickjs

from benchmarks.catalogues import NEW_COURSES
from benchmarks.rivals import Row
from coursematch import Matcher
from coursematch.bundle.script import make_bundle


def python_suggestion_ms(known: list[Row], asked: list[Row]) -> float:
    matcher = Matcher(known)
    times = []
    for row in asked:
        started = time.perf_counter()
        matcher.suggest(row["title"], row["chapters"], code=row.get("code"), description=row.get("description"))
        times.append(time.perf_counter() - started)
    return 1000 * statistics.median(times)


def node_suggestion_ms(known: list[Row], asked: list[Row]) -> float:
    command = ["node", str(Path(__file__).with_name("suggestions.js"))]
    return float(subprocess.check_output(command, input=json.dumps([known, asked]), text=True))


def sheets_seconds(rows: list[Row]) -> float:
    """Loading the bundle and one call of the custom function."""
    titles = [[row["title"]] for row in rows]
    teams = [["" if place < NEW_COURSES else row["team"]] for place, row in enumerate(rows)]
    script = f"{make_bundle({}).data.decode()}\nCOURSEMATCH({json.dumps(titles)}, {json.dumps(teams)});"
    started = time.perf_counter()
    quickjs.Context().eval(script)
    return time.perf_counter() - started
