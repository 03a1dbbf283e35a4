"""What a simulated future is worth to each seat, from 0 to 1.

`runtime/native/judging.h` does each sum in the same order, so that both round alike.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import sqrt
from operator import add
from typing import NamedTuple

_EVEN = 0.5
# How far a score can move a game from even. No score is as good as a win, or as bad as a loss.
_REACH_OF_SCORE = 0.35
# The rest of an ending's worth goes by the score, so that a bot that is sure to win, or to lose, still plays well.
_WEIGHT_OF_RESULT = 0.9
# A result after this many decisions counts half as much. Without some haste a bot could put off winning for ever.
_PATIENCE = 1_000
_NUDGE = 0.05


class Future(NamedTuple):
    """How one simulation turned out. One that met a fault has neither winners nor scores."""

    decisions: int
    winners: Sequence[int] | None = None
    scores: Sequence[int] | None = None


class Judge:
    """A `bots score` has no stated range, so the first few futures of each search set the scale for the rest."""

    def __init__(self, players: int, futures: Sequence[Future]) -> None:
        scored = [future.scores for future in futures if future.scores]
        self._players = players
        # Seats that always score alike are on one side. So is a lone player.
        self._is_cooperative = players == 1 or (bool(scored) and all(min(each) == max(each) for each in scored))
        self._scales = [_scale([self._lead(scores, seat) for scores in scored]) for seat in range(players)]

    def worth(self, future: Future, seat: int) -> float:
        worth = self._standing(self._lead(future.scores, seat), seat) if future.scores else _EVEN
        if future.winners is None:
            return worth
        worth = _WEIGHT_OF_RESULT * self._result(future.winners, seat) + (1 - _WEIGHT_OF_RESULT) * worth
        return _EVEN + (worth - _EVEN) * _PATIENCE / (_PATIENCE + future.decisions)

    def gain(self, before: Sequence[int], after: Sequence[int], seat: int) -> float:
        """What a change of scores would add to a usual future."""
        usual, _ = self._scales[seat]
        return self._standing(usual + self._lead(after, seat) - self._lead(before, seat), seat) - _EVEN

    def _result(self, winners: Sequence[int], seat: int) -> float:
        if self._is_cooperative or (winners and seat not in winners):
            return float(seat in winners)
        # A tie is worth a level score: the leader shuns it. And for all to win is a little better than for none to.
        level = self._standing(0, seat)
        if len(winners) in (0, self._players):
            return level + (_NUDGE if winners else -_NUDGE)
        return level + (1 - level) * (self._players - len(winners)) / (self._players - 1)

    def _lead(self, scores: Sequence[int], seat: int) -> float:
        if self._is_cooperative:
            return float(scores[seat])
        return float(scores[seat]) - max(score for other, score in enumerate(scores) if other != seat)

    def _standing(self, lead: float, seat: int) -> float:
        usual, spread = self._scales[seat]
        return _EVEN + _REACH_OF_SCORE * (lead - usual) / (abs(lead - usual) + 2 * spread)


def _scale(leads: Sequence[float]) -> tuple[float, float]:
    """The mean, and a spread of at least one point."""
    if not leads:
        return 0, 1
    # How `sum` rounds depends on the version of Python.
    mean = reduce(add, leads) / len(leads)
    return mean, max(1, sqrt(reduce(add, ((lead - mean) * (lead - mean) for lead in leads)) / len(leads)))
