"""A worker process. It answers one request at a time from standard input, and ends when the server does."""

from __future__ import annotations

import gc
import os
import sys
from pathlib import Path

from ...processes.worker import exchange, serve
from ..dispatch import Dispatcher

# What starts each message to the server. It answers one of progress with `GO_ON`, or with nothing to ask for a stop.
ANSWER, PROGRESS, GO_ON = b"=", b"~", b"+"


def main(folder: str) -> None:
    requests, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    # No game lies below here, so messages give whole paths, and the workshop can cut each down to its own name.
    os.chdir(Path(__file__).parent)
    dispatcher = Dispatcher(Path(folder))
    # Compiled rules stay alive, and a collector that walked them often would hold up each preview.
    gc.set_threshold(100_000, 20, 100)

    def should_stop(progress: bytes) -> bool:
        return exchange(PROGRESS + progress, requests, answers) != GO_ON

    serve(lambda request: ANSWER + dispatcher.answer(request, should_stop), requests, answers)


if __name__ == "__main__":
    main(sys.argv[1])
