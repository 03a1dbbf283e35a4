"""A worker process. It does one job at a time from standard input, and ends when the server does.

A job is a pickled `Job`. An answer is an HTTP status, a space, and the body.
"""

from __future__ import annotations

import ctypes
import gc
import os
import pickle
import platform
import sys
import time
from pathlib import Path

from ...processes.worker import serve
from ..store import Store
from .answers import answer
from .handlers import RequestHandlers

_HEAVY_SECONDS = 0.2  # of processor time, for a job that has probably loaded rules


def main(database: str, niceness: str) -> None:
    if sys.platform != "win32":
        os.nice(int(niceness))
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    handlers = RequestHandlers(Store(Path(database)))
    # Compiled rules stay alive, and a collector that walked them often would hold up moves.
    gc.set_threshold(20_000, 20, 100)

    def handle(job: bytes) -> bytes:
        start = time.process_time()
        reply = b"%d %b" % answer(handlers, pickle.loads(job))
        if time.process_time() - start > _HEAVY_SECONDS:
            _give_memory_back()
        return reply

    serve(handle, jobs, answers)


def _give_memory_back() -> None:
    """Loading a game takes tens of megabytes for a moment, and glibc keeps them unless it is told not to."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
