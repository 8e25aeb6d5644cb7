// Reads JSON and JSON Lines as leniently as Python's reader does.

import { readFileSync } from "node:fs";

import { InputError } from "../dist/coursematch.mjs";

/** @typedef {{ line: number, cells: Record<string, unknown> }} Row */
/** @typedef {{ line: number, cause: string, harmless?: boolean }} Remark A `harmless` row is certainly no course. */

const HOLDS_NOTHING = /^(?:\{\s*\}|\[\s*\])?$/;
const NEEDS_MENDING = /\d{16}|NaN|Infinity|\t|,\s*$/;
const TOKEN = /"(?:[^"\\]|\\.)*"|NaN|-?Infinity|[-\d][\d.eE+-]*|,\s*$/g;

/**
 * A token as strict JSON: a long id keeps its digits, a data frame's NaN is blank, and a last comma goes.
 * @param {string} token
 */
function mended(token) {
  if (token.startsWith('"')) return token.replaceAll("\t", "\\t");
  if (/^-?\d{16,}$/.test(token)) return `"${token}"`;
  if (token.startsWith(",")) return "";
  return /^(?:NaN|-?Infinity)$/.test(token) ? "null" : token;
}

/**
 * The value of the text, or undefined if it is not JSON.
 * @param {string} text
 */
export function parseJson(text) {
  try {
    return JSON.parse(NEEDS_MENDING.test(text) ? text.replace(TOKEN, mended) : text);
  } catch {
    return undefined;
  }
}

/**
 * The text of a file, or of standard input for "-". PowerShell saves UTF-16.
 * @param {string} path
 */
export function readText(path) {
  try {
    const bytes = readFileSync(path === "-" ? 0 : path);
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new InputError(`${path} cannot be read as UTF-8 text: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The objects of a JSON Lines file. Any other line goes to `skipped`.
 * @param {string} path
 * @param {Remark[]} skipped
 */
export function readRows(path, skipped) {
  /** @type {Row[]} */
  const rows = [];
  const lines = readText(path).split(/\r\n?|\n/);
  for (let line = 1; line <= lines.length; line++) {
    const text = lines[line - 1].trim();
    if (HOLDS_NOTHING.test(text)) continue;
    const cells = parseJson(text);
    if (Array.isArray(cells) && cells.every(isObject)) throw needsConverting(path, "a list on one line");
    if (isObject(cells)) rows.push({ line, cells });
    else skipped.push({ line, cause: cells === undefined ? "it is not valid JSON" : "it is not a course" });
  }
  return rows;
}

/**
 * The error for a file that only Python's readers understand.
 * @param {string} path
 * @param {string} holds
 */
export function needsConverting(path, holds) {
  return new InputError(`${path} has ${holds}. Make it one course a line with \`coursematch convert --format jsonl\`.`);
}
