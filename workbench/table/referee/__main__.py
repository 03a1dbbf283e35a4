"""A worker process. It does one job at a time from standard input, and ends when the server does.

A job is a pickle of a name and its arguments. An answer is an HTTP status, a space, and the body.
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
from typing import Any

from ...compiler.diagnostics import CompileError
from ...processes.worker import serve
from ...runtime.errors import Fault, IllegalMove, RulesError
from ..errors import Declined
from ..store import Store
from .desk import Desk


def answer(desk: Desk, job: str, arguments: dict[str, Any]) -> tuple[int, bytes]:
    try:
        result = getattr(desk, job)(**arguments)
        return HTTPStatus.OK, result if isinstance(result, bytes) else json.dumps(
            result, separators=(",", ":")
        ).encode()
    except Exception as error:
        declined = _as_declined(error)
        return declined.status, json.dumps({"text": declined.text, "rule": declined.rule}).encode()


def _as_declined(error: Exception) -> Declined:
    match error:
        case Declined():
            return error
        case IllegalMove():
            return Declined(error.refusal.text, rule=error.rule)
        case Fault():
            return Declined(f"The rules went wrong, so nothing has changed.\n{error}")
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
    desk = Desk(Store(Path(database)))
    # Compiled rules stay alive, and a collector that walked them often would hold up moves.
    gc.set_threshold(20_000, 20, 100)
    serve(lambda job: b"%d %b" % answer(desk, *pickle.loads(job)), jobs, answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
