"""The review sheet's file: when it is written, and when it is left alone."""

import pytest

from coursematch.review import sheet


def test_a_rerun_with_nothing_new_leaves_the_file_as_it_is(desk):
    desk.check()
    desk.type("007", "Decision", "Math")
    desk.check(desk.NEW[1:])
    before = desk.path.read_bytes(), desk.path.stat().st_ino
    desk.check(desk.NEW[1:])
    assert (desk.path.read_bytes(), desk.path.stat().st_ino) == before


def test_an_export_that_lost_most_courses_stops_the_run_until_that_is_meant(desk):
    desk.check([])
    before = desk.path.read_bytes()
    assert "empty" in desk.check([], known=[], code=3)
    assert "has 2 courses, but had 5" in desk.check([], known=desk.KNOWN[:2], code=3)
    assert desk.path.read_bytes() == before
    desk.check([], "--allow-smaller-export", known=desk.KNOWN[:2])
    assert "Nothing new" in desk.check([], known=desk.KNOWN[:2])


def test_teams_and_out_on_one_file_gives_a_recipe_that_works(desk):
    desk.check()
    desk.type("008", "Decision", "Science")
    assert "put --use-decisions in place of --teams" in desk.refused("--teams", desk.path)
    assert "Not counted as evidence: 1" in desk.check(counted=False)
    assert desk.rows()["010"]["Suggested team"] == ""
    assert "Not counted" not in desk.check()
    assert (desk.rows()["010"]["Suggested team"], desk.rows()["008"]["Decision"]) == ("Science", "Science")


def test_never_replaces_an_input(text_desk):
    text_desk.check()
    assert "never overwritten" in text_desk.refused("--teams", text_desk.path.parent)
    text_desk.path = text_desk.export
    assert "never overwritten" in text_desk.refused()


def test_never_replaces_another_file(desk):
    desk.save([["Id", "Title", "Team"], ["1", "Algebra", "Math"]])
    assert "is not a review sheet" in desk.refused()
    desk.path.write_bytes(b"PK\x03\x04\0\0\0\0\x81")
    assert "left as it is" in desk.refused()


@pytest.mark.parametrize(("lock", "program"), [("~${}", "Excel"), (".~lock.{}#", "LibreOffice")])
def test_an_open_sheet_is_left_alone(desk, lock, program):
    desk.check()
    desk.path.with_name(lock.format(desk.path.name)).touch()
    assert f"is open in {program}" in desk.refused()


def test_a_save_during_the_check_is_not_overwritten(desk, monkeypatch):
    desk.check()
    save = sheet.save_sheet
    monkeypatch.setattr(sheet, "save_sheet", lambda *given: (desk.type("007", "Decision", "Math"), save(*given)))
    assert "saved by someone else" in desk.check(code=2)
    assert desk.rows()["007"]["Decision"] == "Math"


def test_another_suffix_is_refused(text_desk):
    text_desk.path = text_desk.path.with_suffix(".pdf")
    assert ".xlsx or .csv" in text_desk.check(code=2)


def test_a_sheet_is_not_written_into_a_folder_of_input(text_desk, tmp_path):
    (tmp_path / "page.csv").write_text("title,team\nArt,Arts\nDrawing,")
    assert "in another folder" in text_desk.run("check", tmp_path, "--out", text_desk.path, code=2).stderr
    assert not text_desk.path.exists()
