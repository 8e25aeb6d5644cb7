"""Prepares the catalogues that are measured on."""

import datetime
import json
import random
from pathlib import Path

from benchmarks.rivals import Row
from coursematch import read_catalogue

NEW_COURSES = 50
FIELDS = ["id", "title", "team", "chapters", "created", "code", "description"]
FIRST_DAY, DAYS = datetime.date(2020, 1, 1), 2000


def visible(row: Row) -> Row:
    """What a method may see of a row."""
    return {field: row[field] for field in FIELDS if field in row}


def rows_with_teams(path: Path) -> list[Row]:
    return [visible(course._asdict()) for course in read_catalogue(path).courses if course.team]


def without_copies(rows: list[Row]) -> list[Row]:
    return list({(row["title"].casefold(), row["team"], row["chapters"]): row for row in reversed(rows)}.values())[::-1]


def titles_only(rows: list[Row]) -> list[Row]:
    return [row | {"chapters": (), "code": "", "description": ""} for row in rows]


def with_all_evidence(rows: list[Row]) -> list[Row]:
    """For timing only: a code made from the team, and a description made from the chapters."""
    return [
        row | {"code": f"{row['team'][:2].upper()}{100 + place % 900}", "description": ". ".join(row["chapters"])}
        for place, row in enumerate(rows)
    ]


def grown(rows: list[Row], size: int) -> list[Row]:
    """For timing only: each course is half of one real course and half of another from its team."""
    chance = random.Random(0)
    by_team: dict[str, list[Row]] = {}
    for row in rows:
        by_team.setdefault(row["team"], []).append(row)
    made = []
    for number, one in enumerate(chance.choices(rows, k=size)):
        other = chance.choice(by_team[one["team"]])
        head, tail = one["title"].split(), other["title"].split()
        title = " ".join(head[: (len(head) + 1) // 2] + tail[len(tail) // 2 :])
        chapters = one["chapters"][::2] + other["chapters"][1::2]
        created = str(FIRST_DAY + datetime.timedelta(chance.randrange(DAYS)))
        made.append({"id": str(number), "title": title, "team": one["team"], "chapters": chapters, "created": created})
    return made


def write_rows(rows: list[Row], path: Path) -> Path:
    path.write_text("".join(f"{json.dumps(visible(row))}\n" for row in rows), encoding="ascii")
    return path


def write_with_new_courses(rows: list[Row], path: Path) -> Path:
    """Saves the rows as JSON Lines, with the first few teams blanked."""
    return write_rows([row | {"team": None} if place < NEW_COURSES else row for place, row in enumerate(rows)], path)
