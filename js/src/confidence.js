// Sets what High and Medium take on this catalogue, from the self-test's record.

import { TABLES } from "./data.js";
import { CONFIDENCES } from "./suggestion.js";

/** @import { Confidence } from "./api.js" */

const DEMANDS = TABLES.confidence;

/**
 * The least margin for each level, or null for a level that the catalogue has not earned.
 * @typedef {{ high: number | null, medium: number | null }} Cutoffs
 */

/**
 * One answer in the self-test.
 * @typedef {{ family: string, margin: number, right: boolean }} Attempt
 */

/**
 * The lowest margin above which the attempts meet the level's rate.
 * Any catalogue has a lucky handful at the top, so the rate must hold over a set share of all the attempts.
 * @param {Confidence} level
 * @param {Attempt[]} attempts
 */
function cutoffFor(level, attempts) {
  const demand = DEMANDS[level];
  const enough = Math.max(demand.least_trials, Math.min(attempts.length * demand.least_share, DEMANDS.ample_trials));
  const ranked = attempts.filter(({ margin }) => margin >= demand.least_margin).sort((a, b) => b.margin - a.margin);
  /** @type {number | null} */
  let cutoff = null;
  let right = 0;
  for (let count = 1; count <= ranked.length; count++) {
    const attempt = ranked[count - 1];
    right += Number(attempt.right);
    const following = count < ranked.length ? ranked[count].margin : null;
    const proven = count >= enough && right * 100 >= count * demand.percent;
    if (proven && following !== attempt.margin) cutoff = following === null ? demand.least_margin : attempt.margin;
  }
  return cutoff;
}

/**
 * Medium is judged on what High leaves, so the easy courses cannot carry it.
 * @param {Attempt[]} attempts
 * @returns {Cutoffs}
 */
export function cutoffsFor(attempts) {
  const high = cutoffFor("High", attempts);
  const left = attempts.filter(({ margin }) => high === null || margin < high);
  return { high, medium: cutoffFor("Medium", left) };
}

/**
 * @param {number} margin
 * @param {Cutoffs} cutoffs
 * @returns {Confidence}
 */
export function levelByMargin(margin, { high, medium }) {
  return CONFIDENCES[[high, medium].findIndex((cutoff) => cutoff !== null && margin >= cutoff)] ?? "Low";
}

/**
 * The level that these hits and misses earn. A few hits are added, so that one miss is forgiven.
 * @param {boolean[]} record
 * @returns {Confidence}
 */
export function levelByRecord(record) {
  const hits = record.filter(Boolean).length;
  for (const level of CONFIDENCES.slice(0, 2)) {
    const prior = DEMANDS[level].sibling_prior;
    if ((hits + prior) * 100 >= (record.length + prior) * DEMANDS[level].sibling_percent) return level;
  }
  return "Low";
}
