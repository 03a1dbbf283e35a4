"""The types of the language, and the things and fields that kinds are made of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from .diagnostics import CompileError, Source, Span

if TYPE_CHECKING:
    from .tree import Expr, Function

# A value that is known before the game starts: a number, truth value, thing's index, None, Message or tuple.
Value = Any
KindSort = Literal["kind", "table", "board", "enum", "players"]


class Type:
    pass


@dataclass(frozen=True)
class Simple(Type):
    name: str

    def __str__(self) -> str:
        return self.name


NUMBER = Simple("Number")
TRUTH = Simple("Truth")
ODDS = Simple("Odds")
TEXT = Simple("Text")
NONE = Simple("none")  # of the word `none`
NEVER = Simple("anything")  # of the items of `[]`
NOTHING = Simple("nothing")  # of a step that gives no result
INTERNAL = Simple("internal")  # of the runtime's own values, such as moves and questions


@dataclass(frozen=True)
class Maybe(Type):
    inner: Type

    def __str__(self) -> str:
        return f"{self.inner}?"


@dataclass(frozen=True)
class ListOf(Type):
    item: Type

    def __str__(self) -> str:
        return f"map of {self.item}" if isinstance(self.item, Pair) else f"list of {self.item}"


@dataclass(frozen=True)
class Variable(Type):
    """`any T`: a routine that has one is checked afresh for each type that it is called with."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Pile(Type):
    """What a `pile of` parameter is given. Its routine is checked afresh for each field, as for each `any T`."""

    field: Field


@dataclass(frozen=True)
class Veiled(Type):
    """A secret quoted in a text: the value, and the seats that may read it."""

    inner: Type
    is_held: bool = False  # it is a piece in those seats' hand, and others may know it all the same


@dataclass(frozen=True)
class Invalid(Type):
    """The type of a field or parameter whose declaration has an error. Only the checker meets it."""

    failure: CompileError

    def __str__(self) -> str:
        return "?"


@dataclass(eq=False)
class Record(Type):
    name: str
    span: Span
    parts: dict[str, Type] = field(default_factory=dict)
    defaults: dict[str, Value] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name


class Pair(Record):
    """A key and its value. A map is a list of these."""

    def __init__(self, key: Type, value: Type) -> None:
        super().__init__("pair", Span(Source("", "", "")), {"key": key, "value": value})
        self.key, self.value = key, value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pair) and self.parts == other.parts

    def __hash__(self) -> int:
        return hash((self.key, self.value))

    def __str__(self) -> str:
        return f"{self.key} to {self.value}"


@dataclass(eq=False, repr=False)
class Kind(Type):
    """Things are indexes. A kind shares one range of them with all that descend from its root."""

    name: str
    sort: KindSort
    span: Span
    parent: Kind | None = None
    children: list[Kind] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    numbered: list[Thing] = field(default_factory=list)  # a root's declared things, by index
    named_after: Field | None = None
    says_identical: bool = False  # it has the line `identical copies`
    is_created: bool = False  # some rule says `new` of exactly this kind

    def __str__(self) -> str:
        return self.name

    @property
    def lineage(self) -> list[Kind]:
        return [self, *(self.parent.lineage if self.parent else [])]

    @property
    def root(self) -> Kind:
        return self.parent.root if self.parent else self

    def family(self) -> Iterator[Kind]:
        yield self
        for child in self.children:
            yield from child.family()

    @property
    def declared(self) -> list[Thing]:
        return [thing for thing in self.root.numbered if thing.kind is self or self in thing.kind.lineage]

    @property
    def things(self) -> list[Thing]:
        """The declared things that are in the game; a row with 0 copies is not."""
        return [thing for thing in self.declared if thing.copies]

    @property
    def has_identical_copies(self) -> bool:
        """Whether each row is one thing, which the list of this kind holds once for each copy."""
        return any(kind.says_identical for kind in self.lineage)

    @property
    def everything(self) -> tuple[int, ...]:
        """What its name stands for in the rules, before any thing is made or removed."""
        return tuple(t.index for t in self.things for _ in range(1 if t.has_distinct_copies else len(t.copies)))

    @property
    def rows(self) -> list[Thing]:
        """The first copy of each row in the game that is of exactly this kind."""
        return [thing for thing in self.things if thing.kind is self and thing is thing.copies[0]]

    @property
    def all_fields(self) -> list[Field]:
        """Those that it inherits, and then its own."""
        return [column for kind in reversed(self.lineage) for column in kind.fields.values()]

    @property
    def fixed_columns(self) -> list[Field]:
        """The fields that hold one value each, which play never changes."""
        return [column for column in self.all_fields if not (column.key or column.is_internal or column.is_assigned)]

    @property
    def may_grow(self) -> bool:
        return any(kind.sort == "kind" for kind in self.family())

    @property
    def grows(self) -> bool:
        return any(kind.is_created for kind in self.family())

    @property
    def stems(self) -> list[tuple[Kind, Thing | None]]:
        """What the created things of a root are called: `ship1`, or `Fighter1` when named after a row.

        Their indexes interleave the stems, so an index alone gives a thing's kind and its name.
        """
        created = [kind for kind in self.family() if kind.is_created]
        return [(kind, row) for kind in created for row in kind.namesakes]

    @property
    def namesakes(self) -> list[Thing | None]:
        table = self.named_after.type if self.named_after else None
        return [*table.root.numbered] if isinstance(table, Kind) else [None]

    def find_field(self, name: str) -> Field | None:
        return next((kind.fields[name] for kind in self.lineage if name in kind.fields), None)


@dataclass(eq=False, repr=False)
class Thing:
    name: str
    title: str
    kind: Kind
    index: int
    span: Span
    copies: list[Thing] = field(default_factory=list)  # every copy of its row; identical ones are all this thing
    copies_formula: Expr | None = None
    is_nameless: bool = False  # its row in a spreadsheet has no name, so `title` is made up and is not for its face

    @property
    def has_distinct_copies(self) -> bool:
        return len(self.copies) > 1 and self.copies[0] is not self.copies[1]


@dataclass(eq=False, repr=False)
class Field:
    """A field of a kind, a column of a table, or (with no owner) a piece of the game's state."""

    name: str
    type: Type
    span: Span
    owner: Kind | None = None
    key: Kind | None = None
    default: Value = None
    has_default: bool = False
    states_default: bool = False  # it is written after `=`, and is not just the blank of its type
    initial: dict[int, Value] = field(default_factory=dict)  # by thing; a keyed field has a tuple for each
    shown: dict[int, str] = field(default_factory=dict)  # by thing: a number as its spreadsheet's format shows it
    formulas: dict[int | None, Expr | None] = field(default_factory=dict)  # of `initial` by row; None, of `default`
    viewers: Function | None = None  # of a secret: gives the players who see it
    is_pile: bool = False  # a secret in which things lie face down
    is_pointer: bool = False  # it may mention a thing that lies in some other pile
    is_made_up: bool = False  # a secret that is rolled or chosen, and not dealt from a stock
    is_personal: bool = False  # a player's pile, whose cards everyone has seen that player get
    is_being_filled: bool = False  # `initial` holds only the rows so far
    is_assigned: bool = False
    is_internal: bool = False  # the compiler's own: no player sees it

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def is_state(self) -> bool:
        return self.is_assigned or self.viewers is not None or bool(self.owner and self.owner.grows)

    @property
    def width(self) -> int:
        return len(self.key.root.numbered) if self.key else 1

    def start_value(self, thing: int = 0, key: int | None = None) -> Value:
        if thing not in self.initial:
            return self.default
        return self.initial[thing] if key is None else self.initial[thing][key]

    def is_blank(self, thing: int) -> bool:
        """Whether nothing gives this row a value, so that its 0 is only what an empty cell counts as."""
        return thing not in self.initial and not self.states_default

    def start_values(self) -> Iterator[Value]:
        """One, or one for each owner and key."""
        for thing in range(len(self.owner.root.numbered) if self.owner else 1):
            for key in range(self.width) if self.key else [None]:
                yield self.start_value(thing, key)


def maybe(type_: Type) -> Type:
    return type_ if isinstance(type_, Maybe) or type_ == NONE else Maybe(type_)


def valid(type_: Type) -> Type:
    """Using something of an invalid type repeats the error of its declaration, and so adds no new one."""
    if isinstance(type_, Invalid):
        raise type_.failure
    return type_


def bare(type_: Type) -> Type:
    return type_.inner if isinstance(type_, Maybe) else type_


def kind_in(type_: Type) -> Kind | None:
    """The kind of the things that a value holds, singly or in a list."""
    inner = bare(type_)
    inner = inner.item if isinstance(inner, ListOf) else inner
    return inner if isinstance(inner, Kind) else None


def pair_of(type_: Type | None) -> Pair | None:
    """The type of a map's pairs, or None if this is not a map."""
    type_ = type_ and bare(type_)
    return type_.item if isinstance(type_, ListOf) and isinstance(type_.item, Pair) else None


def join(one: Type, other: Type) -> Type | None:
    """The narrowest type that holds the values of both."""
    if one == other or other == NEVER:
        return one
    if one == NEVER:
        return other
    if NONE in (one, other):
        return maybe(other if one == NONE else one)
    if isinstance(one, Maybe) or isinstance(other, Maybe):
        inner = join(bare(one), bare(other))
        return inner and Maybe(inner)
    if isinstance(one, ListOf) and isinstance(other, ListOf):
        item = join(one.item, other.item)
        return item and ListOf(item)
    if isinstance(one, Pair) and isinstance(other, Pair):
        key, value = join(one.key, other.key), join(one.value, other.value)
        return key and value and Pair(key, value)
    if isinstance(one, Kind) and isinstance(other, Kind):
        return next((kind for kind in one.lineage if kind in other.lineage), None)
    return None


def fits(found: Type, wanted: Type) -> bool:
    return join(found, wanted) == wanted


def describe(type_: Type) -> str:
    """A type as a message names it: "a number", "a list of Ship"."""
    plain = {NUMBER: "a number", TRUTH: "yes or no", ODDS: "odds", TEXT: "text", ListOf(NEVER): "an empty list"}
    if isinstance(type_, Maybe):
        return f"{describe(type_.inner)} or none"
    if type_ in plain or isinstance(type_, Simple):
        return plain.get(type_, str(type_))
    return f"{'an' if str(type_)[0] in 'AEIOU' else 'a'} {type_}"
