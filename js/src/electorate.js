// Lets the courses nearest to a document vote on its team.

import { countVotes } from "./ballot.js";
import { add, compareText } from "./collections.js";
import { TABLES } from "./data.js";
import { teamDocument } from "./documents.js";
import { featuresOf, LENGTH } from "./features.js";
import { Index, PASS } from "./neighbours.js";
import { Rarity } from "./rarity.js";
import { rebuildingWeights } from "./weights.js";

/** @import { Ballot, Voter } from "./ballot.js" */
/** @import { Document } from "./documents.js" */
/** @import { Features, Recipe } from "./features.js" */

/** @typedef {number[]} Hidden Places among the known courses, each at most once, whose teams a question may not see. */

/**
 * Each distinct course in each team, in an order that no row order can change.
 * @param {Document[]} documents
 * @param {string[]} teams
 */
function courseVoters(documents, teams) {
  const places = documents.map((_, course) => course);
  /** @type {(one: number, other: number) => number} */
  const compare = (one, other) =>
    compareText(documents[one].key, documents[other].key) || compareText(teams[one], teams[other]);
  /** @type {Voter[]} */
  const voters = [];
  places.sort((one, other) => compare(one, other) || one - other);
  places.forEach((course, at) => {
    if (at && !compare(places[at - 1], course)) voters[voters.length - 1].courses.push(course);
    else voters.push({ team: teams[course], courses: [course] });
  });
  return voters;
}

/** The voters: the courses, then the team names. */
export class Electorate {
  /**
   * @param {Document[]} documents
   * @param {string[]} teams
   * @param {Recipe} recipe
   */
  constructor(documents, teams, recipe) {
    const courses = courseVoters(documents, teams);
    const names = [...new Set(teams)].sort(compareText).map((team) => ({ team, courses: [] }));
    const courseDocuments = courses.map((voter) => documents[voter.courses[0]]);
    const nameDocuments = names.map((name) => teamDocument(name.team));
    this.recipe = recipe;
    this.voters = courses.concat(names);
    this.documents = courseDocuments.concat(nameDocuments);
    const distinct = courseDocuments.filter((document, row) => !row || courseDocuments[row - 1].key !== document.key);
    this.rarity = new Rarity(distinct, nameDocuments);
    this.index = new Index(this.features(this.documents), this.rarity.weights.length);
    // Each course keeps two voters visible: its own, and its team's name.
    this.votersOf = new Int32Array(2 * teams.length);
    this.nameRows = new Map(names.map((name, place) => [name.team, courses.length + place]));
    courses.forEach((voter, row) => {
      for (const course of voter.courses) {
        this.votersOf[2 * course] = row;
        this.votersOf[2 * course + 1] = Number(this.nameRows.get(voter.team));
      }
    });
    this.supporters = new Int32Array(this.voters.length);
    for (const row of this.votersOf) this.supporters[row] += 1;
  }

  /** @param {Voter} voter */
  rowOf({ team, courses }) {
    return courses.length ? this.votersOf[2 * courses[0]] : Number(this.nameRows.get(team));
  }

  /** @param {Voter} voter */
  documentOf(voter) {
    return this.documents[this.rowOf(voter)];
  }

  /**
   * The voters with no visible course left.
   * @param {Hidden} hidden
   */
  silencedBy(hidden) {
    /** @type {Map<number, number>} */
    const lost = new Map();
    for (const course of hidden) for (const at of [2 * course, 2 * course + 1]) add(lost, this.votersOf[at], 1);
    return [...lost.keys()].filter((row) => lost.get(row) === this.supporters[row]);
  }

  /** @param {Document[]} documents */
  features(documents) {
    return featuresOf(documents, this.rarity, this.recipe);
  }

  /**
   * @param {Document} document
   * @param {number[]} rows
   */
  sharesWord(document, rows) {
    const words = new Set(document.words);
    return rows.some((row) => this.documents[row].words.some((word) => words.has(word)));
  }

  /**
   * Whether the document has a clear subject, and one of the rows is near it in meaning and subject.
   * @param {Document} document
   * @param {Features} questions
   * @param {number} place
   * @param {number[]} rows
   */
  isClose(document, questions, place, rows) {
    const size = Math.sqrt([...document.entries.values()].reduce((sum, count) => sum + count * count, 0));
    if (questions.topScores[place] <= TABLES.features.clear_score * size) return false;
    const floor = this.recipe.floor * LENGTH * LENGTH;
    return this.index.likeness(questions, place, rows).some((likeness) => likeness >= floor);
  }

  /**
   * @param {Document[]} documents
   * @param {Hidden[]} hidden
   */
  pollBatch(documents, hidden) {
    const questions = this.features(documents);
    return this.index.similarities(questions).map((scores, place) => {
      for (const row of this.silencedBy(hidden[place])) scores[row] = 0;
      const { rows, similarities } = this.index.nearest(scores, this.recipe.neighbours);
      // Some course is always the nearest; that alone is no evidence.
      const found = this.sharesWord(documents[place], rows) || this.isClose(documents[place], questions, place, rows);
      if (!found) return null;
      const voters = rows.map((row) => this.voters[row]);
      return countVotes(voters, rebuildingWeights(this.index.among(rows), similarities, this.recipe.ridge));
    });
  }

  /**
   * A ballot for each document, or null where there is no evidence.
   * @param {Document[]} documents
   * @param {Hidden[]} hidden
   */
  poll(documents, hidden) {
    /** @type {(Ballot | null)[]} */
    const ballots = [];
    for (let start = 0; start < documents.length; start += PASS) {
      ballots.push(...this.pollBatch(documents.slice(start, start + PASS), hidden.slice(start, start + PASS)));
    }
    return ballots;
  }
}
