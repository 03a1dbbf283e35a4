"""When a game between bots stops. Every loop that runs bots asks here; `runtime/native/bots.h` does the same in C."""

from __future__ import annotations

from time import perf_counter

from ..runtime import limits
from ..runtime.errors import Failure
from ..runtime.program import Program
from ..runtime.world import World, seat_mask
from .interface import COUNTERS, Closing

_FAULTY = "a fault in the rules"


class Progress:
    """How far one game has got. Its methods run generated code, so the caller turns their errors into faults."""

    __slots__ = ("_checks_invariants", "decisions", "most_decisions", "seconds_inspecting", "verdicts")

    def __init__(self, most_decisions: int, *, checks_invariants: bool = True) -> None:
        self.most_decisions, self._checks_invariants = most_decisions, checks_invariants
        self.decisions = 0
        self.verdicts = 0  # a mask of those that held at some point
        self.seconds_inspecting = 0.0

    def closing(self, world: World) -> Closing | None:
        """Why the game stops at this position, if it does."""
        world.steps, program = limits.STEPS, world.program
        if self._checks_invariants and program.invariants:
            self._check_invariants(world)
        if program.verdicts and self._is_told_to_stop(world):
            return Closing.STOPPED
        if world.result is not None:
            return Closing.ENDED
        return Closing.CAPPED if self.decisions >= self.most_decisions else None

    def row(self, world: World, closing: Closing) -> list[int]:
        """Takes the game's final measures, and gives its row of `RandomGames`."""
        if world.program.closing:
            world.steps = limits.STEPS
            world.program.closing(world)
        return [self.decisions, closing, seat_mask(world.winners()), self.verdicts, *world.counts]

    def row_after_fault(self, program: Program) -> list[int]:
        return [self.decisions, Closing.FAULT, *[0] * (COUNTERS - 2 + program.counters)]

    def _check_invariants(self, world: World) -> None:
        started = perf_counter()
        for name, holds in world.program.invariants:
            if not holds(world):
                raise Failure(f"the invariant `{name}` does not hold", code="invariant")
        self.seconds_inspecting += perf_counter() - started

    def _is_told_to_stop(self, world: World) -> bool:
        is_stopped = False
        for place, verdict in enumerate(world.program.verdicts):
            if not (verdict.stops and world.game_over()) and verdict.applies(world):
                self.verdicts |= 1 << place
                is_stopped |= verdict.stops
        return is_stopped


def labels_of(program: Program, verdicts: int, *, stops: bool) -> list[str]:
    """Of the `bots stop` lines in a mask, or of the `bots note` lines."""
    numbered = enumerate(program.verdicts)
    return [*dict.fromkeys(own.label for place, own in numbered if own.stops == stops and verdicts >> place & 1)]


def cause_of_stop(program: Program, closing: int, verdicts: int, most_decisions: int) -> str:
    """Why a game did not finish, in words."""
    if closing == Closing.STOPPED:
        return labels_of(program, verdicts, stops=True)[0]
    return _FAULTY if closing == Closing.FAULT else f"still going after {most_decisions:,} decisions"
