"""Sums of whole numbers and of their products. They are exact, so the order of adding changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from operator import add
from typing import NamedTuple

from .columns import Column


class Moments(NamedTuple):
    """A few numbers were noted in every game."""

    sums: tuple[int, ...]
    products: tuple[int, ...]  # of each with itself and with those before it

    @classmethod
    def of(cls, *columns: Column) -> Moments:
        products = [one.dot(other) for place, one in enumerate(columns, 1) for other in columns[:place]]
        return cls(tuple([column.total for column in columns]), tuple(products))

    def plus(self, other: Moments) -> Moments:
        return Moments(tuple(map(add, self.sums, other.sums)), tuple(map(add, self.products, other.products)))

    def product(self, one: int, other: int) -> int:
        later = max(one, other)
        return self.products[later * (later + 1) // 2 + min(one, other)]

    def part(self, *groups: int | Sequence[int]) -> Moments:
        """As if only these numbers had been noted. Several places together stand for their sum."""
        places = [[group] if isinstance(group, int) else group for group in groups]
        products = [
            sum(self.product(i, j) for i in one for j in other)
            for count, one in enumerate(places, 1)
            for other in places[:count]
        ]
        return Moments(tuple(sum(self.sums[i] for i in own) for own in places), tuple(products))

    def squares(self, *weights: Fraction | int) -> float:
        """The sum, over the games, of the square of this mix of the numbers. Its terms may nearly cancel."""
        pairs = [(place, weight) for place, weight in enumerate(weights) if weight]
        return float(sum(one * sum(other * self.product(i, j) for j, other in pairs) for i, one in pairs))

    def games(self, place: int) -> float:
        """How many equal games would weigh as much as these, when each is weighted by this number (Kish)."""
        return self.sums[place] ** 2 / self.product(place, place) if self.sums[place] else 0.0
