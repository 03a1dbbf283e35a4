"""What is printed on the rows of a table, as features. A card that no model has met still has a cost and a type."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Flag, auto

from ...compiler.types import NUMBER, TRUTH, Field, Kind, Record, Thing, Type, Value, bare
from .layout import MOST_COUNT

_MOST_CLASSES = 24
_MOST_IDENTITIES = 512


class Detail(Flag):
    NONE = 0
    IDENTITY = auto()  # which row it is
    CLASSES = auto()  # the words in its columns
    NUMBERS = auto()  # the numbers in them
    ALL = IDENTITY | CLASSES | NUMBERS


def row_name(thing: Thing) -> str:
    return thing.copies[0].name if thing.copies else thing.name


def classes_of(kind: Kind) -> tuple[list[str], list[int]]:
    """The names of its rows, and for each thing of its family the place of its row among them, or -1."""
    names = [*dict.fromkeys(map(row_name, kind.declared))]
    places, own = {name: place for place, name in enumerate(names)}, {*kind.declared}
    return names, [places[row_name(thing)] if thing in own else -1 for thing in kind.root.numbered]


def has_few_rows(kind: Kind) -> bool:
    """Whether things can be classed by it."""
    return not kind.grows and kind.sort != "players" and len(classes_of(kind)[0]) <= _MOST_CLASSES


def class_kind(column: Field) -> Kind | None:
    kind = bare(column.type)
    return kind if isinstance(kind, Kind) and not column.key and has_few_rows(kind) else None


def printed_columns(kind: Kind) -> list[Field]:
    return [column for column in kind.fixed_columns if not column.is_state]


def traits_of(kind: Kind, detail: Detail) -> tuple[list[str], list[list[tuple[int, int]]]]:
    """The traits' names, and for each thing of the family the places and amounts of its own."""
    if len(classes_of(kind)[0]) > _MOST_IDENTITIES:
        detail &= ~Detail.IDENTITY
    places: dict[str, int] = {}
    pairs: list[list[tuple[int, int]]] = [[] for _ in kind.root.numbered]
    for thing in kind.declared:
        for name, amount in _traits(thing, detail):
            pairs[thing.index].append((places.setdefault(name, len(places)), min(amount, MOST_COUNT)))
    return [*places], pairs


def _traits(thing: Thing, detail: Detail) -> Iterator[tuple[str, int]]:
    if Detail.IDENTITY in detail:
        yield f"is {row_name(thing)}", 1
    for column in printed_columns(thing.kind):
        value = column.start_value(thing.index)
        if Detail.CLASSES in detail and value is not None and (held := class_kind(column)):
            yield f"{column.name} {row_name(held.root.numbered[value])}", 1
        if Detail.NUMBERS in detail:
            yield from _numbers(column.name, column.type, value)


def _numbers(name: str, type_: Type, value: Value) -> Iterator[tuple[str, int]]:
    if value and bare(type_) in (NUMBER, TRUTH):
        yield name if value > 0 else f"{name} below 0", abs(value)
    elif value and isinstance(record := bare(type_), Record):
        for (part, part_type), own in zip(record.parts.items(), value, strict=True):
            yield from _numbers(f"{name}.{part}", part_type, own)
