// The chapters and title rungs: similar courses vote.

import { marginOf, winnerOf } from "./ballot.js";
import { ensure } from "./collections.js";
import { cutoffsFor, levelByMargin } from "./confidence.js";
import { TABLES } from "./data.js";
import { nameNearest, teamVotes } from "./evidence.js";
import { message } from "./messages.js";

/** @import { Neighbour, Rung as RungName } from "./api.js" */
/** @import { Attempt, Cutoffs } from "./confidence.js" */
/** @import { Counted, Question } from "./rung.js" */
/** @import { Signal } from "./signals.js" */

/**
 * The self-test's questions, each with its true team, chosen from these places.
 * @typedef {(places: number[]) => [Question, string][]} SelfTest
 */

/** The signal is null where no known course has that kind of evidence. */
export class VoteRung {
  /**
   * @param {RungName} name
   * @param {Signal | null} signal
   * @param {SelfTest} selfTest
   * @param {Cutoffs} [fitted] Spares the self-test.
   */
  constructor(name, signal, selfTest, fitted) {
    this.name = name;
    this.signal = signal;
    this.selfTest = selfTest;
    this.fitted = fitted;
    /** @type {Attempt[] | undefined} */
    this.attempted = undefined;
    /** @type {Map<string, Cutoffs>} */
    this.refitted = new Map();
  }

  /** @param {Question[]} questions */
  find(questions) {
    const ballots = this.signal ? this.signal.poll(questions) : questions.map(() => null);
    return ballots.map((ballot) => ballot && { team: winnerOf(ballot), ballot });
  }

  get attempts() {
    if (this.attempted) return this.attempted;
    const tests = this.selfTest(this.signal ? this.signal.holders() : []);
    return (this.attempted = this.find(tests.map(([question]) => question)).flatMap((finding, at) => {
      const [{ title }, team] = tests[at];
      return finding?.team
        ? { family: title.family, margin: marginOf(finding.ballot), right: finding.team === team }
        : [];
    }));
  }

  get cutoffs() {
    return (this.fitted ??= cutoffsFor(this.attempts));
  }

  /**
   * @param {Question} question
   * @param {Counted} finding
   */
  confidence({ title: { family }, refit }, finding) {
    const fit = () => cutoffsFor(this.attempts.filter((attempt) => attempt.family !== family));
    return levelByMargin(marginOf(finding.ballot), refit ? ensure(this.refitted, family, fit) : this.cutoffs);
  }

  /** @param {Question} question */
  shares(question) {
    return /** @type {Signal} */ (this.signal).shares(question);
  }

  /**
   * @param {Counted} finding
   * @param {Neighbour[]} neighbours
   */
  reason({ team, ballot }, neighbours) {
    if (team === null) return message(`${this.name}_disagree`, { team: ballot.tally[0][0], rival: ballot.tally[1][0] });
    const nearest = nameNearest(neighbours, team, TABLES.evidence.named);
    const reason = message(this.name, { team, nearest, vote: teamVotes(ballot)[0].vote });
    return this.cutoffs.high !== null ? reason : `${reason} ${message(`${this.name}_no_high`)}`;
  }
}
