"""The functions that the library cannot define for itself. Each gets arguments that are already checked."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ..diagnostics import Span, error
from ..syntax.nodes import Name
from ..tree import (
    UNIT,
    YES,
    Block,
    Column,
    Const,
    Each,
    Expr,
    Function,
    If,
    Op,
    Query,
    Reducer,
    Ref,
    Return,
    Site,
    Stmt,
    Var,
    call,
    negation,
    number,
    op,
)
from ..types import NONE, NOTHING, NUMBER, ODDS, TRUTH, Field, Kind, ListOf, Type, bare, describe, maybe
from .context import Scope, Template
from .conversions import as_list, as_query, convert, held, item_type, present, storing

# Parameters that take the name of a field or a phase, not a value.
TAKES_A_NAME = {"along", "phase"}


@dataclass(frozen=True)
class Given:
    """One call of a built-in function."""

    scope: Scope
    name: str
    span: Span
    values: dict[str, Expr]
    spans: dict[str, Span]

    def typed(self, parameter: str, wanted: Type) -> Expr:
        return convert(self.values[parameter], wanted, self.spans[parameter])

    def items(self, parameter: str = "items") -> tuple[Expr, Type]:
        return present(self.values[parameter]), item_type(self.values[parameter], self.spans[parameter])

    def query(self) -> Query:
        return as_query(self.values["items"], self.spans["items"])

    def word(self, parameter: str, default: str = "") -> str:
        given = self.values.get(parameter)
        return given.target if isinstance(given, Ref) else default

    def thing(self, parameter: str) -> tuple[Expr, Kind]:
        value = present(self.values[parameter])
        if not isinstance(value.type, Kind):
            raise error(f"expected a thing, but this is {describe(value.type)}", self.spans[parameter])
        return value, value.type


@dataclass(frozen=True)
class Builtin:
    build: Callable[[Given], Expr]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    effect: str = ""  # what it does that a value or requirement may not
    takes_more: bool = False  # any number of further arguments, by position


# ---- Lists


def _count(given: Given) -> Expr:
    items, _ = given.items()
    if isinstance(items, Query):
        return replace(given.query(), reducer="count", item=YES, type=NUMBER)
    return op("length", NUMBER, items)


def _reduce(reducer: Reducer, wanted: Type, result: Type, given: Given) -> Expr:
    query = given.query()
    return replace(query, reducer=reducer, item=convert(query.item, wanted, given.spans["items"]), type=result)


def _any(given: Given) -> Expr:
    items, item = given.items()
    if not isinstance(items, Query) and item != TRUTH:
        return op("gt", TRUTH, op("length", NUMBER, items), number(0))
    query = given.query()
    return replace(query, reducer="any", item=query.item if item == TRUTH else YES, type=TRUTH)


def _extreme(reducer: Reducer, given: Given) -> Expr:
    if len(given.values) == 1:
        return _reduce(reducer, NUMBER, maybe(NUMBER), given)
    numbers = [given.typed(parameter, NUMBER) for parameter in given.values]
    return _knocked_out(reducer, numbers)


def _knocked_out(reducer: Reducer, numbers: list[Expr]) -> Expr:
    """Half against half, so that many numbers do not nest deeply."""
    if (half := (len(numbers) + 1) // 2) == len(numbers):
        return numbers[0]
    return op(reducer, NUMBER, _knocked_out(reducer, numbers[:half]), _knocked_out(reducer, numbers[half:]))


def _first(given: Given) -> Expr:
    items, item = given.items()
    if isinstance(items, Query):
        return replace(given.query(), reducer="first", type=maybe(item))
    return op("head", maybe(item), items)


def _best(reducer: Reducer, given: Given) -> Expr:
    ranked = given.values["items"]
    if not isinstance(ranked, Query) or ranked.reducer != "sorted":
        raise error(
            f"`{reducer}` needs to know what to compare", given.span, f"as in `{reducer}(p in Player by p.score)`"
        )
    return replace(ranked, reducer=reducer)


def _distinct(given: Given) -> Expr:
    items, _ = given.items()
    return op("distinct", items.type, items)


def _subsets(given: Given) -> Expr:
    items, _ = given.items()
    return op("subsets", ListOf(items.type), op("distinct", items.type, items))


# ---- Chance and piles


def _chance_site(given: Given, answer: Type) -> Ref:
    return Ref(given.scope.context.site(Site("chance", given.span, given.scope.rule, answer)))


def _pick(given: Given) -> Expr:
    items, item = given.items()
    return op("pick", item, _chance_site(given, item), items)


def _chance(given: Given) -> Expr:
    return op("chance", TRUTH, _chance_site(given, TRUTH), given.typed("odds", ODDS))


def _draw(given: Given) -> Expr:
    steps: list[Stmt] = []
    _, item = given.items("pile")
    place, store = storing(given.values["pile"], given.spans["pile"], steps)
    pile, span = present(place), given.span
    if "number" in given.values:
        number_wanted = held(given.typed("number", NUMBER), span, steps, "number")
        drawn = held(call(_from_library(given, "top", item), pile, number_wanted), span, steps, "drawn")
        steps.append(store(op("difference", pile.type, pile, drawn)))
    else:
        drawn = held(op("head", maybe(item), pile), span, steps, "drawn")
        steps.append(If(span, op("exists", TRUTH, drawn), (store(op("without", pile.type, pile, drawn)),)))
    return Block(tuple(steps), drawn, drawn.type)


def _shuffle(given: Given) -> Expr:
    steps: list[Stmt] = []
    _, item = given.items("pile")
    pile, store = storing(given.values["pile"], given.spans["pile"], steps)
    steps.append(store(call(_from_library(given, "shuffled", item), present(pile))))
    return Block(tuple(steps), UNIT, NOTHING)


def _from_library(given: Given, name: str, item: Type) -> Function:
    template = given.scope.context.standard[name]
    assert isinstance(template, Template)
    return template.instantiate({"T": item}, given.span).function


# ---- Things and secrets


def _reveal(given: Given) -> Expr:
    thing, kind = given.thing("thing")
    player = given.scope.player
    everyone = op("everything", ListOf(player))
    seats = as_list(given.values.get("to", everyone), player, given.spans.get("to", given.span))
    return op("reveal", NOTHING, Ref(kind.root), thing, op("seat_mask", NUMBER, seats))


def _hide(given: Given) -> Expr:
    thing = present(given.values["thing"])
    # The library hides whatever it shuffles, and that may be numbers.
    if given.scope.in_standard_library and not isinstance(thing.type, Kind):
        return UNIT
    return op("hide", NOTHING, Ref(given.thing("thing")[1].root), thing)


def _remove(given: Given) -> Expr:
    thing, kind = given.thing("thing")
    if not kind.may_grow:
        hint = "only things made with `new` can; take this one out of its pile instead"
        raise error(f"{describe(kind)} cannot be removed from the game", given.spans["thing"], hint)
    return op("remove", NOTHING, thing)


def _during(given: Given) -> Expr:
    phase = given.scope.context.routine(Name(given.spans["phase"], given.word("phase")), "phase")
    return op("during", TRUTH, Ref(phase.function))


# ---- Boards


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


def _helper(given: Given, name: str, links: Field, params: list[Var], build: Callable[..., Expr]) -> Function:
    """A function of its own lets the back end remember its results while the links never change."""
    helpers = given.scope.context.helpers
    if (name, links) not in helpers:
        result = build(Column(links, ListOf(links.type)), *params)
        body = (Return(given.span, result),)
        helpers[name, links] = Function(f"{name}_{links.name}", params, result.type, given.span, body)
    return helpers[name, links]


def _distance(given: Given) -> Expr:
    kind, links = _relation(given, "start")
    row = partial(op, "distances", ListOf(maybe(NUMBER)))
    distances = call(_helper(given, "distances", links, [Var("start", kind)], row), given.typed("start", kind))
    return op("part", maybe(NUMBER), distances, given.typed("end", kind))


def _within(given: Given) -> Expr:
    kind, links = _relation(given, "start")
    if isinstance(bare(given.values["start"].type), ListOf):
        return _reachable(given)

    def spread(column: Expr, start: Expr, steps: Expr) -> Expr:
        return op("reachable", links.type, column, op("list", links.type, start), steps, Const(None, NONE))

    function = _helper(given, "within", links, [Var("start", kind), Var("steps", NUMBER)], spread)
    return call(function, given.typed("start", kind), given.typed("steps", NUMBER))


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
    column = Column(links, ListOf(links.type))
    result = op("reachable", links.type, column, starts, limit or Const(None, NONE), through)
    return Block(tuple(steps), result, result.type) if steps else result


def _groups(given: Given) -> Expr:
    _, links = _relation(given, "spaces")
    return op("groups", ListOf(links.type), Column(links, ListOf(links.type)), given.typed("spaces", links.type))


def _cheapest_network(given: Given) -> Expr:
    _, links = _relation(given, "sites")
    sites, through = given.typed("sites", links.type), given.typed("through", links.type)
    worth, needed = given.typed("worth", ListOf(NUMBER)), given.typed("needed", NUMBER)
    most = given.typed("most", NUMBER) if "most" in given.values else Const(None, NONE)
    column = Column(links, ListOf(links.type))
    return op("cheapest_network", maybe(links.type), column, sites, worth, needed, through, most)


BUILTINS = {
    "count": Builtin(_count, ("items",)),
    "sum": Builtin(partial(_reduce, "sum", NUMBER, NUMBER), ("items",)),
    "all": Builtin(partial(_reduce, "all", TRUTH, TRUTH), ("items",)),
    "any": Builtin(_any, ("items",)),
    "no": Builtin(lambda given: negation(_any(given)), ("items",)),
    "min": Builtin(partial(_extreme, "min"), ("items",), takes_more=True),
    "max": Builtin(partial(_extreme, "max"), ("items",), takes_more=True),
    "first": Builtin(_first, ("items",)),
    "highest": Builtin(partial(_best, "highest"), ("items",)),
    "lowest": Builtin(partial(_best, "lowest"), ("items",)),
    "distinct": Builtin(_distinct, ("items",)),
    "subsets": Builtin(_subsets, ("items",)),
    "pick": Builtin(_pick, ("items",), effect="use chance"),
    "chance": Builtin(_chance, ("odds",), effect="use chance"),
    "draw": Builtin(_draw, ("pile",), ("number",), effect="draw from a pile"),
    "shuffle": Builtin(_shuffle, ("pile",), effect="shuffle"),
    "reveal": Builtin(_reveal, ("thing",), ("to",), effect="reveal a thing"),
    "hide": Builtin(_hide, ("thing",), effect="hide a thing"),
    "remove": Builtin(_remove, ("thing",), effect="remove a thing"),
    "distance": Builtin(_distance, ("start", "end"), ("along",)),
    "within": Builtin(_within, ("start", "steps"), ("along",)),
    "reachable": Builtin(_reachable, ("start",), ("steps", "through", "along")),
    "groups": Builtin(_groups, ("spaces",), ("along",)),
    "cheapest_network": Builtin(_cheapest_network, ("sites", "worth", "needed", "through"), ("most", "along")),
    "during": Builtin(_during, ("phase",)),
    "waiting": Builtin(lambda given: op("waiting", ListOf(given.scope.player))),
    "winners": Builtin(lambda given: op("winners", ListOf(given.scope.player))),
    "game_over": Builtin(lambda _: op("game_over", TRUTH)),
}
