"""What one seat can see of the secret piles. A secret is a place, so each slot of a pile is judged by itself."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from .program import Field
from .shapes import ListOf, Piece, Value, Viewpoint
from .world import World


class Slot(NamedTuple):
    """Where one thing lies."""

    pile: Field
    place: int | None  # which of the field's cells
    position: int
    piece: Piece


def items_of(field: Field, value: Value) -> tuple[Value, ...]:
    return value if isinstance(field.shape, ListOf) else (value,)


def readers_of(world: World, seat: int | None) -> int:
    """The seats, as a bit mask, to all of which a secret must be open for this seat or a spectator to read it."""
    return (1 << max(world.players, 2)) - 1 if seat is None else 1 << seat


def viewpoint_of(world: World, seat: int | None) -> Viewpoint:
    return Sight(world, seat).viewpoint


class Sight:
    """A spectator, whose seat is None, sees what every player sees. Beside a lone player it counts an empty seat."""

    def __init__(self, world: World, seat: int | None) -> None:
        self._world = world
        self._reader = Viewpoint(readers_of(world, seat))
        self.recognised: set[Piece] = set()  # the seat sees it, or some copy of it, or has been shown it
        self.offered: set[Piece] = set()  # it is choosing among them, as when searching a deck
        self.slots, unread = self._find_slots()
        copies = Counter(slot.piece for slot in self.slots)
        self.repeated = {piece for piece, count in copies.items() if count > 1}
        self.recognised.update(piece for piece in copies if self._reader.may_read(world.known.get(piece, 0)))
        for site, chooser, options, _ in world.questions if self.slots else ():
            if chooser == seat and options and not site.holds_names:
                self.offered.update(ListOf(site.answer).pieces(options))
        self.recognised |= self.offered
        # To recognise one copy is not to know where the others lie.
        located = self.recognised - self.repeated
        self.hidden_slots = [slot for slot in unread if slot.piece not in located]
        self.turned_up = {slot[:3] for slot in unread if slot.piece in located}
        self.viewpoint = Viewpoint(self._reader.seats, {slot.piece for slot in self.hidden_slots})

    def _find_slots(self) -> tuple[list[Slot], list[Slot]]:
        """All of them, and those in cells that the seat cannot read."""
        slots: list[Slot] = []
        unread: list[Slot] = []
        for pile in self._world.program.piles:
            assert pile.holds is not None
            lying = {slot.piece for slot in slots} if pile.is_pointer else set()
            for owner, place, value in self._world.cells(pile):
                held = [(at, thing) for at, thing in enumerate(items_of(pile, value)) if thing is not None]
                is_read = bool(held) and self.can_read(pile, owner)
                for position, thing in held:
                    piece = pile.holds.family, thing
                    if is_read:
                        self.recognised.add(piece)
                    if pile.is_pointer:
                        if piece in lying:
                            continue
                        lying.add(piece)
                    slots.append(Slot(pile, place, position, piece))
                    if not is_read:
                        unread.append(slots[-1])
        return slots, unread

    def can_read(self, secret: Field, owner: int | None) -> bool:
        return self._reader.may_read(self._world.open_to(secret, owner))

    @cached_property
    def lone_hidden(self) -> set[Piece]:
        """The hidden things that have no other copy in a pile, so that their fields belong to one place."""
        return {slot.piece for slot in self.hidden_slots} - self.repeated

    @cached_property
    def out_of_sight(self) -> set[Piece]:
        """Those of them that no open list shows either."""
        world = self._world
        if not self.lone_hidden:
            return set()
        lists = (
            field
            for field in world.program.fields
            if isinstance(field.shape, ListOf) and field.holds and field.holds.family in world.program.piled
            if not (field.viewers or field.is_pointer or field.is_internal)
        )
        return self.lone_hidden.difference(
            *(each.shape.pieces(cell) for each in lists for *_, cell in world.cells(each))
        )
