"""Finds the values worth keeping from one call to the next, until a field that they read is changed.

Listing moves asks the same questions again and again, and a move changes few of the answers.
"""

from __future__ import annotations

from collections import defaultdict

import networkx as nx

from ..lower import Lowered
from ..primitives import EFFECTS, Effect
from ..tree import Call, Column, For, Function, Loop, Op, Read, walk
from ..types import NOTHING, TEXT, Field, bare
from .data import is_nested

_MOST_ARGUMENTS = 3
_AS_COSTLY_AS_A_LOOP = {"reachable", "distances", "groups", "cheapest_network", "difference", "distinct", "sort_by"}


class Reuse:
    def __init__(self, lowered: Lowered) -> None:
        self.functions: dict[Function, int] = {}  # each with its number
        self.readers: dict[Field, list[int]] = defaultdict(list)
        reading = [f for f in lowered.functions if lowered.effects.is_reading(f)]
        calls: nx.DiGraph[Function] = nx.DiGraph()
        calls.add_nodes_from(reading)
        calls.add_edges_from((f, node.function) for f in reading for node in walk(*f.body) if isinstance(node, Call))
        called = {node.function for f in lowered.functions for node in walk(*f.body) if isinstance(node, Call)}
        # What each function reads; None if that is more than fields. Recursion stays None.
        reads: dict[Function, set[Field] | None] = {}
        for function in nx.dfs_postorder_nodes(calls):
            fields = reads[function] = _fields_read(function, reads) if lowered.effects.is_reading(function) else set()
            if fields and function in called and _is_worth_keeping(function):
                number = self.functions[function] = len(self.functions)
                for field in fields:
                    self.readers[field].append(number)


def _fields_read(function: Function, reads: dict[Function, set[Field] | None]) -> set[Field] | None:
    fields = set()
    for node in walk(*function.body):
        if isinstance(node, Read | Column) and node.field.is_state:
            fields.add(node.field)
        elif isinstance(node, Call):
            if (theirs := reads.get(node.function)) is None:
                return None
            fields |= theirs
        elif isinstance(node, Op) and EFFECTS[node.name] > Effect.NONE:
            return None
    return fields


def _is_worth_keeping(function: Function) -> bool:
    params = function.params
    if (
        bare(function.result) in (NOTHING, TEXT)
        or len(params) > _MOST_ARGUMENTS
        or any(is_nested(p.type) for p in params)
    ):
        return False
    return any(
        isinstance(node, For | Loop) or (isinstance(node, Op) and node.name in _AS_COSTLY_AS_A_LOOP)
        for node in walk(*function.body)
    )
