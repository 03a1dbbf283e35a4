"""Finds which cards and rules an answer hangs on, by working it out again without them."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, TypeVar

from .errors import Failure

if TYPE_CHECKING:
    from .program import Cause

_Answer = TypeVar("_Answer")
# What rules raise when they go wrong, as they may in a game that is only supposed.
FAILURES = (Failure, ZeroDivisionError, TypeError, RecursionError)


class Inquiry:
    """One run of the code that answers a player's question."""

    def __init__(self, left_out: Collection[Cause] = ()) -> None:
        self._left_out = left_out
        self.consulted: dict[Cause, None] = {}
        self.payments: list[tuple[Any, Any]] = []  # the world before each, and its arguments as a text

    def consult(self, cause: Cause) -> bool:
        """Whether an amendment that is in force is to apply."""
        self.consulted[cause] = None
        return cause not in self._left_out


def with_causes(answer: Callable[[Inquiry], _Answer]) -> tuple[_Answer, list[Cause]]:
    """The answer, and each card or rule that changes it, either beside all the others or by itself."""
    actual = answer(inquiry := Inquiry())
    causes = [*inquiry.consulted]

    def without(left_out: Collection[Cause]) -> _Answer | None:
        try:
            return answer(Inquiry(left_out))
        except FAILURES:
            return None

    plain = without(causes) if causes else actual
    if len(causes) == 1:
        return actual, causes if plain != actual else []
    return actual, [
        cause
        for cause in causes
        # Of two cards that each forbid a move, neither makes a difference beside the other.
        if without([cause]) != actual or (plain != actual and without({*causes} - {cause}) != plain)
    ]
