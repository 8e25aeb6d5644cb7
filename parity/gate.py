"""The gate's steps. Each prints what it did and returns its problems; a Failure ends the run."""

from collections.abc import Iterable
from pathlib import Path

import click

from coursematch.wording import counted
from parity import goldens
from parity.cases import Case, fixture_cases
from parity.census import Census, answers_of
from parity.compare import Reply, compare
from parity.engines import Engine
from parity.freshness import changed_since_build
from parity.generated.plan import Plan, generated_cases

# A change to the lexicon can move every answer; --update-goldens lists them all.
SHOWN_CHANGES = 10


def check_build(root: Path) -> list[str]:
    changed = changed_since_build(root)
    return [f"The JS build is stale; run `npm run build`. Changed or missing: {', '.join(changed)}"] if changed else []


def compare_aloud(cases: Iterable[Case], engines: list[Engine]) -> dict[str, Reply]:
    """Compares the cases, prints a line on each, and returns the last reply in each mode."""
    replies = {}
    for case, reply in compare(cases, engines):
        left_out = [engine.name for engine in engines if case.fast_engines_only and not engine.fast]
        answers = counted(len(answers_of(reply)), "answer")
        outcome = "the same error" if "error" in reply else f"{answers} identical"
        click.echo(f"{case.name}: {outcome}{''.join(f', without {name}' for name in left_out)}")
        replies[case.mode] = reply
    return replies


def check_fixtures(engines: list[Engine], folder: Path) -> list[str]:
    changes = goldens.changes(goldens.goldens_from(compare_aloud(fixture_cases(), engines)), folder)
    if not changes:
        click.echo("goldens: up to date")
        return []
    heading = "The goldens are stale. If these changes are meant, run `python -m parity --update-goldens`."
    more = [f"and {len(changes) - SHOWN_CHANGES:,} more"] if len(changes) > SHOWN_CHANGES else []
    return ["\n  ".join([heading, *changes[:SHOWN_CHANGES], *more])]


def update_goldens(reference: Engine, folder: Path) -> None:
    files = goldens.goldens_from({case.mode: reply for case, reply in compare(fixture_cases(), [reference])})
    changes = goldens.changes(files, folder)
    goldens.write_goldens(files, folder)
    click.echo("\n".join([*changes, f"Goldens written, with {counted(len(changes), 'change')}."]))


def check_generated(engines: list[Engine], plan: Plan, seed: int) -> list[str]:
    census = Census()
    for case, reply in compare(generated_cases(plan, seed), engines):
        census.add(case, reply)
    totals = f"{census.queries:,} answers on {census.catalogues:,} catalogues"
    click.echo("\n".join([f"generated, seed {seed}: {totals} identical", *census.lines()]))
    problems = [f"The generated cases never reached {trait}." for trait in census.never_seen()]
    if census.queries < plan.least_queries or census.catalogues < plan.least_catalogues:
        problems.append(f"The run needs {plan.least_queries:,} answers on {plan.least_catalogues:,} catalogues.")
    return problems
