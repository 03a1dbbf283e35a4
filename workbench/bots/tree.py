"""The tree of an information-set search (Cowling, Powley and Whitehouse, 2012).

A node stands for the moves that lead to it, whatever chance and the secrets were. So what is on offer there, and to
whom, may differ from one visit to the next. In a game with neither, a node is one position, and may be proved.
`runtime/native/tree.h` has the same tree in C.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from math import sqrt
from typing import NamedTuple

from ..runtime.chance import Generator
from ..simulation import Position
from .judging import Future, Judge

_EXPLORATION = 0.5
# A seat tries about this many moves for each square root of its visits, so a wide node is still searched deeply.
_WIDENING = 3
# Random play can squander any advantage, and so hide it. What the bot's move does to the score at once also counts.
_WEIGHT_OF_GAIN = 0.7
_DEEPEST = 100  # forced moves may follow one another for ever


class Tally:
    """How one move has gone for the seat that made it."""

    __slots__ = ("ending", "mean", "offers", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.mean = 0.0
        self.offers = 1  # how often it could have been chosen
        self.ending: Future | None = None  # where it is proved to lead, if everyone plays their best

    def add(self, worth: float) -> None:
        self.visits += 1
        self.mean += (worth - self.mean) / self.visits

    def is_proved_to_win(self, seat: int) -> bool:
        return self.ending is not None and [*(self.ending.winners or ())] == [seat]

    def is_proved_to_lose(self, seat: int) -> bool:
        return self.ending is not None and seat not in (self.ending.winners or [seat])


class Node:
    """Seats that choose at the same time share a node, so that none can answer a move that it has not seen."""

    __slots__ = ("children", "tallies")

    def __init__(self) -> None:
        self.tallies: defaultdict[int, dict[Hashable, Tally]] = defaultdict(dict)
        self.children: defaultdict[frozenset[tuple[int, Hashable]], Node] = defaultdict(Node)

    def select(self, seat: int, options: Collection[Hashable], dice: Generator) -> Hashable:
        """A move that has not been tried, or the one with the highest upper confidence bound."""
        tallies, untried = self.tallies[seat], []
        best, highest, open_moves, visits = None, -1.0, 0, 0
        for key in options:
            tally = tallies.get(key)
            if tally is None or not tally.visits:
                untried.append(key)
                continue
            bound = tally.mean
            if tally.ending is None:
                tally.offers += 1
                open_moves += 1
                visits += tally.visits
                bound += _EXPLORATION * sqrt(_rough_log(tally.offers) / tally.visits)
            if bound > highest:
                best, highest = key, bound
        if untried and open_moves <= _WIDENING * sqrt(visits):
            best = untried[dice.below(len(untried))]
            tallies.setdefault(best, Tally())
        return best


def _rough_log(number: int) -> float:
    """Close to the natural logarithm and, unlike `math.log`, the same to the last bit on every machine."""
    power = number.bit_length() - 1
    return 0.7 * (power - 1 + number / (1 << power))


class Step(NamedTuple):
    seat: int
    tally: Tally
    rivals: dict[Hashable, Tally]  # those of all the moves that the seat has tried here
    options: int


class Descent:
    """One way down the tree. It starts with the bot's move, and ends with a move that is new or proved."""

    def __init__(self, scores: Sequence[int] | None, *, is_certain: bool) -> None:
        self.decisions = 0
        self._steps: list[Step] = []
        self._before = self._after = scores  # the bot's move
        self._is_certain = is_certain
        self._ends_game = False

    def follow(
        self, node: Node, position: Position, seat: int, key: Hashable, options: dict[Hashable, int], dice: Generator
    ) -> Future | None:
        """Plays the moves in `position`. Gives the future, if that has been proved."""
        waiting, chosen, is_new = position.waiting(), [], False
        while True:
            if len(options) > 1 or not self._steps:
                tally = node.tallies[seat][key]
                self._steps.append(Step(seat, tally, node.tallies[seat], len(options)))
                if tally.ending:
                    self._ends_game = True
                    return tally.ending
                chosen.append((seat, key))
                is_new = is_new or not tally.visits
            position.play(seat, options[key])
            self.decisions += 1
            if self._before and self.decisions == 1:
                self._after = position.scores()
            others, waiting = [other for other in waiting if other != seat], position.waiting()
            self._is_certain = self._is_certain and not others
            self._ends_game = not waiting
            is_sealed = bool(others) and others == [*waiting]
            if not waiting or (is_new and not is_sealed) or self.decisions == _DEEPEST:
                return None
            if chosen and not is_sealed:
                node, chosen = node.children[frozenset(chosen)], []
            seat = waiting[dice.below(len(waiting))] if len(waiting) > 1 else waiting[0]
            options = position.options(seat)
            key = node.select(seat, options, dice) if len(options) > 1 else next(iter(options))

    def learn(self, future: Future, judge: Judge) -> None:
        worths = {seat: judge.worth(future, seat) for seat in {step.seat for step in self._steps}}
        (bot, own, _, _), *replies = self._steps
        gain = judge.gain(self._before, self._after, bot) if self._before and self._after else 0
        own.add(worths[bot] + _WEIGHT_OF_GAIN * gain)
        for seat, tally, _, _ in replies:
            tally.add(worths[seat])
        if self._is_certain and self._ends_game:
            self._prove(future, judge)

    def _prove(self, ending: Future | None, judge: Judge) -> None:
        """A choice is settled by one move that wins, or once all its moves are (Winands and others, 2008)."""
        for seat, tally, rivals, options in reversed(self._steps):
            assert ending is not None
            tally.ending, tally.mean = ending, judge.worth(ending, seat)
            if not tally.is_proved_to_win(seat):
                if len(rivals) < options or not all(rival.ending for rival in rivals.values()):
                    return
                ending = max(rivals.values(), key=lambda rival: rival.mean).ending
