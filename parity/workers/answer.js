/** Answers requests with the port, in any engine; reference.py is its twin. */

/** @typedef {{ Matcher: any, InputError: any, ChapterRung?: any }} Port */

/**
 * Any other exception goes on up, and fails the gate.
 * @param {Port} port
 * @param {unknown} error
 */
function refusal(port, error) {
  if (error instanceof Error && error.name === "InputError" && error instanceof port.InputError) {
    return { error: error.message };
  }
  throw error;
}

/**
 * @param {Port} port
 * @param {any} matcher
 * @param {Record<string, unknown>} query
 */
function suggest(port, matcher, { title, chapters, code, description, source }) {
  try {
    return matcher.suggest(title, chapters, { code, description, source });
  } catch (error) {
    return refusal(port, error);
  }
}

/**
 * Asks about each known course with one of these titles: hidden alone, then with its family if it has one.
 * @param {any} matcher
 * @param {string[]} titles
 */
function hideInTurn(matcher, titles) {
  const wanted = new Set(titles);
  const [labels, places, masks] = /** @type {any[][]} */ ([[], [], []]);
  for (const [place, row] of matcher.known.entries()) {
    if (!wanted.has(row.course.title)) continue;
    const family = matcher.relatives(place);
    for (const [mask, hidden] of Object.entries({ alone: [place], family }).slice(0, family.length)) {
      labels.push({ mask, filed_under: row.team });
      places.push(place);
      masks.push(hidden);
    }
  }
  const suggestions = matcher.explain(matcher.holdOut(places, masks, [], { refit: false }));
  return labels.map((label, at) => ({ ...label, ...suggestions[at] }));
}

/**
 * @param {Port} port
 * @param {any} request
 */
function answer(port, request) {
  let matcher;
  try {
    matcher =
      request.mode === "chapters"
        ? new port.Matcher(request.rows, request.settings, { chapters: port.ChapterRung })
        : new port.Matcher(request.rows, request.settings);
  } catch (error) {
    return refusal(port, error);
  }
  return {
    skipped: matcher.skipped,
    ignored: matcher.ignored.map((/** @type {any} */ course) => course.id),
    teams: matcher.teams,
    signals: matcher.signals,
    dressing: matcher.dressing(),
    calibration: matcher.calibrationData(),
    check: matcher.check(),
    suggest: request.queries.map((/** @type {any} */ query) => suggest(port, matcher, query)),
    hidden: hideInTurn(matcher, request.hidden),
  };
}

/**
 * JSON would pass these off as null or 0, or drop them.
 * @param {string} key
 * @param {unknown} value
 */
function plainData(key, value) {
  if (value === undefined || (typeof value === "number" && (!Number.isFinite(value) || Object.is(value, -0)))) {
    throw new TypeError(`the field "${key}" is undefined, not finite or -0`);
  }
  return value;
}

/**
 * @param {Port} port
 * @param {string} line
 */
export function answerLine(port, line) {
  let reply;
  try {
    reply = JSON.stringify(answer(port, JSON.parse(line)), plainData);
  } catch (error) {
    reply = JSON.stringify({ exception: `${error}\n${error instanceof Error ? error.stack : ""}` });
  }
  return reply.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
