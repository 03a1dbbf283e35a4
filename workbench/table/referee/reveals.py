"""What a move gave away. Nobody can forget, so a move that revealed something cannot be taken back."""

from __future__ import annotations

import re
from itertools import cycle

from ...runtime.adjustments import Adjustment, Cell
from ...runtime.errors import Fault, IllegalMove
from ...runtime.shapes import NUMBER, Json, Maybe, Piece
from ...runtime.state import State
from ...runtime.views import hidden_from
from ...runtime.world import World
from ..store import Entry

_SAMPLES = 16
_LARGE_NUMBER = 1_000


def play_noting_reveals(state: State, move: str, seat: int | None) -> Entry:
    """A move is final if it used chance, turned something face up, opened sealed answers or seated a newcomer."""
    world = state._machine.world
    outcomes, players, known, hidden = world.outcomes, world.players, dict(world.known), _hidden_by_seat(world)
    is_move = not isinstance(move, Adjustment)
    is_chance = is_move and not state.waiting
    opens_answers = is_move and bool(world.answers) and state.waiting == [seat]
    state.play(move, seat)
    world = state._machine.world
    is_final = (
        is_chance
        or opens_answers
        or world.outcomes is not outcomes
        or world.players != players
        or any(seats & ~known.get(piece, 0) for piece, seats in world.known.items())
        or any(not before <= after for before, after in zip(hidden, _hidden_by_seat(world), strict=True))
    )
    assert state._history is not None
    return Entry(seat, state._history[2], is_final)


def _hidden_by_seat(world: World) -> list[set[Piece]]:
    return [hidden_from(world, seat) for seat in range(world.players)] if world.program.piles else []


def has_taught(before: State, move: str, seat: int) -> bool:
    """Whether the seat saw an outcome that hung on a secret, as "too low" does in a guessing game.

    It plays the move in games that the seat cannot tell from this one, and looks for one that comes out otherwise.
    """
    if not before._edition.program.secrets:
        return False
    real = _outcome(before.copy(), move, seat)
    # A sample has no idea what a secret number might be. One that the move names is the likeliest to matter.
    numbers = cycle([*map(int, re.findall(r"(?<!\w)-?[0-9]+", move)), 0, 1, _LARGE_NUMBER])
    others = (_supposing(before.sample(seat, seed), seat, next(numbers)) for seed in range(_SAMPLES))
    return any(_outcome(other, move, seat) != real for other in others)


def _supposing(sample: State, seat: int, number: int) -> State:
    """That every number which the seat cannot read is this one."""
    world = sample._machine.world
    for field in world.program.secrets:
        for owner, place, _ in world.cells(field) if field.shape in (NUMBER, Maybe(NUMBER)) else ():
            if not world.open_to(field, owner) >> seat & 1:
                Cell(world, field, place).set(number)
    return sample


def _outcome(state: State, move: str, seat: int) -> Json:
    try:
        state.play(str(move), seat)
    except (IllegalMove, Fault):
        return None
    return state.view(seat)


def has_secrets(state: State, seat: int) -> bool:
    """Whether the seat sees anything that a spectator does not."""
    own, public = state.view(seat), state.view(None)
    return any(own[part] != public[part] for part in ("state", "things", "log"))
