"""Plays again the games that met a fault or never ended."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ...bots import History, advised_moves, play_bot_game
from ...runtime import internals
from ...runtime.errors import Fault, Place
from ...simulation import Closing
from ...simulation.progress import Progress
from ..plan import Plan
from ..tally import FailedGame, Tally
from .flaw import Flaw, position_after, replayed, shortened

_NOT_AGAIN = Fault("error: a game met a fault in playtesting, but not when it was played again")
_MOST_SHORTENED = 5
_MOVES_FOR_SORTING = 30_000
_MOVES_OF_ENDLESS = 2_000
_MOVES_TO_SHOW_REPETITION = 20


def faults_in(plan: Plan, tally: Tally) -> Iterator[Flaw]:
    """The simulator says only that a game went wrong, so faults are told apart in a sample of the shortest games."""
    games: defaultdict[Place | str, list[tuple[Fault, FailedGame, History]]] = defaultdict(list)
    budget = _MOVES_FOR_SORTING
    for failed in tally.failures.get(Closing.FAULT, ()):
        if budget <= 0:
            break
        moves = _moves_of(plan, failed, plan.most_decisions)
        fault = _first_fault(plan, failed.seed, moves)[0] or _NOT_AGAIN
        games[_identity(fault)].append((fault, failed, moves))
        budget -= len(moves) + _replay_cost(fault)
    for place, [(fault, failed, moves), *others] in enumerate(games.values()):
        if place < _MOST_SHORTENED:
            moves = shortened(moves, partial(_shows, plan, failed.seed, fault), _replay_cost(fault))
            fault = _first_fault(plan, failed.seed, moves)[0] or fault
        state, failing = position_after(plan, failed.seed, moves), []
        if state is None and moves:  # A move that fails is taken back, so the saved game ends just before it.
            state, failing = position_after(plan, failed.seed, moves[:-1]), [moves[-1][1]]
        yield Flaw("fault", str(fault), len(others) + 1, failed.seed, failed.decisions, state, failing, fault)


def endless_in(plan: Plan, tally: Tally) -> Iterator[Flaw]:
    """The saved game stops soon after the last move that the game does not go on repeating."""
    if plan.most_decisions < _MOVES_OF_ENDLESS:  # The cap says more about the playtest than about the game.
        return
    for failed in tally.failures.get(Closing.CAPPED, ()):
        moves = _moves_of(plan, failed, _MOVES_OF_ENDLESS)[:_MOVES_OF_ENDLESS]
        verbs = [move.partition(" ")[0] for _, move in moves]
        repeated = sorted(set(verbs[len(verbs) // 2 :]))
        start = max((place for place, verb in enumerate(verbs, 1) if verb not in repeated), default=0)
        message = (
            f"A game was still going after {plan.most_decisions:,} decisions. "
            f"From its move {start + 1:,} to move {len(moves):,}, the only moves were: {', '.join(repeated)}."
        )
        state = position_after(plan, failed.seed, moves[: start + _MOVES_TO_SHOW_REPETITION])
        yield Flaw("endless", message, tally.closed(Closing.CAPPED), failed.seed, failed.decisions, state, [])


def _identity(fault: Fault) -> Place | str:
    """The line of the rules, if it names one. The words may differ from game to game."""
    return fault.place or fault.title


def _replay_cost(fault: Fault) -> int:
    """In moves. A loop within one move runs through the whole step budget before it is caught."""
    return 2_000 if fault.code in ("steps", "limit") else 0


def _moves_of(plan: Plan, failed: FailedGame, most: int) -> History:
    if failed.moves is not None:
        return failed.moves
    return play_bot_game(plan.game, failed.seed, plan.players, most_decisions=most).moves


def _first_fault(plan: Plan, seed: int, moves: History) -> tuple[Fault | None, History]:
    played, progress = History(), Progress(plan.most_decisions)
    try:
        state = plan.game.start(plan.players, seed)
        internals.evaluate(state, progress.closing)
        for _ in replayed(state, moves, played):
            internals.evaluate(state, progress.closing)
        for seat in state.waiting:
            advised_moves(state, seat)
        internals.evaluate(state, partial(progress.row, closing=Closing.STOPPED))  # A measure may be at fault.
    except Fault as fault:
        return fault, played
    return None, played


def _shows(plan: Plan, seed: int, fault: Fault, moves: History) -> History | None:
    found, played = _first_fault(plan, seed, moves)
    return played if found and _identity(found) == _identity(fault) else None
