"""One game between bots, under the game's advice for them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import perf_counter

from ..bots import MOST_DECISIONS, Race, broken_invariants, seated_bot, verdicts
from ..game import Game
from ..runtime.errors import Fault
from ..runtime.shapes import REFEREE, TEXT
from ..runtime.state import State


@dataclass
class BotGame:
    """Exactly one of these holds: it has a `fault`, it was `stopped`, or it reached its end."""

    seed: int
    decisions: int = 0
    seconds: float = 0.0  # spent playing, without invariants and observers
    winners: list[int] = field(default_factory=list)
    ending: str | None = None  # the words after `wins by`
    stopped: str | None = None  # the label of a `bots stop`, or the cap on decisions
    notes: set[str] = field(default_factory=set)  # the label of each `bots note` that held at some point
    fault: str | None = None  # a fault in the rules, or a broken invariant


def play_bot_game(
    game: Game,
    seed: int,
    players: int | None = None,
    bots: Sequence[str] = ("random",),
    *,
    most_decisions: int = MOST_DECISIONS,
    observe: Callable[[State], None] | None = None,
) -> BotGame:
    """`bots` names one bot for all seats, or one for each. `observe` sees every position, the first and last too."""
    result, program = BotGame(seed), game._edition.program
    is_inspected = bool(program.invariants or observe)
    started = perf_counter()
    try:
        state = game.start(players, seed)
        seated = [seated_bot(bots[seat % len(bots)], seed, seat) for seat in range(len(state.players))]
        race = Race(seed)
        while True:
            if is_inspected:
                started += _inspect(state, observe)
            if program.verdicts:
                _take_advice(state, result)
            if result.stopped is not None or state.is_over:
                break
            if result.decisions >= most_decisions:
                result.stopped = f"still going after {most_decisions:,} decisions"
                break
            seat = race.quickest(state.waiting)
            state.play(seated[seat].choose(state, seat), seat)
            result.decisions += 1
        ending = state._machine.world.ending
        result.winners, result.ending = state.winners, ending and TEXT.say(ending, REFEREE)
    except Fault as fault:
        result.fault = str(fault)
    result.seconds = perf_counter() - started
    return result


def _inspect(state: State, observe: Callable[[State], None] | None) -> float:
    """Gives the time that it took."""
    started = perf_counter()
    if broken := broken_invariants(state):
        raise Fault(f"error: the invariant `{broken[0]}` does not hold")
    if observe:
        observe(state)
    return perf_counter() - started


def _take_advice(state: State, result: BotGame) -> None:
    for verdict in verdicts(state):
        if not verdict.stops:
            result.notes.add(verdict.label)
        elif result.stopped is None and not state.is_over:
            result.stopped = verdict.label
