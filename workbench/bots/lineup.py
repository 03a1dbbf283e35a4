"""The bots by name, and those that sit at one game."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..project import Game
from ..runtime import internals
from ..runtime.program import Move
from ..runtime.state import State
from ..simulation import Engine, Luck, Simulator, simulator_of
from .advice import advised_moves
from .search import SEEDS, searched_move

DEFAULT_OPPONENT = "search"
MOST_SIMULATIONS = 1_000_000  # the tree takes under 1 kB for each


class UnknownBot(ValueError):
    """The message is for whoever named it."""


def bot_named(text: str) -> str:
    """The usual spelling of `random`, `search` or `search:N`."""
    name = "".join(text.split()).casefold()
    if name in ("random", "search"):
        return name
    if not name.startswith("search:"):
        raise UnknownBot(f"there is no bot {text.strip()!r}; use random, search, or search:N for N simulations a move")
    budget = re.fullmatch(r"search:0*([1-9][0-9]{0,6})", name)
    if not budget or int(budget[1]) > MOST_SIMULATIONS:
        raise UnknownBot(f"{text.strip()!r} needs from 1 to {MOST_SIMULATIONS:,} simulations, as in search:500")
    return f"search:{budget[1]}"


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed)

    def choose(self, state: State, seat: int) -> Move:
        return self._luck.among(advised_moves(state, seat))


class Lineup:
    """The bots of one game, by seat. If all are random, they play the game that a simulator plays for this seed."""

    def __init__(self, names: Mapping[int, str], seed: int | None, engine: Engine | None = None) -> None:
        self.names = {seat: bot_named(name) for seat, name in names.items()}
        self._luck, self._engine = Luck(seed or 0), engine
        self._simulator: Simulator | None = None

    def quickest(self, seats: Sequence[int]) -> int:
        """Who goes next, where several may. Taking the first would favour the low seats."""
        return self._luck.among(seats)

    def choose(self, state: State, seat: int) -> Move:
        kind, _, budget = self.names[seat].partition(":")
        if kind == "random":
            return self._luck.among(advised_moves(state, seat))
        seed = self._luck.below(SEEDS)
        return searched_move(self.simulator(state), state, seat, seed, int(budget) if budget else None)

    def simulator(self, state: State) -> Simulator:
        """The first call may build the native engine."""
        self._simulator = self._simulator or simulator_of(Game(internals.edition(state)), self._engine)
        return self._simulator
