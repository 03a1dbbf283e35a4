"""The call graph, and what each function may do."""

from __future__ import annotations

import networkx as nx

from ..primitives import EFFECTS, Effect
from ..tree import Call, Column, Function, Jump, New, Node, Op, Read, Store, Suspend, walk


def callees(function: Function) -> list[Function]:
    return [node.function for node in walk(*function.body) if isinstance(node, Call)]


def in_circles(calls: nx.DiGraph[Function]) -> set[Function]:
    """The functions that may call themselves, by way of others or not."""
    circles = (circle for circle in nx.strongly_connected_components(calls) if len(circle) > 1)
    return set(nx.nodes_with_selfloops(calls)).union(*circles)


class Effects:
    def __init__(self, calls: nx.DiGraph[Function]) -> None:
        self._of_function: dict[Function, Effect] = dict.fromkeys(calls, Effect.NONE)
        circles = nx.condensation(calls)
        for circle in reversed([*nx.topological_sort(circles)]):
            members = circles.nodes[circle]["members"]
            self._of_function |= dict.fromkeys(members, max(self.of(*function.body) for function in members))

    def of_function(self, function: Function) -> Effect:
        return self._of_function[function]

    def is_fixed(self, function: Function) -> bool:
        return self._of_function.get(function) == Effect.NONE

    def is_reading(self, function: Function) -> bool:
        return self._of_function.get(function) == Effect.READS

    def of(self, *roots: Node) -> Effect:
        return max(map(self.own, walk(*roots)), default=Effect.NONE)

    def own(self, node: Node) -> Effect:
        """The effect of a node, leaving aside its children."""
        if isinstance(node, Op):
            return EFFECTS[node.name]
        if isinstance(node, Call):
            return self._of_function[node.function]
        if isinstance(node, Read | Column):
            return Effect.READS if node.field.is_state else Effect.NONE
        if isinstance(node, Jump | Suspend):
            return Effect.WAITS
        return Effect.WRITES if isinstance(node, Store | New) else Effect.NONE
