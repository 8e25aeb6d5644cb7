// Turns a pasted list of titles into a table, and copies that table for a spreadsheet.

import { tabSeparated } from "./cells.js";
import { all, blankRow, fill, one, setText } from "./elements.js";
import { Pasted } from "./pasted.js";

/** @import { Answer, Engine } from "./engine.js" */

// Past this many rows a browser's table turns sluggish, and `coursematch check` is the better tool.
const MOST_TITLES = 5000;
// Titles asked at a time, so that a newer list or a keystroke in the form soon gets its turn.
const TITLES_AT_A_TIME = 100;
// Milliseconds without a key before the list is answered.
const SETTLE = 150;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {string} title
 * @param {Answer} answer
 */
function listRow(title, answer) {
  const row = blankRow("list");
  row.hidden = !title;
  if (title) fill(row, "problem" in answer ? { title, reason: answer.problem } : answer);
  return row;
}

/** @param {HTMLElement} row */
function shownCells(row) {
  return Array.from(row.children, (cell) => {
    const parts = cell.children.length ? all(":scope > :not([hidden])", cell) : [cell];
    return row.hidden ? "" : parts.map((part) => part.textContent).join("");
  });
}

/**
 * Takes over every copy that touches the table, by button or by hand, so that no title reaches a sheet as a formula.
 * @param {ClipboardEvent} event
 */
function copyRows(event) {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || one("#sheet").hidden) return;
  const range = selection.getRangeAt(0);
  const rows = all("#sheet tr").filter((row) => range.intersectsNode(row));
  if (!rows.length) return;
  const inOneCell = Array.from(rows[0].children).some((cell) => cell.contains(range.commonAncestorContainer));
  const cells = inOneCell ? [[String(selection)]] : rows.map(shownCells);
  event.clipboardData?.setData("text/plain", tabSeparated(cells));
  event.preventDefault();
}

/** @param {Answer[]} answers */
function listSummary(answers) {
  if (!answers.length) return "";
  const levels = answers.map((answer) => ("team" in answer && answer.confidence) || "with no suggestion");
  const counts = ["High", "Medium", "Low", "with no suggestion"].map(
    (level) => `${levels.filter((other) => other === level).length} ${level}`,
  );
  return `${answers.length} ${answers.length > 1 ? "titles" : "title"}: ${counts.join(", ")}.`;
}

/**
 * @param {HTMLElement[]} rows
 * @param {string} summary
 * @param {string} [warning]
 */
function showList(rows, summary, warning = "") {
  one("#sheet tbody").replaceChildren(...rows);
  one("#sheet").hidden = !rows.length;
  setText(one("#list-status"), summary);
  setText(one("#list-warning"), warning);
}

/** Copies the whole table, if there is one. */
function copyTable() {
  if (one("#sheet").hidden) return;
  getSelection()?.selectAllChildren(one("#sheet table"));
  // Unlike navigator.clipboard, this also works on a page served without HTTPS.
  const copied = document.execCommand("copy");
  if (copied) getSelection()?.removeAllRanges();
  const done = copied ? "Copied." : "It is selected: press Ctrl+C or ⌘C.";
  setText(one("#list-status"), `${done} Paste it into your header row, one row above the first title.`);
}

/** @param {Engine} engine */
export function connectList(engine) {
  const field = /** @type {HTMLTextAreaElement} */ (one("#titles"));
  const copy = /** @type {HTMLButtonElement} */ (one("#copy"));
  const headed = /** @type {HTMLInputElement} */ (one("#headed"));
  let pasted = new Pasted("", engine.catalogue.columns);
  let turn = 0;
  let answered = Promise.resolve();

  /** Shows the answers, unless the list changes first. */
  async function answerList() {
    const mine = ++turn;
    await pause(SETTLE);
    if (mine !== turn) return;
    const courses = pasted.courses(headed.checked);
    if (courses.length > MOST_TITLES) {
      showList([], `That is over ${MOST_TITLES.toLocaleString("en")} lines. Paste fewer, or run coursematch check.`);
      return;
    }
    if (courses.length > TITLES_AT_A_TIME) showList([], "Working on the list…");
    /** @type {Answer[]} */
    const answers = [];
    while (answers.length < courses.length) {
      const next = courses.slice(answers.length, answers.length + TITLES_AT_A_TIME);
      answers.push(...next.map((course) => engine.answer(course)));
      if (answers.length < courses.length) await pause(0);
      if (mine !== turn) return;
    }
    const rows = courses.map(({ title }, place) => listRow(title, answers[place]));
    showList(rows, listSummary(answers.filter((_, place) => courses[place].title)), pasted.warning(headed.checked));
  }

  field.readOnly = false;
  field.addEventListener("input", () => {
    const { opening } = pasted;
    pasted = new Pasted(field.value, engine.catalogue.columns);
    if (pasted.opening !== opening) headed.checked = pasted.looksHeaded;
    // The button works at once, so that Tab reaches it straight after a paste; a click waits for the answers.
    copy.disabled = !pasted.rows.length;
    answered = answerList();
  });
  headed.addEventListener("change", () => (answered = answerList()));
  document.addEventListener("copy", copyRows);
  copy.addEventListener("click", async () => {
    const mine = turn;
    await answered;
    if (mine === turn) copyTable();
  });
}
