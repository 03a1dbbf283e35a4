"""The checker has seen every value's own formula, but an amendment or a cost can close a circle too."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from ..check.routines import cycle_error
from ..diagnostics import Span
from ..model import Model, Routine
from ..tree import Call, Function, Read, Stmt, walk


def reject_cycles(model: Model) -> None:
    """Call it after weaving."""
    owners = {_formula(routine): routine for routine in model.routines}
    needs: nx.DiGraph[Routine] = nx.DiGraph()
    for routine in model.routines:
        for needed, span in _needs(model, routine, owners):
            needs.add_edge(routine, needed, span=span)
    for circle in nx.simple_cycles(needs):
        steps = zip(circle, [*circle[1:], circle[0]], strict=True)
        raise cycle_error([(needed.name, needs.edges[user, needed]["span"]) for user, needed in steps])


def _formula(routine: Routine) -> Function:
    """The part of a routine that only works things out, and so may not recurse."""
    return routine.function if routine.role in ("value", "setting") else routine.allowed


def _needs(model: Model, routine: Routine, owners: dict[Function, Routine]) -> Iterator[tuple[Routine, Span]]:
    is_amended_formula = routine.modifiers and routine not in model.modified_fields.values()
    span = routine.span
    for node in walk(*_formula(routine).body, *(routine.body if is_amended_formula else ())):
        if isinstance(node, Stmt):
            span = node.span
        elif isinstance(node, Call) and node.function in owners:
            yield owners[node.function], span
        elif isinstance(node, Read) and (column := model.modified_fields.get(node.field)) and column.modifiers:
            yield column, span
