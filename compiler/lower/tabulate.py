"""Where a table gives a move's last parameter, the same table gives the finished move."""

from __future__ import annotations

from typing import Any

from ..tree import (
    Assign,
    Call,
    For,
    Function,
    Op,
    Return,
    Stmt,
    Var,
    call,
    collect,
    map_children,
    number,
    op,
    variables,
    walk,
)
from ..types import INTERNAL, Kind
from .effects import Effects


def tabulate_moves(function: Function, effects: Effects) -> None:
    """`for to in ahead[me, from]` then yields each square with its move, which saves looking the move up."""

    def visit(node: Any) -> Any:
        if not isinstance(node, Stmt):
            return node
        node = map_children(node, visit)
        return _with_moves(node, effects) if isinstance(node, For) else node

    function.body = tuple(map(visit, function.body))


def _with_moves(loop: For, effects: Effects) -> For:
    table = loop.source
    if not isinstance(table, Call) or not effects.is_fixed(table.function):
        return loop
    keys = [key for key in table.arguments if isinstance(key, Var) and isinstance(key.type, Kind)]
    moves = [node for node in walk(*loop.body) if isinstance(node, Op) and node.name == "move"]
    if len(moves) != 1 or len(set(keys)) < len(table.arguments):
        return loop
    move = moves[0]
    if not variables(move) <= {loop.var, *keys}:
        return loop

    span, pair = loop.span, Var(f"{loop.var.name}_and_move", INTERNAL)
    pairs = collect(loop.var, table, op("record", INTERNAL, loop.var, move))
    helper = Function(f"{table.function.name}_with_moves", keys, pairs.type, span, (Return(span, pairs),))

    def use_pair(node: Any) -> Any:
        return op("part", INTERNAL, pair, number(1)) if node is move else map_children(node, use_pair)

    item = Assign(span, loop.var, op("part", loop.var.type, pair, number(0)))
    return For(span, pair, call(helper, *keys), (item, *map(use_pair, loop.body)))
