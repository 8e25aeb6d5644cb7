// Finds the rows most similar to a question, and how similar those are to one another.

import { SUBJECT_COLUMNS } from "./features.js";
import { DIMENSIONS } from "./lexicon.js";

/** @import { Features } from "./features.js" */

/**
 * Rows from the most similar down, none with a similarity of 0 or less.
 * @typedef {{ rows: number[], similarities: number[] }} Nearest
 */

// A score that no meaning can lift above 0.
export const SILENT = -(1 << 29);

/**
 * @param {Int16Array} ours
 * @param {number} ourRow
 * @param {Int16Array} theirs
 * @param {number} theirRow
 */
function meaningProduct(ours, ourRow, theirs, theirRow) {
  let sum = 0;
  for (let one = ourRow * DIMENSIONS, other = theirRow * DIMENSIONS, end = one + DIMENSIONS; one < end;) {
    sum = (sum + ours[one++] * theirs[other++] + ours[one++] * theirs[other++]) | 0;
    sum = (sum + ours[one++] * theirs[other++] + ours[one++] * theirs[other++]) | 0;
  }
  return sum;
}

/**
 * The rows with the highest scores above 0. Ties go to the earlier row.
 * @param {Int32Array} scores
 * @param {number} count
 * @returns {Nearest}
 */
function leading(scores, count) {
  /** @type {Nearest} */
  const { rows, similarities } = { rows: [], similarities: [] };
  for (let row = 0, least = 0, size = scores.length; row < size; row++) {
    const score = scores[row];
    if (score <= least) continue;
    let place = Math.min(rows.length, count - 1);
    for (; place > 0 && similarities[place - 1] < score; place--) {
      similarities[place] = similarities[place - 1];
      rows[place] = rows[place - 1];
    }
    similarities[place] = score;
    rows[place] = row;
    if (rows.length === count) least = similarities[count - 1];
  }
  return { rows, similarities };
}

/** The features of every row, with the rows that hold each term and subject. */
export class Index {
  /**
   * @param {Features} features
   * @param {number} termColumns
   */
  constructor(features, termColumns) {
    const { meaning, starts, columns, weights } = features;
    const width = SUBJECT_COLUMNS + termColumns;
    this.features = features;
    this.size = starts.length - 1;
    this.holderStarts = new Int32Array(width + 1);
    for (let at = 0; at < columns.length; at++) this.holderStarts[columns[at] + 1] += 1;
    for (let column = 0; column < width; column++) this.holderStarts[column + 1] += this.holderStarts[column];
    this.holders = new Int32Array(columns.length);
    this.holderWeights = new Int32Array(columns.length);
    const free = this.holderStarts.slice();
    this.longestSquare = 0;
    for (let row = 0; row < this.size; row++) {
      this.longestSquare = Math.max(this.longestSquare, meaningProduct(meaning, row, meaning, row));
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const place = free[columns[at]]++;
        this.holders[place] = row;
        this.holderWeights[place] = weights[at];
      }
    }
    this.scores = new Int32Array(this.size);
    this.spread = new Int32Array(width);
  }

  /**
   * A question's similarity to each row from words and subject alone. The next call overwrites the scores.
   * @param {Features} questions
   * @param {number} question
   */
  sparseScores({ starts, columns, weights }, question) {
    const { holders, holderWeights, holderStarts } = this;
    const scores = this.scores.fill(0);
    for (let at = starts[question]; at < starts[question + 1]; at++) {
      const weight = weights[at];
      for (let held = holderStarts[columns[at]], end = holderStarts[columns[at] + 1]; held < end; held++) {
        scores[holders[held]] += weight * holderWeights[held];
      }
    }
    return scores;
  }

  /**
   * Meaning is slow to score, so it is added to the sparse `scores` only where it could lift a row among the nearest.
   * @param {Features} questions
   * @param {number} question
   * @param {Int32Array} scores
   * @param {number} count
   */
  nearest({ meaning }, question, scores, count) {
    const theirs = this.features.meaning;
    const likely = leading(scores, count).rows.map(
      (row) => scores[row] + meaningProduct(meaning, question, theirs, row),
    );
    // No product of two vectors exceeds that of their lengths.
    const reach = Math.ceil(Math.sqrt(meaningProduct(meaning, question, meaning, question) * this.longestSquare));
    const least = ((likely.length < count ? 0 : Math.min(...likely)) - reach) | 0;
    for (let row = 0, size = this.size; row < size; row++) {
      scores[row] = scores[row] < least ? 0 : scores[row] + meaningProduct(meaning, question, theirs, row);
    }
    return leading(scores, count);
  }

  /**
   * One document's similarity to each of the first `count` rows, from meaning and the columns below `width`.
   * @param {Features} ours
   * @param {number} own
   * @param {number[]} rows
   * @param {number} count
   * @param {number} width
   */
  products(ours, own, rows, count, width) {
    const { meaning, starts, columns, weights } = this.features;
    const { spread } = this;
    const first = ours.starts[own];
    const last = ours.starts[own + 1];
    for (let at = first; at < last; at++) if (ours.columns[at] < width) spread[ours.columns[at]] = ours.weights[at];
    const sums = [];
    for (let place = 0; place < count; place++) {
      const row = rows[place];
      let sum = meaningProduct(ours.meaning, own, meaning, row);
      for (let at = starts[row], end = starts[row + 1]; at < end; at++) sum += weights[at] * spread[columns[at]];
      sums.push(sum);
    }
    for (let at = first; at < last; at++) spread[ours.columns[at]] = 0;
    return sums;
  }

  /**
   * The similarity of each neighbour to itself and to those before it.
   * @param {number[]} rows
   */
  among(rows) {
    return rows.map((row, place) => this.products(this.features, row, rows, place + 1, this.spread.length));
  }

  /**
   * The similarity to each neighbour from meaning and subject alone.
   * @param {Features} questions
   * @param {number} question
   * @param {number[]} rows
   */
  likeness(questions, question, rows) {
    return this.products(questions, question, rows, rows.length, SUBJECT_COLUMNS);
  }
}
