"""The search bot: Monte Carlo tree search over samples of what its seat cannot see.

A budget of a few hundred simulations is too small to spread over every move, so the moves on offer compete in rounds,
and the worse half drops out after each (sequential halving; Karnin, Koren and Somekh, 2013). Within a round they meet
the same samples and the same luck, which leaves less noise in their differences.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from ..runtime.chance import Generator
from ..runtime.errors import Fault
from ..runtime.program import Action, Move
from ..runtime.state import State
from .judging import Future, Judge
from .tree import Node, Tally

if TYPE_CHECKING:
    from ..simulation import Position, Simulator

# With no budget given, a search ends at whichever of these comes first. Neither is a time, so a seed fixes the move.
_SIMULATIONS = 1_000
_DECISIONS_WITH_SCORE = 6_000
_DECISIONS_WITHOUT_SCORE = 40_000

# How far a simulation plays at random once it leaves the tree. With no score, only the end of the game tells anything.
_HORIZON_WITH_SCORE = 20
_HORIZON_WITHOUT_SCORE = 2_000
_DEEPEST = 100  # forced moves may follow one another for ever
_FUTURES_TO_SET_SCALE = 12
_MOST_FAULTS = 20  # each may be an endless loop, which is slow to find
SEEDS = 2**63
_NOW = 1

Trail = list[tuple[int, Tally]]  # the choices made in the tree, each after its seat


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
    return moves[_Search(root, seat, len(state.players), dice, simulations).best_of(_varied(moves, dice))]


def _varied(moves: Mapping[Hashable, Move], dice: Generator) -> list[Hashable]:
    """The actions take turns, so that a thousand ways to move cannot crowd out the one way to build."""
    by_action: defaultdict[Action | None, list[Hashable]] = defaultdict(list)
    for key in dice.shuffled(moves):
        by_action[moves[key].action].append(key)
    gap = object()
    return [key for keys in zip_longest(*by_action.values(), fillvalue=gap) for key in keys if key is not gap]


class _Search:
    def __init__(self, root: Position, seat: int, players: int, dice: Generator, simulations: int | None) -> None:
        self._root, self._seat, self._players, self._dice = root, seat, players, dice
        has_score = root.scores() is not None
        self._horizon = _HORIZON_WITH_SCORE if has_score else _HORIZON_WITHOUT_SCORE
        self._most_simulations = simulations or _SIMULATIONS
        usual_decisions = _DECISIONS_WITH_SCORE if has_score else _DECISIONS_WITHOUT_SCORE
        self._most_decisions = float("inf") if simulations else usual_decisions
        self._simulations = self._decisions = self._faults = 0
        self._tree = Node()
        self._tallies: defaultdict[Hashable, Tally] = defaultdict(Tally)

    def best_of(self, keys: Sequence[Hashable]) -> Hashable:
        opening = [*self._sweep(keys, until=0.5)]
        while len(opening) < _FUTURES_TO_SET_SCALE and self._spent() < 0.5:
            opening += self._sweep(keys, until=0.5)
        judge = Judge(self._players, [future for _, future in opening])
        for trail, future in opening:
            _learn(trail, future, judge)

        contenders = [key for key in keys if self._tallies[key].visits]
        start, rounds = 0.0, (len(contenders) - 1).bit_length()
        for rounds_left in range(rounds, 0, -1):
            end = start + (1 - start) / rounds_left
            while self._spent() < end:
                for trail, future in self._sweep(contenders, until=1):
                    _learn(trail, future, judge)
            start = self._spent()
            contenders.sort(key=lambda key: -self._tallies[key].mean)
            del contenders[(len(contenders) + 1) // 2 :]
        return (contenders or keys)[0]

    def _spent(self) -> float:
        """The share of the budget that is gone."""
        return max(
            self._simulations / self._most_simulations,
            self._decisions / self._most_decisions,
            self._faults / _MOST_FAULTS,
        )

    def _sweep(self, keys: Sequence[Hashable], until: float) -> Iterator[tuple[Trail, Future]]:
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
            trail = [(self._seat, self._tallies[key])]
            try:
                future = self._simulate(sample.copy(), key, options[key], trail, luck)
            except Fault:
                # Neither sought nor shunned: a playtest should meet the fault as often as players would.
                future = Future(0)
                self._faults += 1
            self._simulations += 1
            self._decisions += future.decisions
            yield trail, future

    def _simulate(self, position: Position, key: Hashable, index: int, trail: Trail, luck: int) -> Future:
        decisions = self._descend(position, key, index, trail)
        before = position.scores()
        decisions += position.playout(luck, self._horizon)
        after = position.scores()
        # The score at once is sure but short-sighted, and the score after random play is the opposite.
        scores = before and after and [_NOW * now + later for now, later in zip(before, after, strict=True)]
        return Future(decisions, position.winners(), scores)

    def _descend(self, position: Position, key: Hashable, index: int, trail: Trail) -> int:
        """Plays the bot's move, and goes on until a move that is new to the tree. Gives the decisions made."""
        node, seat, waiting = self._tree, self._seat, position.waiting()
        tally: Tally | None = trail[0][1]
        chosen, is_new = [], False
        for decisions in range(1, _DEEPEST):
            position.play(seat, index)
            others, waiting = [other for other in waiting if other != seat], position.waiting()
            if tally:
                chosen.append((seat, key))
                is_new = is_new or not tally.visits
                tally.wins_at_once = not waiting and tuple(position.winners() or ()) == (seat,)
            is_sealed = bool(others) and others == [*waiting]
            if not waiting or (is_new and not is_sealed):
                return decisions
            if chosen and not is_sealed:
                node, chosen = node.children[frozenset(chosen)], []
            seat = waiting[self._dice.below(len(waiting))] if len(waiting) > 1 else waiting[0]
            options = position.options(seat)
            if len(options) > 1:
                key, tally = node.select(seat, options, self._dice)
                trail.append((seat, tally))
            else:
                key, tally = next(iter(options)), None
            index = options[key]
        position.play(seat, index)
        return _DEEPEST


def _learn(trail: Trail, future: Future, judge: Judge) -> None:
    worths = {seat: judge.worth(future, seat) for seat in {seat for seat, _ in trail}}
    for seat, tally in trail:
        tally.visits += 1
        tally.total += worths[seat]
