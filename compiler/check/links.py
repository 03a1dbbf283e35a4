"""Links the spaces of boards and places them, so that each board is both fields and a networkx graph."""

from __future__ import annotations

import networkx as nx

from ..boards import centre_of, on_circle
from ..diagnostics import error
from ..model import Model
from ..syntax import nodes
from ..types import NUMBER, Field, Kind, ListOf
from .fields import declare_field
from .things import Things

ADJACENT = "adjacent"


def declare_adjacency(things: Things, kind: Kind) -> None:
    """A table of spaces may list neighbours in a column, so `adjacent` is declared like any other field."""
    if ADJACENT not in kind.fields:
        span = kind.span
        type_ = nodes.ListType(span, nodes.Name(span, kind.name))
        declare_field(things, nodes.Field(span, nodes.Name(span, ADJACENT), None, type_, None, None, None), kind)
    elif kind.fields[ADJACENT] not in _relations(kind):
        hint = f"declare it as `{ADJACENT}: list of {kind}`, or choose another name"
        raise error(f"`{ADJACENT}` holds a space's neighbours", kind.fields[ADJACENT].span, hint)


def link_spaces(things: Things, links: list[nodes.Link]) -> None:
    """Gathers each board's links from its shape, columns, routes and `link` lines, and gives them to both ends."""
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
    for routes in context.model.routes:
        # A row without two ends has been reported.
        for route in (row for row in routes.kind.things if len(routes.ends.start_value(row.index)) == 2):
            one, other = (routes.board.numbered[end].name for end in routes.ends.start_value(route.index))
            _set_link(boards[routes.board], one, other, ADJACENT, linked=True)
            boards[routes.board].edges[one, other].setdefault("routes", []).append(route.name)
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
    for name in (link.origin, *link.ends):
        context.index.refer(name, next((it for it in context.things.get(name.text, []) if it.kind is kind), None))
    if link.relation:
        context.index.refer(link.relation, kind.fields[relation])
    for end in link.ends:
        if end.text not in graph:
            raise context.unknown("space", end, [*graph])
        if end.text == link.origin.text:
            raise error("a space cannot be linked to itself", end.span)
        if link.word == "unlink" and relation not in _relations_between(graph, link.origin.text, end.text):
            raise error(f"{link.origin.text} and {end.text} are not linked", end.span)
        routes = graph.get_edge_data(link.origin.text, end.text, {}).get("routes")
        if link.word == "unlink" and relation == ADJACENT and routes:
            hint = f"take it out of its table, or in a variant write `remove {', '.join(routes)}`"
            raise error(f"a route joins {link.origin.text} and {end.text}", end.span, hint)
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
    ends_of_routes = {routes.ends for routes in context.model.routes}
    for column in (column for column in context.model.fields if column not in ends_of_routes):
        if column.owner and column.owner.sort == "table" and column.type == ListOf(kind) and not column.key:
            context.fill(column)
            for thing in column.owner.things:
                if spaces := [kind.numbered[space].name for space in column.start_value(thing.index) or ()]:
                    site = {"kind": thing.kind.name, "relation": column.name, "spaces": spaces}
                    sites.setdefault(thing.name, {**site, "pos": centre_of(graph, spaces)})


def reject_moved_routes(model: Model) -> None:
    """A route is drawn on the board, and links its ends for good."""
    for routes in model.routes:
        if routes.ends.is_assigned or routes.ends in model.modified_fields:
            hint = "give each way that it can run a row of its own, and a field that says which are open"
            raise error(f"the `ends` of {routes.kind} cannot change during play", routes.kind.span, hint)
