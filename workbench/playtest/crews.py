"""Who plays a playtest's batches of games: this process, or a pool of others on this machine."""

from __future__ import annotations

import os
import signal
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from time import perf_counter
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..interrupts import uninterrupted
from ..runtime.errors import RulesError

Result = TypeVar("Result")
_Played = TypeVar("_Played", covariant=True)
_MOST_DEATHS = 3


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


class Crew(Protocol[Result]):
    """Gives back each batch that it takes exactly once, in any order."""

    def room(self) -> int:
        """How many batches it should hold, so that no worker stands idle."""

    def take(self, numbers: range) -> None: ...

    def finished(self, patience: float) -> Iterator[Batch[Result]]:
        """Waits about this many seconds for the first. With no patience, it starts nothing new."""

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


class Solo(Generic[Result]):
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


class Processes(Generic[Result]):
    """A process that dies is replaced, and its batch is played again. A game's number fixes it, so nothing changes.

    Each has a pipe of its own. The standard pools share one, and hang if a worker dies while it is writing.
    """

    def __init__(self, work: Work[Result], jobs: int) -> None:
        self._work, self._jobs = work, jobs
        self._workers: dict[Connection, Process] = {}
        self._playing: dict[Connection, range] = {}
        self._backlog: deque[range] = deque()
        self._deaths: Counter[range] = Counter()

    def room(self) -> int:
        return 2 * self._jobs

    def take(self, numbers: range) -> None:
        self._backlog.append(numbers)
        self._deal()

    def finished(self, patience: float) -> Iterator[Batch[Result]]:
        ready = wait([*self._playing], patience)
        for pipe in [pipe for pipe in self._playing if pipe in ready]:
            with uninterrupted():  # Half a message could never be read.
                answer = self._answer(pipe)
                if patience:
                    self._deal()
            if isinstance(answer, Exception):
                raise answer
            if answer:
                yield answer

    def dismiss(self) -> None:
        for pipe in [*self._workers]:
            self._bury(pipe)

    def _deal(self) -> None:
        while self._backlog and len(self._playing) < self._jobs:
            pipe = next((idle for idle in self._workers if idle not in self._playing), None) or self._hire()
            self._playing[pipe] = self._backlog.popleft()
            with suppress(OSError):  # If the worker has died, that shows when its answer is read.
                pipe.send(self._playing[pipe])

    def _answer(self, pipe: Connection) -> Batch[Result] | Exception | None:
        numbers = self._playing.pop(pipe)
        with suppress(EOFError, OSError):
            answer: Batch[Result] | Exception = pipe.recv()
            return answer
        self._bury(pipe)
        self._deaths[numbers] += 1
        if self._deaths[numbers] == _MOST_DEATHS:
            hint = "if memory ran out, try fewer --jobs"
            return WorkersFailed(f"error: {_MOST_DEATHS} processes died playing {games_named(numbers)}\n  {hint}")
        self._backlog.appendleft(numbers)
        return None

    def _hire(self) -> Connection:
        try:
            ours, theirs = Pipe()
            with theirs, uninterrupted():  # The worker is not yet deaf to Ctrl-C.
                worker = Process(target=_serve, args=(self._work, theirs, ours), daemon=True)
                worker.start()
                self._workers[ours] = worker
        except OSError as failure:
            hint = "try fewer --jobs"
            raise WorkersFailed(f"error: cannot start {self._jobs} processes: {failure.strerror}\n  {hint}") from None
        return ours

    def _bury(self, pipe: Connection) -> None:
        worker = self._workers.pop(pipe)
        worker.kill()
        worker.join()
        pipe.close()


def _serve(work: Work[Result], pipe: Connection, parents_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and only the parent should act on it.
    parents_end.close()  # Then the pipe breaks if the parent dies.
    with suppress(EOFError, OSError):
        while True:
            numbers = pipe.recv()
            try:
                answer: Batch[Result] | Exception = play_batch(work, numbers)
            except Exception as failure:
                answer = failure
            pipe.send(answer)
