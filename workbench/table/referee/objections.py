"""Why a click leads nowhere. It names only part of a move, so the referee tries the likely ways to finish it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product

from ...compiler.model import Model
from ...runtime import internals
from ...runtime.errors import Refusal
from ...runtime.program import Action
from ...runtime.shapes import NUMBER, TRUTH, ListOf, Maybe, Shape, Thing
from ...runtime.sight import Sight
from ...runtime.state import State
from ..errors import reason_for
from ..messages import Objection

Clicked = Sequence[str]  # the ways to read one click, each `Kind:name` or `parameter=number`

_MOST_TRIES = 400  # for one action
_MOST_GIVEN = 3


def objections(state: State, model: Model, seat: int, only: str | None, clicks: Sequence[Clicked]) -> list[Objection]:
    """The rule that stops each action which could take these clicks, or the one action named."""
    question = internals.question(state, seat)
    if question is None or (not state.moves(seat)):
        return [_described(state.why_not("", seat), None)]
    site, tried = question.site, _Trials(state, seat)
    actions = [action for action in site.actions if only in (None, action.name)]
    orders = {action.name: [requirement.name for requirement in action.requirements] for action in model.actions}
    found = []
    for action in sorted(actions, key=lambda action: len(action.parameters)):
        if refusal := _furthest(tried.refusals(action, clicks), orders[action.name]):
            found.append((refusal, action.name))
    if site.sort == "choice" and not only and clicks:
        words = [word for reading in clicks[-1] if (word := _word_for(site.answer, "answer", reading))]
        if words and (refusal := state.why_not(f"choose {words[0]}", seat)):
            found.insert(0, (refusal, site.rule))
    distinct = {refusal.text: _described(refusal, name) for refusal, name in reversed(found)}
    return [*reversed(distinct.values())][:_MOST_GIVEN]


def _described(refusal: Refusal | None, action: str | None) -> Objection:
    assert refusal is not None
    return {**reason_for(refusal), "action": action}


def _furthest(refusals: Iterator[Refusal | None], order: list[str]) -> Refusal | None:
    """Of the try that passed the most requirements, which is the likeliest to be what was meant. Costs come last."""
    tried = [*refusals]
    if None in tried:
        return None
    telling = [refusal for refusal in tried if refusal and refusal.code not in ("notation", "hidden")]
    return max(telling, key=lambda each: order.index(each.rule) if each.rule in order else len(order), default=None)


class _Trials:
    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat = state, seat
        self._world = internals.world(state)
        self._hidden = Sight(self._world, seat).out_of_sight

    def refusals(self, action: Action, clicks: Sequence[Clicked]) -> Iterator[Refusal | None]:
        """The clicks fill the first parameters that can take them."""
        parameters = [*action.parameters.items()]
        for places in permutations(range(len(parameters)), len(clicks)):
            given = {place: self._read(*parameters[place], click) for place, click in zip(places, clicks, strict=True)}
            if all(given.values()):
                choices = [given.get(place) or self._guesses(shape) for place, (_, shape) in enumerate(parameters)]
                for words in islice(product(*choices), _MOST_TRIES):
                    yield self._state.why_not(" ".join([action.name, *words]), self._seat)
                return

    def _read(self, name: str, shape: Shape, click: Clicked) -> list[str]:
        words = (_word_for(shape, name, reading) for reading in click)
        return [word for word in words if word and (shape is NUMBER or word in self._guesses(_single(shape)))][:1]

    def _guesses(self, shape: Shape) -> list[str]:
        match shape:
            case Thing():
                members = self._world.members(shape.kind)
                return [shape.spell(index) for index in members if (shape.family, index) not in self._hidden]
            case Maybe():
                return ["none", *self._guesses(shape.inner)]
            case ListOf():
                return [*self._guesses(shape.item), "[]"]
        return ["1", "0"] if shape is NUMBER else ["yes", "no"] if shape is TRUTH else []


def _single(shape: Shape) -> Shape:
    shape = shape.item if isinstance(shape, ListOf) else shape
    return shape.inner if isinstance(shape, Maybe) else shape


def _word_for(shape: Shape, parameter: str, reading: str) -> str | None:
    single = _single(shape)
    start = f"{single.family.name}:" if isinstance(single, Thing) else f"{parameter}=" if shape is NUMBER else None
    return reading.removeprefix(start) if start and reading.startswith(start) else None
