// Learns which whole pieces are dressing, from the courses that each stands beside.

import { append, chained, counted, ensure, remembered } from "./collections.js";
import { isMute, isName, lookOf } from "./phrases.js";
import { addTeams, judgePiece, keysIn, nameFrom, recordOf } from "./records.js";

/** @import { Look } from "./phrases.js" */
/** @import { Names, Teams, Verdict } from "./records.js" */

const MOST_TWINS = 40;

/**
 * The pieces that are a whole name somewhere, labels aside, and so are a course whatever they look like.
 * @param {string[][]} names
 */
function lonePieces(names) {
  const telling = names.map((keys) => (keys.length === 1 ? keys : keys.filter((key) => !isMute(lookOf(key)))));
  return new Set(chained(telling.filter((keys) => keys.length === 1)));
}

/**
 * The verdict on each piece that has one.
 * @param {Names} names
 * @param {boolean} ofShells
 */
export function learnPieces(names, ofShells) {
  const all = [...names.keys()].map(keysIn);
  const alone = lonePieces(all);
  const uses = counted(chained(all.filter((keys) => keys.length > 1)));

  /** @type {(key: string) => Look} */
  const lookHere = remembered((key) => {
    const look = lookOf(key);
    return alone.has(key) && !isMute(look) && !isName(look) && look !== "general" ? "subject" : look;
  });

  /** @type {Map<string, Map<string, Teams>>} The teams of what is left of a name, under each piece beside it. */
  const byRest = new Map();
  /** @type {Map<string, [string, Map<string, Teams>][]>} */
  const rests = new Map();
  [...names.values()].forEach((teams, place) => {
    const keys = all[place];
    const looks = keys.length > 1 ? keys.map(lookHere) : [];
    const courses = keys.filter((_, at) => looks[at] === "subject");
    looks.forEach((look, at) => {
      // Of two pieces that both look like a course, only the commoner can be the dressing.
      const isBeside = courses.some(
        (course) => look !== "subject" || Number(uses.get(course)) < Number(uses.get(keys[at])),
      );
      if (!isBeside || isMute(look)) return;
      const rest = nameFrom(keys.filter((_, other) => other !== at));
      const beside = ensure(byRest, rest, () => new Map());
      if (!beside.has(keys[at])) append(rests, keys[at], [rest, beside]);
      addTeams(beside, keys[at], teams);
    });
  });

  /** @type {(key: string, rest: string, beside: Map<string, Teams>) => Teams | undefined} Beside another piece counts, unless the key may be the course. */
  function without(key, rest, beside) {
    const own = names.get(rest);
    if (beside.size === 1 || lookHere(key) === "subject" || (lookHere(key) === "everyday" && !ofShells)) return own;
    const others = new Set(own);
    if (beside.size <= MOST_TWINS)
      beside.forEach((teams, other) => other === key || teams.forEach((team) => others.add(team)));
    return [...others];
  }

  /** @type {Map<string, Verdict>} */
  const verdicts = new Map();
  rests.forEach((held, key) => {
    if (held.length > 1 || lookHere(key) !== "subject" || names.has(held[0][0])) {
      const record = recordOf(held.map(([rest, beside]) => [beside.get(key) ?? [], without(key, rest, beside)]));
      const verdict = judgePiece(record, lookHere(key), (100 * held.length) / names.size, ofShells);
      if (verdict) verdicts.set(key, verdict);
    }
  });
  return verdicts;
}
