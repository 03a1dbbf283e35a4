"""Worker processes. Rules come from strangers and keep a processor busy, so the server itself never runs them."""

from __future__ import annotations

import asyncio
import json
import sys
import time
from collections.abc import Hashable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

from .. import limits, referee
from ..errors import Declined

# A worker that has been this many seconds over one job is gone round. It is quicker to queue for one that is merely
# busy, since any other must first load the game.
_STUCK = 0.5
_IDLE_SECONDS = 45


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self.process, self._jobs, self._answers = process, process.stdin, process.stdout
        self.busy_since: float | None = time.monotonic()
        self.retirement: asyncio.TimerHandle | None = None

    async def do(self, job: str, arguments: dict[str, Any]) -> tuple[int, bytes]:
        raw = {name: value for name, value in arguments.items() if isinstance(value, bytes)}
        plain = {name: value for name, value in arguments.items() if name not in raw}
        line = json.dumps([job, plain, {name: len(value) for name, value in raw.items()}])
        self._jobs.write(b"".join([line.encode(), b"\n", *raw.values()]))
        return await self.answer()

    async def answer(self) -> tuple[int, bytes]:
        status, length = map(int, (await self._answers.readuntil()).split())
        return status, await self._answers.readexactly(length)


class Pool:
    """It keeps `fewest` workers, and starts more for a while if all are stuck."""

    def __init__(
        self, database: Path, fewest: int, most: int, *, niceness: int = 0, seconds: float = limits.JOB_SECONDS
    ) -> None:
        self._command = [sys.executable, "-P", "-m", referee.__name__, str(database), str(niceness)]
        self._fewest, self._most, self._seconds = fewest, most, seconds
        self._workers: list[_Worker] = []  # oldest first
        self._homes: dict[Hashable, _Worker] = {}
        self._starting: asyncio.Task[None] | None = None
        self._freed = asyncio.Event()

    async def start(self) -> None:
        await asyncio.gather(*(self._add_worker() for _ in range(self._fewest)))

    async def stop(self) -> None:
        if self._starting:
            self._starting.cancel()
        workers = [*self._workers]
        for worker in workers:
            self._dismiss(worker)
        await asyncio.gather(*(worker.process.wait() for worker in workers))

    async def run(self, subject: Hashable, job: str, **arguments: Any) -> bytes:
        """One of `Desk`'s methods. Jobs about the same subject go to the same worker, unless it is stuck."""
        worker = await self._take(subject)
        try:
            async with asyncio.timeout(self._seconds):
                status, body = await worker.do(job, arguments)
        except BaseException as failure:
            self._dismiss(worker)
            if isinstance(failure, TimeoutError):
                text = f"The rules took more than {self._seconds:g} seconds over this, and were stopped."
                raise Declined(text, HTTPStatus.SERVICE_UNAVAILABLE) from None
            if isinstance(failure, EOFError | OSError):
                raise Declined("The referee stopped short. Try again.", HTTPStatus.SERVICE_UNAVAILABLE) from None
            raise
        self._release(worker)
        if status != HTTPStatus.OK:
            raise Declined(status=status, **json.loads(body))
        return body

    async def _take(self, subject: Hashable) -> _Worker:
        while True:
            for worker in [worker for worker in self._workers if worker.process.returncode is not None]:
                self._dismiss(worker)
            if self._workers and subject not in self._homes:
                lasting = self._workers[: self._fewest or 1]
                self._homes[subject] = lasting[len(self._homes) % len(lasting)]
            now, home = time.monotonic(), self._homes.get(subject)
            in_order = sorted(self._workers, key=lambda worker: worker is not home)
            chosen = next((each for each in in_order if now - (each.busy_since or now) < _STUCK), None)
            if chosen is None:
                self._grow()
            elif chosen.busy_since is None:
                chosen.busy_since = now
                if chosen.retirement:
                    chosen.retirement.cancel()
                return chosen
            with suppress(TimeoutError):
                async with asyncio.timeout(_STUCK / 2):
                    await self._freed.wait()

    def _grow(self) -> None:
        if self._starting and self._starting.done():
            started, self._starting = self._starting, None
            if started.exception():
                raise Declined("A referee could not be started.", HTTPStatus.SERVICE_UNAVAILABLE)
        if not self._starting and len(self._workers) < self._most:
            self._starting = asyncio.create_task(self._add_worker())
            self._starting.add_done_callback(lambda _: self._wake())

    async def _add_worker(self) -> None:
        pipe = asyncio.subprocess.PIPE
        # A process group of its own keeps Ctrl-C from it. That is for the server, which then stops its workers.
        worker = _Worker(
            await asyncio.create_subprocess_exec(*self._command, stdin=pipe, stdout=pipe, limit=2**20, process_group=0)
        )
        self._workers.append(worker)
        try:
            await worker.answer()
        except BaseException:
            self._dismiss(worker)
            raise
        self._release(worker)

    def _release(self, worker: _Worker) -> None:
        worker.busy_since = None
        worker.retirement = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._retire, worker)
        self._wake()

    def _retire(self, worker: _Worker) -> None:
        if worker in self._workers[self._fewest :]:
            self._dismiss(worker)

    def _dismiss(self, worker: _Worker) -> None:
        """Safe at any moment, since each change to the database is one transaction."""
        self._workers = [other for other in self._workers if other is not worker]
        self._homes = {subject: home for subject, home in self._homes.items() if home is not worker}
        with suppress(ProcessLookupError):
            worker.process.kill()
        self._wake()

    def _wake(self) -> None:
        self._freed.set()
        self._freed = asyncio.Event()
