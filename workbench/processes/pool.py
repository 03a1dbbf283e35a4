"""A pool of worker processes.

Each worker has a pipe of its own. The standard library's pools share one, so they hang or break when a worker dies,
and they cannot stop one job that has run too long.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import socket
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .worker import Handler, framed, serve

_IDLE_SECONDS = 45  # after which an extra worker is stopped
_BUFFER_BYTES = 2**20


class WorkerDied(Exception):
    """A worker ended before it had answered. The pool will start another."""


class CannotStart(Exception):
    """A worker could not be started. The message says why."""


@dataclass(eq=False)
class Worker:
    answers: asyncio.StreamReader
    jobs: asyncio.StreamWriter
    kill: Callable[[], object]
    ended: Callable[[], Awaitable[object]]
    busy_since: float | None = None
    retirement: asyncio.TimerHandle | None = None

    async def answer(self) -> bytes:
        try:
            return await self.answers.readexactly(int(await self.answers.readuntil()))
        except (EOFError, OSError):
            raise WorkerDied from None


async def worker_running(command: Sequence[str]) -> Worker:
    """A new program, which must `serve` on its standard input and output. It inherits no memory and no threads."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=_BUFFER_BYTES, **_apart())
    assert process.stdin and process.stdout
    return Worker(process.stdout, process.stdin, process.kill, process.wait)


def _apart() -> dict[str, Any]:
    """A process group of its own keeps Ctrl-C from a worker while it starts. Each system ignores the other's way."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"process_group": 0}


async def worker_calling(handle: Handler) -> Worker:
    """A child of this process. Where Python forks, it shares what is compiled; elsewhere `handle` is pickled."""
    ours, theirs = socket.socketpair()
    process = multiprocessing.Process(target=_serve_on, args=(handle, theirs, ours), daemon=True)
    with theirs:
        process.start()
    answers, jobs = await asyncio.open_connection(sock=ours, limit=_BUFFER_BYTES)

    def kill() -> None:
        process.kill()
        process.join()
        jobs.close()

    return Worker(answers, jobs, kill, jobs.wait_closed)


def _serve_on(handle: Handler, connection: socket.socket, parents_end: socket.socket) -> None:
    parents_end.close()  # Then the connection breaks if the parent dies.
    serve(handle, connection.makefile("rb"), connection.makefile("wb"))


class Pool:
    """Keeps `fewest` workers, and starts more for a while, up to `most`, when a job finds none to wait for.

    Jobs about one subject go to the same worker, which has the subject in memory. A job waits for a busy worker only
    until that one has spent `patience` seconds on its own job, so one slow job cannot hold up the rest.
    """

    def __init__(self, start: Callable[[], Awaitable[Worker]], fewest: int, most: int, patience: float = 0) -> None:
        self._start, self._fewest, self._most, self._patience = start, fewest, most, patience
        self._workers: list[Worker] = []  # oldest first
        self._homes: dict[Hashable, Worker] = {}  # by subject
        self._starting: asyncio.Task[None] | None = None
        self._ending: set[Awaitable[object]] = set()  # for each worker that is killed but not yet gone
        self._freed = asyncio.Event()

    async def start(self) -> None:
        """Raises `CannotStart`."""
        for failure in await asyncio.gather(*(self._add() for _ in range(self._fewest)), return_exceptions=True):
            if failure:
                raise failure

    async def stop(self) -> None:
        """Drops the jobs that are still running."""
        if self._starting:
            self._starting.cancel()
            await asyncio.gather(self._starting, return_exceptions=True)
        for worker in self._workers:
            self._dismiss(worker)
        await asyncio.gather(*self._ending)

    async def run(self, job: bytes, subject: Hashable = None, seconds: float | None = None) -> bytes:
        """The answer. Raises `WorkerDied`, `CannotStart`, or `TimeoutError` once the job has run for `seconds`."""
        worker = await self._take(subject)
        try:
            async with asyncio.timeout(seconds):
                worker.jobs.write(framed(job))
                answer = await worker.answer()
        except BaseException:
            self._dismiss(worker)
            raise
        self._release(worker)
        return answer

    async def _take(self, subject: Hashable) -> Worker:
        while True:
            for dead in [worker for worker in self._workers if worker.answers.at_eof()]:
                self._dismiss(dead)
            if (chosen := self._choose(subject)) is None:
                self._grow()
            elif chosen.busy_since is None:
                chosen.busy_since = time.monotonic()
                if chosen.retirement:
                    chosen.retirement.cancel()
                return chosen
            with suppress(TimeoutError):
                async with asyncio.timeout(self._patience / 2 or None):
                    await self._freed.wait()

    def _choose(self, subject: Hashable) -> Worker | None:
        """A worker that is idle or worth waiting for: the subject's own, if it can be."""
        if self._workers and subject not in self._homes:
            lasting = self._workers[: self._fewest or 1]
            self._homes[subject] = lasting[len(self._homes) % len(lasting)]
        now, home = time.monotonic(), self._homes.get(subject)
        in_order = sorted(self._workers, key=lambda worker: worker is not home)
        return next((own for own in in_order if own.busy_since is None or now - own.busy_since < self._patience), None)

    def _grow(self) -> None:
        if self._starting and self._starting.done():
            started, self._starting = self._starting, None
            started.result()
        if not self._starting and len(self._workers) < self._most:
            self._starting = asyncio.create_task(self._add())
            self._starting.add_done_callback(lambda _: self._wake())

    async def _add(self) -> None:
        try:
            worker = await self._start()
        except OSError as failure:
            raise CannotStart(failure.strerror) from None
        worker.busy_since = time.monotonic()
        self._workers.append(worker)
        try:
            await worker.answer()
        except BaseException as failure:
            self._dismiss(worker)
            if isinstance(failure, WorkerDied):
                raise CannotStart("a worker ended as soon as it began") from None
            raise
        self._release(worker)

    def _release(self, worker: Worker) -> None:
        worker.busy_since = None
        worker.retirement = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._retire, worker)
        self._wake()

    def _retire(self, worker: Worker) -> None:
        if worker in self._workers[self._fewest :]:
            self._dismiss(worker)

    def _dismiss(self, worker: Worker) -> None:
        self._workers = [other for other in self._workers if other is not worker]
        self._homes = {subject: home for subject, home in self._homes.items() if home is not worker}
        with suppress(ProcessLookupError):
            worker.kill()
        ending = asyncio.gather(worker.ended(), return_exceptions=True)
        self._ending.add(ending)
        ending.add_done_callback(self._ending.discard)
        self._wake()

    def _wake(self) -> None:
        self._freed.set()
        self._freed = asyncio.Event()
