"""A worker process. It does one job at a time from standard input, and ends when the server does.

A job is a pickled `Job`. An answer is an HTTP status, a space, and the body.
"""

from __future__ import annotations

import ctypes
import gc
import mmap
import os
import pickle
import platform
import sys
from pathlib import Path

from ...processes.worker import serve
from ..messages import Remove
from ..store import Store
from .answers import answer
from .handlers import RequestHandlers

_USAGE = Path("/proc/self/statm")
_SLACK = 8_000_000  # bytes by which a worker may grow before it gives back what it has freed


def main(database: str, niceness: str) -> None:
    if sys.platform != "win32":
        os.nice(int(niceness))
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    handlers = RequestHandlers(Store(Path(database)))
    # Compiled rules stay alive, and a collector that walked them often would hold up moves.
    gc.set_threshold(20_000, 20, 100)

    memory = _Memory() if platform.libc_ver()[0] == "glibc" and _USAGE.exists() else None

    def handle(message: bytes) -> bytes:
        reply = b"%d %b" % answer(handlers, job := pickle.loads(message))
        if isinstance(job, Remove):
            gc.collect()
        if memory and (isinstance(job, Remove) or memory.has_grown()):
            memory.give_back()
        return reply

    serve(handle, jobs, answers)


class _Memory:
    """Loading a game or trying a move can take tens of megabytes for a moment, and glibc keeps them unless told."""

    def __init__(self) -> None:
        self._needed = _resident_bytes()

    def has_grown(self) -> bool:
        self._needed = min(self._needed, now := _resident_bytes())
        return now > self._needed + _SLACK

    def give_back(self) -> None:
        ctypes.CDLL(None).malloc_trim(0)
        self._needed = _resident_bytes()


def _resident_bytes() -> int:
    return int(_USAGE.read_bytes().split()[1]) * mmap.PAGESIZE


if __name__ == "__main__":
    main(*sys.argv[1:])
