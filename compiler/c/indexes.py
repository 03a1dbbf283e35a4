"""Keeps, for a field that loops often test, the set of things that hold each value.

`for square in Square: if square.piece == me` then visits the player's own squares, and tests none. And
`all(square.piece == me for square in line)` is one test of bits, if the line never changes.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ..lower import Lowered
from ..primitives import Effect
from ..tree import (
    NO,
    YES,
    Assign,
    Break,
    Call,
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

_FEWEST_THINGS, _MOST_VALUES = 9, 32
_MOST_THINGS = 1024  # `MOST_INDEX_WORDS` in `runtime/native/indexes.h` has room for so many.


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

    def row(self, names: Names, value: str, *, is_equal: bool) -> str:
        """The row, and the bits to flip in it."""
        return f"s->{self.name(names)}[row_for({value}, {self.values})], {'0' if is_equal else 'UINT64_MAX'}"


@node
class Holders(Expr):
    """Those of `among`, in order, whose field holds `value` or, if not `is_equal`, anything else."""

    child_names = ("value",)
    index: Index
    among: tuple[int, ...]
    value: Expr
    is_equal: bool
    type: Type


@node
class HasHolder(Expr):
    """Whether a list has a thing whose field holds `value` or, if not `is_equal`, anything else.

    With `is_of_lists`, whether each of several lists has. That may say no when it does not know.
    """

    child_names = ("things", "value")
    index: Index
    things: Expr
    value: Expr
    is_equal: bool
    is_of_lists: bool = False
    type: Type = TRUTH


@node
class Reindex(Stmt):
    """A store to an indexed field."""

    child_names = ("owner", "value")
    index: Index
    owner: Expr
    value: Expr


def keep_indexes(lowered: Lowered) -> list[Index]:
    """Rewrites the loops that gain from an index, and the stores that must keep it."""
    indexes: dict[Field, Index] = {}
    lasting: set[Expr] = set()  # loop variables that stand for parts of a list that never changes

    def is_lasting(source: Expr) -> bool:
        match source := _unmetered(source):
            case Call():
                return source.function.is_static
            case Read():
                return not source.field.is_state
        return source in lasting

    def narrow(step: Any) -> Any:
        if not isinstance(step, Stmt):
            return step
        if isinstance(step, For) and is_lasting(step.source):
            lasting.add(step.var)
            loop = map_children(step, narrow)
            return _as_one_test(loop, indexes) or _guarded(loop) or loop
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


def _unmetered(source: Expr) -> Expr:
    return source.operands[0] if isinstance(source, Op) and source.name == "metered" else source


def _narrowed(loop: For, indexes: dict[Field, Index]) -> For:
    source = _unmetered(loop.source)
    match source, loop.body:
        case Const(value=things, type=ListOf(item=Kind())), (If(otherwise=()) as filtering,):
            first, *others = conjuncts(filtering.test)
        case _:
            return loop
    if len(things) < _FEWEST_THINGS or [*things] != sorted(set(things)) or not (found := _look_up(first, loop)):
        return loop
    index, value, is_equal = found
    holders: Expr = Holders(indexes.setdefault(index.field, index), things, value, is_equal, loop.source.type)
    body = (If(filtering.span, conjunction(others), filtering.then),) if others else filtering.then
    return For(loop.span, loop.var, holders if source is loop.source else Op("metered", (holders,), holders.type), body)


def _as_one_test(loop: For, indexes: dict[Field, Index]) -> If | None:
    """A loop that only looks for a thing with some value needs no loop, on a board that fits in one word."""
    match loop.body:
        case (If(then=(Assign(value=Const()) as hit, Break()), otherwise=()) as search,):
            if (found := _look_up(search.test, loop)) and found[0].words == 1:
                index, value, is_equal = found
                return If(
                    loop.span, HasHolder(indexes.setdefault(index.field, index), loop.source, value, is_equal), (hit,)
                )
    return None


def _guarded(loop: For) -> If | None:
    """A loop that acts only on a line with no holder, as on three in a row, is skipped if one test finds none."""
    match loop.source, loop.body:
        case Call(arguments=operands) | Read(keys=operands), (
            Assign(var=flag, value=Const(value=True)),
            If(test=HasHolder(things=loop.var) as test, then=(Assign(value=Const(value=False)) as miss,), otherwise=()),
            If(test=acts, otherwise=()),
        ) if miss.var is flag is acts and test.value not in (flag, loop.var):
            if all(isinstance(operand, Var | Const) for operand in operands):
                return If(loop.span, replace(test, things=loop.source, is_of_lists=True), (miss,), (loop,))
    return None


def _look_up(test: Expr, loop: For) -> tuple[Index, Expr, bool] | None:
    """The index that answers a test of the loop's thing, the value to look up, and whether it must hold that."""
    read, value, is_equal = _comparison(test)
    assigned = {step.var for step in walk(loop) if isinstance(step, Assign | For)}
    if (
        not isinstance(read, Read)
        or read.keys != (loop.var,)
        or not isinstance(value, Var | Const)
        or value in assigned
    ):
        return None
    if isinstance(value.type, Kind | Maybe) and isinstance(kind := bare(value.type), Kind) and kind.grows:
        return None
    index = _index_of(read.field)
    return (index, value, is_equal) if index else None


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
