"""What the workbench may ask of a `State` beyond the public API. No other module reads a state's private members.

All of it is the referee's knowledge, so none of it may reach a player unfiltered. Import the module whole:
`internals.program(state)`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from . import views
from .adjustments import Adjustment
from .edition import Edition
from .machine import Machine
from .previews import Previewer
from .program import Move, Program, Site
from .records import Record, Setup
from .schema import View
from .shapes import Value
from .state import State
from .world import CHANCE, World

_Result = TypeVar("_Result")


class Question(NamedTuple):
    """A decision with its types, where `State.decision` gives only words."""

    site: Site
    seat: int | None  # None for manual chance
    options: Sequence[Value] | None  # None unless it is a choice or chance


class Status(NamedTuple):
    """Where play stands."""

    phases: list[str]  # outermost first
    is_sealed: bool  # the waiting seats answer in secret, and the answers are opened together


def edition(state: State) -> Edition:
    return state._edition


def program(state: State) -> Program:
    return state._edition.program


def setup(state: State) -> Setup:
    return state._setup


def machine(state: State) -> Machine:
    """The running machine, not a copy. Undo, an adjustment or a fault replaces it, so ask again after each move."""
    return state._machine


def world(state: State) -> World:
    """The world of `machine(state)`."""
    return state._machine.world


def status(state: State) -> Status:
    now = state._machine.world
    return Status(now.phases(), now.answers is not None)


def question(state: State, seat: int | None = None) -> Question | None:
    """What a seat is asked or, failing that, its chance at the optional actions. By default, the first that waits."""
    found = state._machine.opportunity(state._deciding(seat))
    return found and Question(found[0], None if found[1] == CHANCE else found[1], found[2])


def previewer(state: State, seat: int | None = None) -> Previewer:
    """Labels and prices for a seat's moves in this position. Unlike the rest, what it gives is safe for that seat."""
    return Previewer(state._machine.copy(), state._deciding(seat))


def as_legal(state: State, move: str, seat: int | None = None) -> Move:
    """A typed move, with its action and arguments. Raises `IllegalMove`."""
    return state._admit(state._deciding(seat), move)


def view_without_log(state: State, seat: int | None) -> View:
    """It costs the same however long the game has been."""
    return state._blaming(lambda: views.view(state._machine, seat, with_log=False))


def last_move(state: State) -> tuple[int | None, Move | Adjustment] | None:
    """The last entry of `State.history`, without listing the others."""
    if state._history is None:
        return None
    _, seat, move = state._history
    return None if seat == CHANCE else seat, move


def streak(state: State, seat: int) -> int:
    """How many of the latest moves in a row the seat has made."""
    played, moves = state._history, 0
    while played is not None and played[1] == seat:
        played, moves = played[0], moves + 1
    return moves


def earlier(state: State, moves: int) -> State:
    """A copy of the game as it stood after so many of its moves."""
    return state._after(moves)


def record(state: State) -> Record:
    """What a saved game holds."""
    return state._record()


def evaluate(state: State, code: Callable[[World], _Result]) -> _Result:
    """Runs generated code with a fresh step budget. Raises `Fault` if the rules go wrong."""
    return state._blaming(lambda: code(state._machine.world))
