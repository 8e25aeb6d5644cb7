import json

from parity.cases import SAMPLED_TITLES, catalogue_cases, fixture_cases


def test_every_fixture_course_that_can_vote_is_hidden_in_turn(reference):
    case = fixture_cases()[1]
    reply = json.loads(reference.ask(case))
    waiting = {answer["id"] for answer in reply["check"]}
    retired = {row["id"] for row in case.rows if row["team"] in case.settings["retired_teams"]}
    hidden = [answer["id"] for answer in reply["hidden"] if answer["mask"] == "alone"]
    assert sorted([*hidden, *waiting, *retired, *reply["ignored"]]) == sorted(row["id"] for row in case.rows)
    for answer in reply["hidden"]:
        assert answer["id"] not in [neighbour["id"] for neighbour in answer["neighbours"]]
    assert {answer["rung"] for answer in reply["hidden"] if answer["mask"] == "family"} >= {"title"}
    assert "siblings" not in {answer["rung"] for answer in reply["hidden"] if answer["mask"] == "family"}


def test_a_large_catalogue_is_sampled_for_the_slow_engine_alone(tmp_path):
    path = tmp_path / "large.csv"
    path.write_text("title,team\n" + "".join(f"Course {number:03},Arts\n" for number in range(2 * SAMPLED_TITLES)))
    sample, whole, *with_chapters = catalogue_cases(path, None)
    assert (len(whole.hidden), whole.fast_engines_only) == (2 * SAMPLED_TITLES, True)
    assert (sample.hidden, sample.rows, sample.fast_engines_only) == (whole.hidden[::2], whole.rows, False)
    assert [case.mode for case in with_chapters] == ["chapters", "chapters"]
