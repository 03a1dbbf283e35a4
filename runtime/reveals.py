"""What a move gave away. Nobody can forget, so a move that revealed something cannot be taken back."""

from __future__ import annotations

from typing import NamedTuple

from . import internals
from .adjustments import Adjustment
from .errors import Fault, IllegalMove
from .finality import Knowledge, likely_numbers, suppose
from .schema import View
from .state import State

_SAMPLES = 16


class PlayedMove(NamedTuple):
    seat: int | None
    move: str  # as the rules spell it
    is_final: bool  # it revealed something


def play_noting_reveals(state: State, move: str, seat: int | None) -> PlayedMove:
    """A move is final if it used chance, turned something face up, opened sealed answers or seated a newcomer."""
    is_move = not isinstance(move, Adjustment)
    before = Knowledge.before(internals.world(state), seat, is_move=is_move)
    state.play(move, seat)
    played = internals.last_move(state)
    assert played is not None
    return PlayedMove(seat, played[1], before.has_grown(internals.world(state)))


def has_taught(before: State, move: str, seat: int) -> bool:
    """Whether the seat saw an outcome that hung on a secret, as "too low" does in a guessing game.

    It plays the move in games that the seat cannot tell from this one, and looks for one that comes out otherwise.
    """
    if not internals.program(before).secrets:
        return False
    real = _outcome(before.copy(), move, seat)
    numbers = likely_numbers(move)
    others = [before.sample(seat, seed) for seed in range(_SAMPLES)]
    for other in others:
        suppose(internals.world(other), seat, next(numbers))
    return any(_outcome(other, move, seat) != real for other in others)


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
