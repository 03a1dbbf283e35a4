"""Worker processes. Rules come from strangers and keep a processor busy, so the server itself never runs them."""

from __future__ import annotations

import asyncio
import json
import sys
from collections.abc import Hashable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

from .. import limits, referee
from ..errors import Declined

# A job waits this long for the worker that has its game in memory, and then takes another or starts one.
_PATIENCE = 0.15
_IDLE_SECONDS = 300


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self.process, self._jobs, self._answers = process, process.stdin, process.stdout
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
    """It keeps `fewest` workers, and starts more while jobs are kept waiting."""

    def __init__(
        self, database: Path, fewest: int, most: int, *, niceness: int = 0, seconds: float = limits.JOB_SECONDS
    ) -> None:
        self._command = [sys.executable, "-P", "-m", referee.__name__, str(database), str(niceness)]
        self._fewest, self._most, self._seconds = fewest, most, seconds
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._last_used: dict[Hashable, _Worker] = {}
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
        """One of `Desk`'s methods. Jobs about the same subject go to the same worker, unless it is busy."""
        worker = self._last_used[subject] = await self._take(self._last_used.get(subject))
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

    async def _take(self, usual: _Worker | None) -> _Worker:
        clock = asyncio.get_running_loop().time
        until = clock() + (_PATIENCE if self._workers else 0)
        while True:
            is_patient = clock() < until
            if usual in self._idle or (self._idle and not (is_patient and usual in self._workers)):
                worker = usual if usual and usual in self._idle else self._idle[0]
                self._idle.remove(worker)
                if worker.retirement:
                    worker.retirement.cancel()
                if worker.process.returncode is None:
                    return worker
                self._dismiss(worker)
                continue
            if not is_patient:
                self._grow()
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until if is_patient else None):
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
        # A session of its own keeps Ctrl-C from it. That is for the server, which then stops its workers.
        worker = _Worker(
            await asyncio.create_subprocess_exec(
                *self._command, stdin=pipe, stdout=pipe, limit=2**20, start_new_session=True
            )
        )
        self._workers.add(worker)
        try:
            await worker.answer()
        except BaseException:
            self._dismiss(worker)
            raise
        self._release(worker)

    def _release(self, worker: _Worker) -> None:
        self._idle.append(worker)
        worker.retirement = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._retire, worker)
        self._wake()

    def _retire(self, worker: _Worker) -> None:
        if len(self._workers) > self._fewest:
            self._dismiss(worker)

    def _dismiss(self, worker: _Worker) -> None:
        """Safe at any moment, since each change to the database is one transaction."""
        self._workers.discard(worker)
        self._idle = [other for other in self._idle if other is not worker]
        self._last_used = {subject: other for subject, other in self._last_used.items() if other is not worker}
        with suppress(ProcessLookupError):
            worker.process.kill()
        self._wake()

    def _wake(self) -> None:
        self._freed.set()
        self._freed = asyncio.Event()
