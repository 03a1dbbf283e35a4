"""Arithmetic on a whole number for each game of a batch."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count, repeat

_serials = count()


class Column:
    """Most columns of a batch hold one number throughout, such as 0 for a card that nobody had. Those cost nothing."""

    __slots__ = ("_dots", "_serial", "_total", "only", "values")

    def __init__(self, values: Sequence[int]) -> None:
        self.values = values
        first = values[0] if values else 0
        is_constant = not values or (first == values[-1] and all(map(first.__eq__, values)))
        self.only = first if is_constant else None
        self._total: int | None = None
        # By the other's serial. To hold the column itself would make a cycle, which keeps a batch in memory for long.
        self._dots: dict[int, int] = {}
        self._serial = next(_serials)

    def __bool__(self) -> bool:
        """Whether any game has a number other than 0."""
        return self.only != 0

    def __add__(self, other: Column) -> Column:
        return self if not other else other if not self else self.map(operator.add, other)

    def __sub__(self, other: Column) -> Column:
        return self.map(operator.sub, other) if other else self

    def __mul__(self, other: Column | int) -> Column:
        if isinstance(other, int):
            return self if other == 1 else self.map(operator.mul, other)
        if not self or other.only == 1:
            return self
        return other if not other or self.only == 1 else self.map(operator.mul, other)

    def equals(self, other: Column | int) -> Column:
        return self.map(operator.eq, other)

    def above(self, other: Column | int) -> Column:
        return self.map(operator.gt, other)

    def map(self, function: Callable[..., int], *others: Column | int) -> Column:
        constants = [own if isinstance(own, int) else own.only for own in (self, *others)]
        if None not in constants:
            result = function(*constants)
            return self if result == self.only else Column([result] * len(self.values))
        rest = [repeat(own) if isinstance(own, int) else own.values for own in others]
        return Column([*map(function, self.values, *rest)])

    def where(self, flags: Column) -> Column:
        """Only those games."""
        return self if flags.only else Column([*compress(self.values, flags.values)])

    @property
    def total(self) -> int:
        if self._total is None:
            self._total = sum(self.values) if self.only is None else self.only * len(self.values)
        return self._total

    def dot(self, other: Column) -> int:
        """The sum of their products. Many figures share a pair of columns, so it is remembered."""
        if self.only is not None:
            return self.only * other.total
        if other.only is not None:
            return other.only * self.total
        if (serial := other._serial) not in self._dots:
            self._dots[serial] = sum(map(operator.mul, self.values, other.values))
        return self._dots[serial]


def added(columns: Iterable[Column]) -> Column:
    first, *rest = columns
    return sum(rest, first)


def paired(ones: Iterable[Column], others: Iterable[Column]) -> Column:
    """The sum of the products, as of each seat's points and whether that seat won."""
    return added(one * other for one, other in zip(ones, others, strict=True))
