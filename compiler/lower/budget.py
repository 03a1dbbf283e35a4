"""Charges for loops and deep calls, so that no rules can run for ever, and marks results worth remembering."""

from __future__ import annotations

from dataclasses import replace

import networkx as nx

from ..primitives import Effect
from ..tree import Body, Call, Const, Do, For, Function, If, Loop, Node, Op, Read, Stmt, Var, op, walk
from ..types import NOTHING, NUMBER, TRUTH, Kind, bare
from .effects import Effects, callees

_MOST_UNCHARGED_CALLS = 200
COSTLY = {"distances", "reachable", "groups", "range", "subsets"}


def charge_calls(functions: list[Function], calls: nx.DiGraph[Function]) -> None:
    """Recursion is charged for, and so is a tree of calls that doubles at every level. Callees come first."""
    recursive = {member for circle in nx.strongly_connected_components(calls) if len(circle) > 1 for member in circle}
    uncharged: dict[Function, int] = {}
    for function in functions:
        uncharged[function] = 1 + sum(uncharged.get(callee, 0) for callee in callees(function))
        function.is_recursive = function in recursive or calls.has_edge(function, function)
        if function.is_recursive or uncharged[function] > _MOST_UNCHARGED_CALLS:
            function.body = (Do(function.span, op("charge", NOTHING)), *function.body)
            uncharged[function] = 1


def charge_loops(body: Body, visiting: frozenset[Var] = frozenset()) -> Body:
    def charged(step: Stmt) -> Stmt:
        match step:
            case For():
                source = step.source if _is_cheap(step, visiting) else op("metered", step.source.type, step.source)
                return For(step.span, step.var, source, charge_loops(step.body, visiting | {step.var}))
            case Loop():
                return replace(step, body=charge_loops(step.body, visiting))
            case If():
                return replace(
                    step, then=charge_loops(step.then, visiting), otherwise=charge_loops(step.otherwise, visiting)
                )
        return step

    return tuple(map(charged, body))


def _is_cheap(loop: For, visiting: frozenset[Var]) -> bool:
    """For speed, a loop is free if it visits only a table, a kind, or an item of a list that was charged for."""
    is_roster = isinstance(loop.source, Read) and loop.source.field.is_internal
    if not (_is_table(loop.source) or is_roster or loop.source in visiting):
        return False
    inner = [node for node in walk(*loop.body) if isinstance(node, For | Loop | Call) and not _is_table(node)]
    return all(isinstance(node, For) and node.source is loop.var for node in inner)


def _is_table(node: Node) -> bool:
    if isinstance(node, Read):
        return not node.field.is_state
    return isinstance(node, Const) or (isinstance(node, Call) and node.function.is_static)


def is_worth_remembering(function: Function, effects: Effects) -> bool:
    """This is how a value such as `ray(square, direction)` becomes a table."""
    if effects.of_function(function) != Effect.NONE or function.result == NOTHING:
        return False
    if not all(isinstance(type_ := bare(param.type), Kind) or type_ in (NUMBER, TRUTH) for param in function.params):
        return False
    return any(
        isinstance(node, For | Loop | Call) or (isinstance(node, Op) and node.name in COSTLY)
        for node in walk(*function.body)
    )
