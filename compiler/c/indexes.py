"""Keeps, for a field that loops often test, the set of things that hold each value.

`for square in Square: if square.piece == me` then visits the player's own squares, and tests none.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..lower import Lowered
from ..primitives import Effect
from ..tree import (
    NO,
    YES,
    Assign,
    Const,
    Expr,
    For,
    If,
    Op,
    Read,
    Stmt,
    Store,
    Var,
    conjunction,
    conjuncts,
    map_children,
    node,
    walk,
)
from ..types import TRUTH, Field, Kind, ListOf, Maybe, Type, bare
from .names import Names, cells, is_grown

if TYPE_CHECKING:
    from .expressions import ExpressionWriter

_FEWEST_THINGS, _MOST_THINGS, _MOST_VALUES = 9, 1024, 32


@dataclass(frozen=True)
class Index:
    """A row of bits for none, and one for each value."""

    field: Field
    values: int

    @property
    def words(self) -> int:
        return (cells(self.field) + 63) // 64

    def name(self, names: Names) -> str:
        return f"{names.field(self.field)}holders"

    def row(self, names: Names, value: str) -> str:
        return f"s->{self.name(names)}[row_for({value}, {self.values})]"


@node
class Holders(Expr):
    """Those of `among`, in order, whose field holds `value` or, if not `is_equal`, anything else."""

    child_names = ("value",)
    index: Index
    among: tuple[int, ...]
    value: Expr
    is_equal: bool
    type: Type

    def code(self, names: Names, expressions: ExpressionWriter) -> str:
        row, words = self.index.row(names, expressions.code(self.value)), self.index.words
        return f"{row}, {'0' if self.is_equal else 'UINT64_MAX'}, {names.bits(self.among, words)}"


@node
class Reindex(Stmt):
    """A store to an indexed field."""

    child_names = ("owner", "value")
    index: Index
    owner: Expr
    value: Expr

    def code(self, names: Names, expressions: ExpressionWriter) -> str:
        field = self.index.field
        owner = expressions.index(self.owner, str(cells(field)))
        return f"REINDEX({names.storage(field)}, s->{self.index.name(names)}, {owner}, {expressions.code(self.value)})"


def keep_indexes(lowered: Lowered) -> list[Index]:
    """Rewrites the loops that gain from an index, and the stores that must keep it."""
    indexes: dict[Field, Index] = {}

    def narrow(step: Any) -> Any:
        if not isinstance(step, Stmt):
            return step
        if isinstance(step, For) and lowered.effects.of(step) <= Effect.READS:
            step = _narrowed(step, indexes)
        return map_children(step, narrow)

    def maintain(step: Any) -> Any:
        if isinstance(step, Store) and step.field in indexes:
            return Reindex(step.span, indexes[step.field], step.keys[0], step.value)
        return map_children(step, maintain) if isinstance(step, Stmt) else step

    for rewrite in (narrow, maintain):
        for function in lowered.functions:
            function.body = tuple(map(rewrite, function.body))
    return [*indexes.values()]


def _narrowed(loop: For, indexes: dict[Field, Index]) -> For:
    metered = loop.source if isinstance(loop.source, Op) and loop.source.name == "metered" else None
    match metered.operands[0] if metered else loop.source, loop.body:
        case Const(value=things, type=ListOf(item=Kind())), (If(otherwise=()) as filtering,):
            first, *others = conjuncts(filtering.test)
        case _:
            return loop
    read, value, is_equal = _comparison(first)
    assigned = {step.var for step in walk(loop) if isinstance(step, Assign | For)}
    if (
        not isinstance(read, Read)
        or read.keys != (loop.var,)
        or not isinstance(value, Var | Const)
        or value in assigned
    ):
        return loop
    if len(things) < _FEWEST_THINGS or [*things] != sorted(set(things)) or not (index := _index_of(read.field)):
        return loop
    if isinstance(value.type, Kind | Maybe) and isinstance(kind := bare(value.type), Kind) and kind.grows:
        return loop
    holders: Expr = Holders(indexes.setdefault(read.field, index), things, value, is_equal, loop.source.type)
    body = (If(filtering.span, conjunction(others), filtering.then),) if others else filtering.then
    return For(loop.span, loop.var, Op("metered", (holders,), holders.type) if metered else holders, body)


def _comparison(test: Expr) -> tuple[Expr, Expr, bool]:
    """A test as: what it looks at, what it compares that with, and whether they must be equal."""
    match test:
        case Op(name="eq" | "ne", operands=(one, other)):
            return one, other, test.name == "eq"
        case Op(name="exists", operands=(one,)):
            return one, Const(None, one.type), False
        case Op(name="not", operands=(Op(name="exists", operands=(one,)),)):
            return one, Const(None, one.type), True
        case Op(name="not", operands=(one,)):
            return one, NO, True
    return test, YES, True


def _index_of(field: Field) -> Index | None:
    held = bare(field.type)
    values = 2 if held == TRUTH else len(held.root.numbered) if isinstance(held, Kind) and not held.grows else 0
    is_plain = field.is_state and field.owner and not field.key and not is_grown(field)
    return Index(field, values) if is_plain and 0 < values <= _MOST_VALUES and cells(field) <= _MOST_THINGS else None
