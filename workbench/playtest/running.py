"""Cuts a playtest into batches, has an executor play them, and hands the results over in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import Generic

from ..extras import require
from ..interrupts import uninterrupted
from .executors import Batch, Executor, InProcess, Result, Work, WorkersFailed, usable_cores

__all__ = ["Work", "WorkersFailed", "playing", "run"]

# Long enough to hide the cost of sending a batch, and short enough that Ctrl-C loses little.
_BATCH_SECONDS = 0.25
# Results wait in memory behind a slow batch, so the executor may get only this many loads ahead of it.
_LOADS_AHEAD = 16
_REFRESH_SECONDS = 0.2
# Summing a batch of a game with many cards takes long even for one game. So batches are doubled while that pays.
_PAYS, _SLOW_GAME_SECONDS = 0.7, 2.0


def run(
    work: Work[Result], absorb: Callable[[Result], None], *, jobs: int | None = None, cluster: str | None = None
) -> int:
    """Plays the games with no show of progress. It gives how many, which is short after Ctrl-C."""
    played = 0
    with suppress(KeyboardInterrupt):
        for played in playing(work, absorb, jobs=jobs, cluster=cluster):  # noqa: B007
            pass
    return played


def playing(
    work: Work[Result], absorb: Callable[[Result], None], *, jobs: int | None = None, cluster: str | None = None
) -> Generator[int, None, None]:
    """Yields how many games have been played, a few times a second. `jobs` defaults to all cores.

    Batches are absorbed in the order of their games. Those that have finished are absorbed even if it is closed or
    interrupted, or raises `WorkersFailed`.
    """
    executor = _executor(work, jobs, cluster)
    schedule = _Schedule(work, absorb)
    try:
        while schedule.absorbed < work.games:
            while numbers := schedule.next_batch(executor.room()):
                executor.take(numbers)
            schedule.enter(executor.finished(_REFRESH_SECONDS))
            yield schedule.played
    finally:
        with suppress(KeyboardInterrupt, Exception):  # The first reason to stop is the one to tell.
            schedule.enter(executor.finished(0))
        with suppress(KeyboardInterrupt), uninterrupted():
            executor.dismiss()
            schedule.close()


def _executor(work: Work[Result], jobs: int | None, cluster: str | None) -> Executor[Result]:
    if cluster is not None:
        require("cluster")
        from .cluster import Cluster

        return Cluster(work, cluster)
    if (jobs := min(jobs or usable_cores(), work.games)) <= 1:
        return InProcess(work)
    from .multicore import Multicore

    return Multicore(work, jobs)


class _Schedule(Generic[Result]):
    """Which games have been handed out, played and absorbed."""

    def __init__(self, work: Work[Result], absorb: Callable[[Result], None]) -> None:
        self.played = self.absorbed = 0
        self._work, self._absorb = work, absorb
        self._issued = 0
        self._size = self._least_size = 1
        self._pace = _SLOW_GAME_SECONDS / _PAYS  # a game's seconds, in the last batch that was worth doubling
        self._unabsorbed: deque[range] = deque()
        self._early: dict[range, Batch[Result]] = {}

    def next_batch(self, room: int) -> range | None:
        left, ahead = self._work.games - self._issued, len(self._unabsorbed)
        if not left or ahead - len(self._early) >= room or ahead >= room * _LOADS_AHEAD:
            return None
        # The last batches are smaller, so that the workers finish together.
        numbers = range(self._issued, self._issued + max(1, min(self._size, self._work.largest_batch, left // room)))
        self._issued = numbers.stop
        self._unabsorbed.append(numbers)
        return numbers

    def enter(self, batches: Iterator[Batch[Result]]) -> None:
        for batch in batches:
            with uninterrupted():
                games = len(batch.numbers)
                self._early[batch.numbers] = batch
                self.played += games
                # One quick game says little about the next hundred, so a batch grows at most fourfold.
                self._size = int(games * _BATCH_SECONDS / max(batch.seconds, _BATCH_SECONDS / 4))
                if games >= self._least_size and batch.seconds / games < _PAYS * self._pace:
                    self._pace = batch.seconds / games
                    self._least_size = 2 * games if batch.seconds > _BATCH_SECONDS / 2 else self._least_size
                self._size = max(self._size, self._least_size)
                while self._unabsorbed and self._unabsorbed[0] in self._early:
                    self._hand_over(self._unabsorbed.popleft())

    def close(self) -> None:
        """Stops waiting for the batches that are missing."""
        for numbers in self._unabsorbed:
            if numbers in self._early:
                self._hand_over(numbers)

    def _hand_over(self, numbers: range) -> None:
        self._absorb(self._early.pop(numbers).result)
        self.absorbed += len(numbers)
