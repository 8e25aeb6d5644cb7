"""Opens the report in a real browser, at the width of a phone."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from coursematch.cli import cli

PHONE = {"viewport": {"width": 390, "height": 844}}
FIXTURES = Path(__file__).parents[3] / "fixtures"
# The words that are drawn on more than one line.
BROKEN_WORDS = r"""() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if ([...range.getClientRects()].filter((box) => box.width).length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
RIGHT_EDGE = "(nodes) => Math.max(...nodes.map((node) => node.getBoundingClientRect().right))"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Twenty more teams widen the matrix, and High is wrong on a course with long words."""
    titles = [*(f"Zither {number}" for number in range(1, 20)), "Biology and Environmental Microbiology"]
    rows = [{"title": t, "team": f"Interdisciplinary {n}", "created": "2025-01-01"} for n, t in enumerate(titles)]
    folder = tmp_path_factory.mktemp("report")
    catalogue = (FIXTURES / "catalogue.jsonl").read_bytes() + "\n".join(map(json.dumps, rows)).encode()
    (folder / "courses.jsonl").write_bytes(catalogue)
    arguments = [folder / "courses.jsonl", "--settings", FIXTURES / "settings.yaml", "--report", folder / "report.html"]
    CliRunner().invoke(cli, ["evaluate", *map(str, arguments)], catch_exceptions=False)
    return folder / "report.html"


def test_on_a_phone_both_answers_come_first_and_nothing_is_cut_off(visit, report):
    page = visit(report, **PHONE)
    answer = page.locator(".answers div").first
    assert answer.inner_text().startswith("Can the word rules go?")
    assert answer.evaluate("(node) => node.getBoundingClientRect().bottom") < PHONE["viewport"]["height"]
    assert page.locator(".misses li").count() > 0
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.locator(".shares td, .shares th, .entries span").evaluate_all(RIGHT_EDGE) <= 390
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_on_a_phone_the_matrix_shows_ten_columns_and_keeps_its_row_names(visit, report):
    page = visit(report, **PHONE)
    assert page.locator(".matrix thead th").nth(9).evaluate(f"(node) => ({RIGHT_EDGE})([node])") <= 390
    name = page.locator(".matrix tbody th").first
    before = name.bounding_box()["x"]
    assert page.locator(".scroll").evaluate("(node) => ((node.scrollLeft = 9999), node.scrollLeft)") > 100
    assert name.bounding_box()["x"] == pytest.approx(before, abs=2)


def test_every_figure_in_a_sentence_is_in_a_table(visit, report):
    def figures(selector):
        text = " ".join(page.locator(selector).all_inner_texts())
        return set(re.findall(r"\d[\d,.]*\d", text))

    page = visit(report)
    quoted = figures(".why, .answers p, .notes dd")
    assert len(quoted) > 10
    assert quoted - figures(".shares, .terms") == set()


def test_the_report_passes_an_accessibility_scan(visit, report, axe):
    page = visit(report, before=axe, complaints=True, **PHONE)
    assert [violation["id"] for violation in page.evaluate("axe.run()")["violations"]] == []
