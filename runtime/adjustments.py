"""Changes made by hand, for rules that have words and no logic yet.

An adjustment is read as a spectator would read it, so neither its refusal nor its line in the log tells a secret.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from . import limits
from .errors import IllegalMove, Refusal
from .machine import Machine
from .program import Field, Kind, Message
from .shapes import NUMBER, ListOf, Maybe, Misspelt, Record, Shape, Thing, Value, Viewpoint, Words
from .sight import Sight, viewpoint_of
from .world import AGAIN, CHANCE, WAIT, World

_PLACE = re.compile(r"(?:(?P<owner>\w+)\.)?(?P<field>\w+)(?:\[\s*(?P<key>\w+)\s*\])?")
_CHANGE = re.compile(r"(?P<place>[^=+-]*)(?P<sign>[+-]?=)(?P<value>.*)", re.DOTALL)
_MAKING = re.compile(r"\s*make\s+(?P<kind>\w+)\s*(?P<fields>\(.*\))?(?:\s+in\s+(?P<place>\S+))?\s*", re.DOTALL)
_USAGE = (
    "Write PLACE = VALUE, PLACE += VALUE, PLACE -= VALUE, draw PLACE to PLACE, move item N of PLACE to PLACE, "
    "make KIND (FIELD: VALUE), or delete THING."
)


class Adjustment(str):
    """In a history it stands among the moves, and belongs to no seat."""

    __slots__ = ()


def adjust(machine: Machine, text: str) -> None:
    """Raises `IllegalMove` before it changes anything."""
    world = machine.world
    if world.game_over():
        raise IllegalMove(Refusal.built_in("game_over", "The game is over."))
    if len(text) > limits.MOVE_CHARACTERS:
        raise IllegalMove(
            Refusal.built_in("notation", f"An adjustment has at most {limits.MOVE_CHARACTERS:,} characters.")
        )
    world.steps = limits.STEPS
    try:
        told = _Adjuster(world).apply(text)
    except Misspelt as mistake:
        raise IllegalMove(Refusal.built_in("notation", str(mistake))) from None
    world.say((Message((f"Adjusted by hand: {told}.",), ()),), None)
    world.used.clear()
    # Only a game with interrupting actions can put a question again. In any other, the moves are listed afresh.
    can_ask_again = any(action.interrupts for action in world.program.actions)
    machine.run(AGAIN if can_ask_again and world.answers is None and machine.seat != CHANCE else WAIT)


@dataclass
class Cell:
    """One value of one field."""

    world: World
    field: Field
    index: int | None  # in the field's array, if it has one
    title: str = ""

    def get(self) -> Value:
        stored = getattr(self.world, self.field.slot)
        return stored if self.index is None else stored[self.index]

    def set(self, value: Value) -> None:
        if self.index is None:
            setattr(self.world, self.field.slot, value)
        else:
            getattr(self.world, self.field.slot)[self.index] = value


class _Adjuster:
    """Each change gives the words for the log."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._viewpoint = viewpoint_of(world, None)
        self._out_of_sight = Sight(world, None).out_of_sight

    def apply(self, text: str) -> str:
        if change := _CHANGE.fullmatch(text):
            return self._change(self._cell(change["place"].strip()), change["sign"], change["value"])
        if making := _MAKING.fullmatch(text):
            return self._make(making["kind"], making["fields"] or "()", making["place"])
        match text.split():
            case ["draw", source, "to", target]:
                return self._move(self._cell(source), 1, self._cell(target))
            case ["move", "item", number, "of", source, "to", target]:
                return self._move(self._cell(source), self._read(NUMBER, number), self._cell(target))
            case ["delete", name]:
                return self._delete(name)
            case ["remove", name]:
                return self._remove(name)
        raise Misspelt(_USAGE)

    def _change(self, cell: Cell, sign: str, written: str) -> str:
        shape, old, is_secret = cell.field.shape, cell.get(), cell.field.viewers is not None
        value = self._read(shape, written)
        said = "a secret" if is_secret else shape.say(value, self._viewpoint)
        if sign == "=":
            cell.set(value)
            return f"{cell.title} is now {said}" + ("" if is_secret else f", and was {shape.say(old, self._viewpoint)}")
        if isinstance(shape, ListOf):
            cell.set(self._joined(old, value) if sign == "+=" else self._without(cell, shape, value))
        elif shape is NUMBER or (shape == Maybe(NUMBER) and not is_secret and None not in (old, value)):
            total = old + value if sign == "+=" else old - value
            if abs(total) > limits.LARGEST_NUMBER:
                raise Misspelt("That would make too large a number.")
            cell.set(total)
        else:
            raise Misspelt(f"{cell.title} is neither a number nor a list, so use “=”.")
        return f"{cell.title} {'gains' if sign == '+=' else 'loses'} {said}"

    def _joined(self, items: tuple[Value, ...], more: tuple[Value, ...]) -> tuple[Value, ...]:
        if len(items) + len(more) > limits.LIST_ITEMS:
            raise Misspelt(f"A list has at most {limits.LIST_ITEMS:,} items.")
        return items + more

    def _without(self, cell: Cell, shape: ListOf, unwanted: tuple[Value, ...]) -> tuple[Value, ...]:
        if cell.field.viewers and not cell.field.is_pile:
            raise Misspelt(f"{cell.title} is secret, so its items cannot be named. Use “draw”.")
        items = [*cell.get()]
        for item in unwanted:
            if item not in items:
                raise Misspelt(f"{cell.title} does not hold {shape.item.say(item, self._viewpoint)}.")
            items.remove(item)
        return tuple(items)

    def _move(self, source: Cell, number: int, target: Cell) -> str:
        """It goes by the item's place, since to name it would be to ask what a secret list holds."""
        if not isinstance(source.field.shape, ListOf) or source.field.shape != target.field.shape:
            raise Misspelt(f"{source.title} and {target.title} are not lists of the same kind.")
        if not (items := source.get()):
            raise Misspelt(f"{source.title} is empty.")
        if not 1 <= number <= len(items):
            raise Misspelt(f"{source.title} has items 1 to {len(items)}.")
        moved = items[number - 1 : number]
        self._joined(target.get(), moved)
        source.set(items[: number - 1] + items[number:])
        target.set(target.get() + moved)
        return f"{'the first' if number == 1 else f'item {number}'} of {source.title} goes to {target.title}"

    def _make(self, name: str, written: str, place: str | None) -> str:
        world, kind = self._world, self._world.program.kinds_by_name.get(name)
        stems = [number for number, stem in enumerate(kind.shape.family.stems) if stem[2] == name] if kind else []
        if kind is None or not stems:
            raise Misspelt(f"“{name[:40]}” is not a kind of thing that is made in play.")
        fields, family = fields_to_make(world, kind), kind.shape.family
        given = dict(zip(fields, self._read(form_of(kind, fields), written), strict=True))
        target = self._cell(place) if place else None
        if target and not any(target.field.shape == ListOf(Thing(family, each)) for each in kind.lineage):
            raise Misspelt(f"{target.title} is not a list that can hold a {name}.")
        if target:
            self._joined(target.get(), (None,))
        index = world.create(family, stems[0] + sum(value for field, value in given.items() if field.gives_name))
        for field, value in given.items():
            Cell(world, field, index).set(value)
        for roster in filter(None, (_roster(world.program.kinds_by_name[each]) for each in kind.lineage)):
            setattr(world, roster.slot, (*getattr(world, roster.slot), index))
        if target:
            target.set((*target.get(), index))
        return f"{kind.shape.say(index, self._viewpoint)} is made" + (f", in {target.title}" if target else "")

    def _delete(self, name: str) -> str:
        """Unlike `remove`, it also takes the thing out of every list and field."""
        world = self._world
        kind, index = self._removable(name)
        piece, naming = (kind.shape.family, index), []
        for field in (field for field in world.program.fields if not field.is_internal):
            for owner, place, value in world.cells(field):
                is_its_own = field.owner and (field.owner.family, owner) == piece
                if not is_its_own and piece in field.shape.pieces(value):
                    naming.append((Cell(world, field, place), owner))
        for cell, owner in naming:
            if not (isinstance(cell.field.shape, ListOf | Maybe) or cell.field.viewers):
                holder = cell.field.owner.say(owner, self._viewpoint) if cell.field.owner else "The game"
                raise Misspelt(f"{holder} must have a {cell.field.name.replace('_', ' ')}, so change that first.")
        for cell, _ in naming:
            if isinstance(shape := cell.field.shape, ListOf):
                cell.set(tuple(item for item in cell.get() if piece not in shape.item.pieces(item)))
            elif isinstance(shape, Maybe):
                cell.set(None)
        return self._remove(name)

    def _removable(self, name: str) -> tuple[Kind, int]:
        return self._thing(name, [kind for kind in self._world.program.kinds if kind.sort == "kind" and _roster(kind)])

    def _remove(self, name: str) -> str:
        world, kinds = self._world, self._world.program.kinds
        kind, index = self._removable(name)
        for other in kinds:
            if other.shape.family is kind.shape.family and (roster := _roster(other)):
                setattr(world, roster.slot, tuple(each for each in getattr(world, roster.slot) if each != index))
        return f"{kind.shape.say(index, self._viewpoint)} is removed"

    def _cell(self, written: str) -> Cell:
        if not (place := _PLACE.fullmatch(written)):
            raise Misspelt(f"“{written[:40]}” is not a place. Write NAME, THING.FIELD or THING.FIELD[KEY].")
        field, owner, title = self._field(place["owner"], place["field"])
        if bool(field.key) != bool(place["key"]):
            raise Misspelt(f"{title} needs a {field.key.kind} in brackets." if field.key else f"{title} has no keys.")
        if field.key:
            key = self._read(field.key, place["key"])
            return Cell(self._world, field, owner * field.width + key, f"{title} of {field.key.say(key, Viewpoint())}")
        return Cell(self._world, field, owner if field.owner else None, title)

    def _field(self, owner: str | None, name: str) -> tuple[Field, int, str]:
        program = self._world.program
        # What a thing is named after is part of its index, and so cannot change.
        fields = [each for each in program.fields if each.name == name and not (each.is_internal or each.gives_name)]
        owned = {field.owner.kind: field for field in fields if field.owner}
        words = name.replace("_", " ")
        if owner is not None and owned:
            kind, index = self._thing(owner, [program.kinds_by_name[kind] for kind in owned])
            return owned[kind.shape.kind], index, f"{kind.shape.say(index, self._viewpoint)}’s {words}"
        if owner is None and (field := next((field for field in fields if not field.owner), None)):
            return field, 0, words
        raise Misspelt(f"{'No thing has a' if owner else 'The game has no'} field “{name[:40]}” that play can change.")

    def _thing(self, name: str, kinds: list[Kind]) -> tuple[Kind, int]:
        for kind in kinds:
            if (index := kind.shape.family.find(name)) is not None and self._is_in_sight(kind.shape, index):
                return kind, index
        raise Misspelt(f"There is no “{name[:40]}” in sight that this can be done to.")

    def _is_in_sight(self, shape: Thing, index: int) -> bool:
        return self._world.exists(shape, index) and (shape.family, index) not in self._out_of_sight

    def _read(self, shape: Shape, written: str) -> Value:
        words = Words(written, self._is_in_sight)
        value = shape.read(words)
        if words.left:
            raise Misspelt(f"“{words.peek()[0][:40]}” is one word too many.")
        return value


def fields_to_make(world: World, kind: Kind) -> list[Field]:
    """Those that `make` can be given."""
    own = (field for field in world.program.fields if field.owner and field.owner.kind in kind.lineage)
    return [field for field in own if not (field.is_internal or field.key)]


def form_of(kind: Kind, fields: list[Field]) -> Record:
    """The fields of a new thing, as a record. One that has no starting value must be given."""
    optional = (field for field in fields if field.default is not None or isinstance(field.shape, Maybe))
    defaults = {field.name: field.default for field in optional}
    return Record(kind.shape.kind, {field.name: field.shape for field in fields}, defaults)


def _roster(kind: Kind) -> Field | None:
    return None if isinstance(kind.members, tuple) else kind.members
