"""What a move gave away. Nobody can forget, so a move that revealed something cannot be taken back."""

from __future__ import annotations

import re
from collections import Counter
from itertools import cycle
from typing import NamedTuple

from . import internals
from .adjustments import Adjustment, Cell
from .errors import Fault, IllegalMove
from .schema import View
from .shapes import NUMBER, Maybe, Piece
from .sight import Sight
from .state import State
from .world import World

_SAMPLES = 16
_LARGE_NUMBER = 1_000


class PlayedMove(NamedTuple):
    seat: int | None
    move: str  # as the rules spell it
    is_final: bool  # it revealed something


def play_noting_reveals(state: State, move: str, seat: int | None) -> PlayedMove:
    """A move is final if it used chance, turned something face up, opened sealed answers or seated a newcomer."""
    world = internals.world(state)
    outcomes, players, known, hidden = world.outcomes, world.players, dict(world.known), _hidden_by_seat(world)
    is_move = not isinstance(move, Adjustment)
    is_chance = is_move and not state.waiting
    opens_answers = is_move and bool(world.answers) and state.waiting == [seat]
    state.play(move, seat)
    world = internals.world(state)
    is_final = (
        is_chance
        or opens_answers
        or world.outcomes is not outcomes
        or world.players != players
        or any(seats & ~known.get(piece, 0) for piece, seats in world.known.items())
        or any(not before <= after for before, after in zip(hidden, _hidden_by_seat(world), strict=True))
    )
    played = internals.last_move(state)
    assert played is not None
    return PlayedMove(seat, played[1], is_final)


def _hidden_by_seat(world: World) -> list[Counter[Piece]]:
    seats = range(world.players if world.program.piles else 0)
    return [Counter(slot.piece for slot in Sight(world, seat).hidden_slots) for seat in seats]


def has_taught(before: State, move: str, seat: int) -> bool:
    """Whether the seat saw an outcome that hung on a secret, as "too low" does in a guessing game.

    It plays the move in games that the seat cannot tell from this one, and looks for one that comes out otherwise.
    """
    if not internals.program(before).secrets:
        return False
    real = _outcome(before.copy(), move, seat)
    # A sample has no idea what a secret number might be. One that the move names is the likeliest to matter.
    numbers = cycle([*map(int, re.findall(r"(?<!\w)-?[0-9]+", move)), 0, 1, _LARGE_NUMBER])
    others = (_supposing(before.sample(seat, seed), seat, next(numbers)) for seed in range(_SAMPLES))
    return any(_outcome(other, move, seat) != real for other in others)


def _supposing(sample: State, seat: int, number: int) -> State:
    """That every number which the seat cannot read is this one."""
    world = internals.world(sample)
    for field in world.program.secrets:
        for owner, place, _ in world.cells(field) if field.shape in (NUMBER, Maybe(NUMBER)) else ():
            if not world.open_to(field, owner) >> seat & 1:
                Cell(world, field, place).set(number)
    return sample


def _outcome(state: State, move: str, seat: int) -> View | None:
    try:
        state.play(str(move), seat)
    except (IllegalMove, Fault):
        return None
    return state.view(seat)


def has_secrets(state: State, seat: int) -> bool:
    """Whether the seat sees anything that a spectator does not."""
    own, public = state.view(seat), state.view(None)
    return (own["state"], own["things"], own["log"]) != (public["state"], public["things"], public["log"])
