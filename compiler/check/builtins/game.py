"""Functions of chance, piles, secrets and the progress of the game."""

from __future__ import annotations

from ... import limits
from ...diagnostics import error
from ...syntax.nodes import Name
from ...tree import UNIT, Block, Call, Expr, Function, If, Read, Ref, Site, Stmt, call, is_op, number, op
from ...types import NOTHING, NUMBER, ODDS, TEXT, TRUTH, Kind, ListOf, Type, describe, maybe
from ..context import Template
from ..conversions import as_list, held, present
from ..places import storing
from .given import Given, builtin

# ---- Chance and piles


def _chance_site(given: Given, answer: Type) -> Ref:
    return Ref(given.scope.context.site(Site("chance", given.span, given.scope.rule, answer)))


@builtin("pick(items)", "An item at random.", effect="use chance")
def _pick(given: Given) -> Expr:
    items, item = given.items()
    return op("pick", item, _chance_site(given, item), items)


@builtin("chance(odds)", "Yes or no, at these odds.", effect="use chance")
def _chance(given: Given) -> Expr:
    return op("chance", TRUTH, _chance_site(given, TRUTH), given.typed("odds", ODDS))


@builtin(
    "draw(pile, number?)",
    "Takes the first item off a pile, or gives none. With a number, takes a list of up to that many.",
    effect="draw from a pile",
)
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


@builtin("shuffle(pile)", "Shuffles a pile in place.", effect="shuffle")
def _shuffle(given: Given) -> Expr:
    steps: list[Stmt] = []
    _, item = given.items("pile")
    pile, store = storing(given.values["pile"], given.spans["pile"], steps)
    steps.append(store(call(_from_library(given, "shuffled", item), present(pile))))
    return Block(tuple(steps), UNIT, NOTHING)


def _from_library(given: Given, name: str, item: Type) -> Function:
    template = given.scope.context.standard.get(name)
    if not isinstance(template, Template):  # A save brings its own library.
        raise error(f"the library has no `{name}`", given.span)
    return template.instantiate({"T": item}, given.span).function


# ---- Things and secrets


@builtin(
    "reveal(thing, to?)",
    "Shows a hidden thing to these players, or to all, until it is hidden or shuffled.",
    effect="reveal a thing",
)
def _reveal(given: Given) -> Expr:
    thing, kind = given.thing("thing")
    audience: Expr = number(2**limits.PLAYERS - 1)  # Spectators are told too, and whoever joins later.
    if "to" in given.values:
        seats = as_list(given.values["to"], given.scope.player, given.spans["to"])
        audience = audience if is_op(seats, "everything") else op("seat_mask", NUMBER, seats)
    return op("reveal", NOTHING, Ref(kind.root), thing, audience)


@builtin("openly(secret)", "The same value. It says that the rules mean to give this secret away here.")
def _openly(given: Given) -> Expr:
    secret = given.values["secret"]
    return Block((), secret, secret.type, is_open=True)


@builtin("hide(thing)", "Whoever was shown this thing loses track of it.", effect="hide a thing")
def _hide(given: Given) -> Expr:
    thing = present(given.values["thing"])
    # The library hides whatever it shuffles, and that may be numbers.
    if given.scope.in_standard_library and not isinstance(thing.type, Kind):
        return UNIT
    return op("hide", NOTHING, Ref(given.thing("thing")[1].root), thing)


@builtin("remove(thing)", "Takes a thing of a kind out of the game.", effect="remove a thing")
def _remove(given: Given) -> Expr:
    thing, kind = given.thing("thing")
    if not kind.may_grow:
        hint = "only things made with `new` can; take this one out of its pile instead"
        raise error(f"{describe(kind)} cannot be removed from the game", given.spans["thing"], hint)
    return op("remove", NOTHING, thing)


# ---- The progress of the game


@builtin("explained(value)", "A text with the value and the cards that changed it: “2 (1, +1 Hadron)”.")
def _explained(given: Given) -> Expr:
    value = given.values["value"]
    if value.type != NUMBER or not isinstance(value, Call | Read):
        hint = "name the value itself, as in `explained(strength(ship))`, and not a sum or a `let` that holds it"
        raise error("only a value, setting or column that is a number can be explained", given.spans["value"], hint)
    return op("explained", TEXT, value)


@builtin("during(phase)", "Whether this phase is running.")
def _during(given: Given) -> Expr:
    phase = given.scope.context.routine(Name(given.spans["phase"], given.word("phase")), "phase")
    return op("during", TRUTH, Ref(phase.function))


@builtin("waiting()", "The players who are being asked.")
def _waiting(given: Given) -> Expr:
    return op("waiting", ListOf(given.scope.player))


@builtin("winners()", "The players who won.")
def _winners(given: Given) -> Expr:
    return op("winners", ListOf(given.scope.player))


@builtin("game_over()", "Whether the game has ended.")
def _game_over(_: Given) -> Expr:
    return op("game_over", TRUTH)
