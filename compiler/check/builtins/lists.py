"""Functions of lists. Most turn a list into a query, so that none is built."""

from __future__ import annotations

from dataclasses import replace

from ...diagnostics import error
from ...tree import YES, Cond, Const, Expr, Query, Reducer, conjunction, negation, number, op
from ...types import NUMBER, TRUTH, Kind, ListOf, Maybe, Type, bare, maybe
from ..conversions import convert, once
from ..operators import binary
from .given import Given, builtin


@builtin("count(items)", "How many items there are.")
def _count(given: Given) -> Expr:
    items, _ = given.items()
    if isinstance(items, Query):
        return replace(given.query(), reducer="count", item=YES, type=NUMBER)
    return op("length", NUMBER, items)


def _reduce(reducer: Reducer, wanted: Type, result: Type, given: Given) -> Expr:
    query = given.query()
    return replace(query, reducer=reducer, item=convert(query.item, wanted, given.spans["items"]), type=result)


@builtin("sum(items)", "The numbers added up.")
def _sum(given: Given) -> Expr:
    return _reduce("sum", NUMBER, NUMBER, given)


@builtin("all(items)", "Whether every one of these is yes.")
def _all(given: Given) -> Expr:
    return _reduce("all", TRUTH, TRUTH, given)


@builtin("any(items)", "Whether there is an item or, of truth values, whether one is yes.")
def _any(given: Given) -> Expr:
    items, item = given.items()
    if not isinstance(items, Query) and item != TRUTH:
        return op("gt", TRUTH, op("length", NUMBER, items), number(0))
    query = given.query()
    return replace(query, reducer="any", item=query.item if item == TRUTH else YES, type=TRUTH)


@builtin("no(items)", "Whether there is no item or, of truth values, whether none is yes.")
def _no(given: Given) -> Expr:
    return negation(_any(given))


@builtin("min(items, ...)", "The smallest of several numbers, or of a list. An empty list gives none.")
@builtin("max(items, ...)", "The largest of several numbers, or of a list. An empty list gives none.")
def _extreme(given: Given) -> Expr:
    reducer: Reducer = "min" if given.name == "min" else "max"
    if len(given.values) == 1:
        return _reduce(reducer, NUMBER, maybe(NUMBER), given)
    numbers = [given.typed(parameter, NUMBER) for parameter in given.values]
    return _knocked_out(reducer, numbers)


def _knocked_out(reducer: Reducer, numbers: list[Expr]) -> Expr:
    """Half against half, so that many numbers do not nest deeply."""
    if (half := (len(numbers) + 1) // 2) == len(numbers):
        return numbers[0]
    return op(reducer, NUMBER, _knocked_out(reducer, numbers[:half]), _knocked_out(reducer, numbers[half:]))


@builtin("first(items)", "The first item, or none.")
def _first(given: Given) -> Expr:
    items, item = given.items()
    if isinstance(items, Query):
        return replace(given.query(), reducer="first", type=maybe(item))
    return op("head", maybe(item), items)


@builtin("highest(items)", "All that tie for the highest key, as in `highest(p in Player by p.score)`.")
@builtin("lowest(items)", "All that tie for the lowest key, as in `lowest(p in Player by p.score)`.")
def _best(given: Given) -> Expr:
    reducer: Reducer = "highest" if given.name == "highest" else "lowest"
    ranked = given.values["items"]
    if not isinstance(ranked, Query) or ranked.reducer != "sorted":
        raise error(
            f"`{reducer}` needs to know what to compare", given.span, f"as in `{reducer}(p in Player by p.score)`"
        )
    return replace(ranked, reducer=reducer)


@builtin("distinct(items)", "Each item once.")
def _distinct(given: Given) -> Expr:
    items, _ = given.items()
    return given.scope.context.mention(op("distinct", items.type, items), given.span)


@builtin("alike(one, other)", "Whether two things are copies of the same row, or are equal.")
def _alike(given: Given) -> Expr:
    one, other = (_first_copy(given, given.values[name]) for name in ("one", "other"))
    return binary("==", one, other, given.spans["one"], given.spans["other"])


def _first_copy(given: Given, thing: Expr) -> Expr:
    kind = bare(thing.type)
    if not isinstance(kind, Kind) or not any(row.has_distinct_copies for row in kind.root.numbered):
        return thing
    firsts = Const(tuple((row.copies or [row])[0].index for row in kind.root.numbered), ListOf(kind))

    def looked_up(it: Expr) -> Expr:
        tests = [op("exists", TRUTH, it)] if isinstance(it.type, Maybe) else []
        tests += [op("lt", TRUTH, it, number(len(firsts.value)))] if kind.root.may_grow else []
        return Cond(conjunction(tests), op("item", kind, firsts, op("add", NUMBER, it, number(1))), it, it.type)

    return once(thing, given.span, looked_up)


@builtin("subsets(items)", "Every subset, smallest first.")
def _subsets(given: Given) -> Expr:
    items, _ = given.items()
    return op("subsets", ListOf(items.type), op("distinct", items.type, items))
