"""The search bot: Monte Carlo tree search over samples of what its seat cannot see.

A budget of a few hundred simulations is too small to spread over every move, so the moves on offer compete in rounds,
and the worse half drops out after each (sequential halving; Karnin, Koren and Somekh, 2013). Within a round they meet
the same samples and the same luck, which leaves less noise in their differences.

On the native engine `runtime/native/search.h` does all of this, and chooses the same move for the same seed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import count, groupby

from ..runtime import internals
from ..runtime.chance import Generator
from ..runtime.errors import Fault
from ..runtime.program import Action, Move, Program
from ..runtime.state import State
from ..simulation import Position, Simulator
from ..simulation.native import NativeSimulator
from .budget import Budget, rounds_for
from .judging import Future, Judge
from .tree import Descent, Node, Tally

_FUTURES_TO_SET_SCALE = 12
_OPENING = 1 / 3  # the share of the budget that may go on a first try of each move
SEEDS = 2**63


def searched_move(simulator: Simulator, state: State, seat: int, seed: int, simulations: int | None) -> Move:
    legal = state.moves(seat)
    if len(legal) == 1:
        return legal[0]
    if isinstance(simulator, NativeSimulator):
        is_certain = has_no_luck(internals.program(state))
        index = simulator.position(state).search(seat, seed, simulations, is_certain=is_certain)
        if index is not None:
            return legal[index]
        simulator.handed_over += 1  # Python's tree can hand over just the moves that outgrow the engine.
    return _searched_in_python(simulator, state, seat, Generator(seed), simulations)


def has_no_luck(program: Program) -> bool:
    """No chance and no secrets, so that wins and losses can be proved."""
    return not program.secrets and all(site.sort != "chance" for site in program.sites)


def _searched_in_python(
    simulator: Simulator, state: State, seat: int, dice: Generator, simulations: int | None
) -> Move:
    legal = state.moves(seat)
    try:
        # From here on the real secrets are out of reach, even of advice that reads them.
        blind = state.sample(seat, dice.below(SEEDS))
        root, listed = simulator.position(blind), blind.moves(seat)
        options = root.options(seat)
    except Fault:
        options = {}  # A sample may be a position that the rules never foresaw.
    real = {move: move for move in legal}
    moves = {key: real[listed[index]] for key, index in options.items() if listed[index] in real}
    if len(moves) < 2:
        return next(iter(moves.values()), None) or legal[dice.below(len(legal))]
    budget = Budget(simulations, len(moves), has_score=internals.program(state).score is not None)
    return moves[_Search(root, blind, seat, dice, budget).best_of(_varied(moves, dice))]


def _varied(moves: Mapping[Hashable, Move], dice: Generator) -> list[Hashable]:
    """The order in which to try the moves, in case the budget does not reach them all.

    The actions take turns, so that a thousand ways to move cannot crowd out the one way to build. Each starts with the
    two ends of its list, where the least, the most and `done` are.
    """
    runs = [[*keys] for _, keys in groupby(moves, key=lambda key: moves[key].action)]
    ends = {key for keys in runs for key in (keys[0], keys[-1])}
    clocks: defaultdict[Action | None, Iterator[int]] = defaultdict(lambda: count(1))
    turns = {key: 0 if key in ends else next(clocks[moves[key].action]) for key in dice.shuffled(moves)}
    return sorted(turns, key=turns.__getitem__)


class _Search:
    def __init__(self, root: Position, state: State, seat: int, dice: Generator, budget: Budget) -> None:
        self._root, self._seat, self._players = root, seat, len(state.players)
        self._dice, self._budget = dice, budget
        self._is_certain = has_no_luck(internals.program(state))
        self._tree = Node()
        self._tallies = self._tree.tallies[seat]

    def best_of(self, keys: Sequence[Hashable]) -> Hashable:
        self._tallies.update((key, Tally()) for key in keys)
        judge = self._open(keys)
        ranking = [key for key in keys if self._tallies[key].visits] or [*keys]
        start, width = 0.0, len(ranking)
        while width > 1:
            end = start + (1 - start) / rounds_for(width)
            while self._budget.spent < end and (unproved := self._unproved(ranking, width)):
                for descent, future in self._sweep(unproved, until=1):
                    descent.learn(future, judge)
            # A move that dropped out comes back if the leaders turn out worse, but not in time to be chosen untested.
            judged = len(ranking) if width > 2 else width
            ranking[:judged] = sorted(ranking[:judged], key=lambda key: -self._tallies[key].mean)
            start, width = self._budget.spent, (width + 1) // 2
        self._unproved(ranking, 1)
        return ranking[0]

    def _open(self, keys: Sequence[Hashable]) -> Judge:
        """Tries as many of the moves as it can afford to."""
        opening = [*self._sweep(keys, until=_OPENING)]
        while len(opening) < _FUTURES_TO_SET_SCALE and self._budget.spent < _OPENING:
            opening += self._sweep(keys, until=_OPENING)
        judge = Judge(self._players, [future for _, future in opening])
        for descent, future in opening:
            descent.learn(future, judge)
        return judge

    def _unproved(self, ranking: list[Hashable], width: int) -> list[Hashable]:
        """The leading moves that are worth more simulations. Proved wins are moved to the top, and losses last."""
        tallies, seat = self._tallies, self._seat
        if self._is_certain:
            ranking.sort(key=lambda key: _by_proof(tallies[key], seat))
            if tallies[ranking[0]].is_proved_to_win(seat):
                return []
        return [key for key in ranking[:width] if not tallies[key].ending]

    def _sweep(self, keys: Sequence[Hashable], until: float) -> Iterator[tuple[Descent, Future]]:
        """Tries each move in one new sample."""
        budget = self._budget
        try:
            sample = self._root.sample(self._seat, self._dice.below(SEEDS))
            options, scores = sample.options(self._seat), sample.scores()
        except Fault:
            budget.faults += 1
            return
        luck, offered = self._dice.below(SEEDS), [key for key in keys if key in options]
        if not offered:
            budget.simulations += 1
        for key in offered:
            if budget.spent >= until:
                return
            descent, position = Descent(scores, is_certain=self._is_certain), sample.copy()
            try:
                future = descent.follow(self._tree, position, self._seat, key, options, Generator(luck))
                if future is None:
                    decisions = descent.decisions + position.playout(luck, max(0, budget.horizon - descent.decisions))
                    future = Future(decisions, position.winners(), position.scores())
            except Fault:
                # Neither sought nor shunned: a playtest should meet the fault about as often as players would.
                future = Future(0)
                budget.faults += 1
            budget.simulations += 1
            budget.decisions += future.decisions
            yield descent, future


def _by_proof(tally: Tally, seat: int) -> tuple[int, float]:
    """The quickest win, then what is still open, then the slowest loss."""
    if tally.is_proved_to_win(seat):
        return 0, -tally.mean
    return (2, -tally.mean) if tally.is_proved_to_lose(seat) else (1, 0)
