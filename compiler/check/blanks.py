"""What a value of each type is when nothing says otherwise."""

from __future__ import annotations

from ..tree import Message
from ..types import NUMBER, TEXT, TRUTH, ListOf, Maybe, Record, Type, Value


def has_blank(type_: Type) -> bool:
    if isinstance(type_, Record):
        return type_.defaults.keys() == type_.parts.keys()
    return isinstance(type_, Maybe | ListOf) or type_ in (NUMBER, TRUTH, TEXT)


def blank(type_: Type) -> Value:
    if isinstance(type_, Record) and has_blank(type_):
        return tuple(type_.defaults[name] for name in type_.parts)
    blanks: dict[Type, Value] = {NUMBER: 0, TRUTH: False, TEXT: (Message(("",)),)}
    return () if isinstance(type_, ListOf) else blanks.get(type_)
