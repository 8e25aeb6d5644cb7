"""`coursematch page`: the course matcher as one HTML file that works offline."""

from pathlib import Path

import click

from coursematch.atomic import check_target, write_atomically
from coursematch.commands.inputs import ANY_PATH, Sources, find_sources, load_inputs, optional_catalogue_options
from coursematch.own_files import check_is_own
from coursematch.page.html import render_page
from coursematch.shipped import shipped_file


@click.command("page")
@optional_catalogue_options
@click.option("--out", type=ANY_PATH, metavar="FILE", required=True, help="The HTML file to write.")
def command(sources: Sources, out: Path) -> None:
    """Write the matcher as one web page that works offline.

    With no CATALOGUE the page holds the made-up one.
    """
    if out.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(f"--out must end in .html, so that a browser opens it; {out} does not.")
    name = sources.catalogue.name if sources.catalogue else "a made-up catalogue"
    is_own = bool(sources.catalogue or sources.settings)
    if sources.catalogue is None and not sources.teams and not sources.chapters_from:
        made_up = shipped_file("fixtures", "catalogue.jsonl")
        if sources.settings is None:
            sources = find_sources(made_up, shipped_file("fixtures", "settings.yaml"))
        sources = sources._replace(catalogue=made_up)
    inputs = load_inputs(sources)
    check_target(out, inputs.paths)
    check_is_own(out, "a page")
    write_atomically(out, render_page(inputs.courses, inputs.settings, name).encode(), inputs=inputs.paths)
    click.echo(f"Wrote {out}. Open it in a browser; it needs no network.")
    if is_own:
        click.echo("It holds your catalogue's ids, titles, teams, chapters and rules, so take care who gets it.")
