"""Declares boards: their spaces become things, and their links become fields and a networkx graph."""

from __future__ import annotations

import inspect
from typing import Any

import networkx as nx

from ..boards import GENERATORS, BadBoard, Layout, centre_of, on_circle
from ..diagnostics import error
from ..syntax import nodes
from ..types import NUMBER, TRUTH, Field, Kind, ListOf, Maybe, Type, Value
from .arguments import match_arguments
from .calls import callee_and_arguments
from .expressions import constant
from .things import COPIES, Things

ADJACENT = "adjacent"
_ARGUMENT_TYPES: dict[str, Type] = {"centres": ListOf(ListOf(NUMBER)), "diagonals": TRUTH, "flat": TRUTH}


def declare_board(things: Things, kind: Kind, node: nodes.Kind) -> None:
    context = things.scope.context
    entries = {entry.name.text: entry for entry in node.body if isinstance(entry, nodes.Entry)}
    column_types: dict[str, Type] = {}
    layout = _generate(things, node.generator, column_types) if node.generator else Layout(nx.Graph(shape="free"), [])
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
        things.add(
            kind, entry.name if entry else nodes.Name(node.name.span, name), cells=dict(entry.cells) if entry else {}
        )
        graph.add_node(name)
    context.model.boards[kind.name] = graph
    nx.set_edge_attributes(graph, {edge: [ADJACENT] for edge in graph.edges}, "relations")

    def column(name: str, type_: Type, values: dict[str, Value], key: Kind | None = None) -> None:
        initial = {thing.index: values[thing.name] for thing in kind.numbered if thing.name in values}
        things.attach(Field(name, type_, node.name.span, kind, key, None if key else 0, True, initial))

    index = {thing.name: thing.index for thing in kind.numbered}
    for name in layout.columns:
        values = nx.get_node_attributes(graph, name)
        if isinstance(type_ := column_types.get(name, NUMBER), ListOf) and isinstance(type_.item, Kind):
            others = {thing.name: thing.index for thing in type_.item.numbered}
            values = {space: tuple(others[other] for other in value) for space, value in values.items()}
        elif isinstance(type_, Kind):
            nx.set_node_attributes(graph, {space: type_.numbered[value].name for space, value in values.items()}, name)
        column(name, type_, values)
    if layout.directions:
        onward = {space: tuple(index.get(step or "") for step in steps) for space, steps in layout.steps.items()}
        column("next", Maybe(kind), onward, _directions(things, layout.directions, node.name))


def _generate(things: Things, call: nodes.Expr, column_types: dict[str, Type]) -> Layout:
    scope, context = things.scope, things.scope.context
    name, arguments = callee_and_arguments(call)
    if name.text not in GENERATORS:
        raise context.unknown("board shape", name, [*GENERATORS])
    parameters = inspect.signature(GENERATORS[name.text]).parameters
    optional = [key for key, parameter in parameters.items() if parameter.default is not parameter.empty]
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
    things.attach(Field("opposite", kind, board.span, kind, initial=opposites))
    return kind


def declare_adjacency(things: Things, kind: Kind) -> None:
    """A table of spaces may list neighbours in a column, so `adjacent` is declared like any other field."""
    if ADJACENT not in kind.fields:
        span = kind.span
        type_ = nodes.ListType(span, nodes.Name(span, kind.name))
        things.declare_field(nodes.Field(span, nodes.Name(span, ADJACENT), None, type_, None, None, None), kind)
    elif kind.fields[ADJACENT] not in _relations(kind):
        hint = f"declare it as `{ADJACENT}: list of {kind}`, or choose another name"
        raise error(f"`{ADJACENT}` holds a space's neighbours", kind.fields[ADJACENT].span, hint)


def link_spaces(things: Things, links: list[nodes.Link]) -> None:
    """Gathers each board's links from its shape, its columns and `link` lines, and gives them to both ends."""
    context = things.scope.context
    boards = {
        kind: context.model.boards[kind.name] for kind in context.model.kinds if kind.name in context.model.boards
    }
    for kind, graph in boards.items():
        for relation in _relations(kind):
            context.fill(relation)
            for space, ends in relation.initial.items():
                for end in ends:
                    _set_link(graph, kind.numbered[space].name, kind.numbered[end].name, relation.name, linked=True)
    for link in sorted(links, key=lambda link: link.word):
        with context.report.recovering():
            _apply_link(things, boards, link)
    for kind, graph in boards.items():
        index = {thing.name: thing.index for thing in kind.numbered}
        for relation in _relations(kind):
            relation.initial = {
                index[space]: tuple(
                    sorted(index[end] for end, link in graph[space].items() if relation.name in link["relations"])
                )
                for space in graph
            }
        _place(things, kind, graph)


def _relations(kind: Kind) -> list[Field]:
    return [field for field in kind.fields.values() if field.type == ListOf(kind) and not field.key]


def _apply_link(things: Things, boards: dict[Kind, nx.Graph[str]], link: nodes.Link) -> None:
    context = things.scope.context
    kind = next((kind for kind, graph in boards.items() if link.origin.text in graph), None)
    if kind is None:
        raise context.unknown("space", link.origin, [space for graph in boards.values() for space in graph])
    relation = link.relation.text if link.relation else ADJACENT
    if link.relation and relation not in [field.name for field in _relations(kind)]:
        raise error(
            f"{kind} has no relation `{relation}`", link.relation.span, f"declare it as `{relation}: list of {kind}`"
        )
    graph = boards[kind]
    for end in link.ends:
        if end.text not in graph:
            raise context.unknown("space", end, [*graph])
        if end.text == link.origin.text:
            raise error("a space cannot be linked to itself", end.span)
        if link.word == "unlink" and relation not in _relations_between(graph, link.origin.text, end.text):
            raise error(f"{link.origin.text} and {end.text} are not linked", end.span)
        _set_link(graph, link.origin.text, end.text, relation, linked=link.word == "link")


def _relations_between(graph: nx.Graph[str], one: str, other: str) -> set[str]:
    return set(graph.edges[one, other]["relations"]) if graph.has_edge(one, other) else set()


def _set_link(graph: nx.Graph[str], one: str, other: str, relation: str, *, linked: bool) -> None:
    relations = _relations_between(graph, one, other)
    relations = relations | {relation} if linked else relations - {relation}
    if relations:
        graph.add_edge(one, other, relations=sorted(relations))
    else:
        graph.remove_edge(one, other)


def _place(things: Things, kind: Kind, graph: nx.Graph[str]) -> None:
    """Gives a position to each space that has none, and to the things that always lie between spaces."""
    context = things.scope.context
    x, y = kind.fields.get("x"), kind.fields.get("y")
    for place, thing in enumerate(kind.numbered):
        if "pos" not in graph.nodes[thing.name]:
            if x and y and x.type == y.type == NUMBER and not x.key and not y.key:
                context.fill(x)
                context.fill(y)
                graph.nodes[thing.name]["pos"] = [float(x.start_value(place)), float(y.start_value(place))]
            else:
                graph.nodes[thing.name]["pos"] = on_circle(place, len(kind.numbered))
    sites = graph.graph["sites"] = {}
    for column in context.model.fields:
        if column.owner and column.owner.sort == "table" and column.type == ListOf(kind) and not column.key:
            context.fill(column)
            for thing in column.owner.things:
                if spaces := [kind.numbered[space].name for space in column.start_value(thing.index) or ()]:
                    site = {"kind": thing.kind.name, "relation": column.name, "spaces": spaces}
                    sites.setdefault(thing.name, {**site, "pos": centre_of(graph, spaces)})
