// Runs a bundle for `coursematch bundle`: catalogues come in as JSON on standard input, and its answers go out.

import { createRequire } from "node:module";
import process from "node:process";
import { text } from "node:stream/consumers";

const bundle = createRequire(import.meta.url)(process.argv[2]);

/** @param {object[]} rows */
function answer(rows) {
  const matcher = bundle.matcher(rows);
  return { skipped: matcher.skipped, calibration: matcher.calibrationData(), suggestions: matcher.check() };
}

process.stdout.write(JSON.stringify(JSON.parse(await text(process.stdin)).map(answer)));
