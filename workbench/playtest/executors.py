"""An executor plays a playtest's batches: in this process, on every core (`multicore`), or on a `cluster`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from time import perf_counter
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..runtime.errors import RulesError

Result = TypeVar("Result")
_Played = TypeVar("_Played", covariant=True)


class Work(Protocol[_Played]):
    """Numbered games that any process can play. It is pickled, so it must carry its rules."""

    @property
    def games(self) -> int: ...

    @property
    def largest_batch(self) -> int: ...

    def play(self, numbers: range) -> _Played: ...


class Batch(NamedTuple, Generic[Result]):
    numbers: range
    result: Result
    seconds: float


class Executor(Protocol[Result]):
    """Gives back each batch that it takes exactly once, in any order."""

    def room(self) -> int:
        """How many batches it should hold, so that no worker stands idle."""

    def take(self, numbers: range) -> None: ...

    def finished(self, patience: float) -> Iterator[Batch[Result]]:
        """Waits about this many seconds for the first. With no patience, it gives only what is ready."""

    def dismiss(self) -> None:
        """Drops whatever is still being played."""


class WorkersFailed(RulesError):
    """The workers cannot play the rest of the games."""


def play_batch(work: Work[Result], numbers: range) -> Batch[Result]:
    started = perf_counter()
    return Batch(numbers, work.play(numbers), perf_counter() - started)


def games_named(numbers: range) -> str:
    """People count games from 1."""
    return f"game {numbers.stop:,}" if len(numbers) == 1 else f"games {numbers.start + 1:,} to {numbers.stop:,}"


def usable_cores() -> int:
    """A container or a batch system may allow fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class InProcess(Generic[Result]):
    """The executor for a single job, which starts no process."""

    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self._held: list[range] = []

    def room(self) -> int:
        return 1

    def take(self, numbers: range) -> None:
        self._held.append(numbers)

    def finished(self, patience: float) -> Iterator[Batch[Result]]:
        if patience:
            yield play_batch(self._work, self._held.pop())

    def dismiss(self) -> None:
        self._held.clear()
