// The chapter signal, an add-on: courses are compared by their informative chapters and their title together.

import { internals } from "./index.js";

/** @import { Ballot, Voter } from "./ballot.js" */
/** @import { Document } from "./documents.js" */
/** @import { Question } from "./rung.js" */
/** @import { Known } from "./sameness.js" */

const { Electorate, LEVEL_WORDS, NUMERALS, STOP_WORDS, TABLES } = internals;
const { add, append, entriesOf, fromKeys, isAscii, isNumber, message, sharedWords, stemsOf, wordsOf } = internals;

const RULES = TABLES.chapters;
const UNINFORMATIVE = new Set([...RULES.numbering.split(" "), ...STOP_WORDS, ...LEVEL_WORDS, ...NUMERALS.keys()]);
const BOILERPLATE = new Set(RULES.boilerplate.split(" "));
/** @type {Document} */
const NO_TITLE = { key: "", words: [], terms: new Map(), entries: new Map() };

/**
 * The chapter's words without numbering; empty for boilerplate such as "Week 1" or "Final Exam".
 * @param {string} chapter
 */
function topicOf(chapter) {
  const words = wordsOf(chapter).filter((word) => !UNINFORMATIVE.has(word) && !isNumber(word));
  const telling = words.some((word) => !BOILERPLATE.has(word) && (word.length > 1 || !isAscii(word)));
  return telling ? words.join(" ") : "";
}

/**
 * The catalogue's own boilerplate: chapters that a large share of its families have.
 * @param {string[][]} topics
 * @param {string[]} families
 */
function houseTopics(topics, families) {
  /** @type {Map<string, string[]>} */
  const byFamily = new Map();
  topics.forEach((held, course) => held.forEach((topic) => append(byFamily, families[course], topic)));
  /** @type {Map<string, number>} */
  const holders = new Map();
  byFamily.forEach((held) => new Set(held).forEach((topic) => add(holders, topic, 1)));
  const common = Math.max(RULES.common_families, (byFamily.size * RULES.common_percent) / 100);
  return new Set([...holders].filter(([, count]) => count >= common).map(([topic]) => topic));
}

/**
 * What each item counts, so that a long chapter list does not drown the title.
 * @param {number} total
 * @param {number} items
 */
function countEach(total, items) {
  return Math.ceil(total / Math.sqrt(Math.max(1, items)));
}

/**
 * A course without chapters is its title alone, at full length.
 * @param {Document} title
 * @param {string[]} topics
 * @returns {Document}
 */
function courseDocument(title, topics) {
  if (!topics.length) return title;
  const words = topics.join(" | ").split(" "); // the bar keeps a pair from spanning two chapters
  const stems = stemsOf([...new Set(words)].filter((word) => word !== "|"));
  const titleCount = countEach(RULES.title_count, title.terms.size);
  const chapterCount = countEach(RULES.chapter_count, stems.length);
  const terms = fromKeys(stems, chapterCount);
  const entries = fromKeys(entriesOf(words), chapterCount);
  title.terms.forEach((_, term) => add(terms, term, titleCount));
  title.entries.forEach((_, entry) => add(entries, entry, titleCount));
  return { key: [title.key, ...topics].join("|"), words: title.words.concat(stems), terms, entries };
}

/** @param {string} topic */
function stemsIn(topic) {
  return [...new Set(stemsOf(topic.split(" ")))];
}

/**
 * One shares at least two thirds of their words: "Colonial rule" and "Spanish colonial rule".
 * @param {string[]} ours
 * @param {string[][]} theirs
 */
function hasCloseMatch(ours, theirs) {
  return theirs.some((other) => 3 * ours.filter((stem) => other.includes(stem)).length >= ours.length + other.length);
}

/** Fires when a course's chapters share a word or a subject with a neighbour that has chapters. */
class ChapterSignal {
  /**
   * @param {Known[]} known
   * @param {Document[]} titles
   */
  constructor(known, titles) {
    const chapters = known.map((row) => row.course.chapters);
    const families = known.map((row) => row.title.family);
    const teams = known.map((row) => row.team);
    const read = new Map(Array.from(new Set(chapters.flat()), (chapter) => [chapter, topicOf(chapter)]));
    const topics = chapters.map((held) => held.map((chapter) => read.get(chapter) ?? "").filter(Boolean));
    this.houseTopics = houseTopics(topics, families);
    this.topics = topics.map((held) => held.filter((topic) => !this.houseTopics.has(topic)));
    const documents = titles.map((title, course) => courseDocument(title, this.topics[course]));
    this.electorate = new Electorate(documents, teams, TABLES.votes.chapters);
  }

  /** @param {string[]} chapters */
  topicsOf(chapters) {
    return chapters.map(topicOf).filter((topic) => topic && !this.houseTopics.has(topic));
  }

  /**
   * @param {string[]} topics
   * @param {Ballot} ballot
   */
  resembles(topics, ballot) {
    const stems = new Set(stemsOf(topics.join(" ").split(" ")));
    const sharesStem = (/** @type {string} */ topic) => stemsIn(topic).some((stem) => stems.has(stem));
    const voters = ballot.voters.filter(({ courses }) => courses.length && this.topics[courses[0]].length);
    if (voters.some(({ courses }) => this.topics[courses[0]].some(sharesStem))) return true;
    const untitled = courseDocument(NO_TITLE, topics);
    const rows = voters.map((voter) => this.electorate.rowOf(voter));
    return this.electorate.isClose(untitled, this.electorate.features([untitled]), 0, rows);
  }

  holders() {
    return this.topics.flatMap((held, place) => (held.length ? place : []));
  }

  /** @param {Question[]} questions */
  poll(questions) {
    const topics = questions.map((question) => this.topicsOf(question.course.chapters));
    const asked = topics.flatMap((held, at) => (held.length ? at : []));
    const documents = asked.map((at) => courseDocument(questions[at].document, topics[at]));
    const hidden = asked.map((at) => questions[at].hidden);
    /** @type {(Ballot | null)[]} */
    const ballots = questions.map(() => null);
    this.electorate.poll(documents, hidden).forEach((ballot, place) => {
      if (ballot && this.resembles(topics[asked[place]], ballot)) ballots[asked[place]] = ballot;
    });
    return ballots;
  }

  /**
   * @param {Question} question
   * @returns {(voter: Voter) => string}
   */
  shares({ course, title }) {
    const [topics, total] = [this.topicsOf(course.chapters), course.chapters.length];
    const ours = topics.map(stemsIn);
    const byWords = sharedWords(title, topics.join(" ").split(" "));
    return (voter) => {
      const theirs = voter.courses.length ? this.topics[voter.courses[0]].map(stemsIn) : [];
      const shared = ours.filter((one) => hasCloseMatch(one, theirs)).length;
      if (shared) return message(total > 1 ? "shares_chapters" : "shares_only_chapter", { shared, total });
      return byWords(this.electorate.documentOf(voter));
    };
  }
}

// Users pass it to the Matcher, to whom it brings the chapters rung.
export { ChapterSignal as ChapterRung };
