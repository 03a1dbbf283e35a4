"""Declares the spaces of a board, from its shape and its rows, with the fields that the shape gives them."""

from __future__ import annotations

import inspect
from typing import Any

import networkx as nx

from ..boards import GENERATORS, BadBoard, Layout, numbered_spaces
from ..diagnostics import error, listing
from ..syntax import nodes
from ..tables import COPIES
from ..types import NUMBER, TRUTH, Field, Kind, ListOf, Maybe, Type, Value
from .arguments import match_arguments
from .calls import callee_and_arguments
from .expressions import constant
from .fields import attach
from .links import ADJACENT
from .things import Things

_ARGUMENT_TYPES: dict[str, Type] = {
    "centres": ListOf(ListOf(NUMBER)),
    "diagonals": TRUTH,
    "flat": TRUTH,
    "grows": TRUTH,
}


def declare_board(things: Things, kind: Kind, node: nodes.Kind) -> None:
    context = things.scope.context
    entries = {entry.name.text: entry for entry in node.body if isinstance(entry, nodes.Entry)}
    column_types: dict[str, Type] = {}
    layout = Layout(nx.Graph(shape="free"), [])
    if node.generator:
        layout = _generate(things, node.generator, [*entries], column_types)
    graph = layout.graph
    graph.name = kind.name
    context.generated_spaces += graph
    graph.remove_nodes_from(context.removed)
    for name in [*graph, *(name for name in entries if name not in graph)]:
        entry = entries.get(name)
        if entry and node.generator and name not in graph and not {"x", "y"} <= entry.cells.keys():
            raise context.unknown("space", entry.name, [*graph])
        if entry and COPIES in entry.cells:
            raise error("a space cannot have copies", entry.cells[COPIES].span, "give each a row")
        things.add(kind, entry.name if entry else nodes.Name(node.name.span, name), row=entry.cells if entry else None)
        graph.add_node(name)
    context.model.boards[kind.name] = graph
    nx.set_edge_attributes(graph, {edge: [ADJACENT] for edge in graph.edges}, "relations")

    def column(name: str, type_: Type, values: dict[str, Value], key: Kind | None = None) -> None:
        initial = {thing.index: values[thing.name] for thing in kind.numbered if thing.name in values}
        of_added_spaces = () if isinstance(type_, ListOf) else None if isinstance(type_, Maybe) else 0
        attach(Field(name, type_, node.name.span, kind, key, of_added_spaces, has_default=True, initial=initial))

    index = {thing.name: thing.index for thing in kind.numbered}
    for name in layout.columns:
        values = nx.get_node_attributes(graph, name)
        if isinstance(type_ := column_types.get(name, NUMBER), ListOf) and isinstance(type_.item, Kind):
            others = {thing.name: thing.index for thing in type_.item.numbered}
            values = {space: tuple(others[other] for other in value) for space, value in values.items()}
        elif isinstance(type_, Kind):
            nx.set_node_attributes(graph, {space: type_.numbered[value].name for space, value in values.items()}, name)
        column(name, type_, values)
    for name, ends in layout.neighbours.items():
        column(name, Maybe(kind), {space: index.get(end or "") for space, end in ends.items()})
    if layout.directions:
        onward = {space: tuple(index.get(step or "") for step in steps) for space, steps in layout.steps.items()}
        column("next", Maybe(kind), onward, _directions(things, layout.directions, node.name))


def _generate(things: Things, call: nodes.Expr, rows: list[str], column_types: dict[str, Type]) -> Layout:
    scope, context = things.scope, things.scope.context
    name, arguments = callee_and_arguments(call)
    if name.text not in GENERATORS:
        raise context.unknown("board shape", name, [*GENERATORS], f"the shapes are {listing(GENERATORS, 'and')}")
    parameters = inspect.signature(GENERATORS[name.text]).parameters
    optional = [
        key for key, parameter in parameters.items() if parameter.default is not parameter.empty or key == "spaces"
    ]
    values: dict[str, Any] = {}
    for key, argument in match_arguments(name.text, arguments, [*parameters], optional, call.span).items():
        if key == "of":
            board = scope.type(argument) if isinstance(argument, nodes.Name) else None
            if not isinstance(board, Kind) or board.name not in context.model.boards:
                raise error("expected a board that is declared above", argument.span)
            if context.model.boards[board.name].graph["shape"] == "free":
                raise error(f"{board} has no shape, so it has no {name.text}", argument.span)
            values[key], column_types["spaces"] = context.model.boards[board.name], ListOf(board)
        elif key == "rings":
            rings = constant(scope, argument)
            if not isinstance(rings.type, ListOf) or not isinstance(table := rings.type.item, Kind):
                raise error("expected the rings, innermost first", argument.span, "declare `enum Ring = A, B, C`")
            values[key], column_types["ring"] = [(table.numbered[ring].name, ring) for ring in rings.value], table
        else:
            values[key] = constant(scope, argument, _ARGUMENT_TYPES.get(key, NUMBER)).value
    try:
        if "spaces" in parameters:  # With no number of them, the rows are the spaces.
            values["spaces"] = numbered_spaces(values["spaces"]) if "spaces" in values else rows
        return GENERATORS[name.text](**values)
    except BadBoard as failure:
        raise error(str(failure), call.span) from None


def _directions(things: Things, names: list[str], board: nodes.Name) -> Kind:
    """Boards of one shape share the enum `Direction`; another shape gets one with its own name in front."""
    context = things.scope.context
    shared = context.symbols.get("Direction")
    if isinstance(shared, Kind) and [thing.name for thing in shared.numbered] == names:
        return shared
    kind = Kind(f"{board.text}Direction" if shared else "Direction", "enum", board.span)
    context.declare(nodes.Name(board.span, kind.name), kind)
    context.model.kinds.append(kind)
    for name in names:
        things.add(kind, nodes.Name(board.span, name))
    opposites = {place: (place + len(names) // 2) % len(names) for place in range(len(names))}
    attach(Field("opposite", kind, board.span, kind, initial=opposites))
    return kind
