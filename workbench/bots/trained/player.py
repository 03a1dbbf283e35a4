"""A model, playing one game's rules on either engine."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from threading import Lock

from cachetools import LRUCache, cached

from ...runtime import internals
from ...runtime.edition import Edition
from ...runtime.program import Move
from ...runtime.state import State
from ...simulation import COUNTERS, Simulator
from ...simulation.building import NoNativeEngine
from ...simulation.library import Library
from ...simulation.native import NativePosition, NativeSimulator
from ...simulation.python import PythonSimulator
from .fitting import layout_for
from .library import NativeBot, address
from .model import TrainedModel
from .searching import Effort, decide
from .weighing import Weigher

_USUAL_SIMULATIONS = 16
_UNFINISHED = -2


def effort_of(name: str) -> Effort | None:
    """Of `trained` or `trained:N`, and None for any other bot."""
    kind, _, simulations = name.partition(":")
    return Effort(int(simulations or _USUAL_SIMULATIONS)) if kind == "trained" else None


def trained_move(simulator: Simulator, model: TrainedModel, state: State, seat: int, seed: int, effort: Effort) -> Move:
    legal = state.moves(seat)
    if len(legal) == 1:
        return legal[0]
    edition = internals.edition(state)
    player = player_for(edition, model)
    effort = effort.after(internals.streak(state, seat)) if len(state.players) > 1 else effort
    if isinstance(simulator, NativeSimulator):
        if (index := player.decide_in_c(simulator, simulator.position(state), seat, seed, effort)) is not None:
            return legal[index]
        simulator.handed_over += 1
    return legal[decide(player.weigher, PythonSimulator(edition).position(state).machine, seat, seed, effort)]


class Player:
    def __init__(self, edition: Edition, model: TrainedModel) -> None:
        self.edition, self.model, self._layout = edition, model, layout_for(edition)
        self._native: dict[Library, NativeBot | None] = {}

    @cached_property
    def weigher(self) -> Weigher:
        return Weigher(self.edition, self._layout, self.model)

    def decide_in_c(
        self, simulator: NativeSimulator, position: NativePosition, seat: int, seed: int, effort: Effort
    ) -> int | None:
        """None after any trouble, which Python then deals with."""
        if (bot := self._bot(simulator)) is None or position.address is None:
            return None
        library, words = bot.library, _words(effort)
        if not (decision := library.new_decision(position.address, seat, seed, address(words))):
            raise MemoryError
        try:
            while (index := library.decide(bot.address, decision)) == _UNFINISHED:
                pass
        finally:
            library.free_decision(decision)
        return index if index >= 0 else None

    def play_in_c(
        self, simulator: NativeSimulator, efforts: Sequence[Effort | None], seed: int, most_decisions: int
    ) -> array[int] | None:
        """A whole game's row of `RandomGames`, or None after any trouble. A seat with no effort is the random bot's."""
        if (bot := self._bot(simulator)) is None:
            return None
        row, words = (
            array("q", [0]) * (COUNTERS + self.edition.program.counters),
            [each and _words(each) for each in efforts],
        )
        seats = (address(each) if each else 0 for each in words)
        match = array("q", [len(efforts), seed, most_decisions, address(row), *seats])
        return row if bot.library.play_game(bot.address, address(match)) >= 0 else None

    def _bot(self, simulator: NativeSimulator) -> NativeBot | None:
        if simulator.library not in self._native:
            bot = None
            with suppress(NoNativeEngine):
                bot = NativeBot(simulator, self._layout, self.model.network)
                bot.aim_at(self.model.heading.aim)
            self._native[simulator.library] = bot
        return self._native[simulator.library]


def _words(effort: Effort) -> array[int]:
    simulations, care, simulated_care, *others = effort
    return array("q", [simulations, *care, *simulated_care, *others])


@cached(LRUCache(maxsize=6), key=lambda edition, model: (edition.program, model), lock=Lock())
def player_for(edition: Edition, model: TrainedModel) -> Player:
    """Setting one up takes longer than many moves, so the last few are kept."""
    return Player(edition, model)
