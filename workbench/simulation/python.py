"""Simulation on the Python engine. `runtime/native/bots.h` does the same in C."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from time import perf_counter
from typing import Concatenate, ParamSpec, TypeVar

from ..runtime import internals, limits
from ..runtime.chance import Generator
from ..runtime.edition import Edition
from ..runtime.errors import Fault
from ..runtime.machine import Machine
from ..runtime.sampling import sample
from ..runtime.state import State
from .interface import COUNTERS, Closing, Luck, RandomGames
from .picks import note_offers, note_surprise
from .progress import Progress

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _blaming(
    method: Callable[Concatenate[PythonPosition, _Arguments], _Result],
) -> Callable[Concatenate[PythonPosition, _Arguments], _Result]:
    @wraps(method)
    def blaming(self: PythonPosition, /, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        try:
            return method(self, *arguments, **named)
        except Exception as error:
            raise self.edition.blame(error) from None

    return blaming


class PythonPosition:
    def __init__(self, edition: Edition, machine: Machine) -> None:
        self.edition = edition
        self.machine = machine

    def waiting(self) -> Sequence[int]:
        return self.machine.world.waiting()

    @_blaming
    def options(self, seat: int) -> dict[Hashable, int]:
        if seat not in self.waiting():
            return {}
        moves = self.machine.moves(seat)
        return {(moves[index].action, moves[index].arguments): index for index in self.machine.advised(seat)}

    @_blaming
    def play(self, seat: int, index: int) -> None:
        self.machine.answer(seat, self.machine.moves(seat)[index])

    def copy(self) -> PythonPosition:
        return PythonPosition(self.edition, self.machine.copy())

    @_blaming
    def sample(self, seat: int, seed: int) -> PythonPosition:
        return PythonPosition(self.edition, sample(self.machine, seat, seed))

    @_blaming
    def playout(self, seed: int, most_decisions: int) -> int:
        progress = Progress(most_decisions, checks_invariants=False)
        self._play_at_random(Luck(seed), progress)
        return progress.decisions

    def winners(self) -> Sequence[int] | None:
        return self.machine.world.result

    @_blaming
    def scores(self) -> Sequence[int] | None:
        world = self.machine.world
        world.steps, score = limits.STEPS, world.program.score
        return [score(world, seat) for seat in range(world.players)] if score else None

    @_blaming
    def random_game(self, seed: int, progress: Progress) -> list[int]:
        """Plays from the very start, and gives the game's row."""
        self.machine.start(self.edition.program.main)
        closing = self._play_at_random(Luck(seed), progress, notes_picks=self.edition.program.has_picks)
        return progress.row(self.machine.world, closing)

    def _play_at_random(self, luck: Luck, progress: Progress, *, notes_picks: bool = False) -> Closing:
        machine, world = self.machine, self.machine.world
        while (closing := progress.closing(world)) is None:
            seat = machine.seat if len(world.questions) == 1 else luck.among(world.waiting())
            moves, advised = machine.moves(seat), machine.advised(seat)
            move = moves[luck.among(advised)]
            if notes_picks and note_offers(world, seat, lots := [moves[place] for place in advised], move):
                note_surprise(world, seat, lots, move)
            machine.answer(seat, move)
            progress.decisions += 1
        return closing


class PythonSimulator:
    engine = "python"

    def __init__(self, edition: Edition, remark: str = "") -> None:
        self._edition = edition
        self.remark = remark

    def position(self, state: State) -> PythonPosition:
        if not state.waiting and not state.is_over:
            raise ValueError("bots cannot decide for chance")
        machine = internals.machine(state).copy()
        machine.world.dice = machine.world.dice or Generator(0)
        return PythonPosition(self._edition, machine)

    def random_games(self, players: int, seeds: Iterable[int], most_decisions: int) -> RandomGames:
        program = self._edition.program
        games = RandomGames(COUNTERS + program.counters, array("q"), 0.0)
        for seed in seeds:
            started = perf_counter()
            position = PythonPosition(self._edition, Machine(program.state_class(players, seed)))
            progress = Progress(most_decisions)
            try:
                games.rows.extend(position.random_game(seed, progress))
            except Fault:
                games.rows.extend(progress.row_after_fault(program))
            games.seconds += perf_counter() - started - progress.seconds_inspecting
        return games
