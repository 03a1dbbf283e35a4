"""The binary operators, applied to operands that are already checked."""

from __future__ import annotations

from ..diagnostics import Span, error
from ..tree import Const, Expr, Op, negation, op
from ..types import NEVER, NONE, NUMBER, ODDS, TRUTH, ListOf, Maybe, Thing, bare, describe, join, pair_of
from . import maps
from .conversions import convert, item_type, present

_ARITHMETIC = {"+": "add", "-": "sub", "*": "mul", "/": "div", "mod": "mod"}
_ORDER = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def binary(operator: str, left: Expr, right: Expr, left_span: Span, right_span: Span) -> Expr:
    if operator in ("and", "or"):
        return op(operator, TRUTH, convert(left, TRUTH, left_span), convert(right, TRUTH, right_span))
    if operator in ("==", "!="):
        equal = _equality(left, right, right_span)
        return equal if operator == "==" else negation(equal)
    if operator == "in" and bare(left.type) == bare(right.type) == NUMBER:
        return op("record", ODDS, present(left), present(right))
    if operator in ("in", "not in"):
        inside = _membership(left, maps.keys(right), left_span, right_span)
        return inside if operator == "in" else negation(inside)
    if operator in ("+", "-") and pair_of(left.type):
        return maps.arithmetic(operator, present(left), right, right_span)
    if operator in ("+", "-") and isinstance(bare(left.type), ListOf):
        return _list_arithmetic(operator, present(left), right, right_span)

    left, right = convert(left, NUMBER, left_span), convert(right, NUMBER, right_span)
    if operator == "to":
        return op("range", ListOf(NUMBER), left, right)
    if operator in _ORDER:
        return op(_ORDER[operator], TRUTH, _unchecked(left), _unchecked(right))
    return op("fit", NUMBER, op(_ARITHMETIC[operator], NUMBER, _unchecked(left), _unchecked(right)))


def _unchecked(number: Expr) -> Expr:
    """A sum inside another sum or a comparison needs no overflow check of its own: 128 bits hold it."""
    match number:
        case Op(name="fit", operands=(Op(name="add" | "sub" | "div" | "mod") as inner,)):
            return inner
    return number


def _equality(left: Expr, right: Expr, span: Span) -> Expr:
    for one, other in ((left, right), (right, left)):
        if other.type == NONE and isinstance(one.type, Maybe):
            return negation(op("exists", TRUTH, one))
    if join(left.type, right.type) is None or NONE in (left.type, right.type):
        raise error(f"{describe(left.type)} can never equal {describe(right.type)}", span)
    if isinstance(shared := join(left.type, right.type), ListOf) and pair_of(shared):
        return maps.equality(left, right, shared, span)
    return op("eq", TRUTH, left, right)


def is_copy_of(candidate: Expr, row: Thing, span: Span) -> Expr:
    if join(candidate.type, row.kind) is None:
        raise error(f"{describe(candidate.type)} can never equal {describe(row.kind)}", span)
    if not row.has_distinct_copies:
        return op("eq", TRUTH, candidate, Const(row.index, row.kind))
    return op("contains", TRUTH, Const(tuple(copy.index for copy in row.copies), ListOf(row.kind)), candidate)


def _membership(item: Expr, items: Expr, item_span: Span, items_span: Span) -> Expr:
    held = item_type(items, items_span)
    if join(item.type, held) is None:
        raise error(f"{describe(item.type)} can never be in {describe(items.type)}", item_span)
    return op("contains", TRUTH, present(items), item)


def _list_arithmetic(operator: str, items: Expr, other: Expr, span: Span) -> Expr:
    held = item_type(items, span)
    whole = join(items.type, bare(other.type))
    if whole is not None and not (isinstance(held, ListOf) and other.type == ListOf(NEVER)):
        return (
            op("join", whole, items, present(other))
            if operator == "+"
            else op("difference", items.type, items, present(other))
        )
    item = other if isinstance(held, Maybe) else present(other)
    if (wider := join(held, item.type)) is None:
        raise error(f"{describe(other.type)} does not belong in {describe(items.type)}", span)
    if operator == "-":
        return op("without", items.type, items, item)
    return op("join", ListOf(wider), items, op("list", ListOf(wider), item))
