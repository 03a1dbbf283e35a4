"""A playtest's bots on a `State`. They count their picks and draw their lots as the native engine does in its games."""

from __future__ import annotations

from ..bots import Lineup, advised_moves
from ..compiler.counters import REFUSED
from ..runtime import internals
from ..runtime.program import Move
from ..runtime.state import State
from ..simulation import Engine
from ..simulation.picks import after_lots, dice_for_lots, note_offers, note_surprise
from .plan import Plan


class RandomPicking(Lineup):
    def __init__(self, plan: Plan, seed: int, refused: int = 0) -> None:
        # If the native engine could not be built, no game should try again.
        engine: Engine = "native" if plan.simulator.engine == "native" else "python"
        super().__init__(dict(enumerate(plan.bots)), seed, engine, plan.model)
        self._plan, self._dice, self._refused = plan, dice_for_lots(seed), refused

    def choose(self, state: State, seat: int) -> Move:
        if self._refused:
            refuse(state, self._refused)
        move = super().choose(state, seat)
        if not self._plan.program.has_picks:
            return move
        advised, world, is_random = advised_moves(state, seat), internals.world(state), self.names[seat] == "random"
        if self._plan.has_random_picks and not is_random:
            move = after_lots(world, seat, advised, move, self._dice)
        if note_offers(world, seat, advised, move) and is_random:
            note_surprise(world, seat, advised, move)
        return move


def refuse(state: State, counter: int) -> None:
    """From now on bots avoid the moves that count in this one of `CounterLayout.picked`."""
    [slot] = [field.slot for field in internals.program(state).fields if field.is_internal and field.name == REFUSED]
    setattr(internals.world(state), slot, counter)
