"""A value that holds another twice over can double with each step, and cost nothing until someone looks inside."""

from __future__ import annotations

from typing import Any

from . import limits
from .errors import Failure


def bounded(value: tuple[Any, ...]) -> tuple[Any, ...]:
    """A list, record or text, if it is small enough to be gone through in full."""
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
