"""Functions that follow the links of a board."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...board_tables import Routes
from ...diagnostics import error
from ...syntax.nodes import Name
from ...tree import (
    Block,
    Column,
    Const,
    Each,
    Expr,
    Function,
    Op,
    Query,
    Ref,
    Return,
    Stmt,
    Var,
    call,
    collect,
    number,
    op,
    read,
)
from ...types import NONE, NUMBER, Field, Kind, ListOf, bare, describe, fits, maybe
from ..conversions import as_list, held, once
from .given import Given, builtin

# On a board with more spaces, a table of every distance would take too long to fill and too much room to keep.
_LARGEST_TABLE_OF_DISTANCES = 1_000


def _links(given: Given, parameter: str) -> tuple[Kind, Expr]:
    """The board that is searched, and the neighbours of each of its spaces."""
    start = bare(given.values[parameter].type)
    kind = start.item if isinstance(start, ListOf) else start
    if not isinstance(kind, Kind) or kind.root.may_grow:
        raise error(f"expected a space of a board, but this is {describe(start)}", given.spans[parameter])
    if "along" in given.values and not isinstance(given.values["along"], Ref):
        routes, chosen = _routes(given, "along")
        if routes.board is not kind:
            raise error(f"these routes join spaces of {routes.board}, not of {kind}", given.spans["along"])
        return kind, op("neighbours", ListOf(ListOf(kind)), number(len(kind.numbered)), _cells(routes.ends, chosen))
    name = given.word("along", "adjacent")
    links = kind.find_field(name)
    if links is None or links.key or links.type != ListOf(kind):
        where = given.spans.get("along", given.spans[parameter])
        raise error(f"{kind} has no relation `{name}`", where, f"declare it as `{name}: list of {kind}`")
    if "along" in given.spans:
        given.scope.index.refer(Name(given.spans["along"], name), links)
    return kind, Column(links, ListOf(links.type))


def _routes(given: Given, parameter: str) -> tuple[Routes, Expr]:
    found = given.values[parameter].type
    for routes in given.scope.context.model.routes:
        if fits(bare(found), ListOf(routes.kind)):
            return routes, given.items(parameter)[0]
    hint = "routes are the rows of a table such as `table Route = routes(on: Town)`"
    raise error(f"expected a list of routes, but this is {describe(found)}", given.spans[parameter], hint)


def _cells(column: Field, rows: Expr) -> Expr:
    assert column.owner is not None
    route = Var("route", column.owner)
    return collect(route, rows, read(column, route))


def _search(given: Given, name: str, links: Expr, build: Callable[..., Expr], **arguments: Expr) -> Expr:
    """Along a relation, a function of its own lets the back end remember results while the links never change."""
    if not isinstance(links, Column):
        return build(links, *arguments.values())
    helpers, relation = given.scope.context.helpers, links.field
    if (name, relation) not in helpers:
        params = [Var(key, argument.type) for key, argument in arguments.items()]
        result = build(links, *params)
        body = (Return(given.span, result),)
        helpers[name, relation] = Function(f"{name}_{relation.name}", params, result.type, given.span, body)
    return call(helpers[name, relation], *arguments.values())


@builtin("distance(start, end, along?)", "The fewest steps between two spaces, or none if there is no path.")
def _distance(given: Given) -> Expr:
    kind, links = _links(given, "start")
    start, end = given.typed("start", kind), given.typed("end", kind)
    if kind.sort == "board" and len(kind.numbered) > _LARGEST_TABLE_OF_DISTANCES:
        return op("distance_between", maybe(NUMBER), links, start, end)
    row = partial(op, "distances", ListOf(maybe(NUMBER)))
    return op("part", maybe(NUMBER), _search(given, "distances", links, row, start=start), end)


@builtin("within(start, steps, along?)", "The spaces at most so many steps away, nearest first, with the start.")
def _within(given: Given) -> Expr:
    kind, links = _links(given, "start")
    if isinstance(bare(given.values["start"].type), ListOf):
        return _reachable(given)

    def spread(column: Expr, start: Expr, steps: Expr) -> Expr:
        return op("reachable", ListOf(kind), column, op("list", ListOf(kind), start), steps, Const(None, NONE))

    return _search(given, "within", links, spread, start=given.typed("start", kind), steps=given.typed("steps", NUMBER))


@builtin(
    "reachable(start, steps?, through?, along?)",
    "The spaces within so many steps, entering only those in `through`. Either limit may be left out.",
)
def _reachable(given: Given) -> Expr:
    kind, links = _links(given, "start")
    steps: list[Stmt] = []
    start = held(given.values["start"], given.span, steps, "start")
    limit = held(given.typed("steps", NUMBER), given.span, steps, "steps") if "steps" in given.values else None
    through = given.typed("through", ListOf(kind)) if "through" in given.values else Const(None, NONE)
    match through:
        case Query(reducer="list", clauses=(Each(source=Op(name="everything")) as each, *tests)) if (
            limit and isinstance(links, Column) and start.type == kind and through.item is each.var
        ):
            # Spaces that are too far away need not be tested.
            near = _within(replace(given, values={**given.values, "start": start, "steps": limit}))
            through = replace(through, clauses=(Each(each.var, near), *tests))
    starts = as_list(start, kind, given.spans["start"])
    result = op("reachable", ListOf(kind), links, starts, limit or Const(None, NONE), through)
    return Block(tuple(steps), result, result.type) if steps else result


@builtin("groups(spaces, along?)", "The connected groups among these spaces.")
def _groups(given: Given) -> Expr:
    kind, links = _links(given, "spaces")
    return op("groups", ListOf(ListOf(kind)), links, given.typed("spaces", ListOf(kind)))


@builtin(
    "cheapest_network(sites, worth, needed, through, most?, along?)",
    "The connected spaces whose sites are worth what is needed, using the fewest of `through`.",
)
def _cheapest_network(given: Given) -> Expr:
    kind, links = _links(given, "sites")
    sites, through = given.typed("sites", ListOf(kind)), given.typed("through", ListOf(kind))
    worth, needed = given.typed("worth", ListOf(NUMBER)), given.typed("needed", NUMBER)
    most = given.typed("most", NUMBER) if "most" in given.values else Const(None, NONE)
    return op("cheapest_network", maybe(ListOf(kind)), links, sites, worth, needed, through, most)


@builtin(
    "longest_trail(routes, through?)",
    "The routes of the longest walk that uses none of them twice, in order. It passes only the spaces in `through`.",
)
def _longest_trail(given: Given) -> Expr:
    routes, chosen = _routes(given, "routes")
    through = given.typed("through", ListOf(routes.board)) if "through" in given.values else Const(None, NONE)

    def search(each: Expr) -> Expr:
        return op("longest_trail", each.type, each, _cells(routes.ends, each), _cells(routes.length, each), through)

    return once(op("distinct", chosen.type, chosen), given.span, search, "routes")
