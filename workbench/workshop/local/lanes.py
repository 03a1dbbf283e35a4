"""Where each request is answered. Rules may come from strangers and take long, so the server never runs them."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from ...processes.pool import Worker, WorkerDied, worker_running
from ...processes.worker import framed
from .. import limits
from ..dispatch import Dispatcher, refusal
from ..values import Failure
from . import worker as program

OnProgress = Callable[[bytes], Awaitable[None]]

_GRACE_SECONDS = 2  # in which a worker may notice a stop, and keep what it has done
_IDLE_SECONDS = 120  # after which the worker of a long job gives its memory back
_STOPPED = refusal(Failure("Stopped.", "stopped"))


class Lanes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files, self._writing = Dispatcher(folder), asyncio.Lock()
        self._lanes: dict[str, _Lane] = {}

    async def answer(self, tag: str, request: bytes, on_progress: OnProgress, stop: asyncio.Event) -> bytes:
        """`tag` is that of a known message. Each sort of job has its own worker, so one may print during a playtest."""
        name = tag.partition("/")[0]
        if name == "files":
            async with self._writing:
                return await asyncio.to_thread(self._files.answer, request)
        lane = self._lanes.setdefault(tag if name == "job" else name, _Lane(self._folder, is_for_jobs=name == "job"))
        return await lane.answer(request, on_progress, stop)

    async def close(self) -> None:
        await asyncio.gather(*(lane.dismiss() for lane in self._lanes.values()))


class _Lane:
    """One worker, which is started when it is needed and replaced when it has been killed."""

    def __init__(self, folder: Path, *, is_for_jobs: bool) -> None:
        self._command = [sys.executable, "-P", "-m", program.__name__, str(folder)]
        self._is_for_jobs = is_for_jobs
        self._worker: Worker | None = None
        self._turn = asyncio.Lock()
        self._retirement: asyncio.Task[None] | None = None

    async def answer(self, request: bytes, on_progress: OnProgress, stop: asyncio.Event) -> bytes:
        async with self._turn:
            if stop.is_set():
                return _STOPPED
            if self._retirement:
                self._retirement.cancel()
            try:
                return await self._answer_in_time(request, on_progress, stop)
            except TimeoutError:
                slow = Failure(f"The rules took more than {limits.SECONDS} seconds, and were stopped.", "stopped")
                answer = _STOPPED if stop.is_set() else refusal(slow)
            except (WorkerDied, OSError):
                answer = refusal(Failure("The work broke off, perhaps for lack of memory. Try again.", "stopped"))
            finally:
                self._retirement = asyncio.create_task(self._retire()) if self._is_for_jobs else None
            await self.dismiss()
            return answer

    async def dismiss(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.ended()

    async def _answer_in_time(self, request: bytes, on_progress: OnProgress, stop: asyncio.Event) -> bytes:
        now = asyncio.get_running_loop().time

        async def hurry() -> None:
            await stop.wait()
            deadline.reschedule(now() + _GRACE_SECONDS)

        async with asyncio.timeout(None if self._is_for_jobs else limits.SECONDS) as deadline:
            hurrying = asyncio.create_task(hurry())
            try:
                worker = await self._ready()
                worker.jobs.write(framed(request))
                while (message := await worker.answer()).startswith(program.PROGRESS):
                    await on_progress(message[1:])
                    if stop.is_set():  # It has noticed, and may take a while to report on what it has done.
                        hurrying.cancel()
                        deadline.reschedule(now() + limits.SECONDS)
                    worker.jobs.write(framed(b"" if stop.is_set() else program.GO_ON))
                return message[1:]
            finally:
                hurrying.cancel()

    async def _ready(self) -> Worker:
        if self._worker is None or self._worker.answers.at_eof():
            await self.dismiss()
            self._worker = await worker_running(self._command)
            await self._worker.answer()
        return self._worker

    async def _retire(self) -> None:
        await asyncio.sleep(_IDLE_SECONDS)
        await self.dismiss()
