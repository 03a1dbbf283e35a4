"""A job's outcome as an HTTP status and a body."""

from __future__ import annotations

import json
import sys
import traceback
from http import HTTPStatus

import msgspec

from ...compiler.diagnostics import CompileError
from ...runtime.errors import Fault, IllegalMove, RulesError
from ..errors import Declined, reason_for
from ..messages import Job
from .handlers import RequestHandlers

_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)  # A move is a subclass of `str`.


def answer(handlers: RequestHandlers, job: Job) -> tuple[int, bytes]:
    try:
        reply = handlers.handle(job)
        return HTTPStatus.OK, reply if isinstance(reply, bytes) else _ENCODER.encode(reply)
    except Exception as error:
        declined = as_declined(error)
        return declined.status, json.dumps(declined.reason).encode()


def as_declined(error: Exception) -> Declined:
    match error:
        case Declined():
            return error
        case IllegalMove():
            return Declined(reason_for(error.refusal))
        case Fault():
            print(error, file=sys.stderr)  # The host must mend it, and the players may not be told how.
            text = f"The rules went wrong, so nothing has changed.\n{error.for_players}"
            return Declined({"text": text, "rule": None, "is_fault": True})
        case RulesError() | CompileError():
            return Declined(str(error))
    traceback.print_exception(error)  # It could quote a secret, so it goes to the host's terminal alone.
    return Declined("Rulewright went wrong. The host’s terminal has the details.", HTTPStatus.INTERNAL_SERVER_ERROR)
