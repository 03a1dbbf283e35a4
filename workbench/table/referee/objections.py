"""Why some clicks lead nowhere. This reads them as parts of a move, and the runtime says what forbids it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import permutations

from ...runtime import internals
from ...runtime.errors import Refusal
from ...runtime.program import Action
from ...runtime.shapes import NUMBER, ListOf, Maybe, Shape, Thing, Value
from ...runtime.state import State
from ...runtime.world import World
from ..errors import reason_for
from ..replies import Objection

Clicked = Sequence[str]  # the ways to read one click, each `Kind:name` or `parameter=number`

_MOST_GIVEN = 3


def objections(state: State, seat: int, only: str | None, clicks: Sequence[Clicked]) -> list[Objection]:
    """The rule that stops each action which could take these clicks, or the one action named.

    The likeliest to have been meant comes first.
    """
    question = internals.question(state, seat)
    if question is None or not state.moves(seat):
        refusal = state.why_not("", seat)
        return [{**reason_for(refusal), "action": None}] if refusal else []
    site, world, offer = question.site, internals.world(state), internals.previewer(state, seat)
    found: list[tuple[Refusal, Action, Mapping[str, Value]]] = []
    for action in (each for each in site.actions if only in (None, each.name)):
        if (given := _arguments(world, action, clicks)) is not None and (why := offer.objection(action.name, given)):
            found.append((why, action, given))
    ranked = [(why, action.name) for why, action, _ in sorted(found, key=lambda each: _likelihood(*each), reverse=True)]
    answers = _read(world, "answer", site.answer, clicks[-1]) if site.sort == "choice" and clicks and not only else []
    if answers and (why := state.why_not(site[answers[0]], seat)):
        ranked.insert(0, (why, site.rule))
    distinct: dict[str, Objection] = {}
    for why, name in ranked:
        distinct.setdefault(why.text, {**reason_for(why), "action": name})
    return [*distinct.values()][:_MOST_GIVEN]


def _likelihood(refusal: Refusal, action: Action, given: Mapping[str, Value]) -> tuple[bool, bool, float]:
    """That this was meant. The action is open to the player, and is for just such things; then, how far it got."""
    order, shapes = action.requirements, [(action.parameters[name], value) for name, value in given.items()]
    is_apt = all(shape.family.describe(value)[2] == shape.kind for shape, value in shapes if isinstance(shape, Thing))
    share = order.index(refusal.rule) / len(order) if refusal.rule in order else 1
    return refusal.rule != "in_force", is_apt, share + bool(refusal.because) - len(action.parameters) / 4


def _arguments(world: World, action: Action, clicks: Sequence[Clicked]) -> dict[str, Value] | None:
    """The clicks fill the first parameters that can take them. None if there are no such parameters."""
    for names in permutations(action.parameters, len(clicks)):
        read = [_read(world, name, action.parameters[name], click) for name, click in zip(names, clicks, strict=True)]
        if all(read):
            return {name: values[0] for name, values in zip(names, read, strict=True)}
    return None


def _read(world: World, parameter: str, shape: Shape, click: Clicked) -> list[Value]:
    """The values of a parameter that a click could stand for."""
    match shape:
        case Maybe():
            return _read(world, parameter, shape.inner, click)
        case ListOf():
            return [(value,) for value in _read(world, parameter, shape.item, click)]
        case Thing():
            names = (name for kind, _, name in (each.partition(":") for each in click) if kind == shape.family.name)
            return [
                index for index in map(shape.family.find, names) if index is not None and world.may_exist(shape, index)
            ]
    numbers = (each.removeprefix(f"{parameter}=") for each in click if each.startswith(f"{parameter}="))
    return [int(each) for each in numbers if shape is NUMBER and each.isdecimal() and len(each) < 10]
