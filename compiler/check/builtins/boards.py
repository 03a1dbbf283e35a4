"""Functions that follow the links of a board."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...diagnostics import error
from ...tree import Block, Column, Const, Each, Expr, Function, Op, Query, Return, Stmt, Var, call, op
from ...types import NONE, NUMBER, Field, Kind, ListOf, bare, describe, maybe
from ..conversions import as_list, held
from .given import Given, builtin


def _relation(given: Given, parameter: str) -> tuple[Kind, Field]:
    start = bare(given.values[parameter].type)
    kind = start.item if isinstance(start, ListOf) else start
    if not isinstance(kind, Kind) or kind.root.may_grow:
        raise error(f"expected a space of a board, but this is {describe(start)}", given.spans[parameter])
    name = given.word("along", "adjacent")
    links = kind.find_field(name)
    if links is None or links.key or links.type != ListOf(kind):
        where = given.spans.get("along", given.spans[parameter])
        raise error(f"{kind} has no relation `{name}`", where, f"declare it as `{name}: list of {kind}`")
    return kind, links


def _neighbours(links: Field) -> Column:
    return Column(links, ListOf(links.type))


def _helper(given: Given, name: str, links: Field, params: list[Var], build: Callable[..., Expr]) -> Function:
    """A function of its own lets the back end remember its results while the links never change."""
    helpers = given.scope.context.helpers
    if (name, links) not in helpers:
        result = build(_neighbours(links), *params)
        body = (Return(given.span, result),)
        helpers[name, links] = Function(f"{name}_{links.name}", params, result.type, given.span, body)
    return helpers[name, links]


@builtin("distance(start, end, along?)", "The fewest steps between two spaces, or none if there is no path.")
def _distance(given: Given) -> Expr:
    kind, links = _relation(given, "start")
    row = partial(op, "distances", ListOf(maybe(NUMBER)))
    distances = call(_helper(given, "distances", links, [Var("start", kind)], row), given.typed("start", kind))
    return op("part", maybe(NUMBER), distances, given.typed("end", kind))


@builtin("within(start, steps, along?)", "The spaces at most so many steps away, nearest first, with the start.")
def _within(given: Given) -> Expr:
    kind, links = _relation(given, "start")
    if isinstance(bare(given.values["start"].type), ListOf):
        return _reachable(given)

    def spread(column: Expr, start: Expr, steps: Expr) -> Expr:
        return op("reachable", links.type, column, op("list", links.type, start), steps, Const(None, NONE))

    function = _helper(given, "within", links, [Var("start", kind), Var("steps", NUMBER)], spread)
    return call(function, given.typed("start", kind), given.typed("steps", NUMBER))


@builtin(
    "reachable(start, steps?, through?, along?)",
    "The spaces within so many steps, entering only those in `through`. Either limit may be left out.",
)
def _reachable(given: Given) -> Expr:
    kind, links = _relation(given, "start")
    steps: list[Stmt] = []
    start = held(given.values["start"], given.span, steps, "start")
    limit = held(given.typed("steps", NUMBER), given.span, steps, "steps") if "steps" in given.values else None
    through = given.typed("through", links.type) if "through" in given.values else Const(None, NONE)
    match through:
        case Query(reducer="list", clauses=(Each(source=Op(name="everything")) as each, *tests)) if (
            limit and start.type == kind and through.item is each.var
        ):
            # Spaces that are too far away need not be tested.
            near = _within(replace(given, values={**given.values, "start": start, "steps": limit}))
            through = replace(through, clauses=(Each(each.var, near), *tests))
    starts = as_list(start, kind, given.spans["start"])
    result = op("reachable", links.type, _neighbours(links), starts, limit or Const(None, NONE), through)
    return Block(tuple(steps), result, result.type) if steps else result


@builtin("groups(spaces, along?)", "The connected groups among these spaces.")
def _groups(given: Given) -> Expr:
    _, links = _relation(given, "spaces")
    return op("groups", ListOf(links.type), _neighbours(links), given.typed("spaces", links.type))


@builtin(
    "cheapest_network(sites, worth, needed, through, most?, along?)",
    "The connected spaces whose sites are worth what is needed, using the fewest of `through`.",
)
def _cheapest_network(given: Given) -> Expr:
    _, links = _relation(given, "sites")
    sites, through = given.typed("sites", links.type), given.typed("through", links.type)
    worth, needed = given.typed("worth", ListOf(NUMBER)), given.typed("needed", NUMBER)
    most = given.typed("most", NUMBER) if "most" in given.values else Const(None, NONE)
    return op("cheapest_network", maybe(links.type), _neighbours(links), sites, worth, needed, through, most)
