"""One game between any bots, on the Python engine's `State`. Random bots alone are quicker in a simulator."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import perf_counter

from ..bots import MOST_DECISIONS, Lineup, broken_invariants, verdicts
from ..project import Game
from ..runtime import internals
from ..runtime.errors import Fault
from ..runtime.state import State
from ..runtime.world import seat_mask
from ..simulation import COUNTERS, Closing, Engine
from .random_picks import Lots

History = list[tuple[int, str]]  # each move after its seat


@dataclass
class BotGame:
    closing: Closing = Closing.FAULT
    state: State | None = None  # None after a fault in setting up
    moves: History = field(default_factory=list)  # a move that met a fault is the last
    decisions: int = 0
    verdicts: int = 0  # a mask of those that held at some point
    seconds: float = 0.0  # spent playing, without invariants and observers
    fault: str | None = None

    @property
    def went_wrong(self) -> bool:
        return self.closing in (Closing.FAULT, Closing.CAPPED)

    def row(self, width: int) -> list[int]:
        """As `Simulator.random_games` gives it."""
        if self.state is None or self.closing is Closing.FAULT:
            return [self.decisions, Closing.FAULT, 0, 0, *[0] * (width - COUNTERS)]
        counts = internals.world(self.state).counts
        return [self.decisions, self.closing, seat_mask(self.state.winners), self.verdicts, *counts]


def play_bot_game(
    game: Game,
    seed: int,
    players: int | None = None,
    bots: Sequence[str] = ("random",),
    *,
    most_decisions: int = MOST_DECISIONS,
    engine: Engine | None = None,
    lots: Lots | None = None,
    observe: Callable[[State], None] | None = None,
) -> BotGame:
    """`bots` names one bot for all seats, or one for each. `observe` sees every position, the first and last too."""
    result, started = BotGame(), perf_counter()
    try:
        result.state = state = game.start(players, seed)
        lineup = Lineup({seat: bots[seat % len(bots)] for seat in range(len(state.players))}, seed, engine)
        while True:
            inspected = perf_counter()
            inspect(state)
            if observe:
                observe(state)
            started += perf_counter() - inspected
            if (closing := _closing(state, result, most_decisions)) is not None:
                break
            seat = lineup.quickest(state.waiting)
            move = lots.choose(lineup, state, seat) if lots else lineup.choose(state, seat)
            result.moves.append((seat, str(move)))
            state.play(move, seat)
            result.decisions += 1
        take_measures(state)
        result.closing = closing
    except Fault as fault:
        result.fault = str(fault)
    result.seconds = perf_counter() - started
    return result


def inspect(state: State) -> None:
    if internals.program(state).invariants and (broken := broken_invariants(state)):
        raise Fault(f"error: the invariant `{broken[0]}` does not hold", "invariant")


def take_measures(state: State) -> None:
    if closing := internals.program(state).closing:
        internals.evaluate(state, closing)


def _closing(state: State, result: BotGame, most_decisions: int) -> Closing | None:
    held = [verdict for verdict in verdicts(state) if not (verdict.stops and state.is_over)]
    for place, verdict in enumerate(internals.program(state).verdicts):
        result.verdicts |= any(verdict is other for other in held) << place
    if any(verdict.stops for verdict in held):
        return Closing.STOPPED
    if state.is_over:
        return Closing.ENDED
    return Closing.CAPPED if result.decisions >= most_decisions else None
