"""The real engines, and the port's command line."""

import json
import subprocess

import pytest

from coursematch import read_settings
from parity.cases import MODES, Case
from parity.compare import compare
from parity.engines import node_program, port_engines, reference_engine
from parity.paths import FIXTURES, GOLDENS, ROOT


def test_line_separators_and_lone_surrogates_cross_the_pipes_whole():
    rows = [{"title": "Art\u2028\ud800 \U0001f3b5 A", "team": "Arts\u2029"}]
    case = Case("pipes", "chapters", rows, None, [{"title": "Art\u2028B"}], [])
    [(_, reply)] = compare([case], [reference_engine(), *port_engines()])
    assert reply["suggest"][0]["similar"][0]["title"] == "Art \ufffd \U0001f3b5 A"


def test_the_two_nodes_have_different_unicode_tables():
    programs = [engine.command[0] for engine in port_engines() if engine.fast]
    assert len({subprocess.check_output([program, "-p", "process.versions.unicode"]) for program in programs}) == 2


@pytest.mark.parametrize("mode", MODES)
def test_the_ports_command_prints_what_the_references_does(tmp_path, mode):
    settings = tmp_path / "settings.json"
    settings.write_text(json.dumps(read_settings(FIXTURES / "settings.yaml")))
    check = ["check", FIXTURES / "catalogue.jsonl", "--format", "jsonl", "--settings"]
    python = [reference_engine().command[0], "-m", "coursematch", *check, FIXTURES / "settings.yaml"]
    node = [node_program("nodejs", "nodejs-bin"), ROOT / "js" / "cli.js", *check, settings]
    if mode == "light":
        python.append("--no-chapters")
    else:
        node.append("--chapters")
    expected, found = (subprocess.check_output(command).splitlines() for command in (python, node))
    assert [json.dumps(json.loads(line)).encode() for line in found] == expected
    assert expected == (GOLDENS / f"new-courses.{mode}.jsonl").read_bytes().splitlines()
