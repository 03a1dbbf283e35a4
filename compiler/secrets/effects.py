"""What a run of steps does to secrets.

Players see the game only while it waits. So a leak is pending until then: it is no leak if, in the same move, the card
is played or revealed, or the game ends.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..diagnostics import Span
from ..tree import Node
from ..types import Field
from .origins import Origin

# A `pointer` is not warned of: a field mentions a piece that lies in a pile, and the runtime masks it there.
Way = Literal["say", "store", "condition", "asking", "prompt", "options", "requirement", "refusal", "reveal", "pointer"]


class Leak(NamedTuple):
    way: Way
    span: Span
    origin: Origin
    target: Field | None = None


class Taken(NamedTuple):
    """Something left a field, or was revealed in it."""

    field: Field
    sources: frozenset[Node | None] = frozenset()
    is_all: bool = False

    def excuses(self, leak: Leak) -> bool:
        origin = leak.origin
        if self.field is not origin.field or origin.standing == "out":
            return False
        if self.is_all:
            return True
        if leak.way == "pointer" and leak.target and not (leak.target.viewers and origin.is_secret):
            return origin.source in self.sources  # A mistake here would unmask a piece.
        return origin.standing != "whole"


@dataclass
class Effects:
    taken: set[Taken] = field(default_factory=set)
    taken_at_once: set[Taken] = field(default_factory=set)  # before the first wait, reveals included
    revealed: set[Field] = field(default_factory=set)  # since the last wait
    stored: set[Origin] = field(default_factory=set)  # where values were put, under their old sources
    pending: set[Leak] = field(default_factory=set)
    leaks: set[Leak] = field(default_factory=set)
    waits: bool = False
    shows: bool = False  # everyone can tell that these steps ran
    ends_game: bool = False  # whichever way they go

    def extend(self, later: Effects) -> None:
        self.pending = {
            _hidden_again(leak, later.stored)
            for leak in self.pending
            if not any(taken.excuses(leak) for taken in later.taken_at_once)
        }
        if not self.waits:
            self.taken_at_once |= later.taken_at_once
        if later.waits:
            self.leaks |= {leak for leak in self.pending if leak.origin.standing != "out"}
            self.pending, self.revealed = set(), set()
        self.pending |= {leak for leak in later.pending if not self._has_revealed(leak)}
        self.revealed |= later.revealed
        self._include(later)
        if later.ends_game:
            self.ends_game, self.shows = True, self.waits
            self.pending = {leak for leak in self.pending if leak.way == "pointer"}

    def merge(self, alternative: Effects) -> None:
        """Either these steps run, or the alternative."""
        self.taken_at_once |= alternative.taken_at_once
        self.revealed |= alternative.revealed
        self.pending |= alternative.pending
        self.ends_game &= alternative.ends_game
        self._include(alternative)

    def _include(self, other: Effects) -> None:
        self.taken |= other.taken
        self.stored |= other.stored
        self.leaks |= other.leaks
        self.waits |= other.waits
        self.shows |= other.shows

    def _has_revealed(self, leak: Leak) -> bool:
        return leak.way != "pointer" and leak.origin.field in self.revealed


def _hidden_again(leak: Leak, stored: set[Origin]) -> Leak:
    """A card that is named between two piles was a secret after all."""
    if leak.origin.standing == "out":
        for origin in stored:
            if origin.source is leak.origin.source and origin.is_secret:
                return leak._replace(origin=origin)
    return leak
