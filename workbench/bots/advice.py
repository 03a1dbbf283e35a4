"""What the rules advise in a position."""

from __future__ import annotations

from ..runtime import internals
from ..runtime.program import Move, Verdict
from ..runtime.state import State


def advised_moves(state: State, seat: int) -> list[Move]:
    """The moves that the rules tell bots to prefer; failing those, the ones that they need not avoid."""
    moves, machine = state.moves(seat), internals.machine(state)
    if len(moves) < 2 or not machine.world.program.has_advice or seat not in machine.world.waiting():
        return moves
    return [moves[index] for index in internals.evaluate(state, lambda _: machine.advised(seat))]


def verdicts(state: State) -> list[Verdict]:
    """The game's `bots stop` and `bots note` lines that apply now."""
    return internals.evaluate(
        state, lambda world: [verdict for verdict in world.program.verdicts if verdict.applies(world)]
    )


def broken_invariants(state: State) -> list[str]:
    return internals.evaluate(
        state, lambda world: [name for name, holds in world.program.invariants if not holds(world)]
    )
