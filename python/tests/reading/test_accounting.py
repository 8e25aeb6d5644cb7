from coursematch.reading.catalogue import read_catalogue


def test_a_long_list_is_cut_and_counted(read):
    result = read("id,title\n1,Art\n" + "2,\n" * 5)
    assert result.describe(2) == [
        "courses.csv: 6 rows, 1 used, 5 skipped",
        "  skipped lines 3, 4: it has no title",
        "  skipped 3 more, which `coursematch convert` lists in full",
        "1 course: 0 with a team, 1 awaiting one",
    ]
    assert result.describe()[1] == "  skipped lines 3, 4, 5, 6, 7: it has no title"


def test_many_quiet_files_are_summed_up(write):
    for page in range(4):
        write(f"pages/{page}.csv", f"id,title\n{page},Art")
    assert read_catalogue("pages").describe(2)[0] == "4 files of catalogue: 4 rows, 4 used"


def test_a_cell_cannot_steer_the_terminal(read):
    shown = "".join(read("id,title\n1,Art", teams=["id,team\n\x1b[2J,A"]).describe())
    assert "[2J" in shown
    assert "\x1b" not in shown
