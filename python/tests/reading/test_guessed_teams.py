import pytest

ROWS = "\n1,Algebra,Math\n2,Geometry,Math\n3,Pottery,Art\n4,Latin,Classics\n5,Choir,Music"
SHORT, LONG = "id,team\n1,MATH\n9,Music", "id,team\n1,Math\n2,Math\n9,Music"


@pytest.mark.parametrize(
    ("header", "sheet", "settings", "awaiting"),
    [
        ("Subject", SHORT, {}, ["Pottery", "Latin"]),
        ("Subject", SHORT, {"team_aliases": {"Art": "Music"}}, ["Latin"]),
        ("Subject", SHORT, {"columns": {"team": "Subject"}}, []),
        ("Subject", "id,decision\n1,Math", {}, []),
        ("Team", LONG, {}, []),
        ("Department", SHORT, {}, []),
        ("Department", LONG, {}, ["Pottery", "Latin"]),
    ],
)
def test_a_guessed_column_gives_only_teams_that_the_team_sheets_use(read, header, sheet, settings, awaiting):
    result = read(f"id,title,{header}{ROWS}", teams=[sheet], **settings)
    assert [course.title for course in result.courses if not course.team] == awaiting
    assert bool(result.accounts[0].notes) == bool(awaiting)
