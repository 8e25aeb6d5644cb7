"""The pinned rules that settle a split family, as data and as YAML to paste."""

import math
from collections import Counter
from typing import TypedDict

import yaml

from coursematch.core.matcher import Matcher

# A family that needs more is many subjects under one name, which no pin should claim.
MOST_PINS = 12


class Pin(TypedDict):
    title: str
    team: str


def pins_for(matcher: Matcher, settled: dict[int, str]) -> list[Pin]:
    """The first pin covers the whole family, so each level that belongs to another team gets one of its own."""
    sizes = Counter(settled.values())
    main = min(sizes, key=lambda team: (-sizes[team], team))
    pins: dict[str, Pin] = {}
    for place in sorted(settled, key=lambda at: (settled[at] != main, len(matcher.known[at].course.title), at)):
        if not pins or settled[place] != main:
            pins.setdefault(
                matcher.known[place].title.sibling_key,
                Pin(title=matcher.known[place].course.title, team=settled[place]),
            )
    return list(pins.values()) if len(pins) <= MOST_PINS else []


def quoted_yaml(text: str) -> str:
    """In double quotes, the escapes that a narrow console prints for other characters are still the same YAML."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def pins_yaml(pins: list[Pin]) -> str:
    items = (f"  - title: {quoted_yaml(pin['title'])}\n    team: {quoted_yaml(pin['team'])}\n" for pin in pins)
    return f"pinned:\n{''.join(items)}"
