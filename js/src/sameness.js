// Says when two rows are the same course.
// From narrow to wide: rows with one `Title.copyKey` are copies; with one `Known.courseKey`, copies or parts of one
// course, which is the unit that evidence and tests are counted in; with one `Title.family`, also levels of it.

import { append } from "./collections.js";

/** @import { Course } from "./courses.js" */
/** @import { Title } from "./titles.js" */

/**
 * A row whose team can vote. Its index in the list of them is its place.
 * @typedef {{ course: Course, team: string, title: Title, courseKey: string }} Known
 */

/**
 * The places that hold each key. Tidy text has no line break, so one can join the parts of a key.
 * @param {string[]} keys
 */
export function groupsOf(keys) {
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  keys.forEach((key, place) => append(groups, key, place));
  return groups;
}
