"""`coursematch check`: a suggestion for every course that has no team."""

import json
from pathlib import Path

import click

from coursematch.commands.inputs import (
    ANY_PATH,
    Inputs,
    Sources,
    catalogue_options,
    format_option,
    load_inputs,
    no_chapters_option,
)
from coursematch.commands.terminal import in_brief
from coursematch.core.errors import InputError
from coursematch.core.matcher import Matcher
from coursematch.core.settings import parse_settings
from coursematch.core.suggestion import Suggestion
from coursematch.review.summary import summary
from coursematch.wording import counted


def check_out(out: Path, sources: Sources) -> None:
    """Says what is wrong with --out before any reading."""
    from coursematch.atomic import same_file
    from coursematch.review.sheet import check_sheet_path

    teams = sources.teams
    other_inputs = [path for path in (sources.catalogue, sources.settings, sources.chapters_from) if path]
    for path in teams:
        if path == out or same_file(path, out):
            raise InputError(
                f"{out} is both --teams and --out, and an input is never overwritten. If it is your review sheet, "
                f"put --use-decisions in place of --teams {path}: the sheet is then updated, and its decisions count. "
                "Otherwise name another file for --out."
            )
    for path in (*teams, *other_inputs):
        if same_file(path, out.parent):
            raise InputError(
                f"The files in {path} are input, which is never overwritten. Put {out.name} in another folder."
            )
    check_sheet_path(out, other_inputs)


def save_sheet(out: Path, suggestions: list[Suggestion], inputs: Inputs, use_decisions: bool) -> str:
    """Returns a line on what the sheet now holds."""
    from coursematch.review.sheet import write_review_sheet

    rows = write_review_sheet(out, suggestions, inputs.courses, parse_settings(inputs.settings), inputs=inputs.paths)
    decided = [row for row in rows if row.is_decided]
    line = f"Wrote {out}: {counted(sum(row.is_open for row in rows), 'row')} to decide"
    line += f", {counted(len(decided), 'decision')} kept." if decided else "."
    if unused := sum(row.is_waiting for row in decided):
        advice = "The remarks above say why." if use_decisions else "Add --use-decisions to count them."
        line += f" Not counted as evidence: {unused:,}. {advice}"
    return line


@click.command("check")
@catalogue_options
@no_chapters_option
@click.option(
    "--out",
    type=ANY_PATH,
    metavar="FILE",
    help="Write a review sheet, .xlsx or .csv. An old one is updated, and keeps its decisions and notes.",
)
@click.option("--use-decisions", is_flag=True, help="Count the decisions on the --out sheet as evidence.")
@format_option
def command(sources: Sources, no_chapters: bool, out: Path | None, use_decisions: bool, output_format: str) -> None:
    """Suggest a team for every course that has none."""
    if sources.is_daily and sources.review and not out:
        out, use_decisions = sources.review, True
    if out:
        check_out(out, sources)
    elif use_decisions:
        raise click.UsageError("--use-decisions needs --out. To read a review sheet and write none, use --teams.")
    inputs = load_inputs(sources._replace(review=out) if use_decisions else sources, fetch=True)
    if out and use_decisions:
        inputs.paths.remove(out)
    any_new = any(course.team is None for course in inputs.courses)
    suggestions = Matcher(inputs.courses, inputs.settings, chapters=not no_chapters).check() if any_new else []
    saved = [save_sheet(out, suggestions, inputs, use_decisions)] if out else []
    if output_format == "jsonl":
        click.echo("".join(f"{json.dumps(suggestion)}\n" for suggestion in suggestions), nl=False)
    elif not out:
        click.echo("".join(f"{in_brief(suggestion)}\n\n" for suggestion in suggestions), nl=False)
    click.echo("\n".join([summary(suggestions), *saved]), err=output_format == "jsonl")
