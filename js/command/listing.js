// Words suggestions exactly as `coursematch check` prints them.

/** @import { Suggestion } from "../dist/coursematch.mjs" */

/**
 * One line of JSON, spaced as Python's and in ASCII, since some readers split lines at U+2028.
 * @param {Suggestion} suggestion
 */
export function asJson(suggestion) {
  return JSON.stringify(suggestion, null, 1)
    .replace(/(,?)\n */g, (_, comma) => comma && ", ")
    .replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** @param {Suggestion} suggestion */
export function inBrief({ id, title, team, confidence, rung, reason, word_rule: wordRule }) {
  const remark = team === null ? "" : wordRule === team ? " (agrees)" : " (differs)";
  return [
    id === title ? title : `${title} [${id}]`,
    team === null ? "No suggestion" : `${team} (${confidence}, from ${rung})`,
    reason,
    ...(wordRule === null ? [] : [`Old word rule: ${wordRule}${remark}`]),
  ].join("\n  ");
}

/** @param {Suggestion[]} suggestions */
export function summary(suggestions) {
  if (!suggestions.length) return "Nothing new: every course has a team.";
  const [high, medium, low, none] = ["High", "Medium", "Low", null].map(
    (level) => suggestions.filter(({ confidence }) => confidence === level).length,
  );
  const levels = `${high} High, ${medium} Medium, ${low} Low, ${none} with no suggestion`;
  return `${suggestions.length.toLocaleString("en")} awaiting a team: ${levels}.`;
}
