// A signal is one kind of evidence in a vote. This holds what they all do, and the title's.

import { TABLES } from "./data.js";
import { Electorate } from "./electorate.js";
import { sharedWords } from "./evidence.js";

/** @import { Ballot, Voter } from "./ballot.js" */
/** @import { Document } from "./documents.js" */
/** @import { Question } from "./rung.js" */
/** @import { Known } from "./sameness.js" */

/**
 * @typedef {object} Signal
 * @property {() => number[]} holders The places of the known courses that have this kind of evidence.
 * @property {(questions: Question[]) => (Ballot | null)[]} poll Null where the signal has nothing to say.
 * @property {(question: Question) => (voter: Voter) => string} shares Words for what a voter has in common with it.
 */

export class TitleSignal {
  /**
   * @param {Known[]} known
   * @param {Document[]} documents
   */
  constructor(known, documents) {
    const teams = known.map((row) => row.team);
    this.known = known;
    this.electorate = new Electorate(documents, teams, TABLES.votes.title);
  }

  holders() {
    return [...this.known.keys()];
  }

  /** @param {Question[]} questions */
  poll(questions) {
    return this.electorate.poll(
      questions.map((question) => question.document),
      questions.map((question) => question.hidden),
    );
  }

  /** @param {Question} question */
  shares(question) {
    const shared = sharedWords(question.title, []);
    return (/** @type {Voter} */ voter) => shared(this.electorate.documentOf(voter));
  }
}
