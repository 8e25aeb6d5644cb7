// The rungs as one ordered list, and the climb that tries them in turn.

import { marginOf } from "./ballot.js";
import { compareText, ensure } from "./collections.js";
import { teamSpellings } from "./courses.js";
import { TABLES } from "./data.js";
import { titleDocument } from "./documents.js";
import { RuleRung, Rules } from "./rules.js";
import { groupsOf } from "./sameness.js";
import { evenly } from "./sampling.js";
import { canVote } from "./settings.js";
import { SiblingRung } from "./siblings.js";
import { TitleSignal } from "./signals.js";
import { TitleReader } from "./titles.js";
import { VoteRung } from "./vote.js";

/** @import { Course } from "./courses.js" */
/** @import { Document } from "./documents.js" */
/** @import { Options } from "./matcher.js" */
/** @import { Finding, Question, Rung } from "./rung.js" */
/** @import { Known } from "./sameness.js" */
/** @import { Settings } from "./settings.js" */

/** Where the climb stopped for one question: `stop` is the rung that made the finding, if any did. */
export class Answer {
  /**
   * @param {Question} question
   * @param {Rung | null} stop
   * @param {Finding} finding
   */
  constructor(question, stop, finding) {
    this.question = question;
    this.stop = stop;
    this.finding = finding;
    this.team = finding.team;
    this.rung = stop && this.team ? stop.name : null;
  }

  get confidence() {
    return this.stop && this.team ? this.stop.confidence(this.question, this.finding) : null;
  }

  get margin() {
    return this.finding.ballot ? marginOf(this.finding.ballot) : 0;
  }

  get tally() {
    return this.finding.ballot?.tally ?? [];
  }
}

/**
 * Tidy text has no line break, so joining the chapters with one keeps their order as lists.
 * @param {Course} one
 * @param {Course} other
 */
function compareCourses(one, other) {
  return (
    compareText(one.title, other.title) ||
    compareText(one.id, other.id) ||
    compareText(String(one.team), String(other.team)) ||
    compareText(one.chapters.join("\n"), other.chapters.join("\n"))
  );
}

/** Indexes the known courses, in an order that does not depend on the rows', and puts questions to the rungs. */
export class Ladder {
  /**
   * @param {Course[]} courses
   * @param {Settings} settings
   * @param {Options} options
   */
  constructor(courses, settings, { chapters: ChapterSignal, calibration }) {
    const spellings = teamSpellings(courses);
    const voting = new Set([...spellings.values()].filter((team) => canVote(team, settings)));
    this.reader = new TitleReader(courses, settings);
    /** @type {Known[]} */
    this.known = [];
    for (const course of courses.filter(({ team }) => team !== null && voting.has(team)).sort(compareCourses)) {
      const title = this.reader.read(course.title);
      this.known.push({ course, team: String(course.team), title, courseKey: title.siblingKey || title.copyKey });
    }
    /** @type {Map<string, Document>} */
    const byText = new Map();
    this.documents = this.known.map((row) => ensure(byText, row.course.title, () => titleDocument(row.title)));
    this.families = groupsOf(this.known.map((row) => row.title.family));
    this.hasRivals = this.known.some((row) => row.team !== this.known[0].team);
    this.pins = new Rules(settings.pinned, settings, spellings, this.reader);
    this.wordRules = new Rules(settings.wordRules, settings, spellings, this.reader);
    const hasChapters = ChapterSignal && this.known.some((row) => row.course.chapters.length);
    const selfTest = this.selfTest.bind(this);
    const chapters = hasChapters ? new ChapterSignal(this.known, this.documents) : null;
    this.siblings = new SiblingRung(this.known, this.isTested.bind(this));
    this.byChapters = new VoteRung("chapters", chapters, selfTest, calibration?.chapters);
    this.byTitle = new VoteRung("title", new TitleSignal(this.known, this.documents), selfTest, calibration?.title);
    /** @type {Rung[]} */
    this.rungs = [
      new RuleRung("pinned", this.pins, "High", settings),
      this.siblings,
      ...(ChapterSignal ? [this.byChapters] : []),
      this.byTitle,
      new RuleRung("keyword", this.wordRules, "Low", settings),
    ];
  }

  /**
   * @param {Course} course
   * @returns {Question}
   */
  ask(course) {
    const title = this.reader.read(course.title);
    return { course, title, document: titleDocument(title), hidden: [], refit: false };
  }

  /**
   * A known course as if it were new; `hidden` must hold its own place.
   * @param {number} place
   * @param {number[]} hidden
   * @returns {Question}
   */
  askAgain(place, hidden, refit = false) {
    const { course, title } = this.known[place];
    return { course, title, document: this.documents[place], hidden, refit };
  }

  /** @param {number} place */
  relatives(place) {
    return this.families.get(this.known[place].title.family) ?? [];
  }

  /**
   * A pinned course never reaches the evidence, and a lone team cannot miss, so neither proves anything.
   * @param {number} place
   */
  isTested(place) {
    return this.hasRivals && !this.pins.match(this.known[place].course.title, this.known[place].title);
  }

  /**
   * One course of each family and team, with its family hidden, as for a subject that is really new.
   * @param {number[]} places
   * @returns {[Question, string][]}
   */
  selfTest(places) {
    const groups = groupsOf(places.map((at) => `${this.known[at].title.family}\n${this.known[at].team}`));
    const firsts = Array.from(groups.values(), (group) => places[group[0]]);
    const sample = evenly(firsts, TABLES.confidence.sample).filter((at) => this.isTested(at));
    return sample.map((at) => [this.askAgain(at, this.relatives(at)), this.known[at].team]);
  }

  /**
   * @param {Question[]} questions
   * @param {string[]} without
   */
  climb(questions, without = []) {
    const answers = questions.map((question) => new Answer(question, null, { team: null }));
    let waiting = [...questions.keys()];
    for (const rung of this.rungs.filter(({ name }) => !without.includes(name))) {
      rung.find(waiting.map((at) => questions[at])).forEach((finding, place) => {
        const at = waiting[place];
        if (finding) answers[at] = new Answer(questions[at], rung, finding);
      });
      waiting = waiting.filter((at) => !answers[at].stop);
    }
    return answers;
  }
}
