"""Where a value of one type may stand for another, and small ways to combine checked expressions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..diagnostics import Span, error
from ..tree import Assign, Block, Const, Each, Expr, Query, Ref, Stmt, Var, op
from ..types import (
    NEVER,
    NONE,
    NOTHING,
    NUMBER,
    TRUTH,
    Kind,
    ListOf,
    Maybe,
    Type,
    bare,
    describe,
    fits,
    join,
    pair_of,
    valid,
)

NO_RESULT = "a procedure gives a result only if it is declared with `-> Type`"
_MAP_AS_LIST = "write `keys(...)` or `values(...)` for a map's keys or values as a list"


def convert(expr: Expr, wanted: Type, span: Span) -> Expr:
    """An optional may stand for its value, and a thing for a more special kind. Both are checked in play."""
    found = expr.type
    if fits(found, valid(wanted)):
        return expr
    if isinstance(found, Maybe) and not isinstance(wanted, Maybe) and join(found.inner, wanted) is not None:
        return convert(present(expr), wanted, span)
    special = bare(wanted)
    if isinstance(found, Kind) and isinstance(special, Kind) and found in special.lineage:
        return once(expr, span, lambda it: op("confirm", special, it, op("is_kind", TRUTH, it, Ref(special))))
    expected = "a list" if wanted == ListOf(NEVER) else describe(wanted)  # a `list of any T` that showed no T
    raise error(f"expected {expected}, but this is {describe(found)}", span, _advice(found, wanted))


def _advice(found: Type, wanted: Type) -> str:
    if found == NOTHING:
        return NO_RESULT
    if wanted == TRUTH and isinstance(found, Maybe):
        return "add `exists` to ask whether there is one"
    if wanted == TRUTH and found == NUMBER:
        return "compare it, as in `... > 0`"
    if pair_of(found) or pair_of(wanted):
        return "" if pair_of(wanted) else _MAP_AS_LIST
    if isinstance(found, ListOf):
        if wanted in (TRUTH, NUMBER):
            return "write `any(...)` to ask whether it has items, or `count(...)` for how many"
        if isinstance(found.item, Maybe) and fits(ListOf(found.item.inner), wanted):
            return "an item may be none; keep those that exist with `[each for item in ... for each in item]`"
        if fits(found.item, wanted):
            return "write `first(...)` to take one item"
    if isinstance(wanted, ListOf) and fits(found, wanted.item):
        return "put it in brackets to make a list of one"
    if found == NONE:
        return f"declare the type as `{wanted}?` if it may be none"
    return ""


def present(expr: Expr) -> Expr:
    return op("present", expr.type.inner, expr) if isinstance(expr.type, Maybe) else expr


def item_type(expr: Expr, span: Span) -> Type:
    if not isinstance(type_ := bare(expr.type), ListOf):
        hint = "write `1 to ...` to count up to it" if type_ == NUMBER else ""
        raise error(f"expected a list, but this is {describe(expr.type)}", span, hint)
    if pair_of(type_):
        raise error(f"expected a list, but this is {describe(expr.type)}", span, _MAP_AS_LIST)
    return type_.item


def common_type(types: Sequence[Type], span: Span, what: str) -> Type:
    result: Type = NEVER
    for type_ in types:
        if (joined := join(result, type_)) is None or type_ == NOTHING:
            is_test_among_numbers = {result, type_} == {TRUTH, NUMBER}
            hint = "write `if test then 1 else 0` to count a test as a number" if is_test_among_numbers else ""
            raise error(f"{what} do not go together: {describe(result)}, and {describe(type_)}", span, hint)
        result = joined
    return result


def as_query(expr: Expr, span: Span) -> Query:
    """A list as a query, so that counting or searching it builds no list."""
    if isinstance(expr, Query) and expr.reducer == "list":
        return expr
    item = Var("item", item_type(expr, span))
    return Query("list", (Each(item, present(expr)),), item, None, ListOf(item.type))


def as_list(expr: Expr, item: Type, span: Span) -> Expr:
    """One, several, perhaps one, or `nobody`."""
    if expr.type == NONE:
        return Const((), ListOf(item))
    if isinstance(bare(expr.type), ListOf):
        return convert(expr, ListOf(item), span)
    if isinstance(expr.type, Maybe):
        var = Var("item", expr.type.inner)
        return convert(Query("list", (Each(var, expr),), var, None, ListOf(var.type)), ListOf(item), span)
    return op("list", ListOf(item), convert(expr, item, span))


def once(expr: Expr, span: Span, use: Callable[[Expr], Expr], name: str = "it") -> Expr:
    """`use(expr)`, where `use` may mention its argument often but `expr` is evaluated once."""
    steps: list[Stmt] = []
    result = use(held(expr, span, steps, name))
    return Block(tuple(steps), result, result.type) if steps else result


def held(expr: Expr, span: Span, steps: list[Stmt], name: str) -> Expr:
    """`expr` if it is cheap to repeat; otherwise a local, which a new step fills."""
    if isinstance(expr, Const | Var):
        return expr
    steps.append(Assign(span, var := Var(name, expr.type), expr))
    return var
