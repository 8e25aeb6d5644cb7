// Shows a ballot as a person would read it: who voted, how much, and what each shares with the new course.

import { add, ensure } from "./collections.js";
import { TABLES } from "./data.js";
import { spellOut, stemsOf, topicWords } from "./documents.js";
import { message } from "./messages.js";

/** @import { Neighbour, SimilarCourse, TeamVote } from "./api.js" */
/** @import { Ballot, Voter } from "./ballot.js" */
/** @import { Document } from "./documents.js" */
/** @import { Question } from "./rung.js" */
/** @import { Known } from "./sameness.js" */
/** @import { Title } from "./titles.js" */

const SHOWN = TABLES.evidence;

/**
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  return Math.floor((100 * part) / whole + 0.5);
}

/**
 * @param {Ballot} ballot
 * @returns {TeamVote[]}
 */
export function teamVotes({ tally }) {
  const whole = tally.reduce((sum, [, total]) => sum + total, 0);
  return tally.map(([team, total]) => ({ team, vote: percent(total, whole) })).filter(({ vote }) => vote);
}

/**
 * Each team's vote, shared among those of its voters that counted for it; the largest first.
 * @param {Ballot} ballot
 */
function voterShares({ voters, weights, tally }) {
  const totals = new Map(tally);
  const whole = tally.reduce((sum, [, total]) => sum + total, 0);
  const counted = voters
    .map((voter, place) => ({ voter, weight: weights[place] }))
    .filter(({ voter, weight }) => weight > 0 && totals.has(voter.team));
  /** @type {Map<string, number>} */
  const inFavour = new Map();
  for (const { voter, weight } of counted) add(inFavour, voter.team, weight);
  const shares = counted.map(({ voter, weight }) => {
    const part = (Number(totals.get(voter.team)) * weight) / Number(inFavour.get(voter.team));
    return { voter, vote: percent(part, whole) };
  });
  return shares.sort((one, other) => other.vote - one.vote);
}

/**
 * @param {Voter} voter
 * @param {Question} question
 */
function visibleCourse(voter, question) {
  return Number(voter.courses.find((course) => !question.hidden.includes(course)));
}

/**
 * Words for what a document shares with this title and these further words.
 * @param {Title} title
 * @param {string[]} more
 * @returns {(document: Document) => string}
 */
export function sharedWords(title, more) {
  const words = spellOut(topicWords(title)).concat(more);
  const byStem = [...new Map(stemsOf(words).map((stem, place) => [stem, words[place]]))];
  return (document) => {
    const stems = new Set(document.words);
    const shared = byStem.filter(([stem]) => stems.has(stem)).map(([, word]) => word);
    if (!shared.length) return message("shares_meaning");
    const name = shared.length > 1 ? "shares_words" : "shares_word";
    return message(name, { words: shared.slice(0, SHOWN.shared_words).join(", ") });
  };
}

/**
 * @param {Known[]} known
 * @param {Question} question
 * @param {Ballot} ballot
 * @param {(voter: Voter) => string} shares
 * @returns {Neighbour[]}
 */
export function neighboursOf(known, question, ballot, shares) {
  const shown = voterShares(ballot)
    .slice(0, SHOWN.neighbours)
    .filter(({ vote }) => vote);
  return shown.map(({ voter, vote }) => {
    const course = voter.courses.length ? known[visibleCourse(voter, question)].course : null;
    return {
      kind: course ? "course" : "team name",
      id: course ? course.id : null,
      title: course ? course.title : voter.team,
      team: voter.team,
      vote,
      shares: shares(voter),
    };
  });
}

/**
 * The first voters that are different courses, not parts of one.
 * @param {Known[]} known
 * @param {Question} question
 * @param {Voter[]} voters
 */
export function similarCourses(known, question, voters) {
  /** @type {Map<string, SimilarCourse>} */
  const similar = new Map();
  for (const voter of voters) {
    if (voter.courses.length && similar.size < SHOWN.similar) {
      const { course, title } = known[visibleCourse(voter, question)];
      ensure(similar, title.siblingKey || course.title, () => ({
        id: course.id,
        title: course.title,
        team: voter.team,
      }));
    }
  }
  return [...similar.values()];
}

/**
 * The team's leading neighbours, as a sentence names them.
 * @param {Neighbour[]} neighbours
 * @param {string} team
 * @param {number} count
 */
export function nameNearest(neighbours, team, count) {
  const names = neighbours
    .filter((neighbour) => neighbour.team === team)
    .map(({ kind, title }) => message(kind === "course" ? "quoted" : "team_name", { title }));
  return [...new Set(names)].slice(0, count).join(message("and")) || message("its_courses", { team });
}
