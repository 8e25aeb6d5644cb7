// Reads and writes the text that spreadsheets put on the clipboard.

// A spreadsheet quotes a cell that holds a line break or a tab, and some also one that holds a quote.
const CELL = /("([^"]*(?:""[^"]*)*)"|[^\t\n]*)(\t|\n|$)/gy;
// What a spreadsheet would take for a formula, or for a number or date such as 007 or 1/2.
const NOT_TEXT = /^[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\d\s.,/:%$()-]+$/;

/**
 * The cells of pasted text, row by row. Empty rows stay, so that the copied table lines up with the pasted one.
 * `joined` has the first and last line of each cell that runs over several.
 * @param {string} text
 */
export function pastedRows(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const joined = [];
  let line = 1;
  for (const [, written, quoted, end] of text.matchAll(CELL)) {
    const breaks = written.split("\n").length - 1;
    if (breaks) joined.push([line, line + breaks]);
    line += breaks;
    rows[rows.length - 1].push(/[\t\n]|""/.test(quoted ?? "") ? quoted.replaceAll('""', '"') : written);
    if (end === "\n") {
      rows.push([]);
      line += 1;
    }
  }
  while (rows.length && !oneLine(rows[rows.length - 1].join(""))) rows.pop();
  return { rows, joined };
}

/** @param {string} text */
export function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}

/** @param {string} text */
function asCell(text) {
  const plain = oneLine(text);
  const guarded = NOT_TEXT.test(plain) ? `'${plain}` : plain;
  return guarded.includes('"') ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** @param {string[][]} rows */
export function tabSeparated(rows) {
  return rows.map((cells) => cells.map(asCell).join("\t")).join("\n");
}
