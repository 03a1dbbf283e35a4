"""The search bot: Monte Carlo tree search over samples of what its seat cannot see.

A budget of a few hundred simulations is too small to spread over every move, so the moves on offer compete in rounds,
and the worse half drops out after each (sequential halving; Karnin, Koren and Somekh, 2013). Within a round they meet
the same samples and the same luck, which leaves less noise in their differences.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import zip_longest
from math import inf

from ..runtime.chance import Generator
from ..runtime.errors import Fault
from ..runtime.program import Action, Move
from ..runtime.state import State
from ..simulation import Position, Simulator
from .judging import Future, Judge
from .tree import Descent, Node, Tally

# With no budget given, a search ends at whichever of these comes first. Neither is a time, so a seed fixes the move.
_SIMULATIONS = 1_000
_DECISIONS_A_ROUND_WITH_SCORE = 1_200
_DECISIONS_A_ROUND_WITHOUT_SCORE = 10_000

# How many decisions ahead a simulation looks. With no score, only the end of the game tells anything.
_HORIZON_WITH_SCORE = 40
_HORIZON_WITHOUT_SCORE = 2_000
_FUTURES_TO_SET_SCALE = 12
_MOST_FAULTS = 20  # each may be an endless loop, which is slow to find
SEEDS = 2**63


def searched_move(simulator: Simulator, state: State, seat: int, seed: int, simulations: int | None) -> Move:
    legal, dice = state.moves(seat), Generator(seed)
    if len(legal) == 1:
        return legal[0]
    try:
        # From here on the real secrets are out of reach, even of advice that reads them.
        blind = state.sample(seat, dice.below(SEEDS))
        root, listed = simulator.position(blind), blind.moves(seat)
        advised = {key: listed[index] for key, index in root.options(seat).items()}
    except Fault:
        advised = {}  # A sample may be a position that the rules never foresaw.
    real = {move: move for move in legal}
    moves = {key: real[move] for key, move in advised.items() if move in real}
    if len(moves) < 2:
        return next(iter(moves.values()), None) or legal[dice.below(len(legal))]
    return moves[_Search(root, blind, seat, dice, simulations).best_of(_varied(moves, dice))]


def _varied(moves: Mapping[Hashable, Move], dice: Generator) -> list[Hashable]:
    """The actions take turns, so that a thousand ways to move cannot crowd out the one way to build."""
    by_action: defaultdict[Action | None, list[Hashable]] = defaultdict(list)
    for key in dice.shuffled(moves):
        by_action[moves[key].action].append(key)
    gap = object()
    return [key for keys in zip_longest(*by_action.values(), fillvalue=gap) for key in keys if key is not gap]


class _Search:
    def __init__(self, root: Position, state: State, seat: int, dice: Generator, simulations: int | None) -> None:
        program = state._edition.program
        self._root, self._seat, self._players, self._dice = root, seat, len(state.players), dice
        self._is_certain = not program.secrets and all(site.sort != "chance" for site in program.sites)
        self._horizon = _HORIZON_WITH_SCORE if program.score else _HORIZON_WITHOUT_SCORE
        self._most_simulations = simulations or _SIMULATIONS
        decisions_a_round = _DECISIONS_A_ROUND_WITH_SCORE if program.score else _DECISIONS_A_ROUND_WITHOUT_SCORE
        self._most_decisions = inf if simulations else decisions_a_round
        self._simulations = self._decisions = self._faults = 0
        self._tree = Node()
        self._tallies = self._tree.tallies[seat]

    def best_of(self, keys: Sequence[Hashable]) -> Hashable:
        self._most_decisions *= _rounds(len(keys))
        self._tallies.update((key, Tally()) for key in keys)
        judge = self._open(keys)
        ranking = [key for key in keys if self._tallies[key].visits] or [*keys]
        start, width = 0.0, len(ranking)
        while width > 1:
            end = start + (1 - start) / _rounds(width)
            while self._spent() < end and (unproved := self._unproved(ranking, width)):
                for descent, future in self._sweep(unproved, until=1):
                    descent.learn(future, judge)
            ranking[:width] = sorted(ranking[:width], key=lambda key: -self._tallies[key].mean)
            start, width = self._spent(), (width + 1) // 2
        self._unproved(ranking, 1)
        return ranking[0]

    def _open(self, keys: Sequence[Hashable]) -> Judge:
        """Tries as many of the moves as half the budget allows."""
        opening = [*self._sweep(keys, until=0.5)]
        while len(opening) < _FUTURES_TO_SET_SCALE and self._spent() < 0.5:
            opening += self._sweep(keys, until=0.5)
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

    def _spent(self) -> float:
        """The share of the budget that is gone."""
        return max(
            self._simulations / self._most_simulations,
            self._decisions / self._most_decisions,
            self._faults / _MOST_FAULTS,
        )

    def _sweep(self, keys: Sequence[Hashable], until: float) -> Iterator[tuple[Descent, Future]]:
        """Tries each move in one new sample."""
        try:
            sample = self._root.sample(self._seat, self._dice.below(SEEDS))
            options = sample.options(self._seat)
        except Fault:
            self._faults += 1
            return
        luck, offered = self._dice.below(SEEDS), [key for key in keys if key in options]
        if not offered:
            self._simulations += 1
        for key in offered:
            if self._spent() >= until:
                return
            descent, position = Descent(is_certain=self._is_certain), sample.copy()
            try:
                future = descent.follow(self._tree, position, self._seat, key, options, Generator(luck))
                if future is None:
                    decisions = descent.decisions + position.playout(luck, max(0, self._horizon - descent.decisions))
                    future = Future(decisions, position.winners(), position.scores())
            except Fault:
                # Neither sought nor shunned: a playtest should meet the fault about as often as players would.
                future = Future(0)
                self._faults += 1
            self._simulations += 1
            self._decisions += future.decisions
            yield descent, future


def _rounds(moves: int) -> int:
    return (moves - 1).bit_length()


def _by_proof(tally: Tally, seat: int) -> tuple[int, float]:
    """The quickest win, then what is still open, then the slowest loss."""
    if tally.is_proved_to_win(seat):
        return 0, -tally.mean
    return (2, -tally.mean) if tally.is_proved_to_lose(seat) else (1, 0)
