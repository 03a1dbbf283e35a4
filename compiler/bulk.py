"""Measures what a game declares. Types and values share their parts, so a few lines can describe a vast engine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from . import limits
from .diagnostics import past_limit
from .tree import Message
from .types import Field, ListOf, Maybe, Record, Type, Value

_CHARACTERS_PER_PART = 16


def size_of(value: Value) -> int:
    """How many parts a value has when written out in full. Counting stops soon after the limit."""
    size, pending = 0, [value]
    while pending and size <= limits.CELLS:
        if isinstance(part := pending.pop(), tuple):
            size += len(part)
            pending += part
        elif isinstance(part, Message):
            size += sum(map(len, part.pieces)) // _CHARACTERS_PER_PART
    return size


def records_in(type_: Type, outermost: Record) -> list[Record]:
    """Each record inside a type, as often as it stands there. Too many are blamed on `outermost`."""
    found = [*islice(_records(type_), limits.RECORD_FIELDS + 1)]
    if sum(max(1, len(record.parts)) for record in found) > limits.RECORD_FIELDS:
        title = f"{outermost} has more than {limits.RECORD_FIELDS:,} fields, counting those of the records in it"
        raise past_limit(title, outermost.span, "make some of them a `kind`")
    return found


def _records(type_: Type) -> Iterator[Record]:
    match type_:
        case Maybe(inner=inner) | ListOf(item=inner):
            yield from _records(inner)
        case Record():
            yield type_
            for part in type_.parts.values():
                yield from _records(part)


def check_starting_values(fields: Iterable[Field]) -> None:
    total = 0
    for field in fields:
        blanks = (len(field.owner.root.numbered) if field.owner else 1) - len(field.initial)
        total += blanks * field.width * (1 + size_of(field.default))
        for value in field.initial.values():
            if (total := total + 1 + size_of(value)) > limits.CELLS_IN_ALL:
                break
        if total > limits.CELLS_IN_ALL:
            title = f"with this field, the game starts with more than {limits.CELLS_IN_ALL:,} values"
            raise past_limit(title, field.span, "use fewer things, or shorter lists")
