"""Estimates and their intervals. Each variance is summed over whole games, which allows for ties between seats."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from scipy.special import ndtri, stdtrit  # type: ignore[import-untyped, unused-ignore]

from .moments import Item

RISK = 0.05  # that an interval misses, or that a report claims any difference that is not there
FEWEST_GAMES = 30  # below this the intervals are too rough to claim anything
# So many standard errors from its expected value, a card's luck was not luck after all.
_MOST_BIAS = 4.5


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None  # None if there is only one game
    high: float | None
    too_few: bool

    @property
    def is_clear(self) -> bool:
        """Of a difference: it is not 0."""
        return not self.too_few and self.low is not None and self.high is not None and (self.low > 0 or self.high < 0)

    @property
    def margin(self) -> float:
        return 0.0 if self.low is None or self.high is None else (self.high - self.low) / 2

    def within(self, least: float, most: float) -> Estimate:
        low, high = (None if end is None else min(most, max(least, end)) for end in (self.low, self.high))
        return Estimate(min(most, max(least, self.value)), low, high, self.too_few)


def ratio(item: Item, *, is_share: bool) -> Estimate | None:
    """The first sum over the second. A share gets Wilson's interval, for as many games as its variance is worth."""
    above, below = item.sums
    if not below:
        return None
    value, games = above / below, item.games(1)
    variance = item.squares(1, -Fraction(above, below)) / below**2
    if not is_share:
        return _around(value, variance, games, RISK)
    trials, z = min(below, value * (1 - value) / variance) if variance else games, float(ndtri(1 - RISK / 2))
    centre = (value * trials + z**2 / 2) / (trials + z**2)
    spread = z * sqrt(trials * value * (1 - value) + z**2 / 4) / (trials + z**2)
    return Estimate(value, min(value, centre - spread), max(value, centre + spread), games < FEWEST_GAMES).within(0, 1)


def difference(item: Item, risk: float, *, is_share: bool, is_paired: bool = False) -> Estimate | None:
    """The ratio of the first two sums, less that of the last two."""
    above, below, other_above, other_below = item.sums
    if not below or not other_below:
        return None
    one, other = Fraction(above, below), Fraction(other_above, other_below)
    weight, other_weight = Fraction(1, below), Fraction(1, other_below)
    variance = item.squares(weight, -one * weight, -other_weight, other * other_weight)
    if is_share:
        # A few games may happen to agree. One more that went each way keeps the interval from closing up.
        variance += float(weight**2 + other_weight**2)
    if is_share and not is_paired:
        pooled = (above + other_above) / (below + other_below)
        variance = max(variance, pooled * (1 - pooled) * float(weight + other_weight))
    estimate = _around(float(one - other), variance, min(item.games(1), item.games(3)), risk)
    return estimate.within(-1, 1) if is_share else estimate


def slope(item: Item, outcome: Item, unit: int, risk: float, *, is_share: bool) -> Estimate | None:
    """How much an outcome rises with a surprise, or None if the surprises do not average 0 as they should.

    `item` sums surprise x outcome, surprise squared and surprise, in parts of `unit`; `outcome` is its plain ratio.
    """
    together, squares, surprise = item.sums
    if not squares or surprise**2 > _MOST_BIAS**2 * max(item.products[2][2], squares * unit):
        return None
    mean = Fraction(*outcome.sums)
    value = (together - mean * surprise) / squares
    # The second is what the variance would be if the card did nothing. It guards a rare card against a lucky run.
    spread = outcome.squares(1, -mean) / outcome.sums[1]
    variance = max(item.squares(1, -value, -mean) / squares**2, spread * unit / squares)
    if not is_share:
        return _around(float(value), variance, item.games(1), risk)
    return _around(float(value), variance + (unit / squares) ** 2, item.games(1), risk).within(-1, 1)


def _around(value: float, variance: float, games: float, risk: float) -> Estimate:
    if games < 2:
        return Estimate(value, None, None, True)
    spread = float(stdtrit(games - 1, 1 - risk / 2)) * sqrt(variance * games / (games - 1))
    return Estimate(value, value - spread, value + spread, games < FEWEST_GAMES)
