"""`coursematch demo`: the main job on the made-up catalogue."""

import json

import click

from coursematch.commands.inputs import find_sources, format_option, load_inputs
from coursematch.commands.terminal import in_brief, in_full
from coursematch.core.matcher import Matcher
from coursematch.review.summary import summary
from coursematch.shipped import shipped_file


@click.command("demo")
@format_option
def command(output_format: str) -> None:
    """Check the new courses of a made-up catalogue."""
    sources = find_sources(shipped_file("fixtures", "catalogue.jsonl"), shipped_file("fixtures", "settings.yaml"))
    inputs = load_inputs(sources)
    suggestions = Matcher(inputs.courses, inputs.settings).check()
    if output_format == "jsonl":
        click.echo("\n".join(map(json.dumps, suggestions)))
        return
    misleading = next(s for s in suggestions if s["team"] and s["word_rule"] not in (None, s["team"]))
    paragraphs = [
        "The new courses of a made-up catalogue, as `coursematch check` lists them:",
        *map(in_brief, suggestions),
        summary(suggestions),
        "One that the old word rule gets wrong, as `coursematch suggest` shows it:",
        in_full(misleading),
        "To run it on your own courses: coursematch check YOUR-EXPORT.csv",
    ]
    click.echo("\n\n".join(paragraphs))
