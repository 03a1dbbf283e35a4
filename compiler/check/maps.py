"""Checks maps. A map is a list of pairs whose keys all differ, so no later pass needs to know of it."""

from __future__ import annotations

from dataclasses import KW_ONLY

from ..diagnostics import Span, error
from ..tree import (
    Block,
    Clause,
    Cond,
    Const,
    Do,
    Each,
    Expr,
    If,
    Op,
    Query,
    Stmt,
    Test,
    Var,
    collect,
    exists,
    node,
    number,
    op,
)
from ..types import NOTHING, NUMBER, TEXT, TRUTH, Pair, Type, describe, join, maybe, pair_of
from . import conversions
from .blanks import blank, has_blank

_KEY_TWICE = "this gives a map one key twice"


@node
class Lookup(Block):
    """`whole[key]`. It keeps both, so that a step can assign to it."""

    _: KW_ONLY
    whole: Expr
    key: Expr


def from_pairs(pairs: Expr, span: Span) -> Expr:
    """What stands in square brackets, which is left alone unless it is a list of pairs."""
    if not pair_of(pairs.type):
        return pairs
    listed = [item.operands[0] for item in pairs.operands if isinstance(item, Op)] if isinstance(pairs, Op) else []
    fixed = [key.value for key in listed if isinstance(key, Const)]
    if len(set(fixed)) < len(fixed):
        raise error(_KEY_TWICE, span, "give each key one value")
    if isinstance(pairs, Op) and len(fixed) == len(pairs.operands):
        return pairs
    steps: list[Stmt] = []
    pairs = conversions.held(pairs, span, steps, "pairs")
    its_keys = keys(pairs)
    has_twins = op("ne", TRUTH, _length(op("distinct", its_keys.type, its_keys)), _length(pairs))
    steps.append(If(span, has_twins, (Do(span, op("fault", NOTHING, Const(_KEY_TWICE, TEXT))),)))
    return Block(tuple(steps), pairs, pairs.type)


def keys(items: Expr) -> Expr:
    """What a `for` or `in` goes through: a map's keys, or any other value as it is."""
    if not (pair := pair_of(items.type)):
        return items
    each = Var("pair", pair)
    return collect(each, conversions.present(items), _key(each))


def lookup(whole: Expr, key: Expr, span: Span) -> Lookup:
    """A key that is missing gives what a field would start as, or else none."""
    steps: list[Stmt] = []
    pairs = conversions.held(conversions.present(whole), span, steps, "pairs")
    each, clauses = _matching(pairs, conversions.held(key, span, steps, "key"), "eq")
    type_ = _pair(pairs).value
    result: Expr = Query("first", clauses, op("part", type_, each, number(1)), None, maybe(type_))
    if has_blank(type_) and result.type != type_:
        found = conversions.held(result, span, steps, "found")
        result = Cond(op("exists", TRUTH, found), found, Const(blank(type_), type_), type_)
    return Lookup(tuple(steps), result, result.type, whole=whole, key=key)


def with_value(whole: Expr, key: Expr, value: Expr, span: Span) -> Expr:
    """The map with a key's value changed, or with the key added at the end. `whole` and `key` may be used often."""
    steps: list[Stmt] = []
    pair, pairs = _pair(whole), conversions.present(whole)
    new = conversions.held(op("record", pair, key, conversions.convert(value, pair.value, span)), span, steps, "new")
    each = Var("pair", pair)
    changed = collect(each, pairs, Cond(op("eq", TRUTH, _key(each), key), new, each, pair))
    added = op("join", pairs.type, pairs, op("list", pairs.type, new))
    return Block(tuple(steps), Cond(exists(_matching(pairs, key, "eq")[1]), changed, added, pairs.type), pairs.type)


def arithmetic(operator: str, pairs: Expr, key: Expr, span: Span) -> Expr:
    if operator == "+":
        raise error("nothing can be added to a map with `+`", span, "give a key its value, as in `prices[key] = 2`")
    if join(key.type, _pair(pairs).key) is None:
        raise error(f"{describe(key.type)} can never be a key of {describe(pairs.type)}", span)
    steps: list[Stmt] = []
    pairs = conversions.held(pairs, span, steps, "pairs")
    each, clauses = _matching(pairs, conversions.held(key, span, steps, "key"), "ne")
    return Block(tuple(steps), Query("list", clauses, each, None, pairs.type), pairs.type)


def equality(left: Expr, right: Expr, type_: Type, span: Span) -> Expr:
    """The order of the keys does not count, so the right side is first put in the order of the left."""
    steps: list[Stmt] = []
    left, right = conversions.held(left, span, steps, "left"), conversions.held(right, span, steps, "right")
    shared = op("difference", type_, left, op("difference", type_, left, right))
    reordered = op("join", type_, shared, op("difference", type_, right, left))
    return Block(tuple(steps), op("eq", TRUTH, left, reordered), TRUTH)


def _matching(pairs: Expr, key: Expr, comparison: str) -> tuple[Var, tuple[Clause, ...]]:
    each = Var("pair", _pair(pairs))
    return each, (Each(each, pairs), Test(op(comparison, TRUTH, _key(each), key)))


def _pair(pairs: Expr) -> Pair:
    pair = pair_of(pairs.type)
    assert pair is not None
    return pair


def _key(pair: Var) -> Expr:
    assert isinstance(pair.type, Pair)
    return op("part", pair.type.key, pair, number(0))


def _length(items: Expr) -> Expr:
    return op("length", NUMBER, items)
