"""Works out values before the game starts: settings, table cells, and the numbers in prose."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any

from . import limits
from .bulk import size_of
from .marked import concat
from .tree import (
    Assign,
    Bind,
    Block,
    Body,
    Break,
    Call,
    Clause,
    Cond,
    Const,
    Do,
    Each,
    Expr,
    For,
    If,
    Loop,
    Op,
    Query,
    Read,
    Reducer,
    Return,
    Test,
    Var,
)
from .types import NUMBER, ODDS, TEXT, TRUTH, Field, Kind, ListOf, Maybe, Pair, Record, Type, Value, Veiled, bare


class NotConstant(Exception):
    """The value depends on play, or working it out would fail. It may say why."""


def _require(holds: bool, value: Value, otherwise: str = "") -> Value:
    if not holds:
        raise NotConstant(otherwise)
    return value


def _modest_size(value: Value) -> int:
    size = size_of(value) if isinstance(value, tuple) else 0
    _require(size <= limits.CELLS, None, f"it has more than {limits.CELLS:,} parts")
    return size


def _range(low: int, high: int) -> tuple[int, ...]:
    _require(high - low < limits.CONSTANT_STEPS, None, "it takes too many steps")
    return tuple(range(low, high + 1))


def _difference(items: tuple[Value, ...], unwanted: tuple[Value, ...]) -> tuple[Value, ...]:
    to_drop = Counter(unwanted)
    kept = []
    for item in items:
        to_drop[item] -= 1
        if to_drop[item] < 0:
            kept.append(item)
    return tuple(kept)


FOLDABLE: dict[str, Callable[..., Value]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": lambda a, b: a // _require(b != 0, b, "it divides by 0"),
    "mod": lambda a, b: a % _require(b != 0, b, "it divides by 0"),
    "neg": operator.neg,
    "fit": lambda a: _require(abs(a) <= limits.LARGEST_NUMBER, a, "it is too large"),
    "min": min,
    "max": max,
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
    "between": lambda a, low, high: low <= a <= high,
    "not": operator.not_,
    "exists": lambda a: a is not None,
    "present": lambda a: _require(a is not None, a, "it uses something that is none"),
    "confirm": lambda a, holds: _require(holds, a),
    "list": lambda *items: items,
    "record": lambda *parts: parts,
    "part": operator.getitem,
    "range": _range,
    "length": len,
    "contains": operator.contains,
    "item": lambda items, place: items[_require(1 <= place <= len(items), place - 1, "the list has no such item")],
    "head": lambda items: items[0] if items else None,
    "join": lambda a, b: _require(len(a) + len(b) <= limits.CONSTANT_STEPS, a) + b,
    "without": lambda items, unwanted: _difference(items, (unwanted,)),
    "difference": _difference,
    "distinct": lambda items: tuple(dict.fromkeys(items)),
}
_AT_ANY_LENGTH = {"list", "record", "part", "length", "item", "head", "exists", "present"}  # cost one step
_ITEMS_PER_STEP = 16
_REDUCERS: dict[str, Callable[[Iterator[Value]], Value]] = {
    "list": tuple,
    "count": lambda items: sum(1 for _ in items),
    "sum": lambda items: FOLDABLE["fit"](sum(items)),
    "min": lambda items: min(items, default=None),
    "max": lambda items: max(items, default=None),
    "any": any,
    "all": all,
    "first": lambda items: next(items, None),
}

Locals = dict[Var, Value]


class Evaluator:
    """Reads fields as they are when the game starts, and values as they are before any amendment."""

    def __init__(self, prepare: Callable[[Field], None] = lambda _: None) -> None:
        self._prepare = prepare
        self.steps = 0

    def constant(self, expr: Expr, env: Locals | None = None) -> Value:
        """A value that is small enough to keep. Its size counts among the steps taken."""
        try:
            value = self.value(expr, env or {})
        except RecursionError:
            raise NotConstant("a value in it keeps using itself; give it a case in which it stops") from None
        self.steps += _modest_size(value)
        return value

    def value(self, expr: Expr, env: Locals) -> Value:
        self._charge(1)
        match expr:
            case Const():
                return expr.value
            case Var() if expr in env:
                return env[expr]
            case Read(field=Field(owner=Kind())):
                value = self._start_value(expr.field, *(self.value(key, env) for key in expr.keys))
                return _require(value is not None or isinstance(expr.type, Maybe), value)
            case Cond():
                return self.value(expr.then if self.value(expr.test, env) else expr.otherwise, env)
            case Op():
                return self._operation(expr, env)
            case Call(function=function):
                inner = dict(zip(function.params, (self.value(given, env) for given in expr.arguments), strict=True))
                if isinstance(way_out := self._run(function.body, inner), Return) and way_out.value:
                    return self.value(way_out.value, inner)
            case Block() if self._run(expr.body, env) is None:
                return self.value(expr.result, env)
            case Query(key=None):
                return _REDUCERS[expr.reducer](self.value(expr.item, env) for _ in self._matches(expr.clauses, env))
            case Query(key=Expr() as key):
                pairs = [(self.value(key, env), self.value(expr.item, env)) for _ in self._matches(expr.clauses, env)]
                return _ranked(expr.reducer, pairs)
        raise NotConstant

    def _charge(self, steps: int) -> None:
        self.steps += steps
        _require(self.steps < limits.CONSTANT_STEPS, None, "it takes too many steps")

    def _start_value(self, column: Field, thing: int, key: int | None = None) -> Value:
        self._prepare(column)
        if column.is_being_filled and thing not in column.initial:
            raise NotConstant(f"it needs `{column.name}` from a row that is not worked out yet; use only rows above")
        return column.start_value(thing, key)

    def _operation(self, expr: Op, env: Locals) -> Value:
        match expr:
            case Op(name="and" | "or", operands=(left, right)):
                first = self.value(left, env)
                return first if first == (expr.name == "or") else self.value(right, env)
            case Op(name="everything", type=ListOf(item=Kind() as kind)) if not kind.may_grow:
                self._charge(len(kind.root.numbered) // _ITEMS_PER_STEP)
                return kind.everything
            case Op() if expr.name in FOLDABLE:
                operands = [self.value(operand, env) for operand in expr.operands]
                if expr.name in _AT_ANY_LENGTH:
                    return FOLDABLE[expr.name](*operands)
                self._charge(sum(map(_modest_size, operands)) // _ITEMS_PER_STEP)
                result = FOLDABLE[expr.name](*operands)
                self._charge(len(result) // _ITEMS_PER_STEP if isinstance(result, tuple) else 0)
                return result
        raise NotConstant

    def _run(self, body: Body, env: Locals) -> Return | Break | None:
        """Gives the step that left the block early, if one did."""
        for step in body:
            self._charge(1)
            match step:
                case Return() | Break():
                    return step
                case Assign():
                    env[step.var] = self.value(step.value, env)
                case If():
                    if way_out := self._run(step.then if self.value(step.test, env) else step.otherwise, env):
                        return way_out
                case For() | Loop():
                    if isinstance(way_out := self._loop(step, env), Return):
                        return way_out
                case Do(value=Op(name="charge")):
                    pass
                case _:
                    raise NotConstant
        return None

    def _loop(self, loop: For | Loop, env: Locals) -> Return | Break | None:
        rounds = self._matches([Each(loop.var, loop.source)], env) if isinstance(loop, For) else repeat(None)
        for _ in rounds:
            self._charge(1)
            if way_out := self._run(loop.body, env):
                return way_out
        return None

    def _matches(self, clauses: Sequence[Clause], env: Locals) -> Iterator[None]:
        """Yields once for each way through the clauses, with their names set in `env`."""
        if not clauses:
            yield
            return
        match clause := clauses[0]:
            case Each():
                found = self.value(clause.source, env)
                for item in found if isinstance(clause.source.type, ListOf) else [found] * (found is not None):
                    env[clause.var] = item
                    yield from self._matches(clauses[1:], env)
            case Test() if self.value(clause.condition, env):
                yield from self._matches(clauses[1:], env)
            case Bind():
                env[clause.var] = self.value(clause.value, env)
                yield from self._matches(clauses[1:], env)


def _ranked(reducer: Reducer, pairs: list[tuple[Value, Value]]) -> tuple[Value, ...]:
    """Each pair is a key and its item."""
    if reducer == "sorted":
        return tuple(item for _, item in sorted(pairs, key=operator.itemgetter(0)))
    best = (max if reducer == "highest" else min)((key for key, _ in pairs), default=None)
    return tuple(item for key, item in pairs if key == best)


def in_words(value: Any, type_: Type) -> str:
    """A constant as prose shows it."""
    type_ = bare(type_)
    if value is None:
        return "none"
    match type_:
        case Veiled():
            return in_words(value[0], type_.inner)
        case Kind():
            return type_.root.numbered[int(value)].title
        case ListOf():
            *others, last = [in_words(item, type_.item) for item in value] or ["none"]
            return concat(others, ", ") + " and " + last if others else last
        case Pair():
            return in_words(value[0], type_.key) + ": " + in_words(value[1], type_.value)
        case Record():
            parts = zip(type_.parts.items(), value, strict=True)
            shown = [(name, part, item) for (name, part), item in parts if item != type_.defaults.get(name, ...)]
            return concat((_part_in_words(*part) for part in shown), ", ") or "nothing"
    if type_ == TEXT:
        message, *holes = value
        filled = [in_words(hole, hole_type) for hole, hole_type in zip(holes, message.holes, strict=True)]
        return concat(piece + hole for piece, hole in zip(message.pieces, [*filled, ""], strict=True))
    if type_ == ODDS:
        return concat(map(str, value), " in ")
    return ("yes" if value else "no") if type_ == TRUTH else str(value)


def _part_in_words(name: str, type_: Type, value: Value) -> str:
    label, shown = name.replace("_", " "), in_words(value, type_)
    return concat([shown, label] if type_ == NUMBER else [label, shown], " ")
