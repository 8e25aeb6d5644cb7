"""The steps that judge the goldens and the generated cases' reach, run on the reference alone."""

from parity import gate
from parity.engines import reference_engine
from parity.generated.plan import Batch, Plan


def test_stale_goldens_fail_and_an_update_says_what_changed_and_restores_every_byte(tmp_path, capsys):
    gate.update_goldens(reference_engine(), tmp_path)
    written = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert gate.check_fixtures([reference_engine()], tmp_path) == []

    light = written["new-courses.light.jsonl"]
    (tmp_path / "new-courses.light.jsonl").write_bytes(light.replace(b'"rung": "pinned", "r', b'"rung": "title", "r'))
    (tmp_path / "new-courses.chapters.jsonl").unlink()
    header, _, *rest = written["hidden-courses.tsv"].splitlines(keepends=True)
    (tmp_path / "hidden-courses.tsv").write_bytes(b"".join([header, b"<<<<<<< a bad merge\n", *rest]))
    changes = [
        'new-courses.light.jsonl: 1470 Digital Photography C: rung: "title" -> "pinned"',
        "new-courses.chapters.jsonl: a new file",
        "hidden-courses.tsv: 1001 English 12 Sem 1: added",
    ]
    [problem] = gate.check_fixtures([reference_engine()], tmp_path)
    assert problem.split("\n  ")[1:] == changes

    capsys.readouterr()
    gate.update_goldens(reference_engine(), tmp_path)
    assert capsys.readouterr().out.splitlines()[:-1] == changes
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == written


def test_generated_cases_that_reach_too_little_fail():
    plan = Plan([Batch(2, 2, 5, habits=0)], bad_settings=1, least_catalogues=1000, least_queries=2)
    problems = gate.check_generated([reference_engine()], plan, seed=0)
    assert "The generated cases never reached lineage: cycle." in problems
    assert "The generated cases never reached rung: siblings." not in problems
    assert problems[-1] == "The run needs 2 answers on 1,000 catalogues."
