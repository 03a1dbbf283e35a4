"""One entry in the list of a game's components."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..types import Field, Kind, Thing

Role = Literal["card", "tile", "piece", "token", "die", "track", "board", "mat"]
# How a component is put on paper. `regions` are the loose parts of a board.
Form = Literal["cards", "tokens", "board", "regions", "mats", "track"]


@dataclass(frozen=True)
class Design:
    """Those items of a component that look alike: the copies of one card, or the ships of one class."""

    row: Thing | None
    each: int
    reason: str  # why that many
    is_per_player: bool = False
    is_guessed: bool = False


@dataclass(frozen=True)
class Component:
    name: str
    subject: Kind | Field | None  # None for an ordinary die
    role: Role
    form: Form | None  # None if it is not printed
    reason: str  # why it is taken for what it is
    designs: tuple[Design, ...]
    players: int  # how many sets there are of a design that each player has

    def copies(self, design: Design) -> int:
        return design.each * (self.players if design.is_per_player else 1)

    @property
    def count(self) -> int:
        return sum(map(self.copies, self.designs))
