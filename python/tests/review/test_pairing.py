"""A decision belongs to the course that it was made for."""

import pytest


def decided(desk, course_id, title, team="Arts, Media", known=()):
    desk.check([*known, (course_id, title, "")])
    desk.type(course_id or title, "Decision", team)
    desk.check([*known, (course_id, title, "")])


@pytest.mark.parametrize(("today", "status"), [("7", "Id reused"), ("007", "Gone")])
def test_a_reused_or_like_id_awaits_review(desk, today, status):
    decided(desk, "7", "Pottery")
    for _ in range(2):
        desk.check([(today, "Algebra 2 A", ""), ("8", "Algebra 2 B", "")])
    assert desk.column("Title") == ["Pottery", "Algebra 2 A", "Algebra 2 B"]
    assert desk.column("Status") == [status, "Open", "Open"]
    assert desk.column("Suggested team")[1:] == ["Math", "Math"]


@pytest.mark.parametrize("course_id", ["7", ""])
def test_a_rename_that_changes_only_dressing_keeps_the_decision(desk, course_id):
    decided(desk, course_id, "Pottery - Fall 2026")
    for title in ("Pottery - Spring 2027", "Pottery"):
        assert "Nothing new" in desk.check([(course_id, title, "")])
        assert (desk.column("Title"), desk.column("Status")) == ([title], ["Decided"])


def test_a_partner_may_be_renamed_on_all_its_shells(desk):
    def shells(partner):
        copies = [(f"1{key}", f"{partner} - {title}", team) for key, title, team in desk.KNOWN]
        return [*copies, ("7", f"{partner} - Pottery", "")]

    decided(desk, "7", "Hollin Vale - Pottery", known=shells("Hollin Vale")[:-1])
    assert "Nothing new" in desk.check(shells("Marrow Creek"))


@pytest.mark.parametrize("first_now", ["", "Arts, Media"])
def test_a_second_course_of_one_title_awaits_review(desk, first_now):
    decided(desk, "", "Pottery")
    for _ in range(2):
        assert "1 awaiting a team" in desk.check([("", "Pottery", ""), ("", "Pottery", first_now)])
    assert desk.column("Status") == ["Decided", "Open"]


@pytest.mark.parametrize("team", ["Arts, Media", "Math"])
def test_a_namesake_that_always_had_a_team_does_not_take_the_decision(desk, team):
    decided(desk, "", "Pottery", known=[("", "Pottery", team)])
    assert "Nothing new" in desk.check([("", "Pottery", ""), ("", "Pottery", team)])
    assert desk.column("Status") == ["Decided"]


def test_when_one_of_two_namesakes_leaves_the_other_inherits_nothing(desk):
    decided(desk, "", "Pottery")
    desk.check([("", "Pottery", "")] * 2)
    assert "1 awaiting a team" in desk.check([("", "Pottery", "")])
    assert desk.column("Status") == ["Gone", "Open"]


def test_on_a_sheet_without_marks_a_decision_stays_with_the_namesake_that_has_its_team(desk):
    desk.save([["Id", "Title", "Suggested team", "Decision"], ["Seminar", "Seminar", "", "Math"]])
    desk.check([("", "Seminar", "Math"), ("", "Seminar", "")])
    assert desk.column("Status") == ["Decided", "Open"]


def test_a_decision_stays_while_another_course_shares_the_id_and_after(desk):
    decided(desk, "ART1", "Pottery")
    assert "1 awaiting a team" in desk.check([("ART1", "Physics", ""), ("ART1", "Pottery", "")])
    assert "Nothing new" in desk.check([("ART1", "Pottery", "")])
    assert desk.column("Status") == ["Decided", "Id reused"]
