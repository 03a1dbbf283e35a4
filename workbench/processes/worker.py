"""The worker's end of a pool. It does not import asyncio, which keeps a worker small and quick to start."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable
from typing import BinaryIO, NoReturn

Handler = Callable[[bytes], bytes]


def framed(message: bytes) -> bytes:
    """A message travels after a line with its length."""
    return b"%d\n%b" % (len(message), message)


def serve(handle: Handler, jobs: BinaryIO, answers: BinaryIO) -> NoReturn:
    """Answers one job at a time, and ends the process when the pool has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops its workers.
    answer = b""  # The first one says that the worker is ready.
    while (job := exchange(answer, jobs, answers)) is not None:
        answer = handle(job)
    os._exit(0)  # On its usual way out, Python would try a broken pipe again.


def exchange(answer: bytes, jobs: BinaryIO, answers: BinaryIO) -> bytes | None:
    """Sends a message, and gives the next one that comes. None means that the other end has gone."""
    try:
        answers.write(framed(answer))
        answers.flush()
        length = jobs.readline()
        job = jobs.read(int(length)) if length.endswith(b"\n") else None
    except OSError:
        return None
    return job if job is not None and len(job) == int(length) else None
