"""Plays a playtest's batches in a pool of processes on this machine."""

from __future__ import annotations

import asyncio
import pickle
from collections.abc import Awaitable, Iterator
from functools import partial
from typing import Generic

from ..interrupts import uninterrupted
from ..processes.pool import CannotStart, Pool, WorkerDied, worker_calling
from .executors import Batch, Result, Work, WorkersFailed, games_named, play_batch

_MOST_DEATHS = 3
_HINT = "try fewer --jobs"


class Multicore(Generic[Result]):
    """If a process dies, its batch is played again. A game's number fixes it, so the results do not change."""

    def __init__(self, work: Work[Result], jobs: int) -> None:
        self._jobs, self._loop = jobs, asyncio.new_event_loop()
        self._pool = Pool(partial(worker_calling, partial(_answer, work)), jobs, jobs)
        self._started = self._loop.create_task(self._pool.start())
        self._turns = asyncio.Semaphore(jobs)  # It lets the batches through in order.
        self._held: list[asyncio.Task[Batch[Result]]] = []

    def room(self) -> int:
        return 2 * self._jobs

    def take(self, numbers: range) -> None:
        with uninterrupted():
            self._held.append(self._loop.create_task(self._play(numbers)))

    def finished(self, patience: float) -> Iterator[Batch[Result]]:
        if self._held:
            self._run(asyncio.wait(self._held, timeout=patience, return_when=asyncio.FIRST_COMPLETED))
        # Those that failed come last, so that none that finished is lost behind them.
        for task in sorted(filter(asyncio.Task.done, self._held), key=lambda task: task.exception() is not None):
            self._held.remove(task)
            yield task.result()

    def dismiss(self) -> None:
        self._run(self._stop())
        self._loop.close()

    def _run(self, step: Awaitable[object]) -> None:
        with uninterrupted():  # Ctrl-C could leave a message half read, or reach a worker that is still starting.
            self._loop.run_until_complete(step)

    async def _stop(self) -> None:
        await asyncio.wait([self._started])
        for task in self._held:
            task.cancel()
        await asyncio.gather(self._started, *self._held, return_exceptions=True)
        await self._pool.stop()

    async def _play(self, numbers: range) -> Batch[Result]:
        async with self._turns:
            for _ in range(_MOST_DEATHS):
                try:
                    await self._started
                    answer: Batch[Result] | Exception = pickle.loads(await self._pool.run(pickle.dumps(numbers)))
                except WorkerDied:
                    continue
                except CannotStart as failure:
                    raise WorkersFailed(f"error: cannot start {self._jobs} processes: {failure}\n  {_HINT}") from None
                if isinstance(answer, Exception):
                    raise answer
                return answer
        deaths = f"{_MOST_DEATHS} processes died playing {games_named(numbers)}"
        raise WorkersFailed(f"error: {deaths}\n  if memory ran out, {_HINT}")


def _answer(work: Work[object], job: bytes) -> bytes:
    try:
        return pickle.dumps(play_batch(work, pickle.loads(job)))
    except Exception as failure:
        return pickle.dumps(failure)
