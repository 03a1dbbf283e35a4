"""Estimates and their intervals. Each variance is summed over whole games, which allows for ties between seats."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import expm1, pi, sqrt, tan
from statistics import NormalDist

from ...compiler.counters import SURPRISE
from .moments import Moments

RISK = 0.05  # that an interval misses, or that a report claims any difference that is not there
FEWEST_GAMES = 30  # below this the intervals are too rough to claim anything
# So many standard errors from its expected value, a card's luck was not luck after all.
_MOST_BIAS = 4.5
# A lucky pick must bring so much of a copy that the player would not have had anyway, or it tells nothing.
_LEAST_GAIN = 0.25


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

    @property
    def least(self) -> float:
        """How far from 0 the whole interval stays."""
        return min(abs(self.low or 0), abs(self.high or 0)) if self.is_clear else 0.0

    def within(self, least: float, most: float) -> Estimate:
        low, high = (None if end is None else min(most, max(least, end)) for end in (self.low, self.high))
        return Estimate(min(most, max(least, self.value)), low, high, self.too_few)


def ratio(item: Moments, risk: float = RISK, *, is_share: bool) -> Estimate | None:
    """The first sum over the second. A share gets Wilson's interval, for as many games as its variance is worth."""
    above, below = item.sums
    if not below:
        return None
    value, games = above / below, item.games(1)
    variance = item.squares(1, -Fraction(above, below)) / below**2
    if not is_share:
        return _around(value, variance, games, risk)
    trials = min(below, value * (1 - value) / variance) if variance else games
    return Estimate(value, *wilson(value, trials, risk), games < FEWEST_GAMES).within(0, 1)


def wilson(share: float, trials: float, risk: float = RISK) -> tuple[float, float]:
    z = -NormalDist().inv_cdf(risk / 2)
    centre = (share * trials + z**2 / 2) / (trials + z**2)
    spread = z * sqrt(trials * share * (1 - share) + z**2 / 4) / (trials + z**2)
    return max(0, min(share, centre - spread)), min(1, max(share, centre + spread))


def difference(item: Moments, risk: float, *, is_share: bool, is_paired: bool = False) -> Estimate | None:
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


def slope(item: Moments, outcome: Moments, copies: Fraction | int, risk: float, *, is_share: bool) -> Estimate | None:
    """How much an outcome rises with each copy of a card that luck brings (the surprise is an instrumental variable).

    `item` sums a surprise times the outcome, the surprise, the surprise times the copies gained, and its square.
    `outcome` is from the topic "spreads", and `copies` is the mean gain. None if the surprises do not average 0 as they
    should, or if they did not change who got the card.
    """
    together, surprise, gained, squares = item.sums
    gain = gained - copies * SURPRISE * surprise
    if surprise**2 > _MOST_BIAS**2 * max(item.product(1, 1), squares) or gain <= _LEAST_GAIN * squares:
        return None
    total, count, outcome_squares = outcome.sums
    mean = Fraction(total, count)
    value = (together - mean * surprise) / gain
    # The second is what the variance would be if the card did nothing. It guards a rare card against a lucky run.
    errors = item.squares(1, value * copies * SURPRISE - mean, -value)
    variance = max(errors, float((Fraction(outcome_squares, count) - mean**2) * squares)) * (SURPRISE / gain) ** 2
    if not is_share:
        return _around(float(value * SURPRISE), variance, item.games(3), risk)
    return _around(float(value * SURPRISE), variance + (SURPRISE**2 / gain) ** 2, item.games(3), risk).within(-1, 1)


def _around(value: float, variance: float, games: float, risk: float) -> Estimate:
    if games < 2:
        return Estimate(value, None, None, True)
    spread = student_t(games - 1, risk) * sqrt(variance * games / (games - 1))
    return Estimate(value, value - spread, value + spread, games < FEWEST_GAMES)


def student_t(freedom: float, risk: float) -> float:
    """The t that is passed, on either side, with this risk. It is Hill's approximation (CACM algorithm 396, 1970)."""
    if freedom < 2:
        return 1 / tan(risk * pi / 2)
    a = 1 / (freedom - 0.5)
    b = 48 / a**2
    c = ((20700 * a / b - 98) * a - 16) * a + 96.36
    d = ((94.5 / (b + c) - 3) / b + 1) * sqrt(a * pi / 2) * freedom
    y = (d * risk) ** (2 / freedom)
    if y <= 0.05 + a:  # far out in the tail
        inner = 1 / (3 * (freedom + 2) * ((freedom + 6) / (freedom * y) - 0.089 * d - 0.822)) + 0.5 / (freedom + 4)
        return sqrt(freedom * ((inner * y - 1) * (freedom + 1) / (freedom + 2) + 1 / y))
    z = NormalDist().inv_cdf(risk / 2)
    c += 0.3 * (freedom - 4.5) * (z + 0.6) * (freedom < 5)
    c += (((0.05 * d * z - 5) * z - 7) * z - 2) * z + b
    y = (((((0.4 * z**2 + 6.3) * z**2 + 36) * z**2 + 94.5) / c - z**2 - 3) / b + 1) * z
    return sqrt(freedom * expm1(a * y**2))
