"""The bots by name, and those that sit at one game."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from ..project import Game, edition_in
from ..runtime import internals
from ..runtime.program import Move
from ..runtime.state import State
from ..simulation import Engine, Luck, Simulator, simulator_of
from ..simulation.building import has_compiler
from .advice import advised_moves
from .search import SEEDS, has_no_luck, searched_move
from .trained import TrainedModel, effort_of, has_model, model_for, trained_move

DEFAULT_OPPONENT = "search"
MOST_SIMULATIONS = 1_000_000  # the tree takes under 1 kB for each
_FEWEST_SIMULATIONS = {"search": 1, "trained": 0}


class UnknownBot(ValueError):
    """The message is for whoever named it."""


def bot_named(text: str) -> str:
    """The usual spelling of `random`, `search`, `search:N`, `trained` or `trained:N`."""
    name = "".join(text.split()).casefold()
    kind, has_budget, budget = name.partition(":")
    if name != "random" and kind not in _FEWEST_SIMULATIONS:
        hint = "use random, search or trained; search:N and trained:N make N simulations a move"
        raise UnknownBot(f"there is no bot {text.strip()!r}; {hint}")
    if not has_budget:
        return name
    digits, fewest = re.fullmatch(r"0*([0-9]{1,7})", budget), _FEWEST_SIMULATIONS[kind]
    if not digits or not fewest <= int(digits[1]) <= MOST_SIMULATIONS:
        raise UnknownBot(f"{text.strip()!r} needs from {fewest} to {MOST_SIMULATIONS:,} simulations, as in {kind}:500")
    return f"{kind}:{int(digits[1])}"


def needs_model(names: Iterable[str]) -> bool:
    return any(effort_of(bot_named(name)) for name in names)


def default_opponent(game: Game, *, is_given_model: bool = False) -> str:
    """At the table. Where the search can prove a win, it is the better tactician."""
    if not is_given_model and (has_no_luck(edition_in(game).program) or not has_model(game)):
        return DEFAULT_OPPONENT
    # Without the native engine, simulations would keep a person waiting.
    return "trained" if has_compiler() else "trained:0"


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed)

    def choose(self, state: State, seat: int) -> Move:
        return self._luck.among(advised_moves(state, seat))


class Lineup:
    """The bots of one game, by seat. If all are random, they play the game that a simulator plays for this seed.

    Without a `model`, trained bots use the shipped one that fits the game.
    """

    def __init__(
        self,
        names: Mapping[int, str],
        seed: int | None,
        engine: Engine | None = None,
        model: TrainedModel | None = None,
    ) -> None:
        self.names = {seat: bot_named(name) for seat, name in names.items()}
        self._luck, self._engine, self._model = Luck(seed or 0), engine, model
        self._simulator: Simulator | None = None

    def quickest(self, seats: Sequence[int]) -> int:
        """Who goes next, where several may. Taking the first would favour the low seats."""
        return self._luck.among(seats)

    def choose(self, state: State, seat: int) -> Move:
        kind, _, budget = self.names[seat].partition(":")
        if kind == "random":
            return self._luck.among(advised_moves(state, seat))
        seed = self._luck.below(SEEDS)
        if (effort := effort_of(self.names[seat])) is None:
            return searched_move(self.simulator(state), state, seat, seed, int(budget) if budget else None)
        self._model = self._model or model_for(Game(internals.edition(state)))
        return trained_move(self.simulator(state), self._model, state, seat, seed, effort)

    def simulator(self, state: State) -> Simulator:
        """The first call may build the native engine."""
        self._simulator = self._simulator or simulator_of(Game(internals.edition(state)), self._engine)
        return self._simulator
