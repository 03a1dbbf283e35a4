"""Functions of lists. Most turn a list into a query, so that none is built."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...diagnostics import error
from ...tree import YES, Expr, Query, Reducer, negation, number, op
from ...types import NUMBER, TRUTH, ListOf, Type, maybe
from ..conversions import convert
from .given import Builtin, Given


def _count(given: Given) -> Expr:
    items, _ = given.items()
    if isinstance(items, Query):
        return replace(given.query(), reducer="count", item=YES, type=NUMBER)
    return op("length", NUMBER, items)


def _reduce(reducer: Reducer, wanted: Type, result: Type, given: Given) -> Expr:
    query = given.query()
    return replace(query, reducer=reducer, item=convert(query.item, wanted, given.spans["items"]), type=result)


def _any(given: Given) -> Expr:
    items, item = given.items()
    if not isinstance(items, Query) and item != TRUTH:
        return op("gt", TRUTH, op("length", NUMBER, items), number(0))
    query = given.query()
    return replace(query, reducer="any", item=query.item if item == TRUTH else YES, type=TRUTH)


def _extreme(reducer: Reducer, given: Given) -> Expr:
    if len(given.values) == 1:
        return _reduce(reducer, NUMBER, maybe(NUMBER), given)
    numbers = [given.typed(parameter, NUMBER) for parameter in given.values]
    return _knocked_out(reducer, numbers)


def _knocked_out(reducer: Reducer, numbers: list[Expr]) -> Expr:
    """Half against half, so that many numbers do not nest deeply."""
    if (half := (len(numbers) + 1) // 2) == len(numbers):
        return numbers[0]
    return op(reducer, NUMBER, _knocked_out(reducer, numbers[:half]), _knocked_out(reducer, numbers[half:]))


def _first(given: Given) -> Expr:
    items, item = given.items()
    if isinstance(items, Query):
        return replace(given.query(), reducer="first", type=maybe(item))
    return op("head", maybe(item), items)


def _best(reducer: Reducer, given: Given) -> Expr:
    ranked = given.values["items"]
    if not isinstance(ranked, Query) or ranked.reducer != "sorted":
        raise error(
            f"`{reducer}` needs to know what to compare", given.span, f"as in `{reducer}(p in Player by p.score)`"
        )
    return replace(ranked, reducer=reducer)


def _distinct(given: Given) -> Expr:
    items, _ = given.items()
    return op("distinct", items.type, items)


def _subsets(given: Given) -> Expr:
    items, _ = given.items()
    return op("subsets", ListOf(items.type), op("distinct", items.type, items))


FUNCTIONS = {
    "count": Builtin(_count, ("items",)),
    "sum": Builtin(partial(_reduce, "sum", NUMBER, NUMBER), ("items",)),
    "all": Builtin(partial(_reduce, "all", TRUTH, TRUTH), ("items",)),
    "any": Builtin(_any, ("items",)),
    "no": Builtin(lambda given: negation(_any(given)), ("items",)),
    "min": Builtin(partial(_extreme, "min"), ("items",), takes_more=True),
    "max": Builtin(partial(_extreme, "max"), ("items",), takes_more=True),
    "first": Builtin(_first, ("items",)),
    "highest": Builtin(partial(_best, "highest"), ("items",)),
    "lowest": Builtin(partial(_best, "lowest"), ("items",)),
    "distinct": Builtin(_distinct, ("items",)),
    "subsets": Builtin(_subsets, ("items",)),
}
