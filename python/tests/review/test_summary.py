def test_lists_what_is_new_since_the_last_run_by_team(desk):
    desk.check(desk.NEW[:2])
    output = desk.check([*desk.NEW, ("011", "Chemistry B", "")])
    assert (
        "New since the last run: 3\n"
        "  Science: 2\n    Biology B [009], High\n    Chemistry B [011], High\n"
        "  No suggestion: 1\n    Qzxv Part 9 [010]\n"
    ) in output
    assert "New since the last run: 0\n" in desk.check()


def test_a_long_list_is_cut_short(text_desk):
    assert "\n    and 5 more\n" in text_desk.check([(f"1{number}", "Geometry", "") for number in range(25)])


def test_nothing_new_is_not_said_of_a_row_that_could_not_be_read(text_desk):
    output = text_desk.check([("6", "", "")])
    assert "Nothing new" not in output
    assert "1 row of the export could not be used and may be new" in output
    assert "Nothing new" in text_desk.check([text_desk.KNOWN[0], ("id", "title", "team"), ("", "Total: 5", "")])


def test_ignored_rows_are_counted_and_closed(desk):
    desk.check()
    settings = desk.settings("ignore: [qzxv]")
    assert "2 rows ignored by the settings" in desk.check(desk.NEW, *settings)
    assert desk.column("Status") == ["Ignored", "Ignored", "Open", "Open"]
