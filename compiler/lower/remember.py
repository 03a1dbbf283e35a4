"""Finds the functions whose results are worth keeping. This is how `ray(square, direction)` becomes a table."""

from __future__ import annotations

from ..primitives import Effect
from ..tree import Call, For, Function, Loop, Op, walk
from ..types import NOTHING, NUMBER, TRUTH, Kind, bare
from .effects import Effects

COSTLY = {"distances", "reachable", "groups", "range", "subsets"}


def is_worth_remembering(function: Function, effects: Effects) -> bool:
    if effects.of_function(function) != Effect.NONE or function.result == NOTHING:
        return False
    if function.is_recursive:  # How deep it could go would depend on what earlier games had worked out.
        return False
    if not all(isinstance(type_ := bare(param.type), Kind) or type_ in (NUMBER, TRUTH) for param in function.params):
        return False
    return any(
        isinstance(node, For | Loop | Call) or (isinstance(node, Op) and node.name in COSTLY)
        for node in walk(*function.body)
    )
