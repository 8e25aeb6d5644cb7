// Takes a title apart into its subject words, its levels, and the part or term labels that siblings differ by.

import { ensure } from "./collections.js";
import { TABLES } from "./data.js";
import { fold, isNumber, wordsOf } from "./text.js";

/** @import { Course } from "./courses.js" */
/** @import { Settings } from "./settings.js" */

/** @type {Set<string>} */
export const STOP_WORDS = new Set(TABLES.titles.stop_words.split(" "));
/** @type {Set<string>} */
export const LEVEL_WORDS = new Set(TABLES.titles.level_words.split(" "));
/** @type {Map<string, string>} */
export const NUMERALS = new Map(Object.entries(TABLES.titles.numerals));
const LAST_PART = new RegExp(TABLES.titles.last_part);

/**
 * Siblings share a non-empty `siblingKey`. A `family` also spans levels: Spanish 2 and Honors Spanish 3.
 * @typedef {Record<"name" | "copyKey" | "siblingKey" | "family", string> & Record<"subjectWords" | "levels", string[]>} Title
 */

/** @param {string[]} extraLabels */
function partPattern(extraLabels) {
  const extra = extraLabels.map((label) => wordsOf(label).join(" ").split("+").join("\\+"));
  const labels = [...TABLES.titles.part_labels.split(" "), ...extra].join("|");
  return new RegExp(TABLES.titles.part.split("{labels}").join(labels), "g");
}

/**
 * The subject words, and the level words and numbers; stop words are neither.
 * @param {string[]} words
 */
export function sortWords(words) {
  const subjectWords = [];
  const levels = [];
  for (const word of words) {
    if (LEVEL_WORDS.has(word) || isNumber(word)) levels.push(word);
    else if (!STOP_WORDS.has(word)) subjectWords.push(word);
  }
  return { subjectWords, levels };
}

/**
 * @param {string} text
 * @param {RegExp} parts
 * @returns {Title}
 */
function parseTitle(text, parts) {
  const words = wordsOf(text).map((word) => NUMERALS.get(word) ?? word);
  if (words[words.length - 1] === "ib") words[words.length - 1] = "1"; // last in a title it is the twin of "Algebra IA"
  const whole = ` ${words.join(" ")} `;
  const unlabelled = whole.replace(parts, "");
  const bare = unlabelled.replace(LAST_PART, " ");
  let kept = bare === whole ? words : bare.split(" ").filter(Boolean);
  let { subjectWords, levels } = sortWords(kept);
  if (!subjectWords.length) {
    // In "Advanced C" the letter is the subject.
    kept = unlabelled.split(" ").filter(Boolean);
    ({ subjectWords, levels } = sortWords(kept));
  }
  const [siblingKey, family] = subjectWords.length ? [kept.join(" "), subjectWords.join(" ")] : ["", words.join(" ")];
  return { name: text, subjectWords, levels, copyKey: fold(text), siblingKey, family };
}

/** Reads titles under one catalogue's settings, each text once. */
export class TitleReader {
  /**
   * @param {Course[]} courses
   * @param {Settings} settings
   */
  constructor(courses, settings) {
    this.parts = partPattern(settings.partLabels);
    /** @type {Map<string, Title>} */
    this.titles = new Map();
    for (const { title } of courses) ensure(this.titles, title, () => parseTitle(title, this.parts));
  }

  /** @param {string} text */
  read(text) {
    return this.titles.get(text) ?? parseTitle(text, this.parts);
  }
}
