"""Puts the JS build, the user's settings and the Sheets function together in one file."""

import hashlib
import json
from collections.abc import Mapping
from importlib.metadata import version
from typing import NamedTuple

from coursematch.shipped import shipped_file

# Hexadecimal digits of the content's hash, which tell two bundles of one release apart.
STAMP_DIGITS = 12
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
  matcher: (rows) => new coursematch.Matcher(rows, coursematchBundle.settings),
};
// Node may load this file as CommonJS or, under another name, as an ES module, which sees only the global.
if (typeof module === "object") module.exports = coursematchBundle;
else if (typeof globalThis === "object") globalThis.coursematchBundle = coursematchBundle;

"""


class Bundle(NamedTuple):
    data: bytes
    stamp: str


def string_literal(text: str) -> str:
    """ASCII, and with no < that could end a page's script element."""
    return json.dumps(text).replace("<", "\\u003c")


def make_bundle(settings: Mapping[str, object]) -> Bundle:
    """The settings go in as one string to parse: in an object literal, a key named __proto__ would not be data."""
    script = shipped_file("js", "coursematch.js").read_text("ascii")
    sheets = shipped_file("hosts", "sheets.js").read_text("ascii")
    literal = string_literal(json.dumps(settings))
    digest = hashlib.sha256((script + ENTRY + literal + sheets).encode("ascii")).hexdigest()
    stamp = f"{version('coursematch')}+{digest[:STAMP_DIGITS]}"
    text = HEADER % stamp + script + ENTRY % (string_literal(stamp), literal) + sheets
    return Bundle(text.encode("ascii"), stamp)
