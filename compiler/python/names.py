"""Gives everything in a generated module a safe Python name, as close to the designer's as it can."""

from __future__ import annotations

import keyword
import re
from collections.abc import Hashable, Iterable

from ..lower import Lowered
from ..model import Cause
from ..naming import Supply
from ..tree import Message
from ..types import TEXT, Field, Kind, ListOf, Record, Type, Value, bare

# What the module imports from the runtime.
HELPERS = [
    "AGAIN",
    "WAIT",
    "NO_MOVE",
    "Memo",
    "World",
    "cheapest_network",
    "confirm",
    "difference",
    "distance_between",
    "distances",
    "distinct",
    "fault",
    "fit",
    "groups",
    "head",
    "insist",
    "is_subset",
    "item",
    "join",
    "longest_trail",
    "neighbours",
    "present",
    "reachable",
    "seat_mask",
    "sort_by",
    "span",
    "subsets",
    "without",
]
_RESERVED = [*keyword.kwlist, *HELPERS, "s", "_", "saved", "len", "min", "max", "tuple", "range", "frozenset"]
_RESERVED += ["about", "shapes", "State", "PROGRAM", "SOURCES"]


class Names:
    def __init__(self, lowered: Lowered) -> None:
        self.module = Supply(_RESERVED)
        self.messages: dict[Message, str] = {}
        self.constants: dict[str, str] = {}  # a constant's code, and its name
        self.causes: dict[Cause, str] = {}
        self.moves: dict[str, str] = {}
        self.tables: dict[Field, str] = {}
        self._slots = Supply()
        # Locals are named last, and keep clear of these.
        for function in (*lowered.functions, *lowered.for_inquiries):
            self.module.name(function, function.name)
        self.things = {
            root: [
                self.module.name(thing, thing.name if thing.name[0].isupper() else f"{root}_{thing.name}")
                for thing in root.numbered
            ]
            for root in lowered.model.kinds
            if root.parent is None
        }

    def of(self, owner: Hashable, prefix: str = "", wish: str = "") -> str:
        return self.module.name(owner, f"{prefix}{wish}")

    def fixed_move(self, code: str) -> str:
        """A move whose every part is known is looked up once, when the module loads."""
        return self.moves.setdefault(code, self.of(code, wish=code.replace("MOVES", "MOVE", 1).rstrip("()[]")))

    def family(self, kind: Kind) -> str:
        return self.of(("family", kind.root), "FAMILY_", kind.root.name)

    def slot(self, field: Field) -> str:
        """Capitalised, because the runtime's own attributes are not."""
        owner = field.owner.name if field.owner else "Game"
        return self._slots.name(
            field, f"{owner}_{field.name}" if re.match("[A-Z]", owner) else f"Kind_{owner}_{field.name}"
        )

    def storage(self, field: Field) -> str:
        if field.is_state:
            return f"s.{self.slot(field)}"
        return self.tables.setdefault(
            field, self.of(("table", field), wish=f"{field.owner or 'GAME'}_{field.name}".upper())
        )

    def constant(self, value: Value, type_: Type, *, as_set: bool = False) -> str:
        """A constant list is built once, at the top of the module."""
        code = self.literal(value, type_)
        if not value or not isinstance(value, tuple) or not isinstance(bare(type_), ListOf):
            return code
        code = f"frozenset({code})" if as_set else code
        return self.constants.setdefault(code, self.of(code, wish=str(bare(type_)).upper()))

    def literal(self, value: Value, type_: Type) -> str:
        type_ = bare(type_)
        if isinstance(value, Message):
            words = re.findall(r"[A-Za-z]+", " ".join(value.pieces))[:4]
            return self.messages.setdefault(value, self.of(value, "SAY_", "_".join(words).lower() or "it"))
        if not isinstance(value, tuple):
            return self.things[type_.root][value] if isinstance(type_, Kind) and value is not None else repr(value)
        return sequence(self.literal(part, own) for part, own in zip(value, _part_types(value, type_), strict=True))


def _part_types(value: tuple[Value, ...], type_: Type) -> list[Type]:
    match type_:
        case ListOf():
            return [type_.item] * len(value)
        case Record():
            return [*type_.parts.values()]
    return [TEXT, *value[0].holes] if type_ == TEXT else [type_] * len(value)


def sequence(parts: Iterable[str]) -> str:
    items = [*parts]
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
