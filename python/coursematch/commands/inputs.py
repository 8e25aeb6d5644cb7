"""The arguments and the loading that every command with a catalogue shares."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from coursematch.atomic import same_file
from coursematch.core.courses import Course
from coursematch.core.errors import InputError
from coursematch.reading.accounting import describe_accounts
from coursematch.reading.catalogue import Catalogue, read_catalogue
from coursematch.reading.settings_file import Lms, named_inputs, read_settings

if TYPE_CHECKING:
    from coursematch.review.decisions import Review

Function = TypeVar("Function", bound=Callable[..., Any])

DAILY_SETTINGS = Path("coursematch.yaml")
# A daily log lists this many rows for each cause; `convert` lists them all.
LISTED_ROWS = 20
NO_CATALOGUE = (
    f"Name a CATALOGUE, or work in a folder whose {DAILY_SETTINGS} names one under `inputs`. "
    "`coursematch init` writes that file."
)
NO_TEAM = (
    "No course has a team. Give your team sheet with --teams, or name the export's column in the settings, "
    'as in "columns: {team: My column}". To start from nothing, list the names of your teams under "teams:".'
)
NO_TEAM_JOINED = "No course has a team. Check that the team sheet is filled in, and has the export's ids or titles."
ANY_PATH = click.Path(path_type=Path, readable=False)


class EmptyExport(click.ClickException):
    exit_code = 3


class Sources(NamedTuple):
    """What a command is to read, from its arguments and from the settings' `inputs`."""

    catalogue: Path | None
    settings: Path | None
    rules: dict[str, Any]  # the settings as plain data, without `inputs`
    teams: tuple[Path, ...] = ()
    chapters_from: Path | None = None
    review: Path | None = None  # the sheet whose decisions count; it may not exist yet
    lms: Lms | None = None
    is_daily: bool = False  # no CATALOGUE was typed, so `check` may fetch from `lms` and write `review`


class Inputs(NamedTuple):
    """What a command has read, with the team sheets and decisions applied to the courses."""

    courses: list[Course]
    settings: dict[str, Any]  # holds no path or address, so it may go into a bundle, a page or a ledger
    paths: list[Path]  # every file read, so that no writer replaces one
    catalogue: Catalogue
    name: str = ""  # the export's, without its folder
    review: "Review | None" = None


def read_sources(catalogue: Path | None, settings: Path) -> Sources:
    """The settings, with their `inputs` unless `catalogue` is another export than the one that those belong to."""
    raw = read_settings(settings)
    rules = {key: value for key, value in raw.items() if key != "inputs"}
    named = named_inputs(raw, settings.parent)
    if named is None or (catalogue and not same_file(catalogue, named.export)):
        return Sources(catalogue, settings, rules)
    return Sources(named.export, settings, rules, named.teams, named.chapters, named.review, named.lms, not catalogue)


def find_sources(catalogue: Path | None, settings: Path | None) -> Sources:
    """The folder's own settings stand in for --settings, but only for the export that they name."""
    if settings:
        return read_sources(catalogue, settings)
    if DAILY_SETTINGS.is_file():
        found = read_sources(None, DAILY_SETTINGS)
        if found.catalogue and (catalogue is None or same_file(catalogue, found.catalogue)):
            return found._replace(is_daily=catalogue is None)
        unnamed = f"does not name {catalogue} under" if catalogue else "has no"
        advice = f"For its rules, add --settings {DAILY_SETTINGS}."
        click.echo(f"{DAILY_SETTINGS} is not used, as it {unnamed} `inputs`. {advice}", err=True)
    return Sources(catalogue, None, {})


def source_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes `sources`, for a command that declares its own `catalogue` argument."""

    @click.option(
        "--settings",
        type=ANY_PATH,
        metavar="FILE",
        help=f"Your inputs, rules and column names, in YAML.  [default: {DAILY_SETTINGS}, for the export it names]",
    )
    @click.option(
        "--teams",
        type=ANY_PATH,
        metavar="FILE",
        multiple=True,
        help="A team sheet or a filled-in review sheet, joined by id. Can be repeated: later files win.",
    )
    @click.option(
        "--chapters-from",
        type=ANY_PATH,
        help="A sheet of one chapter a row, saved replies of an LMS, or a folder of Common Cartridges.",
    )
    @wraps(function)
    def gathered(
        catalogue: Path | None, settings: Path | None, teams: tuple[Path, ...], chapters_from: Path | None, **rest: Any
    ) -> None:
        found = find_sources(catalogue, settings)
        function(found._replace(teams=found.teams + teams, chapters_from=chapters_from or found.chapters_from), **rest)

    return gathered


def optional_catalogue_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes `sources`, whose catalogue is None when neither the arguments nor the settings name one."""
    return click.argument("catalogue", type=ANY_PATH, required=False)(source_options(function))


def needs_catalogue(function: Callable[..., None]) -> Callable[..., None]:
    @wraps(function)
    def checked(sources: Sources, **options: Any) -> None:
        if sources.catalogue is None:
            raise click.UsageError(NO_CATALOGUE)
        function(sources, **options)

    return checked


def catalogue_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes `sources`, which always has a catalogue."""
    return optional_catalogue_options(needs_catalogue(function))


no_chapters_option = click.option(
    "--no-chapters", is_flag=True, help="Ignore chapters, as the light JavaScript build does."
)
format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "jsonl"], case_sensitive=False),
    default="text",
    show_default=True,
    help="text is for people; jsonl prints only data.",
)


def read_courses(export: Path, sources: Sources) -> Inputs:
    """The export with its team sheets, chapters and decisions."""
    if sources.lms and not export.exists():
        raise InputError(f"The courses have not been fetched into {export} yet. Run `coursematch check` first.")
    read = read_catalogue(export, settings=sources.rules, teams=sources.teams, chapters_from=sources.chapters_from)
    review = None
    if sources.review and read.courses:
        from coursematch.review.decisions import read_review

        review = read_review(sources.review, read, sources.rules)
        read = review.catalogue
    paths = [*read.paths, *filter(None, [sources.settings, sources.review])]
    return Inputs(read.courses, sources.rules, paths, read, export.absolute().name, review)


def load_inputs(
    sources: Sources, *, fetch: bool = False, listed_rows: int | None = LISTED_ROWS, counts_teams: bool = True
) -> Inputs:
    """The courses and settings, with the accounting printed to standard error. No catalogue gives no courses.

    With `fetch`, a daily run first renews the export from the LMS that the settings name.
    """
    if sources.catalogue is None:
        if sources.teams or sources.chapters_from:
            raise click.UsageError("--teams and --chapters-from need a CATALOGUE to join to.")
        return Inputs([], sources.rules, [sources.settings] if sources.settings else [], Catalogue([], [], None, []))
    if fetch and sources.lms and sources.is_daily:
        from coursematch.commands.fetch import refresh

        refresh(sources.lms.name, sources.lms.url, sources.lms.account, sources.catalogue)
    inputs = read_courses(sources.catalogue, sources)
    read = inputs.catalogue
    lines = read.describe(listed_rows) if counts_teams else describe_accounts(read.accounts, listed_rows)
    click.echo("\n".join(lines), err=True)
    if not read.courses:
        raise EmptyExport(
            f"The export is empty: {sources.catalogue} holds no course. Check that the export ran, and try again."
        )
    if counts_teams and not sources.rules.get("teams") and not any(course.team for course in read.courses):
        click.echo(NO_TEAM_JOINED if sources.teams else NO_TEAM, err=True)
    return inputs
