"""Puts the JS build, the user's settings and the Sheets function together in one file."""

import hashlib
import json
from collections.abc import Mapping
from importlib.metadata import version
from typing import NamedTuple

from coursematch.for_javascript import build_scripts, portable
from coursematch.shipped import shipped_file

# Hexadecimal digits of the content's hash, which tell two bundles of one release apart.
STAMP_DIGITS = 12
# Characters of the settings on one line.
SETTINGS_WIDTH = 100
HEADER = """// coursematch bundle %s
// To change the settings, run `coursematch bundle` again. Edits made here are not checked.
//
// Google Sheets: paste all of this into Extensions > Apps Script, then type =COURSEMATCH(A2:A, B2:B) in the sheet,
//   naming its columns of titles and teams.
// Apps Script:   coursematchBundle.matcher(rows).check()
// Node:          require("./this-file.cjs").matcher(rows).check()

"""
ENTRY = """
var coursematchBundle = {
  version: %s,
  settings: JSON.parse(%s),
  InputError: coursematch.InputError,
  chapters: %s,
  matcher: (rows) =>
    new coursematch.Matcher(rows, coursematchBundle.settings, { chapters: coursematchBundle.chapters }),
};
// Node may load this file as CommonJS or, under another name, as an ES module, which sees only the global.
if (typeof module === "object") module.exports = coursematchBundle;
else if (typeof globalThis === "object") globalThis.coursematchBundle = coursematchBundle;

"""


class Bundle(NamedTuple):
    """The file's bytes, its version, and whether it has the chapter add-on."""

    data: bytes
    stamp: str
    chapters: bool


def string_literal(text: str) -> str:
    """The text as a JavaScript expression in short ASCII lines, with no < that could end a page's script element."""
    pieces = (text[start : start + SETTINGS_WIDTH] for start in range(0, len(text), SETTINGS_WIDTH))
    return " +\n    ".join(map(json.dumps, pieces)).replace("<", "\\u003c")


def make_bundle(settings: Mapping[str, object], *, chapters: bool = False) -> Bundle:
    """The light build, or with `chapters` the add-on too, followed by the settings and the Sheets function."""
    builds = "".join(build_scripts(chapters=chapters))
    sheets = shipped_file("hosts", "sheets.js").read_text("ascii")
    # One string to parse: in an object literal, a key named __proto__ would not be data.
    literal = string_literal(json.dumps(portable(settings)))
    digest = hashlib.sha256((builds + ENTRY + literal + sheets).encode("ascii")).hexdigest()
    stamp = f"{version('coursematch')}+{digest[:STAMP_DIGITS]}"
    entry = ENTRY % (string_literal(stamp), literal, "coursematchChapters.ChapterRung" if chapters else "undefined")
    return Bundle((HEADER % stamp + builds + entry + sheets).encode("ascii"), stamp, chapters)
