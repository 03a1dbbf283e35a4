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
from ..runtime.errors import Failure, Fault
from ..runtime.machine import Machine
from ..runtime.sampling import sample
from ..runtime.state import State
from ..runtime.world import seat_mask
from .interface import COUNTERS, Closing, Luck, RandomGames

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
        self.decisions = self.verdicts = 0
        self.inspecting = 0.0  # seconds

    def waiting(self) -> Sequence[int]:
        return self.machine.world.waiting()

    @_blaming
    def options(self, seat: int) -> dict[Hashable, int]:
        moves = self.machine.moves(seat)
        return {moves[index]: index for index in self.machine.advised(seat)}

    @_blaming
    def play(self, seat: int, index: int) -> None:
        self.machine.answer(seat, self.machine.moves(seat)[index])

    def copy(self) -> PythonPosition:
        return PythonPosition(self.edition, self.machine.copy())

    @_blaming
    def sample(self, seat: int, seed: int) -> PythonPosition:
        return PythonPosition(self.edition, sample(self.machine, seat, seed))

    def playout(self, seed: int, most_decisions: int) -> int:
        self.play_at_random(Luck(seed), most_decisions, inspect=False)
        return self.decisions

    def winners(self) -> Sequence[int] | None:
        return self.machine.world.result

    @_blaming
    def scores(self) -> Sequence[int] | None:
        world = self.machine.world
        world.steps, score = limits.STEPS, world.program.score
        return [score(world, seat) for seat in range(world.players)] if score else None

    @_blaming
    def random_game(self, seed: int, most_decisions: int) -> list[int]:
        """Plays from the very start, and gives the game's row."""
        world = self.machine.world
        self.machine.start(world.program.main)
        closing = self.play_at_random(Luck(seed), most_decisions, inspect=True)
        if world.program.closing:
            world.steps = limits.STEPS
            world.program.closing(world)
        return [self.decisions, closing, seat_mask(world.winners()), self.verdicts, *world.counts]

    @_blaming
    def play_at_random(self, luck: Luck, most_decisions: int, *, inspect: bool) -> Closing:
        machine, world = self.machine, self.machine.world
        self.decisions = 0
        while True:
            world.steps = limits.STEPS
            if inspect and world.program.invariants:
                self._inspect()
            if world.program.verdicts and self._is_stopped():
                return Closing.STOPPED
            if world.result is not None:
                return Closing.ENDED
            if self.decisions >= most_decisions:
                return Closing.CAPPED
            seat = machine.seat if len(world.questions) == 1 else luck.among(world.waiting())
            machine.answer(seat, machine.moves(seat)[luck.among(machine.advised(seat))])
            self.decisions += 1

    def _inspect(self) -> None:
        world, started = self.machine.world, perf_counter()
        for name, holds in world.program.invariants:
            if not holds(world):
                raise Failure(f"the invariant `{name}` does not hold", code="invariant")
        self.inspecting += perf_counter() - started

    def _is_stopped(self) -> bool:
        world, is_stopped = self.machine.world, False
        for place, verdict in enumerate(world.program.verdicts):
            if not (verdict.stops and world.game_over()) and verdict.applies(world):
                self.verdicts |= 1 << place
                is_stopped |= verdict.stops
        return is_stopped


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
            try:
                games.rows.extend(position.random_game(seed, most_decisions))
            except Fault:
                games.rows.extend([position.decisions, Closing.FAULT, *[0] * (games.width - 2)])
            games.seconds += perf_counter() - started - position.inspecting
        return games
