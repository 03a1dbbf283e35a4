"""Why part of a move leads nowhere, as when a player clicks on a ship and on `build`."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice, product

from . import limits
from .errors import Refusal
from .inquiry import FAILURES
from .machine import Machine
from .program import Action, Move
from .referee import judge
from .shapes import NUMBER, TRUTH, ListOf, Maybe, Piece, Record, Shape, Thing, Value
from .sight import Sight
from .world import World

_MOST_TRIES = 30_000


def objection(machine: Machine, seat: int, name: str, given: Mapping[str, Value]) -> Refusal | None:
    """The refusal of the way to finish the move that passes the most requirements, as the likeliest to be meant."""
    world, question = machine.world, machine.opportunity(seat)
    action = next((each for each in question[0].actions if each.name == name), None) if question else None
    if question is None or action is None:
        return _refusal(machine, seat, name)
    world.steps = limits.STEPS
    if any(move.action is action and _has(move, given) for move in machine.offers(question)):
        return None
    hidden = Sight(world, seat).out_of_sight
    if any(piece in hidden for name, value in given.items() for piece in action.parameters[name].pieces(value)):
        return Refusal.built_in("hidden", "That move names something that you cannot see.")
    choices = [
        [given[name]] if name in given else _guesses(world, shape, hidden) for name, shape in action.parameters.items()
    ]
    tries = islice(product(*choices), _MOST_TRIES)
    best = max(tries, key=lambda arguments: _progress(world, seat, action, arguments), default=None)
    if best is None:
        return Refusal.built_in("notation", f"There is nothing to {name.replace('_', ' ')} with.")
    refusal = _refusal(machine, seat, action.move(best))
    return refusal and _as_an_example(
        refusal, action, {n: v for n, v in zip(action.parameters, best, strict=True) if n not in given}
    )


def _has(move: Move, given: Mapping[str, Value]) -> bool:
    assert move.action is not None
    return all(
        given.get(name, value) == value for name, value in zip(move.action.parameters, move.arguments, strict=True)
    )


def _refusal(machine: Machine, seat: int, move: str) -> Refusal | None:
    machine.world.steps = limits.STEPS
    verdict = judge(machine, seat, move)
    return verdict if isinstance(verdict, Refusal) else None


def _progress(world: World, seat: int, action: Action, arguments: tuple[Value, ...]) -> int:
    """How many requirements these arguments pass. Costs come last."""
    world.steps, order = limits.STEPS, action.requirements
    try:
        refusal = action.refusal(world, seat, *arguments)
    except FAILURES:
        return -1
    if refusal is None:
        return len(order) + 1
    return order.index(refusal[0].rule) if refusal[0].rule in order else len(order)


def _as_an_example(refusal: Refusal, action: Action, guessed: Mapping[str, Value]) -> Refusal:
    """A reason that names something which the player never chose must say that it is only one case."""
    for name, value in guessed.items():
        pieces = action.parameters[name].pieces(value)
        if any(family.describe(index)[1] in refusal.text for family, index in pieces):
            general = Refusal(refusal.rule, f"No choice makes that possible now. For example: {refusal.text}")
            general.code, general.because = refusal.code, refusal.because
            return general
    return refusal


def _guesses(world: World, shape: Shape, hidden: set[Piece]) -> list[Value]:
    match shape:
        case Thing():
            members = world.members(shape.kind)
            return [index for index in members if (shape.family, index) not in hidden]
        case Maybe():
            return [None, *_guesses(world, shape.inner, hidden)]
        case ListOf():
            return [*((item,) for item in _guesses(world, shape.item, hidden)), ()]
        case Record():
            return [*islice(product(*(_guesses(world, part, hidden) for part in shape.parts.values())), 100)]
    return [1, 0] if shape is NUMBER else [True, False] if shape is TRUTH else []
