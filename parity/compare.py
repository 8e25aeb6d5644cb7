"""Puts cases to the reference and to the port's engines, and stops at the first on which they part."""

import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

from coursematch.differences import Difference, differences
from parity.cases import Case
from parity.engines import Engine, EngineFailure

Reply = dict[str, Any]
# Every thread may come to hold a worker of every engine, which bounds how many are worth starting.
THREADS = min(os.cpu_count() or 1, 8)
# Cases in flight: enough for small ones to keep the other cores busy while a large one is worked on.
WINDOW = 128


class Failure(Exception):
    """The gate fails on `case`: the fields in `differences` differ, or `problem` says what else went wrong."""

    def __init__(
        self, case: Case, engine: Engine, problem: str, differences: list[Difference] | None = None, *, raised: bool
    ) -> None:
        super().__init__(f"{case.name}: {engine.name} {problem}")
        self.case = case
        self.engine = engine
        self.differences = differences or []
        self.raised = raised

    @property
    def answered(self) -> bool:
        """False after a crash or a hang, which would take too long to bring about again and again."""
        return self.raised or bool(self.differences)


def line_from(engine: Engine, case: Case, ask: Callable[[], bytes]) -> bytes:
    try:
        return ask()
    except EngineFailure as error:
        raise Failure(case, engine, str(error), raised=False) from None


def parse_reply(engine: Engine, case: Case, line: bytes) -> Reply:
    """An engine's reply. An exception other than InputError fails the gate even if both languages raise it."""
    try:
        reply = json.loads(line)
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise Failure(case, engine, f"wrote something that is not a reply: {line[:200]!r}", raised=False)
    if "exception" in reply:
        raise Failure(case, engine, f"raised an exception\n{reply['exception']}".rstrip(), raised=True)
    return reply


def agreed_reply(case: Case, asks: dict[Engine, Callable[[], bytes]]) -> Reply:
    """The reply of the first engine, the reference. Raises a Failure unless all the others give it too."""
    reference, *ports = asks
    expected_line = line_from(reference, case, asks[reference])
    expected = parse_reply(reference, case, expected_line)
    for port in ports:
        line = line_from(port, case, asks[port])
        if line != expected_line and (found := list(differences(expected, parse_reply(port, case, line)))):
            raise Failure(case, port, f"differs from {reference.name}", found, raised=False)
    return expected


def failure_on(case: Case, engines: list[Engine]) -> Failure | None:
    try:
        agreed_reply(case, {engine: partial(engine.ask, case) for engine in engines})
    except Failure as failure:
        return failure
    return None


@contextmanager
def running(engines: list[Engine]) -> Iterator[ThreadPoolExecutor]:
    """A pool of threads to ask the engines from. No thread or worker outlives the block."""
    pool = ThreadPoolExecutor(THREADS)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for engine in engines:
            engine.interrupt()
        pool.shutdown()
        for engine in engines:
            engine.close()


def compare(cases: Iterable[Case], engines: list[Engine]) -> Iterator[tuple[Case, Reply]]:
    """Yields each case, in order, with the reply that the engines agree on. The first engine is the reference."""
    in_flight: deque[tuple[Case, dict[Engine, Future[bytes]]]] = deque()

    def oldest() -> tuple[Case, Reply]:
        case, futures = in_flight.popleft()
        return case, agreed_reply(case, {engine: future.result for engine, future in futures.items()})

    with running(engines) as pool:
        for case in cases:
            asked = [engine for engine in engines if engine.fast or not case.fast_engines_only]
            in_flight.append((case, {engine: pool.submit(engine.ask, case) for engine in asked}))
            while in_flight and (len(in_flight) > WINDOW or all(map(Future.done, in_flight[0][1].values()))):
                yield oldest()
        while in_flight:
            yield oldest()
