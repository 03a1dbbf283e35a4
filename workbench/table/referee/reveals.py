"""What a move gave away. Nobody can forget, so a move that revealed something cannot be taken back."""

from __future__ import annotations

from ...runtime.adjustments import Adjustment
from ...runtime.errors import Fault, IllegalMove
from ...runtime.shapes import Json, Piece
from ...runtime.state import State
from ...runtime.views import eye_of
from ...runtime.world import World
from ..store import Entry

_SAMPLES = 16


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
    return [{*eye_of(world, seat).hidden} for seat in range(world.players)] if world.program.piles else []


def has_taught(before: State, move: str, seat: int) -> bool:
    """Whether the seat saw an outcome that hung on a secret, as "too low" does in a guessing game.

    It plays the move in games that the seat cannot tell from this one, and looks for one that comes out otherwise.
    """
    if not before._edition.program.secrets:
        return False
    real = _outcome(before.copy(), move, seat)
    return any(_outcome(before.sample(seat, seed), move, seat) != real for seed in range(_SAMPLES))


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
