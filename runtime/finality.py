"""Whether a move gives something away. Nobody can forget, so such a move cannot be taken back."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple, Self

from .adjustments import Cell
from .shapes import NUMBER, Maybe, Piece
from .sight import Sight
from .world import Outcome, World

_LARGE_NUMBER = 1_000


class Knowledge(NamedTuple):
    """What the players knew before a move."""

    is_bound_to_grow: bool  # the move is an outcome of chance, or the last of some sealed answers
    outcomes: Outcome | None
    players: int
    known: dict[Piece, int]
    hidden: list[Counter[Piece]]  # from each seat

    @classmethod
    def before(cls, world: World, seat: int | None, *, is_move: bool = True) -> Self:
        waiting = world.waiting()
        is_bound_to_grow = is_move and (not waiting or (bool(world.answers) and waiting == (seat,)))
        return cls(is_bound_to_grow, world.outcomes, world.players, dict(world.known), _hidden_by_seat(world))

    def has_grown(self, world: World) -> bool:
        return (
            self.is_bound_to_grow
            or world.outcomes is not self.outcomes
            or world.players != self.players
            or any(seats & ~self.known.get(piece, 0) for piece, seats in world.known.items())
            or any(not before <= after for before, after in zip(self.hidden, _hidden_by_seat(world), strict=True))
        )


def _hidden_by_seat(world: World) -> list[Counter[Piece]]:
    seats = range(world.players if world.program.piles else 0)
    return [Counter(slot.piece for slot in Sight(world, seat).hidden_slots) for seat in seats]


def likely_numbers(move: str) -> Iterator[int]:
    """A sample has no idea what a secret number might be. One that the move names is the likeliest to matter."""
    return cycle([*map(int, re.findall(r"(?<!\w)-?[0-9]+", move)), 0, 1, _LARGE_NUMBER])


def suppose(sample: World, seat: int, number: int) -> None:
    """That every number which the seat cannot read is this one."""
    for field in sample.program.secrets:
        for owner, place, _ in sample.cells(field) if field.shape in (NUMBER, Maybe(NUMBER)) else ():
            if not sample.open_to(field, owner) >> seat & 1:
                Cell(sample, field, place).set(number)
