"""`coursematch suggest`: one title's suggestion with all its evidence."""

import json

import click

from coursematch.commands.inputs import Sources, catalogue_options, format_option, load_inputs, no_chapters_option
from coursematch.commands.terminal import in_full
from coursematch.core.matcher import Matcher


@click.command("suggest")
@catalogue_options
@click.argument("title")
@click.option("--chapter", "chapters", metavar="TEXT", multiple=True, help="One of its chapters. Can be repeated.")
@no_chapters_option
@format_option
def command(sources: Sources, title: str, chapters: tuple[str, ...], no_chapters: bool, output_format: str) -> None:
    """Suggest a team for one title, and show the evidence."""
    inputs = load_inputs(sources)
    suggestion = Matcher(inputs.courses, inputs.settings, chapters=not no_chapters).suggest(title, chapters)
    click.echo(json.dumps(suggestion) if output_format == "jsonl" else in_full(suggestion))
