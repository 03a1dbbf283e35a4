"""How values are laid out in C: one word each, with lists and records in a heap. See `runtime/native/heap.h`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..limits import LARGEST_NUMBER
from ..tree import QUESTION, Message
from ..types import ODDS, TEXT, ListOf, Record, Type, Value, Veiled, bare

_MASK_BITS = 32
_ALL = 2**_MASK_BITS - 1


class Unsupported(Exception):
    """These rules can run only in Python. The message says why."""


def is_nested(type_: Type) -> bool:
    return isinstance(type_ := bare(type_), ListOf | Record | Veiled) or type_ in (ODDS, TEXT, QUESTION)


def nesting(parts: Iterable[bool]) -> int:
    """The mask of a record's nested parts. Its last bit stands for all later parts too."""
    parts = [*parts]
    if len(set(parts[_MASK_BITS - 1 :])) > 1:
        raise Unsupported(f"a record or text has more than {_MASK_BITS} parts")
    return sum(is_set << place for place, is_set in enumerate(parts[:_MASK_BITS]))


def nesting_of_items(list_type: Type) -> str:
    return "NESTED" if isinstance(type_ := bare(list_type), ListOf) and is_nested(type_.item) else "FLAT"


class Constants:
    """The first words of the heap: the empty list, then each constant list or record once."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.words = ["0"]
        self._messages = {message: number for number, message in enumerate(messages)}
        self._places: dict[tuple[str, ...], int] = {}

    def word(self, value: Value) -> str:
        match value:
            case None:
                return "NONE"
            case Message():
                return str(self._messages[value])
            case tuple():
                return str(self._place(value))
        return str(int(value)) if abs(value) <= LARGEST_NUMBER else "(outgrown(), 0)"

    def _place(self, parts: tuple[Value, ...]) -> int:
        if not parts:
            return 0
        nested = [isinstance(part, tuple) for part in parts]
        is_all_nested = any(nested) and all(part is None or isinstance(part, tuple) for part in parts)
        mask = _ALL if is_all_nested else nesting(nested)
        words = (f"HEADER({len(parts)}, {mask:#x})" if mask else str(len(parts)), *map(self.word, parts))
        if words not in self._places:
            self._places[words] = len(self.words)
            self.words += words
        return self._places[words]
