// The light build's entry.

import { remembered } from "./collections.js";
import { cleanCourse } from "./courses.js";
import { TABLES } from "./data.js";
import { stemsOf } from "./documents.js";
import { message } from "./messages.js";
import { PassageSignal } from "./passages.js";
import { parseSettings } from "./settings.js";
import { fold, tidy } from "./text.js";

export { InputError } from "./errors.js";
export { Matcher } from "./matcher.js";

/** For the chapter add-on, which so needs no second lexicon, and for js/cli.js. Not part of the API. */
export const internals = {
  PassageSignal,
  TABLES,
  cleanCourse,
  fold,
  message,
  parseSettings,
  remembered,
  stemsOf,
  tidy,
};
