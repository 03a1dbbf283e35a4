"""The tree of an information-set search (Cowling, Powley and Whitehouse, 2012).

A node stands for the moves that lead to it, whatever chance and the secrets were. So what is on offer there, and to
whom, may differ from one visit to the next.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import log, sqrt

from ..runtime.chance import Generator

_EXPLORATION = 0.5
# A seat has tried about this many moves for each square root of its visits, so a wide node is still searched deeply.
_WIDENING = 3


class Tally:
    """How one move has gone for the seat that made it."""

    __slots__ = ("offers", "total", "visits", "wins_at_once")

    def __init__(self) -> None:
        self.visits = 0
        self.total = 0.0
        self.offers = 1  # how often it could have been chosen
        self.wins_at_once = False  # whether it did so when it was last made

    @property
    def mean(self) -> float:
        return self.total / self.visits


class Node:
    """Seats that choose at the same time share a node, so that none can answer a move that it has not seen."""

    __slots__ = ("children", "tallies")

    def __init__(self) -> None:
        self.tallies: defaultdict[int, dict[Hashable, Tally]] = defaultdict(dict)
        self.children: defaultdict[frozenset[tuple[int, Hashable]], Node] = defaultdict(Node)

    def select(self, seat: int, options: Iterable[Hashable], dice: Generator) -> tuple[Hashable, Tally]:
        """A move that has not been tried, or the one with the highest upper confidence bound."""
        tallies, untried = self.tallies[seat], []
        best, highest, tried, visits = None, -1.0, 0, 0
        for key in options:
            tally = tallies.get(key)
            if tally is None or not tally.visits:
                untried.append(key)
                continue
            if tally.wins_at_once:
                return key, tally
            tally.offers += 1
            tried += 1
            visits += tally.visits
            bound = tally.total / tally.visits + _EXPLORATION * sqrt(log(tally.offers) / tally.visits)
            if bound > highest:
                best, highest = key, bound
        if untried and tried <= _WIDENING * sqrt(visits):
            best = untried[dice.below(len(untried))]
            tallies.setdefault(best, Tally())
        return best, tallies[best]
