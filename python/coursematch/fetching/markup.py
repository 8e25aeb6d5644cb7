"""The text in an LMS's HTML."""

import html
import re

from coursematch.core.text import tidy

TAG = re.compile(r"<[a-zA-Z/!][^<>]*>")
# A syllabus runs to many pages, of which matching reads only the start.
TEXT_LENGTH = 1000


def html_text(value: object) -> str:
    return tidy(html.unescape(TAG.sub(" ", value)))[:TEXT_LENGTH] if isinstance(value, str) else ""
