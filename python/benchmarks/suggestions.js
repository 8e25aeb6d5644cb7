// Prints the median milliseconds of one suggestion from a built matcher: node suggestions.js < [known, asked].

import { readFileSync } from "node:fs";

import { ChapterRung } from "../../js/dist/chapters.mjs";
import { Matcher } from "../../js/dist/coursematch.mjs";

/** @type {[object[], { title: string, chapters: string[], code?: string, description?: string }[]]} */
const [known, asked] = JSON.parse(readFileSync(0, "utf8"));
const matcher = new Matcher(known, null, { chapters: ChapterRung });
const times = asked.map(({ title, chapters, code, description }) => {
  const started = performance.now();
  matcher.suggest(title, chapters, { code, description });
  return performance.now() - started;
});
console.log(times.sort((one, other) => one - other)[times.length >> 1]);
