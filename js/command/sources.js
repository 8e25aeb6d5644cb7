// Spells each course's source as the id of the course that it names: Python's sources.py.

import { fold, NAMES, wholePattern } from "./shared.js";

/** @import { Entry } from "./columns.js" */

const RESPELLED_NUMBER = wholePattern("respelled_number");

/**
 * The id without leading zeros, `.0` or letter case.
 * @param {string} id
 */
const looseId = (id) => RESPELLED_NUMBER.exec(id)?.[1] ?? fold(id);

/**
 * Respells the sources in place. One that names no course is kept, since it still ties its copies together.
 * @param {Entry[]} courses
 */
export function settleSources(courses) {
  const copies = courses.filter(({ source }) => source);
  if (!copies.length) return;
  const ids = new Set(courses.map(({ id }) => id));
  const exact = new Map();
  // Null where several courses fit.
  const loose = new Map();
  for (const { id, source_id: name = id } of courses) {
    exact.set(name, id);
    loose.set(looseId(name), loose.has(looseId(name)) ? null : id);
  }
  for (const copy of copies) {
    const namesNothing = NAMES.words.no_source.includes(looseId(copy.source)) || ids.has(copy.source);
    const source = exact.get(copy.source) ?? loose.get(looseId(copy.source)) ?? (namesNothing ? "" : copy.source);
    copy.source = source === copy.id ? "" : source;
  }
}
