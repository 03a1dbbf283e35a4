"""Rejects a value that needs itself, unless it is written to recurse.

The checker has seen every value's own formula, but an amendment or a cost can close a circle too.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from ..check.routines import cycle_error
from ..diagnostics import Span
from ..model import Model, Routine
from ..tree import Body, Call, Function, Read, Stmt, walk


def reject_cycles(model: Model) -> None:
    """Call it after weaving."""
    owners = {_formula(routine): routine for routine in model.routines}
    needs: nx.DiGraph[Routine] = nx.DiGraph()
    for routine in model.routines:
        own = routine.body if routine.role == "value" and routine not in model.modified_fields.values() else ()
        woven = () if _formula(routine).body is own else _formula(routine).body
        for body, is_meant in ((own, routine.may_recurse), (woven, False)):
            for needed, span in _needs(model, body, routine.span, owners):
                needs.add_edge(routine, needed, span=span, is_meant=is_meant)
    circles = {
        member: place for place, circle in enumerate(nx.strongly_connected_components(needs)) for member in circle
    }
    for user, needed, is_meant in needs.edges(data="is_meant"):
        if not is_meant and circles[user] == circles[needed]:
            steps = pairwise([user, *nx.shortest_path(needs, needed, user)])
            raise cycle_error([(later.name, needs.edges[earlier, later]["span"]) for earlier, later in steps])


def _formula(routine: Routine) -> Function:
    """The part of a routine that only works things out."""
    return routine.function if routine.role in ("value", "setting") else routine.allowed


def _needs(model: Model, body: Body, span: Span, owners: dict[Function, Routine]) -> Iterator[tuple[Routine, Span]]:
    for node in walk(*body):
        if isinstance(node, Stmt):
            span = node.span
        elif isinstance(node, Call) and node.function in owners:
            yield owners[node.function], span
        elif isinstance(node, Read) and (column := model.modified_fields.get(node.field)) and column.modifiers:
            yield column, span
