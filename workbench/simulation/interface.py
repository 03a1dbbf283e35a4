"""What both engines offer to bots. For the same seeds they give the same results."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol, TypeVar

from ..runtime.chance import Generator
from ..runtime.state import State

_Option = TypeVar("_Option")


class Luck(Generator):
    """The random bots' choices in the game with this seed: at each decision, who goes next and then with which move."""

    def __init__(self, seed: int) -> None:
        super().__init__(~seed)  # The game's own chance starts from the seed itself.

    def among(self, options: Sequence[_Option]) -> _Option:
        return options[self.below(len(options)) if len(options) > 1 else 0]


class Position(Protocol):
    """Any method may raise `Fault`, after which the position is of no more use."""

    def waiting(self) -> Sequence[int]: ...

    def options(self, seat: int) -> dict[Hashable, int]:
        """The moves that the game's advice leaves, each with its index in `state.moves(seat)`.

        A move has the same key in every position. A seat that is not waited for has none.
        """

    def play(self, seat: int, index: int) -> None: ...

    def copy(self) -> Position: ...

    def sample(self, seat: int, seed: int) -> Position: ...

    def playout(self, seed: int, most_decisions: int) -> int:
        """Plays on at random until the end, a `bots stop` or the cap. Gives the number of decisions."""

    def winners(self) -> Sequence[int] | None:
        """None while the game goes on."""

    def scores(self) -> Sequence[int] | None:
        """Each seat's `bots score`, if the game has one."""


class Closing(IntEnum):
    ENDED = 0
    STOPPED = 1  # by a `bots stop`
    CAPPED = 2
    FAULT = 3  # or a broken invariant


COUNTERS = 4  # where they start in a row


@dataclass
class RandomGames:
    """A row for each game: its decisions, its `Closing`, a mask of winners, a mask of verdicts, and its counters.

    The masks count seats and `program.verdicts` from bit 0. After a fault, all but the first two numbers are 0.
    """

    width: int
    rows: array[int]
    seconds: float  # spent playing, without the invariants


class Simulator(Protocol):
    engine: str
    remark: str  # why the native engine is not in use, if it was wanted

    def position(self, state: State) -> Position: ...

    def random_games(self, players: int, seeds: Iterable[int], most_decisions: int) -> RandomGames:
        """Seeds run from 0 to 2^63 - 1. An `array("q")` of them is the quickest."""
