"""What a move's `cost` lines take, found by paying them in a copy of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from . import limits
from .inquiry import Inquiry
from .machine import Machine
from .program import Field, Move
from .shapes import NUMBER, REFEREE, ListOf, Maybe, Record, Shape, Thing, Value
from .world import CHANCE, WAIT, World

Amounts = dict[str, int]  # by what is paid
_MOST_QUESTIONS = 200  # in one payment


def price_in(machine: Machine, seat: int, move: Move, inquiry: Inquiry) -> Amounts:
    """Where the player may choose how to pay, it is the first way that is offered.

    A payment is followed only as far as its first use of chance.
    """
    assert move.action is not None and move.action.payment is not None
    payer = Machine(world := machine.world.copy())
    world.inquiry, world.steps, world.answers, world.dice = inquiry, limits.STEPS, None, None
    world.fixed_chance = ()
    world.stack.append((_paid, ()))
    payer.run(move.action.payment(world, seat, *move.arguments))
    at_chance: dict[int, World] = {}  # by payment
    for _ in range(_MOST_QUESTIONS):
        if not payer.listed or payer.listed[0].action is not None:
            break
        if payer.seat == CHANCE:
            at_chance.setdefault(len(inquiry.payments) - 1, world.copy())
        payer.answer(payer.seat, payer.listed[0])
    total: Counter[str] = Counter()
    afterwards = [*(before for before, _ in inquiry.payments[1:]), world]
    for number, (before, arguments) in enumerate(inquiry.payments):
        given = [*zip(arguments[0].holes, arguments[1:], strict=True)]
        taken = _Losses(before, at_chance.get(number, afterwards[number]), seat, given).amounts()
        total += (taken and _as_priced(given)) or taken
    return dict(total)


def _paid(world: World, result: Value, saved: Any) -> object:
    world.questions = ()
    return WAIT


def _as_priced(arguments: list[tuple[Shape, Value]]) -> Counter[str]:
    """A record of numbers is a price in the game's own words: `4 power`, where the fields would say `4 tokens`."""
    amounts: Counter[str] = Counter()
    for shape, value in arguments:
        if isinstance(shape, Record) and all(part is NUMBER for part in shape.parts.values()):
            amounts += Counter(dict(zip(shape.parts, value, strict=True)))
    return amounts


class _Losses:
    """The numbers that fell and the things that left a list, as far as the seat can see."""

    def __init__(self, before: World, after: World, seat: int, arguments: list[tuple[Shape, Value]]) -> None:
        self._before, self._after, self._seat = before, after, seat
        self._named = {piece for shape, value in arguments for piece in shape.pieces(value)}

    def amounts(self) -> Counter[str]:
        amounts: Counter[str] = Counter()
        for field in self._before.program.fields:
            now = getattr(self._after, field.slot)
            if not field.is_internal and now != getattr(self._before, field.slot):
                for owner, place, old in self._before.cells(field):
                    if (new := now if place is None else now[place]) != old:
                        for what, amount in self._of_cell(field, owner, place, old, new):
                            amounts[what] += max(0, amount)
        return +amounts

    def _of_cell(
        self, field: Field, owner: int | None, place: int | None, old: Value, new: Value
    ) -> Iterator[tuple[str, int]]:
        shape = field.shape.inner if isinstance(field.shape, Maybe) else field.shape
        is_seen = field.viewers is None or bool(self._before.open_to(field, owner) >> self._seat & 1)
        if isinstance(shape, ListOf):
            gone: Counter[Value] = Counter(old) - Counter(new)
            if is_seen and isinstance(shape.item, Thing) and not field.is_pointer:
                yield from ((_title(shape.item, thing), count) for thing, count in gone.items())
            else:
                yield f"from {field.name}", len(old or ()) - len(new or ())
        elif is_seen and old is not None and new is not None:
            if shape is NUMBER:
                yield self._what(field, place), old - new
            elif isinstance(shape, Record):
                parts = zip(shape.parts.items(), old, new, strict=True)
                yield from ((name, was - now) for (name, part), was, now in parts if part is NUMBER)

    def _what(self, field: Field, place: int | None) -> str:
        """`pay(me, 2, Food)` takes `Food`. A mere word that the cost does not name is a place: `tokens II`."""
        if field.key is None or place is None:
            return field.name
        key = field.key.spell(place % field.width)
        is_a_good = not field.key.family.is_enum or (field.key.family, place % field.width) in self._named
        return key if is_a_good else f"{field.name} {key}"


def _title(shape: Thing, thing: int) -> str:
    """Without the serial number of one that was made in play, which the price does not hang on."""
    family = shape.family
    made = thing - len(family.declared)
    return shape.say(thing, REFEREE) if made < 0 else family.stems[made % len(family.stems)][1]
