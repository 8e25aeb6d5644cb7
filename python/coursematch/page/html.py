"""Puts the template, the JS build and a catalogue together as one HTML file that works offline."""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from coursematch.core.courses import Course
from coursematch.core.errors import InputError
from coursematch.core.matcher import Matcher
from coursematch.core.sameness import one_per_course
from coursematch.core.settings import Settings
from coursematch.core.text import tidy
from coursematch.for_javascript import build_scripts, portable
from coursematch.page.examples import examples_for
from coursematch.reading.columns import PLAIN, candidates
from coursematch.reading.settings_file import reading_settings
from coursematch.shipped import shipped_file

# What would end a script element early, or keep it from ending.
SCRIPT_BREAK = re.compile(r"<(?=/script|!--)", re.IGNORECASE)


def inline(script: str) -> Markup:
    return Markup(SCRIPT_BREAK.sub(r"\\x3c", script))


def allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def policy_for(scripts: list[Markup], style: str) -> str:
    """A Content-Security-Policy under which nothing loads or connects, and only these scripts and style apply."""
    return (
        f"default-src 'none'; script-src {' '.join(map(allowed, scripts))}; style-src {allowed(style)}; "
        "base-uri 'none'; form-action 'none'"
    )


def embedded(matcher: Matcher, settings: Mapping[str, object], details: list[str]) -> dict[str, object]:
    """The data that the page holds: only what matching reads."""
    known = [course for course in matcher.courses if course.team]
    named = reading_settings(settings).columns
    return {
        "columns": {field: candidates(field, PLAIN, named, "catalogue") for field in ["title", *details]},
        "calibration": matcher.calibration_data(),
        "rows": [{"id": c.id, "title": c.title, "team": c.team, "chapters": c.chapters} for c in known],
        "settings": {key: value for key, value in portable(settings).items() if key in Settings._fields},
    }


def render_page(courses: Sequence[Course], settings: Mapping[str, object], name: str) -> str:
    """The page's HTML. `name` is what the page calls the catalogue."""
    has_chapters = any(course.chapters for course in courses if course.team)
    matcher = Matcher(courses, settings, chapters=has_chapters)
    if not matcher.known:
        raise InputError("No course has a team that can be suggested. Add a team column, or join one with --teams.")
    details = ["chapters"] * has_chapters
    examples = examples_for(matcher)
    script = inline(shipped_file("js", "page.js").read_text(encoding="utf-8"))
    style = Markup(shipped_file("page_assets", "page.css").read_text(encoding="utf-8"))
    builds = list(map(inline, build_scripts(chapters=has_chapters)))
    templates = Environment(
        loader=FileSystemLoader(shipped_file("page_assets", "")), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template("page.html.jinja").render(
        name=tidy(name),
        course_count=len(one_per_course(matcher.known)),
        team_count=len({row.team for row in matcher.known}),
        details=details,
        has_word_rules=bool(matcher.settings.word_rules),
        examples=examples,
        opening=examples[0],
        catalogue=embedded(matcher, settings, details),
        builds=builds,
        script=script,
        style=style,
        policy=policy_for([*builds, script], style),
    )
