// Puts an answer and its evidence together as a suggestion.

import { neighboursOf, similarCourses, teamVotes } from "./evidence.js";
import { message } from "./messages.js";
import { RUNGS } from "./suggestion.js";

/** @import { Outcome, Step, Suggestion } from "./api.js" */
/** @import { Answer, Ladder } from "./ladder.js" */

/**
 * @param {Answer} answer
 * @param {Ladder} ladder
 * @returns {Step[]}
 */
function stepsTo(answer, ladder) {
  /** @type {Record<string, Outcome>} */
  const outcomes = {};
  /** @type {Outcome} */
  let outcome = "found nothing";
  for (const rung of ladder.rungs) {
    outcomes[rung.name] = outcome;
    if (rung === answer.stop)
      [outcomes[rung.name], outcome] = [answer.team ? "decided here" : "disagreed", "not needed"];
  }
  return RUNGS.map((rung) => ({ rung, outcome: outcomes[rung] ?? "left out" }));
}

/**
 * The voters to take similar courses from. A rule or a sibling names too few, so the title's follow those.
 * @param {Ladder} ladder
 * @param {Answer[]} answers
 */
function nearestVoters(ladder, answers) {
  const voters = answers.map((answer) => answer.finding.ballot?.voters ?? []);
  const early = answers.flatMap(({ stop }, at) => (stop && ladder.rungs.indexOf(stop) < 2 ? at : []));
  ladder.byTitle.find(early.map((at) => answers[at].question)).forEach((byTitle, place) => {
    const at = early[place];
    const { team } = answers[at];
    const leading = [...voters[at]].sort((one, other) => Number(one.team !== team) - Number(other.team !== team));
    voters[at] = leading.concat(byTitle?.ballot.voters ?? []);
  });
  return voters;
}

/**
 * @param {Ladder} ladder
 * @param {Answer[]} answers
 * @returns {Suggestion[]}
 */
export function explain(ladder, answers) {
  return nearestVoters(ladder, answers).map((voters, at) => {
    const answer = answers[at];
    const { question, stop: rung, finding } = answer;
    const { ballot } = finding;
    const neighbours =
      rung && ballot ? neighboursOf(ladder.known, question, ballot, rung.shares(question, finding)) : [];
    const votes = ballot ? teamVotes(ballot) : [];
    return {
      id: question.course.id || null,
      title: question.course.title,
      team: answer.team,
      confidence: answer.confidence,
      rung: answer.rung,
      reason: rung ? rung.reason(finding, neighbours) : message(ladder.known.length ? "nothing" : "no_voters"),
      runner_up: answer.team && votes.length > 1 ? votes[1].team : null,
      word_rule: ladder.wordRules.match(question.course.title, question.title)?.team ?? null,
      similar: similarCourses(ladder.known, question, voters),
      neighbours,
      votes,
      ladder: stepsTo(answer, ladder),
    };
  });
}
