"""The types of the language at run time: how a value is shown, spelled in a move, and read back."""

from __future__ import annotations

import copy
import re
import unicodedata
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from .schema import Form, Shown
from .sizes import bounded

Value = Any
Json = Any
HIDDEN = "(hidden)"


class Family:
    """The names of all the things that share a range of indexes: the declared ones, then those made in play."""

    def __init__(
        self,
        name: str,
        declared: tuple[tuple[str, str, str], ...],
        stems: tuple[tuple[str, str, str], ...],
        *,
        is_enum: bool,
    ) -> None:
        self.name = name
        self.declared = declared  # (name, title, kind)
        self.stems = stems
        self.is_enum = is_enum  # its members are words, not pieces that could lie face down

    def describe(self, index: int) -> tuple[str, str, str]:
        if index < len(self.declared):
            return self.declared[index]
        serial, stem = divmod(index - len(self.declared), len(self.stems))
        name, title, kind = self.stems[stem]
        return f"{_before_serial(name)}{serial + 1}", f"{title} {serial + 1}", kind

    @cached_property
    def has_copies(self) -> bool:
        return len({each[1:] for each in self.declared}) < len(self.declared)

    def created(self, stem: int, serial: int) -> int:
        return len(self.declared) + serial * len(self.stems) + stem

    def find(self, name: str) -> int | None:
        """An exact spelling wins: `mk1_1` is the first Mk1, though loosely it is also the eleventh Mk."""
        for spelling, declared in self._by_spelling:
            if (index := declared.get(spelling(name))) is not None:
                return index
            for stem, (stem_name, _, _) in enumerate(self.stems):
                prefix = re.escape(spelling(_before_serial(stem_name)))
                if found := re.fullmatch(rf"{prefix}([1-9][0-9]{{0,8}})", spelling(name)):
                    return self.created(stem, int(found[1]) - 1)
        return None

    @cached_property
    def _by_spelling(self) -> list[tuple[Callable[[str], str], dict[str, int]]]:
        spellings: list[Callable[[str], str]] = [str, _loose]
        return [(spell, {spell(each[0]): index for index, each in enumerate(self.declared)}) for spell in spellings]


def _before_serial(stem: str) -> str:
    return f"{stem}_" if stem[-1].isdigit() else stem


def _loose(name: str) -> str:
    return name.casefold().replace("_", "")


Piece = tuple[Family, int]
Relabel = Mapping[Piece, int]


class Viewpoint(NamedTuple):
    """A point of view. It reads a secret that is open to all of `seats`, a bit mask; the referee's is 0."""

    seats: int = 0
    hidden: Container[Piece] = ()

    def may_read(self, open_to: int) -> bool:
        return open_to & self.seats == self.seats


REFEREE = Viewpoint()


class Misspelt(Exception):
    """The words of a move do not fit its form."""


class Words:
    """The words of a move, read from left to right."""

    def __init__(self, text: str, exists: Callable[[Thing, int], bool]) -> None:
        self.left: list[str] = re.findall(r"[\[\]():]|[^\s\[\]():,]+", unicodedata.normalize("NFC", text))[::-1]
        self.exists = exists

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.left = self.left.copy()
        return twin

    def peek(self, count: int = 1) -> list[str]:
        return self.left[: -count - 1 : -1]

    def skip(self, *words: str) -> bool:
        found = [word.casefold() for word in self.peek(len(words))] == [word.casefold() for word in words]
        if found:
            del self.left[-len(words) :]
        return found

    def take(self, wanted: str) -> str:
        if not self.left:
            raise Misspelt(f"{wanted[0].upper()}{wanted[1:]} is missing.")
        return self.left.pop()

    def take_name(self, find: Callable[[str], Value]) -> Value:
        """A name may be typed as several words: `solar flare`."""
        for count in range(1, min(len(self.left), 5) + 1):
            if (found := find("_".join(self.peek(count)))) is not None:
                del self.left[-count:]
                return found
        return None


class Shape:
    """By itself, the shape of a value that only the runtime looks into."""

    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return value  # type: ignore[no-any-return]

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        return self.spell(value)

    def spell(self, value: Value) -> str:
        return str(value)

    def read(self, words: Words) -> Value:
        raise Misspelt("That cannot be part of a move.")

    def skip_keyword(self, words: Words, *keywords: str) -> bool:
        """Skips a word such as `none`, unless it is how a value of this shape is spelled."""
        return any(words.skip(keyword) for keyword in keywords)

    def form(self) -> Form:
        raise NotImplementedError

    def pieces(self, value: Value) -> Iterator[Piece]:
        yield from ()

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return value


class _Number(Shape):
    def read(self, words: Words) -> Value:
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", word := words.take("a number")):
            raise Misspelt(f"“{word}” is not a whole number.")
        return int(word)

    def form(self) -> Form:
        return {"type": "number"}


class _Truth(Shape):
    def spell(self, value: Value) -> str:
        return "yes" if value else "no"

    def read(self, words: Words) -> Value:
        if (word := words.take("yes or no").casefold()) not in ("yes", "no"):
            raise Misspelt(f"“{word}” is neither yes nor no.")
        return word == "yes"

    def form(self) -> Form:
        return {"type": "truth"}


class _Odds(Shape):
    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return self.spell(value)

    def spell(self, value: Value) -> str:
        return f"{value[0]} in {value[1]}"

    def read(self, words: Words) -> Value:
        hits = NUMBER.read(words)
        words.skip("in")
        return hits, NUMBER.read(words)

    def form(self) -> Form:
        return {"type": "odds"}


class _Text(Shape):
    """A message, followed by what goes in its holes."""

    def _holes(self, value: Value) -> Iterator[tuple[Shape, Value]]:
        return zip(value[0].holes, bounded(value)[1:], strict=True)

    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return self.say(value, viewpoint)

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        filled = [shape.say(hole, viewpoint) for shape, hole in self._holes(value)]
        return "".join(piece + hole for piece, hole in zip(value[0].pieces, [*filled, ""], strict=True))

    def pieces(self, value: Value) -> Iterator[Piece]:
        for shape, hole in self._holes(value):
            yield from shape.pieces(hole)

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return (value[0], *(shape.relabel(hole, labels) for shape, hole in self._holes(value)))


OPAQUE, NUMBER, TRUTH, ODDS, TEXT = Shape(), _Number(), _Truth(), _Odds(), _Text()


@dataclass(frozen=True)
class Thing(Shape):
    family: Family
    kind: str

    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return HIDDEN if (self.family, value) in viewpoint.hidden else self.spell(value)

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        if (self.family, value) in viewpoint.hidden:
            return f"a hidden {self.family.name.replace('_', ' ').lower()}"
        return self.family.describe(value)[1]

    def spell(self, value: Value) -> str:
        return self.family.describe(value)[0]

    def read(self, words: Words) -> Value:
        typed = words.peek()
        index = words.take_name(self.family.find)
        if index is None or not words.exists(self, index):
            name = typed[0] if typed else words.take(f"the {self.kind}")
            raise Misspelt(f"There is no {self.kind} called “{name}”.")
        return index

    def skip_keyword(self, words: Words, *keywords: str) -> bool:
        word = "".join(words.peek())
        is_a_name = word not in keywords and self.family.find(word) is not None
        return not is_a_name and super().skip_keyword(words, *keywords)

    def form(self) -> Form:
        return {"type": "thing", "kind": self.kind}

    def pieces(self, value: Value) -> Iterator[Piece]:
        yield self.family, value

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return labels.get((self.family, value), value)


@dataclass(frozen=True)
class Maybe(Shape):
    inner: Shape

    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return None if value is None else self.inner.show(value, viewpoint)

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        is_player = isinstance(self.inner, Thing) and self.inner.kind == "Player"
        return ("nobody" if is_player else "none") if value is None else self.inner.say(value, viewpoint)

    def spell(self, value: Value) -> str:
        return "none" if value is None else self.inner.spell(value)

    def read(self, words: Words) -> Value:
        return None if self.inner.skip_keyword(words, "none", "nobody") else self.inner.read(words)

    def form(self) -> Form:
        return {**self.inner.form(), "optional": True}

    def pieces(self, value: Value) -> Iterator[Piece]:
        if value is not None:
            yield from self.inner.pieces(value)

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return None if value is None else self.inner.relabel(value, labels)


@dataclass(frozen=True)
class ListOf(Shape):
    item: Shape

    def _items(self, value: Value) -> Value:
        return bounded(value) if value and type(value[0]) is not int else value

    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return [self.item.show(item, viewpoint) for item in self._items(value)]

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        *others, last = [self.item.say(item, viewpoint) for item in self._items(value)] or ["none"]
        return f"{', '.join(others)} and {last}" if others else last

    def spell(self, value: Value) -> str:
        return f"[{', '.join(map(self.item.spell, self._items(value)))}]"

    def read(self, words: Words) -> Value:
        if not words.skip("["):
            return (self.item.read(words),)
        items = []
        while not words.skip("]"):
            if not words.left:
                raise Misspelt("A “]” is missing.")
            items.append(self.item.read(words))
        return tuple(items)

    def form(self) -> Form:
        return {"type": "list", "of": self.item.form()}

    def pieces(self, value: Value) -> Iterator[Piece]:
        for item in self._items(value):
            yield from self.item.pieces(item)

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return tuple(self.item.relabel(item, labels) for item in self._items(value))


@dataclass(frozen=True)
class Record(Shape):
    name: str
    parts: Mapping[str, Shape]
    defaults: Mapping[str, Value]

    def _each(self, value: Value) -> Iterator[tuple[str, Shape, Value]]:
        return zip(self.parts, self.parts.values(), bounded(value), strict=True)

    def _unusual(self, value: Value) -> list[tuple[str, Shape, Value]]:
        return [(name, shape, part) for name, shape, part in self._each(value) if part != self.defaults.get(name, ...)]

    def show(self, value: Value, viewpoint: Viewpoint) -> Shown:
        return {name: shape.show(part, viewpoint) for name, shape, part in self._each(value)}

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        said = [
            (name.replace("_", " "), shape, shape.say(part, viewpoint)) for name, shape, part in self._unusual(value)
        ]
        phrases = (f"{part} {name}" if shape is NUMBER else f"{name} {part}" for name, shape, part in said)
        return ", ".join(phrases) or "nothing"

    def spell(self, value: Value) -> str:
        return f"({', '.join(f'{name}: {shape.spell(part)}' for name, shape, part in self._unusual(value))})"

    def read(self, words: Words) -> Value:
        if not words.skip("("):
            raise Misspelt(f"Write the {self.name} in brackets: ({', '.join(f'{name}: ...' for name in self.parts)}).")
        given: dict[str, Value] = {}
        while not words.skip(")"):
            open_parts = [name for name in self.parts if name not in given]
            name = next((name for name in open_parts if words.skip(name, ":")), None)
            if name is None and (not open_parts or words.peek(2)[1:] == [":"] or not words.left):
                raise Misspelt(f"A {self.name} has only {', '.join(self.parts)}, once each, and ends with “)”.")
            name = name or open_parts[0]
            given[name] = self.parts[name].read(words)
        values = {**self.defaults, **given}
        if missing := [name for name in self.parts if name not in values]:
            raise Misspelt(f"The {self.name} also needs {', '.join(missing)}.")
        return tuple(values[name] for name in self.parts)

    def form(self) -> Form:
        return {
            "type": "record",
            "name": self.name,
            "fields": {name: shape.form() for name, shape in self.parts.items()},
        }

    def pieces(self, value: Value) -> Iterator[Piece]:
        for _, shape, part in self._each(value):
            yield from shape.pieces(part)

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return tuple(shape.relabel(part, labels) for _, shape, part in self._each(value))


class Pair(Record):
    """A key and its value. A map is a list of these."""

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        return ": ".join(shape.say(part, viewpoint) for _, shape, part in self._each(value))


@dataclass(frozen=True)
class Veiled(Shape):
    """A secret quoted in a text, with the seats that could read it when it was quoted."""

    inner: Shape

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        secret, open_to = value
        return self.inner.say(secret, Viewpoint(viewpoint.seats)) if viewpoint.may_read(open_to) else HIDDEN

    def relabel(self, value: Value, labels: Relabel) -> Value:
        return Maybe(self.inner).relabel(value[0], labels), value[1]


@dataclass(frozen=True)
class Held(Veiled):
    """Things quoted from a hand, with its holder's seat. Others read them if they can tell which things they are."""

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        things, open_to = value
        return self.inner.say(things, Viewpoint(viewpoint.seats) if viewpoint.may_read(open_to) else viewpoint)

    def pieces(self, value: Value) -> Iterator[Piece]:
        return self.inner.pieces(value[0])


@dataclass(frozen=True)
class Named(Shape):
    """Things that were named, and not read from a secret pile. Where they lie has no bearing on them."""

    inner: Shape

    def say(self, value: Value, viewpoint: Viewpoint) -> str:
        return self.inner.say(value, Viewpoint(viewpoint.seats))


@dataclass(frozen=True)
class InPile(Shape):
    """Things that a waiting rule has read from one secret pile. That tells a sample which copies they are."""

    inner: Shape
    pile: str  # the field's slot
