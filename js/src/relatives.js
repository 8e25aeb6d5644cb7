// Says what a test must hide so that a known course is as a subject that is really new.

import { append, compareText, counted, distinct, join, largest, split, sum } from "./collections.js";
import { agreementOf, levelByRecord } from "./confidence.js";
import { TABLES } from "./data.js";
import { stemsOf } from "./documents.js";
import { isSubjectWord } from "./lexicon.js";
import { groupsOf } from "./sameness.js";
import { isStranger } from "./standing.js";

/** @import { Confidence } from "./api.js" */
/** @import { Question } from "./rung.js" */
/** @import { Known } from "./sameness.js" */

const RULES = TABLES.relatives;

/**
 * The words that many families have, with no team leading: dressing that was not recognised looks so.
 * @param {Map<string, number[]>} families
 * @param {Known[]} known
 */
function spreadWords(families, known) {
  /** @type {Map<string, string[]>} */
  const teams = new Map();
  families.forEach((places, family) =>
    distinct(split(family)).forEach((word) => append(teams, word, known[places[0]].team)),
  );
  const least = Math.max(RULES.fewest_families, (families.size * RULES.common_percent) / 100);
  const spread = [...counted([...families.keys()].flatMap(split))].filter(([word, count]) => {
    const counts = count >= least && counted(teams.get(word) ?? []);
    return counts && counts.size >= 3 && 2 * largest(counts.values()) < sum(counts.values());
  });
  return new Set(spread.map(([word]) => word));
}

/**
 * The family's subject words, or failing those its unknown ones: what is left of a title under any dressing.
 * @param {string} family
 * @param {Set<string>} spread
 */
function gistOf(family, spread) {
  const words = split(family).filter((word) => word && !spread.has(word));
  const subjects = words.filter(isSubjectWord);
  return join(distinct(stemsOf(subjects.length ? subjects : words.filter(isStranger))).sort(compareText));
}

/**
 * A twin that stays visible makes a test easy, and no stripper knows every pattern, so this does not rest on one.
 * It hides the family, the same course by lineage, titles with the same gist, and the few other families
 * that have the very same chapters, description or code.
 */
export class Relatives {
  /**
   * @param {Known[]} known
   * @param {string[][]} fingerprints
   */
  constructor(known, fingerprints) {
    const families = groupsOf(known.map((row) => row.title.family));
    this.known = known;
    this.spread = spreadWords(families, known);
    /** @type {string[]} */
    const gists = (this.gists = known.map(() => ""));
    families.forEach((places, family) => {
      const gist = gistOf(family, this.spread) || `=${family}`;
      for (const place of places) gists[place] = gist;
    });
    this.keys = [gists, known.map((row) => row.courseKey), ...fingerprints];
    this.groups = this.keys.map(groupsOf);
    for (const groups of this.groups.slice(2)) {
      for (const [key, places] of groups) {
        if (!key || distinct(places.map((place) => gists[place])).length > RULES.most_twins) groups.delete(key);
      }
    }
    /** @type {Confidence | undefined} */
    this.earned = undefined;
  }

  /** @param {number} place */
  of(place) {
    return distinct(this.groups.flatMap((held, at) => held.get(this.keys[at][place]) ?? [])).sort(
      (one, other) => one - other,
    );
  }

  /**
   * The teams of the visible courses that have the question's gist.
   * @param {Question} question
   */
  twinTeams({ title, hidden }) {
    const [twins, unseen] = [this.groups[0].get(gistOf(title.family, this.spread)) ?? [], new Set(hidden)];
    return distinct(twins.filter((place) => !unseen.has(place)).map((place) => this.known[place].team));
  }

  /** What twins earn by their own record: do the families of one gist share a team? */
  twinLevel() {
    const groups = () => [...this.groups[0].values()].map((places) => places.map((at) => this.known[at]));
    return (this.earned ??= levelByRecord(
      groups()
        .filter((rows) => rows.some((row) => row.title.family !== rows[0].title.family))
        .map((rows) =>
          agreementOf([...new Map(rows.map((row) => [`${row.title.family}\n${row.team}`, row.team])).values()]),
        ),
      false,
    ));
  }
}
