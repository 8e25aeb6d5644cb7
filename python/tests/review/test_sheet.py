"""The review sheet through `check --out`, in both formats."""

import csv
import io
import re
import zipfile

import openpyxl
import pytest
from click.testing import CliRunner
from openpyxl.chart import BarChart
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill
from openpyxl.worksheet.table import Table

from coursematch.cli import cli
from coursematch.reading.formats.text_tables import read_table
from coursematch.review import sheet as review_sheet
from coursematch.review import xlsx_sheet as review_xlsx

HEADERS = [
    *["Id", "Title", "Suggested team", "Confidence", "Decision", "Reason"],
    *["Similar course 1", "Similar course 2", "Runner-up", "Old word rule"],
]
KNOWN = [
    ("1", "Algebra 1 A", "Math"),
    ("2", "Geometry", "Math"),
    ("3", "Biology A", "Science"),
    ("4", "Chemistry", "Science"),
    ("5", "Drawing", "Arts, Media"),
]
NEW = [("007", "Algebra 1 B", ""), ("008", "Qzxv Part 10", ""), ("009", "Biology B", ""), ("010", "Qzxv Part 9", "")]
FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=quoted", "''-twice", "#N/A x", "'plain"]


class Desk:
    """A folder with an export and a review sheet, which a test edits as a reviewer would."""

    def __init__(self, folder, suffix):
        self.export, self.path = folder / "export.csv", folder / f"review.{suffix}"

    def check(self, new=NEW, *options, known=KNOWN, code=0):
        with self.export.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("id", "title", "team"), *known, *new])
        result = CliRunner().invoke(cli, ["check", str(self.export), "--out", str(self.path), *map(str, options)])
        assert result.exit_code == code, result.output
        return result.output

    def refused(self, *options):
        before = self.path.read_bytes()
        output = self.check(NEW, *options, code=2)
        assert self.path.read_bytes() == before
        return output

    def grid(self):
        if self.path.suffix == ".xlsx":
            rows = openpyxl.load_workbook(self.path).worksheets[0].values
            return [["" if cell is None else cell for cell in row] for row in rows]
        text = self.path.read_text("utf-8-sig")
        return list(csv.reader(io.StringIO(text), delimiter=";" if "Id;" in text else ","))

    def rows(self):
        header, *rows = self.grid()
        assert len({row[0] for row in rows}) == len(rows)
        return {row[0]: dict(zip(header, row, strict=True)) for row in rows}

    def save(self, grid, encoding="utf-8-sig", delimiter=","):
        if self.path.suffix == ".xlsx":
            workbook = openpyxl.Workbook()
            for row in grid:
                workbook.active.append(row)
            workbook.save(self.path)
        else:
            with self.path.open("w", newline="", encoding=encoding, errors="replace") as file:
                csv.writer(file, delimiter=delimiter).writerows(grid)

    def type(self, course_id, column, text):
        grid = self.grid()
        if column not in grid[0]:
            grid = [[*grid[0], column]] + [[*row, ""] for row in grid[1:]]
        next(row for row in grid if row[0] == course_id)[grid[0].index(column)] = text
        self.save(grid)


@pytest.fixture(params=["csv", "xlsx"])
def desk(tmp_path, request):
    return Desk(tmp_path, request.param)


@pytest.fixture
def text_desk(tmp_path):
    return Desk(tmp_path, "csv")


@pytest.fixture
def book_desk(tmp_path):
    desk = Desk(tmp_path, "xlsx")
    desk.check()
    return desk


def test_a_new_sheet_has_doubtful_rows_first_and_siblings_together(desk):
    assert "4 rows to decide" in desk.check()
    rows = desk.rows()
    assert desk.grid()[0] == HEADERS
    assert list(rows)[:2] == ["010", "008"]
    assert (rows["010"]["Suggested team"], rows["010"]["Confidence"]) == ("", "No suggestion")
    assert (rows["007"]["Suggested team"], rows["007"]["Similar course 1"]) == ("Math", "Algebra 1 A (Math)")
    assert {row["Decision"] for row in rows.values()} == {""}


def test_a_rerun_changes_nothing(desk):
    desk.check()
    desk.type("007", "Decision", "Math")
    desk.check(NEW[1:])
    before = desk.grid()
    desk.check(NEW[1:])
    assert desk.grid() == before


def test_csv_guards_formulas_once(text_desk):
    new = [(title, title, "") for title in FORMULAS]
    for _ in range(2):
        text_desk.check(new)
        assert set(text_desk.rows()) == {f"'{title}" for title in FORMULAS[:6]} | set(FORMULAS[6:])
    assert text_desk.path.read_bytes().startswith(b"\xef\xbb\xbfId,")


def test_xlsx_holds_only_strings(book_desk):
    titles = [*FORMULAS, "#REF!", "12", "odd \uffff end"]
    book_desk.check([(f"0{place}", title, "") for place, title in enumerate(titles)])
    cells = [cell for row in openpyxl.load_workbook(book_desk.path).active for cell in row if cell.value is not None]
    assert {cell.data_type for cell in cells} == {"s"}
    assert {cell.value for cell in cells} >= {*titles[:-1], "00"}


def test_a_decision_on_a_formula_like_row_comes_back_in(desk):
    new = [("-5", "=Qzxv A", ""), ("-6", "=Qzxv B", "")]
    desk.check(new)
    grid = [["Id", "Title", "Suggested team", "Decision"], [desk.grid()[1][0], "", "", "Science"]]
    desk.save(grid)
    desk.check(new, "--use-decisions")
    assert [row[2:4] for row in desk.grid()[1:]] == [["", "Science"], ["Science", ""]]


@pytest.mark.parametrize("column", ["Decision", "Who to ask"])
@pytest.mark.parametrize(
    ("today", "status"),
    [
        (NEW, ""),
        (NEW[1:], "[No longer in the export.] "),
        ([("007", "Algebra 1 B", "Science"), *NEW[1:]], "[Now with Science.] "),
    ],
)
def test_what_was_typed_stays_with_its_course(desk, column, today, status):
    desk.check()
    reason = desk.rows()["007"]["Reason"]
    desk.type("007", column, "Arts, Media")
    desk.check([*today, ("011", "Aaqz", "")])
    assert {key: row[column] for key, row in desk.rows().items() if row[column]} == {"007": "Arts, Media"}
    assert desk.rows()["007"]["Reason"] == status + reason
    assert len(desk.rows()) == 5


@pytest.mark.parametrize("word", ["OK", "tbd"])
def test_a_word_that_is_no_team_is_kept_and_leaves_the_row_open(desk, word):
    desk.check()
    desk.type("007", "Decision", word)
    assert "4 rows to decide." in desk.check(NEW, "--use-decisions")
    assert desk.rows()["007"]["Decision"] == word


def test_an_id_that_looks_like_an_excel_escape_comes_back_whole(book_desk):
    new = [("bio_x2026_a", "Pottery", "")]
    book_desk.check(new)
    book_desk.type(book_desk.grid()[1][0], "Note", "Ask")
    book_desk.check(new)
    assert [row.cells["Id"] for row in read_table(book_desk.path).rows] == ["bio_x2026_a"]


def test_untouched_rows_go_when_nothing_is_new(desk):
    desk.check()
    assert "Nothing new" in desk.check([])
    assert desk.grid() == [HEADERS]


def test_an_empty_export_leaves_the_sheet_alone(desk):
    desk.check()
    desk.check([], known=[], code=3)
    assert len(desk.rows()) == 4


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t"), ("utf-8", ",")])
@pytest.mark.parametrize("options", [[], ["--use-decisions"]])
def test_survives_being_saved_by_excel(desk, encoding, delimiter, options):
    new = [*NEW, ("011", "Café 数学", ""), ("123456789012345678", "Pottery", "")]
    desk.check(new)
    for course_id in ("007", "011", "123456789012345678"):
        desk.type(course_id, "Decision", "Français")
    desk.type("009", "Note", "déjà vu; ask\nagain")
    header, *rows = desk.grid()
    damaged = [[int(row[0]) if len(row[0]) < 15 else "1.23457E+17", *row[1:]] for row in reversed(rows)]
    desk.save([header, *damaged], encoding, delimiter)
    desk.check(new, *options)
    rows = desk.rows()
    assert {key: row["Title"] for key, row in rows.items()} == {key: title for key, title, _ in new}
    assert {key for key, row in rows.items() if row["Decision"] == "Français"} == {"007", "011", "123456789012345678"}
    assert rows["009"]["Note"] == "déjà vu; ask\nagain"


def test_a_decision_never_moves_to_a_course_with_a_like_id(desk):
    desk.check([("7", "Pottery", "")])
    desk.type("7", "Decision", "Arts, Media")
    desk.check()
    assert (desk.rows()["7"]["Decision"], desk.rows()["007"]["Decision"]) == ("Arts, Media", "")


def test_a_decision_keeps_the_title_that_it_was_made_for(desk):
    desk.check([("7", "Pottery", "")])
    desk.type("7", "Decision", "Arts, Media")
    desk.check([("7", "Physics", "")])
    assert desk.rows()["7"]["Title"] == "Pottery"
    assert desk.rows()["7"]["Reason"].startswith("[Now titled Physics.]")


def test_courses_with_no_id_and_one_title_keep_a_row_each(desk):
    twins = [("", "Pottery", "")] * 2
    desk.check(twins)
    desk.type("Pottery", "Decision", "Math")
    desk.check(twins)
    assert [row[4] for row in desk.grid()[1:]] == ["Math", ""]


def test_keeps_lines_around_the_table_and_moved_columns(desk):
    desk.check()
    desk.type("007", "Decision", "Math")
    grid = [[row[4], *row[:4]] for row in desk.grid()]
    desk.save([["Spring review"], *grid, ["", "Checked on Monday"]])
    desk.check()
    title, header, *rows, footer = desk.grid()
    assert (title[0], footer[1]) == ("Spring review", "Checked on Monday")
    assert header == ["Decision", *HEADERS[:4], *HEADERS[5:]]
    assert rows[-1][:2] == ["Math", "007"]


def test_teams_and_out_on_one_file_gives_a_recipe_that_works(desk):
    desk.check()
    desk.type("008", "Decision", "Science")
    assert "put --use-decisions in place of --teams" in desk.refused("--teams", desk.path)
    assert "Not counted as evidence: 1" in desk.check()
    assert desk.rows()["010"]["Suggested team"] == ""
    assert "Not counted" not in desk.check(NEW, "--use-decisions")
    assert (desk.rows()["010"]["Suggested team"], desk.rows()["008"]["Decision"]) == ("Science", "Science")


def test_a_team_sheet_outranks_an_old_decision(desk, tmp_path):
    desk.check()
    desk.type("008", "Decision", "Science")
    (tmp_path / "teams.csv").write_text("id,team\n008,Math\n")
    desk.check(NEW, "--use-decisions", "--teams", tmp_path / "teams.csv")
    assert desk.rows()["010"]["Suggested team"] == "Math"


def test_never_replaces_an_input(text_desk):
    text_desk.check()
    assert "never overwritten" in text_desk.refused("--use-decisions", "--teams", text_desk.path.parent)
    text_desk.path = text_desk.export
    assert "never overwritten" in text_desk.refused()


def test_never_replaces_another_file(desk):
    desk.save([["Id", "Title", "Team"], ["1", "Algebra", "Math"]])
    assert "is not a review sheet" in desk.refused()
    desk.path.write_bytes(b"PK\x03\x04\0\0\0\0\x81")
    assert "left as it is" in desk.refused()


@pytest.mark.parametrize("row", ['9,"Pottery,,Low,Math', "9,Pottery,,Low,Arts, Media,,,,,"])
def test_a_broken_row_stops_the_update(text_desk, row):
    text_desk.path.write_text(",".join(HEADERS) + f"\n{row}\n8,Drawing,,Low,,,,,,\n")
    assert "review.csv, line 2" in text_desk.refused()


@pytest.mark.parametrize(("lock", "program"), [("~${}", "Excel"), (".~lock.{}#", "LibreOffice")])
def test_an_open_sheet_is_left_alone(desk, lock, program):
    desk.check()
    desk.path.with_name(lock.format(desk.path.name)).touch()
    assert f"is open in {program}" in desk.refused()


def test_a_save_during_the_check_is_not_overwritten(desk, monkeypatch):
    desk.check()
    monkeypatch.setattr(review_sheet, "team_choices", lambda *_: desk.type("007", "Decision", "Math") or [])
    assert "saved by someone else" in desk.check(code=2)
    assert desk.rows()["007"]["Decision"] == "Math"


def test_another_suffix_is_refused(tmp_path):
    assert ".xlsx or .csv" in Desk(tmp_path, "pdf").check(code=2)


def test_the_workbook_has_a_drop_down_a_filter_and_marks(book_desk, tmp_path):
    teams = [f"Team {number}, of a very long name indeed" for number in range(100, 400)]
    (tmp_path / "settings.yaml").write_text("retired_teams: [Science]")
    known = KNOWN + [(team, "Homeroom", team) for team in teams]
    book_desk.check(NEW, "--settings", tmp_path / "settings.yaml", known=known)
    workbook = openpyxl.load_workbook(book_desk.path)
    sheet = workbook.active
    [rule] = sheet.data_validations.dataValidation
    [(name, cells)] = workbook.defined_names[rule.formula1].destinations
    assert [cell.value for (cell,) in workbook[name][cells]] == ["Arts, Media", "Math", *teams]
    assert (str(rule.sqref), sheet.auto_filter.ref, sheet.freeze_panes) == ("E2:E5", "A1:J5", "C2")
    assert [cell.font.b for cell in sheet["D"][1:]] == [
        cell.value in ("Low", "No suggestion") for cell in sheet["D"][1:]
    ]


def test_comments_formulas_colours_links_and_other_sheets_survive(book_desk):
    workbook = openpyxl.load_workbook(book_desk.path)
    sheet = workbook.active
    sheet["B2"].comment = Comment("Ask the author", "Reviewer")
    sheet["B3"].fill = PatternFill("solid", fgColor="00FF00")
    sheet["K1"], sheet["K3"], sheet["L3"] = "Length", "=LEN(B3)", 2.5
    sheet["L3"].hyperlink = "syllabus.pdf"
    sheet.row_dimensions[2].hidden = True
    workbook.create_sheet("Minutes", 0)["A1"] = "Met on Monday"
    workbook.save(book_desk.path)
    book_desk.check([("011", "Aaqz", ""), *NEW[:3]])
    workbook = openpyxl.load_workbook(book_desk.path)
    sheet = workbook["Review"]
    rows = {row[0].value: row for row in sheet}
    assert workbook["Minutes"]["A1"].value == "Met on Monday"
    assert rows["010"][1].comment.text == "Ask the author"
    assert sum(cell.comment is not None for row in sheet for cell in row) == 1
    line = rows["008"][0].row
    assert line != 3
    assert [cell.value for cell in rows["008"][10:]] == [f"=LEN(B{line})", 2.5]
    assert (rows["008"][1].fill.fgColor.rgb, rows["008"][11].hyperlink.target) == ("0000FF00", "syllabus.pdf")
    assert not sheet.row_dimensions[2].hidden


def test_a_merged_decision_and_an_excel_table(book_desk):
    workbook = openpyxl.load_workbook(book_desk.path)
    workbook.active["E2"] = "Math"
    workbook.active.merge_cells("E2:E3")
    workbook.active.add_table(Table(displayName="Review", ref="A1:J5"))
    workbook.save(book_desk.path)
    book_desk.check([*NEW, ("011", "Aaqz", "")])
    sheet = openpyxl.load_workbook(book_desk.path).active
    assert {key for key, row in book_desk.rows().items() if row["Decision"]} == {"008", "010"}
    assert (sheet.tables["Review"].ref, sheet.auto_filter.ref) == ("A1:J6", None)


def test_a_decision_by_formula_is_fixed_at_its_value(book_desk):
    book_desk.type("007", "Decision", "=C4")
    assert "formula has no value yet" in book_desk.refused()
    with zipfile.ZipFile(book_desk.path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(book_desk.path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, re.sub(rb"><f>C4</f>.*?</c>", b' t="str"><f>C4</f><v>Math</v></c>', part))
    book_desk.check()
    assert book_desk.rows()["007"]["Decision"] == "Math"


def test_a_workbook_with_a_chart_is_left_alone(book_desk):
    workbook = openpyxl.load_workbook(book_desk.path)
    workbook.active.add_chart(BarChart())
    workbook.save(book_desk.path)
    assert "which an update would lose" in book_desk.refused()


@pytest.mark.parametrize("limit", ["MOST_ROWS", "MOST_CELLS", "MOST_BYTES"])
def test_a_workbook_past_a_limit_is_left_alone(book_desk, monkeypatch, limit):
    monkeypatch.setattr(review_xlsx, limit, 3)
    assert "the limit of 3" in book_desk.refused()


def test_a_team_called_no_settles_a_row_and_a_placeholder_of_the_users_does_not(tmp_path):
    desk, known = Desk(tmp_path, "csv"), [*KNOWN, ("6", "Norwegian", "No")]
    desk.check(known=known)
    header, *rows = desk.grid()
    desk.save([header, *([*row[:4], {"007": "No", "008": "Ask Pat"}.get(row[0], ""), *row[5:]] for row in rows)])
    (tmp_path / "settings.yaml").write_text("placeholder_teams: [Ask Pat]")
    output = desk.check(NEW, "--use-decisions", "--settings", tmp_path / "settings.yaml", known=known)
    assert output.endswith("3 rows to decide, 1 decision kept.\n")


def test_a_sheet_is_not_written_into_a_folder_of_input(tmp_path):
    (tmp_path / "page.csv").write_text("title,team\nArt,Arts\nDrawing,")
    result = CliRunner().invoke(cli, ["check", str(tmp_path), "--out", str(tmp_path / "review.csv")])
    assert "in another folder" in result.stderr
    assert not (tmp_path / "review.csv").exists()
