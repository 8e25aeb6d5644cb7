"""Answers requests with the Python reference; answer.js is its twin."""

import json
import sys
import traceback
from typing import Any

from coursematch import InputError, Matcher


def suggest(matcher: Matcher, query: dict[str, Any]) -> object:
    title: Any = query.get("title")
    details = {name: query.get(name) for name in ("code", "description", "source")}
    try:
        return matcher.suggest(title, query.get("chapters", ()), **details)
    except InputError as error:
        return {"error": str(error)}


def hide_in_turn(matcher: Matcher, titles: list[str]) -> list[object]:
    """Asks about each known course with one of these titles: hidden alone, then with its family if it has one."""
    wanted = set(titles)
    labels, places, masks = [], [], []
    for place, row in enumerate(matcher.known):
        if row.course.title in wanted:
            family = matcher.relatives(place)
            for mask, hidden in [("alone", [place]), ("family", family)][: len(family)]:
                labels.append({"mask": mask, "filed_under": row.team})
                places.append(place)
                masks.append(hidden)
    suggestions = matcher.explain(matcher.hold_out(places, masks, refit=False))
    return [{**label, **suggestion} for label, suggestion in zip(labels, suggestions, strict=True)]


def answer(request: dict[str, Any]) -> object:
    try:
        matcher = Matcher(request["rows"], request["settings"], chapters=request["mode"] == "chapters")
    except InputError as error:
        return {"error": str(error)}
    return {
        "skipped": matcher.skipped,
        "ignored": [course.id for course in matcher.ignored],
        "teams": matcher.teams,
        "signals": matcher.signals,
        "dressing": matcher.dressing(),
        "calibration": matcher.calibration_data(),
        "check": matcher.check(),
        "suggest": [suggest(matcher, query) for query in request["queries"]],
        "hidden": hide_in_turn(matcher, request["hidden"]),
    }


def answer_line(line: str) -> str:
    try:
        return json.dumps(answer(json.loads(line)), separators=(",", ":"), allow_nan=False)
    except Exception:
        return json.dumps({"exception": traceback.format_exc()})


if __name__ == "__main__":
    for request_line in sys.stdin:
        print(answer_line(request_line), flush=True)
