"""The limits on the size of one value, and of all that a game holds."""

from __future__ import annotations

import traceback
from typing import Any

from . import limits
from .errors import Failure, TooMuchMemory

ENGINE_LINES = "__engine_lines__"  # Among the globals of an engine, and of nothing else.
_WIDEST_RECORD = 64


def bounded(value: tuple[Any, ...]) -> tuple[Any, ...]:
    """A list, record or text, if it is small enough to be gone through in full.

    One that holds another twice over can double with each step, and cost nothing until someone looks inside.
    """
    size, pending = 0, [value]
    for parts in pending:
        size += len(parts)
        if parts and hasattr(parts[0], "pieces"):  # A text starts with its message.
            size += sum(map(len, parts[0].pieces))
        if size > limits.SHOWN:
            title = f"a text or list is too large to show: the limit is {limits.SHOWN:,} characters and items"
            raise Failure(title, code="limit")
        pending += [part for part in parts if type(part) is tuple]
    return value


def expect_room(held: list[Any]) -> None:
    """Counts the items in these values, and in the locals of the rules that are running. A shared list counts once."""
    frames = (frame for frame, _ in traceback.walk_stack(None) if ENGINE_LINES in frame.f_globals)
    pending = [*held, *(value for frame in frames for value in frame.f_locals.values())]
    size, seen = 0, set()
    while pending:
        if type(parts := pending.pop()) in (tuple, list) and id(parts) not in seen:
            seen.add(id(parts))
            size += len(parts)
            if size > limits.ITEMS_HELD:
                raise TooMuchMemory
            if len(parts) <= _WIDEST_RECORD or type(parts[0]) is not int:  # A list's items are all of one type.
                pending += parts
