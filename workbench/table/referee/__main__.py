"""A worker process. It does one job at a time from standard input, and ends when the server does.

A job is a pickled `Job`. An answer is an HTTP status, a space, and the body.
"""

from __future__ import annotations

import gc
import json
import os
import pickle
import sqlite3
import sys
import traceback
from http import HTTPStatus
from pathlib import Path

from ...compiler.diagnostics import CompileError
from ...processes.worker import serve
from ...runtime.errors import Fault, IllegalMove, RulesError
from ..errors import Declined, reason_for
from ..messages import Job
from ..store import Store
from .handlers import RequestHandlers


def answer(handlers: RequestHandlers, job: Job) -> tuple[int, bytes]:
    try:
        reply = handlers.handle(job)
        return HTTPStatus.OK, reply if isinstance(reply, bytes) else json.dumps(reply, separators=(",", ":")).encode()
    except Exception as error:
        declined = _as_declined(error)
        return declined.status, json.dumps(declined.reason).encode()


def _as_declined(error: Exception) -> Declined:
    match error:
        case Declined():
            return error
        case IllegalMove():
            return Declined(reason_for(error.refusal))
        case Fault():
            print(error, file=sys.stderr)  # The host must mend it, and the players may not be told how.
            return Declined(f"The rules went wrong, so nothing has changed.\n{error.for_players}")
        case RulesError() | CompileError():
            return Declined(str(error))
        case sqlite3.Error():
            return Declined(f"The database failed, so nothing has changed: {error}.", HTTPStatus.SERVICE_UNAVAILABLE)
    traceback.print_exception(error)  # It could quote a secret, so it goes to the host's terminal alone.
    return Declined("Rulewright went wrong. The host’s terminal has the details.", HTTPStatus.INTERNAL_SERVER_ERROR)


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
