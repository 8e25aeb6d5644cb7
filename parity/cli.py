"""`python -m parity`: chooses the steps, and gives the verdict."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from coursematch import InputError
from coursematch.cli import BadInput
from parity import command_names, commands, gate, paths
from parity.cases import catalogue_cases, read_case
from parity.compare import Failure
from parity.engines import EngineFailure, port_engines, reference_engine
from parity.failures import describe, save_case, smallest_failure
from parity.generated.plan import DEFAULT, LONG

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def problems_in(
    catalogues: tuple[Path, ...], settings: Path | None, replay: Path | None, seed: int, *, long: bool
) -> Iterator[str]:
    given = [case for path in catalogues for case in catalogue_cases(path, settings)]
    if replay:
        given.append(read_case(replay))
    yield from gate.check_build(paths.ROOT)
    engines = [reference_engine(), *port_engines()]
    click.echo(f"Comparing Python with {', '.join(engine.name for engine in engines[1:])}")
    if given:
        gate.compare_aloud(given, engines)
    else:
        yield from gate.check_generated(engines, LONG if long else DEFAULT, seed)
        yield from gate.check_fixtures(engines, paths.GOLDENS)
        yield from commands.check_commands(seed)


def explained(failure: Failure, replay: Path | None) -> str:
    if replay:
        return describe(failure, replay)
    click.echo(f"Shrinking the failure on {failure.case.name}...")
    smallest = smallest_failure(failure, reference_engine())
    return describe(smallest, save_case(smallest.case, paths.FAILURES))


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--catalogue",
    "catalogues",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="Compare on this catalogue instead, hiding each course in turn. Can be repeated.",
)
@click.option("--settings", type=FILE, help="The settings for --catalogue.")
@click.option("--seed", type=int, default=0, help="Generate other cases than the usual ones.")
@click.option("--long", is_flag=True, help="Generate at least 100,000 queries over 1,000 catalogues.")
@click.option("--replay", type=FILE, help="Compare on a case that a failure saved.")
@click.option("--update-goldens", is_flag=True, help="Rewrite the goldens from the reference, and list the changes.")
def main(
    catalogues: tuple[Path, ...],
    settings: Path | None,
    seed: int,
    long: bool,
    replay: Path | None,
    update_goldens: bool,
) -> None:
    """Prove that the Python reference and the JavaScript port give identical answers."""
    if sum(map(bool, [catalogues, replay, update_goldens, long or seed])) > 1:
        raise click.UsageError("Give only one of --catalogue, --replay, --update-goldens, and --long or --seed.")
    if settings and not catalogues:
        raise click.UsageError("--settings needs a --catalogue.")
    passed = True
    try:
        if update_goldens:
            gate.update_goldens(reference_engine(), paths.GOLDENS)
            command_names.write_names(paths.ROOT)
            return
        for problem in problems_in(catalogues, settings, replay, seed, long=long):
            click.echo(problem)
            passed = False
    except InputError as error:
        raise BadInput(str(error)) from error
    except Failure as failure:
        click.echo(explained(failure, replay))
        passed = False
    except EngineFailure as failure:
        click.echo(str(failure))
        passed = False
    click.echo("The parity gate passed." if passed else "The parity gate FAILED.")
    sys.exit(0 if passed else 1)
