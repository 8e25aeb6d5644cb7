// Spells a title out and lists what the vote compares: its terms and its lexicon entries.

import { fromKeys } from "./collections.js";
import { LEXICON } from "./data.js";
import { entriesOf, pairEntry, WORD_ENTRIES } from "./lexicon.js";
import { guess } from "./spelling.js";
import { isAscii, isNumber, wordsOf } from "./text.js";
import { sortWords } from "./titles.js";

/** @import { Title } from "./titles.js" */

/** @type {Map<string, string[]>} */
const ABBREVIATIONS = new Map(Object.entries(LEXICON.abbreviations));
/** @type {Map<string, string>} */
const TEAM_CODES = new Map(Object.entries(LEXICON.team_codes));
const LANGUAGES = new Set(LEXICON.languages.split(" "));
const PLACE_TOPICS = new Set(LEXICON.place_topics.split(" "));

/**
 * Equal keys mean equal documents. Sharing one of `words` is evidence; sharing any other term is not.
 * @typedef {{ key: string, words: string[], terms: Map<string, number>, entries: Map<number, number> }} Document
 */

/**
 * Whether the title starts with a language's name that leads into a topic: "French Colonies in Africa".
 * @param {Title} title
 */
function namesAPlace({ subjectWords: words, levels }) {
  if (words.length < 2 || !LANGUAGES.has(words[0]) || levels.some(isNumber)) return false;
  return 2 * words.slice(1).filter((word) => PLACE_TOPICS.has(word)).length >= words.length - 1;
}

/** @param {Title} title */
export function topicWords(title) {
  return namesAPlace(title) ? title.subjectWords.slice(1) : title.subjectWords;
}

/**
 * The likeliest first.
 * @param {string} word
 */
function readingsOf(word) {
  const readings = ABBREVIATIONS.get(word);
  if (readings) return readings.map((reading) => reading.split(" "));
  return [WORD_ENTRIES.has(word) ? [word] : guess(word)];
}

/**
 * How many of its neighbours the reading forms a glossary pair with: "Phys" is physical before "Ed".
 * @param {string[]} reading
 * @param {string[]} before
 * @param {string[][]} after
 */
function fitOf(reading, before, after) {
  const fitsBefore = before.length > 0 && pairEntry(before[before.length - 1], reading[0]) !== undefined;
  const fitsAfter = after.some((following) => pairEntry(reading[reading.length - 1], following[0]) !== undefined);
  return Number(fitsBefore) + Number(fitsAfter);
}

/** @param {string} word */
function isKnown(word) {
  return WORD_ENTRIES.has(word) || ABBREVIATIONS.has(word);
}

/**
 * With no known word and one beyond guessing, the title is gibberish and any guess would be luck.
 * @param {string[]} words
 */
export function spellOut(words) {
  if (!words.some(isKnown) && words.some((word) => guess(word)[0] === word)) return words;
  /** @type {string[]} */
  const spelt = [];
  words.forEach((word, place) => {
    if (WORD_ENTRIES.has(word) && !ABBREVIATIONS.has(word)) {
      spelt.push(word);
      return;
    }
    let readings = readingsOf(word);
    if (readings.length > 1) {
      const after = place + 1 < words.length ? readingsOf(words[place + 1]) : [];
      const fits = readings.map((reading) => fitOf(reading, spelt, after));
      readings = readings.slice(fits.indexOf(Math.max(...fits)));
    }
    for (const read of readings[0]) spelt.push(read);
  });
  return spelt;
}

/**
 * Drops a final s, so that "Sports" meets "Sport".
 * @param {string[]} words
 */
export function stemsOf(words) {
  return words.map((word) =>
    word[word.length - 1] === "s" && word.length > 3 && isAscii(word) ? word.slice(0, -1) : word,
  );
}

/**
 * @param {Title} title
 * @returns {Document}
 */
export function titleDocument(title) {
  const typed = topicWords(title);
  const spelt = spellOut(typed);
  const words = stemsOf(spelt.concat(typed.filter((word) => !spelt.includes(word))));
  // The first word counts twice over: schools put the programme or the department there.
  const lead = words.length && typed === title.subjectWords ? [`^${words[0]}`] : [];
  const terms = fromKeys(words.concat(lead, title.levels), 1);
  const entries = entriesOf(spelt);
  const pair = typed !== title.subjectWords && pairEntry(title.subjectWords[0], typed[0]);
  if (pair) entries.push(pair); // "Spanish Armada" still says history, though "Spanish" is left out
  return {
    key: `${title.subjectWords.join(" ")}|${title.levels.join(" ")}`,
    words,
    terms,
    entries: fromKeys(entries, 1),
  };
}

/**
 * A team's name as if it were a title, with department codes spelt out and list letters left off.
 * @param {string} team
 */
export function teamDocument(team) {
  const words = wordsOf(team).flatMap((word) => (TEAM_CODES.get(word) ?? word).split(" "));
  const subjectWords = sortWords(words).subjectWords.filter((word) => word.length > 1 || !isAscii(word));
  return titleDocument({ name: team, subjectWords, levels: [], copyKey: "", siblingKey: "", family: "" });
}
