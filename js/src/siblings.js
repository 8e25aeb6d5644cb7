// The siblings rung: the other parts of the same course vote.

import { countVotes, winnerOf } from "./ballot.js";
import { ensure } from "./collections.js";
import { levelByRecord } from "./confidence.js";
import { nameNearest } from "./evidence.js";
import { message } from "./messages.js";
import { groupsOf } from "./sameness.js";

/** @import { Neighbour, Rung as RungName } from "./api.js" */
/** @import { Counted, Question } from "./rung.js" */
/** @import { Known } from "./sameness.js" */

/** Each sibling has one vote. The self-test asks of each course with several parts whether they share a team. */
export class SiblingRung {
  /**
   * @param {Known[]} known
   * @param {(place: number) => boolean} isTested
   */
  constructor(known, isTested) {
    /** @type {RungName} */
    this.name = "siblings";
    this.known = known;
    this.groups = groupsOf(known.map((row) => row.title.siblingKey));
    this.groups.delete("");
    /** @type {Map<string, Counted | null>} */
    this.findings = new Map();
    const tested = [...this.groups.values()].filter((group) => group.length > 1 && isTested(group[0]));
    this.level = levelByRecord(tested.map((group) => group.every((at) => known[at].team === known[group[0]].team)));
  }

  /** @param {number[]} places */
  voteAmong(places) {
    const copies = groupsOf(places.map((place) => `${this.known[place].course.title}\n${this.known[place].team}`));
    const voters = Array.from(copies.values(), (held) => ({
      team: this.known[places[held[0]]].team,
      courses: held.map((at) => places[at]),
    }));
    const weights = voters.map((voter) => voter.courses.length);
    const ballot = countVotes(voters, weights);
    return ballot && { team: winnerOf(ballot), ballot };
  }

  /** @param {Question} question */
  poll(question) {
    const key = question.title.siblingKey;
    const group = this.groups.get(key);
    if (!group) return null;
    if (!question.hidden.length) return ensure(this.findings, key, () => this.voteAmong(group));
    const hidden = new Set(question.hidden);
    return this.voteAmong(group.filter((place) => !hidden.has(place)));
  }

  /** @param {Question[]} questions */
  find(questions) {
    return questions.map((question) => this.poll(question));
  }

  /**
   * @param {Question} _
   * @param {Counted} finding
   */
  confidence(_, finding) {
    return finding.ballot.tally.length === 1 ? this.level : "Low";
  }

  shares() {
    return () => message("shares_title");
  }

  /**
   * @param {Counted} finding
   * @param {Neighbour[]} neighbours
   */
  reason(finding, neighbours) {
    const [[team, votes], rival] = finding.ballot.tally;
    if (rival) return message(finding.team ? "siblings_majority" : "siblings_disagree", { team, rival: rival[0] });
    const nearest = nameNearest(neighbours, team, 1);
    const reason = message(votes > 1 ? "siblings_several" : "siblings", { team, nearest });
    return this.level === "High" ? reason : `${reason} ${message("siblings_unreliable")}`;
  }
}
