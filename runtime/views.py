"""The one projection from a world to what a seat may know: state, log and prompts all pass through its `Sight`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import cast

from . import limits
from .causes import Caused, Changes
from .machine import Machine
from .program import Field
from .schema import Decision, Fields, FieldValues, OfferedAction, Shown, View
from .shapes import HIDDEN, REFEREE, TEXT, Family, ListOf, Piece, Value, Viewpoint
from .sight import Sight, items_of, viewpoint_of
from .world import CHANCE, LogEntry, World


def position(world: World, sight: Sight | None) -> FieldValues:
    """The fields of the game and of each thing. A hidden thing is left out, and so is one with no fields.

    With no sight, it is the position as the referee knows it.
    """
    state: Fields = {}
    things: dict[str, dict[str, Fields]] = {}

    hidden = sight.lone_hidden if sight else frozenset()

    @cache
    def fields_of(family: Family, index: int) -> Fields | None:
        name, _, kind = family.describe(index)
        return None if (family, index) in hidden else things.setdefault(kind, {}).setdefault(name, {})

    for field in world.program.fields:
        if field.is_internal:
            continue
        for owner, place, value in world.cells(field):
            if (fields := fields_of(field.owner.family, owner) if field.owner else state) is None:
                continue
            shown = _as_seen(sight, field, owner, place, value) if sight else field.shape.show(value, REFEREE)
            if field.key and place is not None:
                cast("Fields", fields.setdefault(field.name, {}))[field.key.spell(place % field.width)] = shown
            else:
                fields[field.name] = shown
    return {"state": state, "things": things}


def _as_seen(sight: Sight, field: Field, owner: int | None, place: int | None, value: Value) -> Shown:
    """A place that the seat can see shows what lies there, wherever other copies of it lie."""
    if field.viewers is None or sight.can_read(field, owner):
        is_masked = field.is_pointer and not field.is_pile
        return field.shape.show(value, sight.viewpoint if is_masked else Viewpoint(sight.viewpoint.seats))
    items = [
        thing.show(item, REFEREE) if (field, place, index) in sight.turned_up and (thing := field.holds) else HIDDEN
        for index, item in enumerate(items_of(field, value))
    ]
    return items if isinstance(field.shape, ListOf) else items[0]


def log(world: World, seats: int, since: LogEntry | None = None) -> list[str]:
    """The lines after `since`, each as it read when it was written."""
    return [*_newest_first(world.log, seats, since)][::-1]


def log_between(since: LogEntry | None, last: LogEntry | None, seats: int) -> list[str]:
    """As `log`, but only as far as `last`."""
    return [*_newest_first(last, seats, since)][::-1]


def _newest_first(entry: LogEntry | None, seats: int, since: LogEntry | None) -> Iterator[str]:
    while entry is not None and entry is not since:
        entry, text, audience, veils = entry
        viewpoint = Viewpoint(seats)
        if text is None:  # A sample starts here. It keeps only what its seat had read.
            seats |= audience or 0
        elif audience is None or viewpoint.may_read(audience):
            hidden = (
                tuple(piece for piece, open_to in veils.items() if not viewpoint.may_read(open_to)) if veils else ()
            )
            if isinstance(text, Changes):
                yield from text.lines
            elif isinstance(text, Caused):
                yield text.credited(_line(text.text, seats, hidden), viewpoint)
            else:
                yield _line(text, seats, hidden)


@lru_cache(maxsize=limits.REMEMBERED)  # Every view holds the whole log, so a line is read many times.
def _line(text: Value, seats: int, hidden: tuple[Piece, ...]) -> str:
    return TEXT.say(text, Viewpoint(seats, hidden))


def decision(machine: Machine, seat: int) -> Decision | None:
    if (question := machine.question(seat)) is None:
        return None
    site, _, options, prompt = question
    actions: list[OfferedAction] = [
        {"name": action.name, "parameters": {name: shape.form() for name, shape in action.parameters.items()}}
        for action in site.actions
    ]
    described: Decision = {
        "seat": None if seat == CHANCE else seat,
        "prompt": "Chance decides." if seat == CHANCE else TEXT.say(prompt, viewpoint_of(machine.world, seat)),
        "rule": site.rule,
        "form": site.sort,
        "actions": actions,
        "complete": all(action.lists_all for action in site.actions),
    }
    if options is not None:
        described["answer"] = {**site.answer.form(), "optional": True} if site.is_optional else site.answer.form()
        described["options"] = [site.answer.spell(option) for option in dict.fromkeys(options)]
    if seat == CHANCE:
        described["weights"] = machine.weights()
    return described


def view(machine: Machine, seat: int | None, *, with_log: bool = True) -> View:
    world = machine.world
    sight = Sight(world, seat)
    viewpoint = sight.viewpoint
    return {
        "game": world.program.title,
        "seat": seat,
        "players": [world.program.player.shape.spell(player) for player in world.members("Player")],
        "phases": world.phases(),
        **position(world, sight),
        "waiting": [*world.waiting()],
        "decision": None if seat is None else decision(machine, seat),
        "is_over": world.game_over(),
        "winners": [*world.winners()],
        "ending": world.ending and TEXT.say(world.ending, viewpoint),
        "log": log(world, viewpoint.seats) if with_log else [],
    }
