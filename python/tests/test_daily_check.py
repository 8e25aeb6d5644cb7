"""Three days of exporting, checking and deciding, with each day's first write killed half-way."""

import csv
import subprocess
import sys

import openpyxl
import pytest

from coursematch.reading.formats.text_tables import read_table

KNOWN = {"001": ("Algebra", "Math"), "002": ("Biology", "Science"), "003": ("Drawing", "Arts")}
# Ends the process with no clean-up, as a power cut would, when half of the new sheet is on disk.
KILLED = """
import os
from coursematch.cli import main

def die(descriptor):
    os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
    os._exit(137)

os.fsync = die
main()
"""


def run(folder, start, *arguments):
    command = [sys.executable, *start, "check", "export.csv", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60, check=False)


def export(folder, courses):
    with (folder / "export.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("Course ID", "Course Name", "Team"), *((key, *courses[key]) for key in courses)])


def day(sheet, courses):
    """Each course's suggested team and decision, after a killed run and a whole one."""
    export(sheet.parent, courses)
    before = sheet.exists() and sheet.read_bytes()
    assert run(sheet.parent, ["-c", KILLED], "--out", sheet, "--use-decisions").returncode == 137
    assert (sheet.exists() and sheet.read_bytes()) == before
    done = run(sheet.parent, ["-m", "coursematch"], "--out", sheet, "--use-decisions")
    assert done.returncode == 0, done.stderr
    return sorted(
        (row.cells["Id"], row.cells["Suggested team"], row.cells["Decision"]) for row in read_table(sheet).rows
    )


def decide(sheet, decisions):
    if sheet.suffix == ".xlsx":
        workbook = openpyxl.load_workbook(sheet)
        for row in workbook.active:
            row[4].value = decisions.get(row[0].value, row[4].value)
        workbook.save(sheet)
    else:
        rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))
        with sheet.open("w", newline="", encoding="utf-8-sig") as file:
            csv.writer(file).writerows([*row[:4], decisions.get(row[0], row[4]), *row[5:]] for row in rows)


@pytest.mark.parametrize("name", ["review.csv", "review.xlsx"])
def test_three_days_lose_and_duplicate_nothing(tmp_path, name):
    sheet = tmp_path / name
    courses = KNOWN | {"010": ("Qzxv A", ""), "011": ("Algebra B", ""), "012": ("Wkjj A", "")}
    assert day(sheet, courses) == [("010", "", ""), ("011", "Math", ""), ("012", "", "")]
    decide(sheet, {"010": "Arts"})

    # Yesterday's decision is evidence for its sibling.
    courses |= {"013": ("Qzxv B", ""), "014": ("Biology B", "")}
    assert day(sheet, courses) == [
        ("010", "", "Arts"),
        ("011", "Math", ""),
        ("012", "", ""),
        ("013", "Arts", ""),
        ("014", "Science", ""),
    ]
    decide(sheet, {"011": "Math", "012": "Science"})

    # Two courses now have their team in the export, and a decided one has left it.
    courses |= {"011": ("Algebra B", "Math"), "014": ("Biology B", "Science"), "015": ("Drawing B", "")}
    del courses["012"]
    assert day(sheet, courses) == [
        ("010", "", "Arts"),
        ("011", "Math", "Math"),
        ("012", "", "Science"),
        ("013", "Arts", ""),
        ("014", "Science", ""),
        ("015", "Arts", ""),
    ]


def test_a_check_with_a_csv_sheet_loads_no_heavy_library(tmp_path):
    export(tmp_path, KNOWN | {"010": ("Algebra B", "")})
    done = run(tmp_path, ["-X", "importtime", "-m", "coursematch"], "--out", "review.csv")
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "numpy" in loaded
    assert loaded.isdisjoint({"openpyxl", "sklearn", "scipy", "jinja2", "yaml", "dateutil"})
