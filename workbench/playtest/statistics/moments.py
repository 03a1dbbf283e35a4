"""Sums of whole numbers and of their products. They are exact, so the order of adding changes nothing."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

Table = NDArray[Any]  # whole numbers or truth values; the last axis is the games


@dataclass(frozen=True)
class Moments:
    """For each of several items, a few numbers were noted in every game. Both arrays hold Python's integers."""

    sums: NDArray[np.object_]  # by item and number
    products: NDArray[np.object_]  # by item and pair of numbers

    @classmethod
    def of(cls, *numbers: Table) -> Moments:
        """Each is by item and game, or by game alone if it is the same for every item."""
        tables = [np.atleast_2d(table).astype(np.int64, copy=False) for table in numbers]
        items, games = np.broadcast_shapes(*(table.shape for table in tables))
        largest = max(max(int(table.max(initial=0)), -int(table.min(initial=0))) for table in tables)
        if largest**2 * games >= 2**63:
            tables = [table.astype(object) for table in tables]
        sums = np.empty((items, len(tables)), dtype=object)
        products = np.empty((items, len(tables), len(tables)), dtype=object)
        for one, table in enumerate(tables):
            sums[:, one] = table.sum(axis=1)
        for one, other in combinations_with_replacement(range(len(tables)), 2):
            products[:, one, other] = products[:, other, one] = np.einsum("ig,ig->i", tables[one], tables[other])
        return cls(sums, products)

    def __add__(self, other: Moments) -> Moments:
        return Moments(self.sums + other.sums, self.products + other.products)

    def __getitem__(self, item: int) -> Item:
        return Item(self.sums[item].tolist(), self.products[item].tolist())


@dataclass(frozen=True)
class Item:
    sums: list[int]
    products: list[list[int]]

    def part(self, *places: int) -> Item:
        return Item([self.sums[one] for one in places], [[self.products[i][j] for j in places] for i in places])

    def squares(self, *weights: Fraction | int) -> float:
        """The sum, over the games, of the square of this mix of the numbers. Its terms may nearly cancel."""
        pairs = [*enumerate(weights)]
        return float(sum(one * other * self.products[i][j] for i, one in pairs for j, other in pairs))

    def games(self, place: int) -> float:
        """How many equal games would weigh as much as these, when each is weighted by this number (Kish)."""
        return self.sums[place] ** 2 / self.products[place][place] if self.sums[place] else 0.0
