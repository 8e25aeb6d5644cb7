// The light build's entry.

import { add, append, fromKeys } from "./collections.js";
import { cleanCourse } from "./courses.js";
import { TABLES } from "./data.js";
import { stemsOf } from "./documents.js";
import { Electorate } from "./electorate.js";
import { sharedWords } from "./evidence.js";
import { entriesOf } from "./lexicon.js";
import { message } from "./messages.js";
import { parseSettings } from "./settings.js";
import { fold, isAscii, isNumber, tidy, wordsOf } from "./text.js";
import { LEVEL_WORDS, NUMERALS, STOP_WORDS } from "./titles.js";

export { InputError } from "./errors.js";
export { Matcher } from "./matcher.js";

/** For the chapter add-on, which so needs no second lexicon, and for js/cli.js. Not part of the API. */
export const internals = {
  Electorate,
  LEVEL_WORDS,
  NUMERALS,
  STOP_WORDS,
  TABLES,
  add,
  append,
  cleanCourse,
  entriesOf,
  fold,
  fromKeys,
  isAscii,
  isNumber,
  message,
  parseSettings,
  sharedWords,
  stemsOf,
  tidy,
  wordsOf,
};
