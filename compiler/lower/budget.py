"""Charges for loops, deep calls and long lists, so that no rules can run for ever."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ..tree import (
    Call,
    Column,
    Const,
    Do,
    Expr,
    For,
    Function,
    Loop,
    Node,
    Op,
    Read,
    Var,
    is_op,
    map_children,
    op,
    walk,
)
from ..types import NOTHING, TEXT, Field, ListOf, Maybe, Record, Type, Value, bare
from .effects import callees

_MOST_UNCHARGED_CALLS = 200
_LONGEST_FREE_LIST = 256
_SHALLOW = 3  # a list of records
# Each item that these make is a step.
_MAKERS = {"range", "subsets", "distances", "reachable", "neighbours"}
# These go through their operands far faster than a loop would, and are charged less.
_READERS = {"eq", "ne", "contains", "join", "without", "difference", "distinct", "is_subset", "sort_by", "groups"}
_READERS |= {"lt", "gt", "seat_mask", "reachable", "cheapest_network", "longest_trail"}
_COMPARERS = {"eq", "ne", "contains", "without", "difference", "distinct", "is_subset", "move"}


def charge_calls(functions: list[Function]) -> None:
    """Recursion is charged for, and so is a tree of calls that doubles at every level. Callees come first."""
    uncharged: dict[Function, int] = {}
    for function in functions:
        uncharged[function] = 1 + sum(uncharged.get(callee, 0) for callee in callees(function))
        if function.is_recursive or uncharged[function] > _MOST_UNCHARGED_CALLS:
            function.body = (Do(function.span, op("charge", NOTHING)), *function.body)
            uncharged[function] = 1


def charge_lists(function: Function) -> None:
    def charged(node: Any, visiting: frozenset[Var] = frozenset()) -> Any:
        if not node.child_names:
            return node
        inside = visiting | {node.var} if isinstance(node, For) else visiting
        is_free = isinstance(node, For) and _is_cheap(node, visiting)
        node = map_children(node, lambda child: charged(child, inside))
        if isinstance(node, For) and not is_free and not is_op(node.source, "metered"):
            node.source = op("metered", node.source.type, node.source)
        return _charged_operation(node) if isinstance(node, Op) else node

    function.body = tuple(map(charged, function.body))


def _charged_operation(node: Op) -> Expr:
    def weighed(operand: Expr) -> Expr:
        if node.name in _COMPARERS and _depth(operand.type) > _SHALLOW and not isinstance(operand, Const):
            return op("weighed_whole", operand.type, operand)
        if node.name in _READERS and isinstance(bare(operand.type), ListOf) and not _is_short(operand):
            return op("weighed_whole" if isinstance(operand.type, Maybe) else "weighed", operand.type, operand)
        return operand

    if node.name == "join":
        return op("weighed", node.type, node)
    if node.name == "question":
        site, seat, options, prompt = node.operands
        is_deep = _depth(options.type) > _SHALLOW
        return (
            op(node.name, node.type, site, seat, op("weighed_whole", options.type, options), prompt)
            if is_deep
            else node
        )
    node = map_children(node, weighed)
    return op("metered", node.type, node) if node.name in _MAKERS else node


def _depth(type_: Type, left: int = _SHALLOW + 1) -> int:
    """A value that holds another twice over can be far larger than its length says. A list counts double."""
    match bare(type_):
        case ListOf(item=item) if left:
            return 2 + _depth(item, left - 1)
        case Record(parts=parts) if left:
            return 1 + max((_depth(part, left - 1) for part in parts.values()), default=0)
    return _SHALLOW + 1 if bare(type_) == TEXT else 0


def _is_cheap(loop: For, visiting: frozenset[Var]) -> bool:
    """For speed, an innermost loop is free if it visits a short table, or an item of a list that was charged for."""
    if not (_is_short(loop.source) or _is_remembered(loop.source) or loop.source in visiting):
        return False
    inner = [node for node in walk(*loop.body) if isinstance(node, For | Loop | Call) and not _is_remembered(node)]
    return all(isinstance(node, For) and node.source is loop.var for node in inner)


def _is_short(items: Expr) -> bool:
    """Or already paid for."""
    match items:
        case Const():
            return _is_short_value(items.value)
        case Read(field=table) if not table.is_state:
            return _is_short_table(table)
        case Op():
            return items.name in ("list", "freeze", "metered", "weighed", "weighed_whole")
    return isinstance(items, Column)


@lru_cache(maxsize=64)
def _is_short_table(table: Field) -> bool:
    return all(map(_is_short_value, table.start_values()))


def _is_short_value(items: Value) -> bool:
    return len(items or ()) <= _LONGEST_FREE_LIST


def _is_remembered(node: Node) -> bool:
    return isinstance(node, Call) and node.function.is_static
