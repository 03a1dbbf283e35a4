"""A worker process. It does one job at a time from standard input, and ends when the server does.

A job is a pickled `Job`. An answer is an HTTP status, a space, and the body.
"""

from __future__ import annotations

import gc
import os
import pickle
import sys
from pathlib import Path

from ...processes.worker import serve
from ..store import Store
from .answers import answer
from .handlers import RequestHandlers


def main(database: str, niceness: str) -> None:
    if sys.platform != "win32":
        os.nice(int(niceness))
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    handlers = RequestHandlers(Store(Path(database)))
    # Compiled rules stay alive, and a collector that walked them often would hold up moves.
    gc.set_threshold(20_000, 20, 100)
    serve(lambda job: b"%d %b" % answer(handlers, pickle.loads(job)), jobs, answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
