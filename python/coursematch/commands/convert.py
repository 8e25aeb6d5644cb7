"""`coursematch convert`: prints the courses as they were read."""

import json
import sys

import click

from coursematch.commands.inputs import Sources, catalogue_options, format_option, load_inputs
from coursematch.core.courses import Course


def for_people(course: Course) -> str:
    lines = [course.title if course.id == course.title else f"{course.id}  {course.title}"]
    details = {
        "team": course.team or "(awaiting one)",
        "chapters": " | ".join(course.chapters),
        "created": course.created,
        "description": course.description,
    }
    return "\n    ".join([*lines, *(f"{name}: {value}" for name, value in details.items() if value)])


@click.command("convert")
@catalogue_options
@format_option
def command(sources: Sources, output_format: str) -> None:
    """Print the courses as they were read, with or without teams."""
    inputs = load_inputs(sources, listed_rows=None)
    if inputs.catalogue.date_note:
        click.echo(inputs.catalogue.date_note, err=True)
    for course in inputs.courses:
        sys.stdout.write((json.dumps(course._asdict()) if output_format == "jsonl" else for_people(course)) + "\n")
