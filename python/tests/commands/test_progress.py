from coursematch.commands.progress import LONG_RUN, progress


def test_only_a_long_run_logs_its_progress_and_never_among_the_data(capsys):
    for total, lines in [(0, 0), (LONG_RUN - 1, 0), (LONG_RUN, 10)]:
        with progress("Testing", total) as advance:
            for _ in range(total):
                advance(1)
        printed = capsys.readouterr()
        assert (printed.out, printed.err.count("\n")) == ("", lines)
    assert printed.err.endswith("Testing: 100%\n")
