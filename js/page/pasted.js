// Finds the courses in pasted text: one title a line, or several columns under a header.

import { oneLine, pastedRows } from "./cells.js";

/** @import { Typed } from "./engine.js" */
/** @typedef {Record<string, string[]>} ColumnNames The headers that each field goes by, as keys, best first. */

/**
 * The column of each field that the header names.
 * @param {string[]} header
 * @param {ColumnNames} names
 */
function columnsIn(header, names) {
  const keys = header.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, ""));
  return new Map(
    Object.entries(names).flatMap(([field, known]) => {
      const key = known.find((name) => keys.includes(name));
      return key === undefined ? [] : [[field, keys.indexOf(key)]];
    }),
  );
}

export class Pasted {
  /**
   * @param {string} text
   * @param {ColumnNames} names
   */
  constructor(text, names) {
    const { rows, joined } = pastedRows(text);
    this.rows = rows;
    this.joined = joined;
    this.first = rows.findIndex((cells) => cells.some(oneLine));
    this.columns = columnsIn(rows[this.first] ?? [], names);
    this.opening = String(rows[this.first]);
    this.looksHeaded = this.columns.has("title");
  }

  /**
   * One course for each row below the header, with an empty title for an empty row.
   * @param {boolean} headed Whether the first filled row is a header.
   * @returns {Typed[]}
   */
  courses(headed) {
    return this.rows.slice(headed ? this.first + 1 : 0).map((cells) => {
      if (!headed || !this.looksHeaded) return { title: oneLine(cells.join(" ")) };
      const named = Object.fromEntries(Array.from(this.columns, ([field, column]) => [field, cells[column] ?? ""]));
      return { ...named, title: oneLine(named.title) };
    });
  }

  /**
   * What may have been read otherwise than it was meant.
   * @param {boolean} headed
   */
  warning(headed) {
    const warnings = [];
    if (this.joined.length) {
      const spans = this.joined.slice(0, 3).map((span) => span.join(" to "));
      warnings.push(
        `Lines ${spans.join(", ")}${this.joined.length > spans.length ? " and others" : ""} are in quotes, and so ` +
          "one cell. If they are separate titles, delete the opening quote.",
      );
    }
    if (!(headed && this.looksHeaded) && this.rows.some((cells) => cells.filter(oneLine).length > 1)) {
      warnings.push("Each line was read as one title: paste the title column alone, or the columns with their header.");
    }
    return warnings.join(" ");
  }
}
