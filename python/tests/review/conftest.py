import csv
import io
import shutil
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from coursematch.cli import cli


class Desk:
    """A folder with an export and a review sheet, which a test edits as a reviewer would."""

    KNOWN = (
        ("1", "Algebra 1 A", "Math"),
        ("2", "Geometry", "Math"),
        ("3", "Biology A", "Science"),
        ("4", "Chemistry", "Science"),
        ("5", "Drawing", "Arts, Media"),
    )
    NEW = (
        ("007", "Algebra 1 B", ""),
        ("008", "Qzxv Part 10", ""),
        ("009", "Biology B", ""),
        ("010", "Qzxv Part 9", ""),
    )

    def __init__(self, folder, suffix):
        self.export, self.path = folder / "export.csv", folder / f"review.{suffix}"

    def run(self, *arguments, code=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def write_export(self, courses):
        with self.export.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("id", "title", "team"), *courses])

    def check(self, new=NEW, *options, known=KNOWN, code=0, counted=True):
        self.write_export([*known, *new])
        if counted:
            options += ("--use-decisions",)
        return self.run("check", self.export, "--out", self.path, *options, code=code).output

    def refused(self, *options):
        before = self.path.read_bytes()
        output = self.check(self.NEW, *options, code=2)
        assert self.path.read_bytes() == before
        return output

    def settings(self, text):
        self.path.with_name("settings.yaml").write_text(text)
        return "--settings", self.path.with_name("settings.yaml")

    def copy_sample(self, name):
        shutil.copyfile(Path(__file__).parent / "samples" / name, self.path)

    def grid(self):
        if self.path.suffix == ".xlsx":
            rows = openpyxl.load_workbook(self.path).worksheets[0].values
            return [["" if cell is None else cell for cell in row] for row in rows]
        text = self.path.read_text("utf-8-sig")
        return list(csv.reader(io.StringIO(text), delimiter=";" if "Id;" in text else ","))

    def listed(self):
        header, *rows = self.grid()
        return [dict(zip(header, row, strict=True)) for row in rows]

    def rows(self):
        """The last row with each id."""
        return {row["Id"]: row for row in self.listed()}

    def column(self, header):
        return [row[header] for row in self.listed()]

    def save(self, grid, encoding="utf-8-sig", delimiter=","):
        if self.path.suffix == ".xlsx":
            workbook = openpyxl.Workbook()
            for row in grid:
                workbook.active.append([cell if cell != "" else None for cell in row])
            workbook.save(self.path)
        else:
            with self.path.open("w", newline="", encoding=encoding, errors="replace") as file:
                csv.writer(file, delimiter=delimiter).writerows(grid)

    def edit(self, change):
        """Changes the first tab of a workbook."""
        workbook = openpyxl.load_workbook(self.path)
        change(workbook.worksheets[0])
        workbook.save(self.path)

    def type_at(self, texts):
        """Types into cells, each given by its row and column from 0."""
        if self.path.suffix == ".xlsx":
            self.edit(lambda tab: [tab.cell(row + 1, column + 1, text) for (row, column), text in texts.items()])
            return
        grid = self.grid()
        width = max(len(grid[0]), *(column + 1 for _, column in texts))
        grid = [(row + [""] * width)[:width] for row in grid]
        for (row, column), text in texts.items():
            grid[row][column] = text
        self.save(grid)

    def type(self, course_id, header, text):
        """Types on the last row with this id, in a new column if none has this header."""
        grid = self.grid()
        row = max(place for place, cells in enumerate(grid) if cells[0] == course_id)
        column = [*grid[0], header].index(header)
        self.type_at({(0, column): header, (row, column): text})


@pytest.fixture(params=["csv", "xlsx"])
def desk(tmp_path, request):
    return Desk(tmp_path, request.param)


@pytest.fixture
def text_desk(tmp_path):
    return Desk(tmp_path, "csv")


@pytest.fixture
def book_desk(tmp_path):
    """With a workbook whose rows are 010, 008, 007 and 009."""
    desk = Desk(tmp_path, "xlsx")
    desk.check()
    return desk
