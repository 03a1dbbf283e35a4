"""Text and numbers that know where in the rules they come from, so that a click on a page can lead there.

Each is equal to the plain string or integer, and prints the same. Only a model from `check/tracing.py` has any. Code
that cuts and joins words keeps their marks with `+`, slices and the functions here. F-strings and `join` lose them.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, SupportsIndex

from msgspec import Struct

from .diagnostics import Span

MOST_SOURCES = 60  # that a computed number keeps


class At(Struct, frozen=True):
    """Where something starts, in a source that goes by its name."""

    source: str
    line: int
    column: int

    @staticmethod
    def of(span: Span) -> At:
        return At(span.source.name, span.line, span.column)


class Slot(Struct, frozen=True, tag=True):
    """A setting, a cell or a field's starting value, or one number inside a list or record there."""

    owner: str  # the setting, the row, or `Player`
    column: str = ""
    kind: str = ""  # of the row
    path: tuple[int, ...] = ()


class Numeral(Struct, frozen=True, tag=True):
    """A number that is typed out, in a rule's logic or in its words."""

    at: At
    value: int


class Count(Struct, frozen=True, tag=True):
    """How many rows a table has."""

    kind: str


NumberSource = Slot | Numeral | Count


class NumberMark(Struct, frozen=True, tag=True):
    sources: tuple[NumberSource, ...] = ()
    is_computed: bool = True  # otherwise it is its one source
    at: At | None = None  # of the words or figure that show it


class WordsMark(Struct, frozen=True, tag=True):
    at: At


class RowMark(Struct, frozen=True, tag=True):
    kind: str
    row: str


class ConditionMark(Struct, frozen=True, tag=True):
    rule: str
    name: str


Mark = NumberMark | WordsMark | RowMark | ConditionMark


class MarkedText(str):
    marks: tuple[Mark | None, ...]  # one for each character

    def __new__(cls, text: str, marks: Iterable[Mark | None]) -> MarkedText:
        made = super().__new__(cls, text)
        made.marks = tuple(marks)
        return made

    def __str__(self) -> str:
        return self

    def __deepcopy__(self, _: object) -> MarkedText:
        return self

    def __add__(self, other: str) -> str:
        return concat([self, other])

    def __radd__(self, other: str) -> str:
        return concat([other, self])

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        return MarkedText(super().__getitem__(key), self.marks[key] if isinstance(key, slice) else [self.marks[key]])

    def strip(self, characters: str | None = None, /) -> str:
        return self[len(self) - len(self.lstrip(characters)) : len(self.rstrip(characters))]

    def removesuffix(self, suffix: str, /) -> str:
        return self[: len(super().removesuffix(suffix))]

    def partition(self, separator: str, /) -> tuple[str, str, str]:
        before, found, _ = super().partition(separator)
        return self[: len(before)], found, self[len(before) + len(found) :]

    def upper(self) -> str:
        return self._respelled(super().upper())

    def replace(self, old: str, new: str, count: SupportsIndex = -1, /) -> str:
        return self._respelled(super().replace(old, new, count))

    def _respelled(self, text: str) -> str:
        return MarkedText(text, self.marks) if len(text) == len(self) else text


def _computing(operation: Callable[[int, int], int], identity: int | None = None, *, swap: bool = False) -> Any:
    def method(self: MarkedNumber, other: object) -> Any:
        if not isinstance(other, int):
            return NotImplemented
        if type(other) is int and other == identity:
            return self
        result = operation(int(other), int(self)) if swap else operation(int(self), int(other))
        return computed(result, [other, self] if swap else [self, other])

    return method


class MarkedNumber(int):
    mark: NumberMark

    def __new__(cls, value: int, mark: NumberMark) -> MarkedNumber:
        made = super().__new__(cls, value)
        made.mark = mark
        return made

    def __str__(self) -> str:
        return marked(repr(int(self)), self.mark)

    def __deepcopy__(self, _: object) -> MarkedNumber:
        return self

    def __neg__(self) -> int:
        return computed(-int(self), [self])

    __add__, __radd__ = _computing(operator.add, 0), _computing(operator.add, 0, swap=True)
    __sub__, __rsub__ = _computing(operator.sub, 0), _computing(operator.sub, swap=True)
    __mul__, __rmul__ = _computing(operator.mul, 1), _computing(operator.mul, 1, swap=True)
    __floordiv__, __rfloordiv__ = _computing(operator.floordiv), _computing(operator.floordiv, swap=True)
    __mod__, __rmod__ = _computing(operator.mod), _computing(operator.mod, swap=True)


def taken_from(source: NumberSource, value: int) -> MarkedNumber:
    return MarkedNumber(value, NumberMark((source,), is_computed=False))


def computed(value: int, parts: Iterable[object]) -> MarkedNumber:
    sources = dict.fromkeys(each for part in parts if isinstance(part, MarkedNumber) for each in part.mark.sources)
    return MarkedNumber(value, NumberMark(tuple(sources)[:MOST_SOURCES]))


def marks_of(text: str) -> tuple[Mark | None, ...]:
    return text.marks if isinstance(text, MarkedText) else (None,) * len(text)


def marked(text: str, mark: Mark) -> str:
    """A character that has a mark already keeps it."""
    return MarkedText(text, (own or mark for own in marks_of(text)))


def plain(text: str) -> str:
    return str.__str__(text)


def by_mark(text: str) -> Iterator[tuple[str, Mark | None]]:
    """Each stretch that has one mark, as plain text."""
    start, whole = 0, plain(text)
    for mark, same in groupby(marks_of(text)):
        end = start + len([*same])
        yield whole[start:end], mark
        start = end


def concat(parts: Iterable[str], between: str = "") -> str:
    parts = [*parts]
    text = str.join(between, parts)
    if MarkedText not in map(type, parts):
        return text
    gap = marks_of(between)
    return MarkedText(text, [mark for part in parts for mark in (*gap, *marks_of(part))][len(gap) :])


def picked(text: str, places: Iterable[int]) -> str:
    """The characters at these places."""
    places, whole = [*places], plain(text)
    chosen = "".join([whole[place] for place in places])
    return MarkedText(chosen, (text.marks[place] for place in places)) if isinstance(text, MarkedText) else chosen


def split(text: str, separator: str) -> list[str]:
    parts, start = [], 0
    for part in text.split(separator):
        parts.append(text[start : start + len(part)])
        start += len(part) + len(separator)
    return parts


def substituted(pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str) -> str:
    """As `pattern.sub`."""
    parts, start = [], 0
    for found in pattern.finditer(text):
        parts += [text[start : found.start()], change(found)]
        start = found.end()
    return concat([*parts, text[start:]])
