"""The arguments and options that the commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from coursematch.commands.inputs import DAILY_SETTINGS, Setup, find_setup

ANY_PATH = click.Path(path_type=Path, readable=False)
NO_CATALOGUE = (
    f"Name a CATALOGUE, or work in a folder whose {DAILY_SETTINGS} names one under `inputs`. "
    "`coursematch init` writes that file."
)


def setup_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes `setup`, for a command that declares its own `catalogue` argument."""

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
        found = find_setup(catalogue, settings)
        function(found._replace(teams=found.teams + teams, chapters_from=chapters_from or found.chapters_from), **rest)

    return gathered


def optional_catalogue_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes `setup`, whose catalogue is None when neither the arguments nor the settings name one."""
    return click.argument("catalogue", type=ANY_PATH, required=False)(setup_options(function))


def needs_catalogue(function: Callable[..., None]) -> Callable[..., None]:
    """Refuses a `setup` that has no catalogue."""

    @wraps(function)
    def checked(setup: Setup, **options: Any) -> None:
        if setup.catalogue is None:
            raise click.UsageError(NO_CATALOGUE)
        function(setup, **options)

    return checked


def catalogue_options(function: Callable[..., None]) -> Callable[..., None]:
    """Passes `setup`, which always has a catalogue."""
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
