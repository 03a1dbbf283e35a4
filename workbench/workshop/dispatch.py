"""Answers a message. This is all that a host calls."""

from __future__ import annotations

import gc
import traceback
from collections.abc import Callable
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec

from ..compiler.diagnostics import CompileError
from ..extras import MissingExtra
from ..runtime.errors import RulesError
from .context import Context
from .messages import MESSAGES
from .previews import Rulebook
from .protocol import Message
from .values import Declined, Failure

_LOADS_BETWEEN_SWEEPS = 12
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(reduce(or_, MESSAGES))


def refusal(failure: Failure) -> bytes:
    return msgspec.json.encode({"error": failure})


class Dispatcher:
    def __init__(self, folder: Path, cores: int | None = None) -> None:
        """By default, a playtest uses all cores."""
        self._context = Context(folder, cores)
        self._loads_when_swept = 0

    def answer(self, request: bytes | str, on_progress: Callable[[bytes], object] = lambda _: False) -> bytes:
        """JSON with either `reply` or `error`. `on_progress` is given JSON too, and gives True to ask for a stop."""
        self._context.on_progress = lambda progress: bool(on_progress(msgspec.json.encode(progress)))
        try:
            if not isinstance(message := _decoded(request), Rulebook):  # The designer is waiting to see that.
                self._sweep()
            return msgspec.json.encode({"reply": message.answer(self._context)})
        except (Exception, KeyboardInterrupt) as error:
            failure = _failure_of(error)
            return refusal(Failure(self._context.plain(failure.text), failure.code))

    def _sweep(self) -> None:
        """The compiler files all that it builds as long-lived, so Python would never free earlier rules."""
        if self._context.loads - self._loads_when_swept >= _LOADS_BETWEEN_SWEEPS:
            self._loads_when_swept = self._context.loads
            gc.collect()


def _decoded(request: bytes | str) -> Message:
    try:
        return _DECODER.decode(request)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as mistake:
        raise Declined(f"The request is malformed: {mistake}.") from None


def _failure_of(error: BaseException) -> Failure:
    match error:
        case Declined():
            return error.failure
        case KeyboardInterrupt():
            return Failure("Stopped.", "stopped")
        case MissingExtra():
            return Failure(str(error), "needs_install")
        case CompileError() | RulesError():
            return Failure(str(error), "rules")
        case ModuleNotFoundError():
            return Failure(f"This needs the installed program, which has `{error.name}`.", "needs_install")
    traceback.print_exception(error)
    return Failure(f"Rulewright went wrong, and your files are as they were. ({error!r:.200})", "bug")
