import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { ChapterRung } from "../dist/chapters.mjs";
import { Matcher } from "../dist/coursematch.mjs";

const FIXTURES = new URL("../../fixtures/", import.meta.url);
const read = (name) => readFileSync(new URL(name, FIXTURES), "utf8");
const load = (name) => JSON.parse(read(name));
const cases = readdirSync(new URL("cases", FIXTURES)).flatMap((name) => load(`cases/${name}`));

/** A row is a whole course, or its title, team and chapters in a list. Those `on` a file are laid over it. */
function rowsOf({ on, catalogue = on ? [] : load("small-school.json") }) {
  const under = on
    ? read(on)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
  const rows = catalogue.map((row) => (Array.isArray(row) ? { title: row[0], team: row[1], chapters: row[2] } : row));
  return [...under, ...rows.map((row, id) => ({ id, ...row }))];
}

for (const { name, settings, ask, chapters, ...expected } of cases) {
  const { title, ...details } = typeof ask === "string" ? { title: ask } : ask;
  for (const addOn of chapters ? [ChapterRung] : [ChapterRung, undefined]) {
    test(`${name} (${addOn ? "add-on" : "light"})`, () => {
      const rows = rowsOf(expected);
      const answerFrom = (rows) => new Matcher(rows, settings, { chapters: addOn }).suggest(title, chapters, details);
      const answer = answerFrom(rows);
      assert.ok((expected.team ?? [answer.team]).includes(answer.team), `got ${answer.team}`);
      assert.equal(answer.rung, expected.rung ?? answer.rung);
      assert.equal(answer.confidence, expected.confidence ?? answer.confidence);
      assert.notEqual(answer.rung, expected.not_rung);
      assert.ok(!expected.not_high || answer.confidence !== "High");
      assert.ok(!expected.at_most_low || !["High", "Medium"].includes(answer.confidence));
      assert.ok(answer.reason);
      assert.deepEqual(answerFrom(rows.reverse()), answer);
    });
  }
}
