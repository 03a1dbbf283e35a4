"""The position that an example has reached, and the hands, tracks and counters that a diagram shows of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ...compiler.diagnostics import did_you_mean, error
from ...compiler.manual import Paragraph
from ...compiler.model import Model
from ...compiler.types import Field, Thing
from ...presentation.looks import Look
from ...presentation.scene.words import in_words
from ...runtime import program, views
from ...runtime.machine import Machine
from ...runtime.schema import Shown, View
from ...runtime.shapes import HIDDEN
from .document import Slot, Strip

_LONGEST_TRACK = 8  # A longer one shows only the stretch round its markers.


@dataclass(frozen=True)
class Position:
    view: View  # a spectator's
    players: Mapping[str, Mapping[str, Shown]]  # each player's fields, as that player sees them
    lets: Mapping[str, list[str]]  # what each of the example's own names stands for

    @classmethod
    def of(cls, machine: Machine, lets: Mapping[str, program.Field], *, with_hands: bool) -> Position:
        view = views.view(machine, None)
        players = {
            name: (views.view(machine, seat) if with_hands else view)["things"].get("Player", {}).get(name, {})
            for seat, name in enumerate(view["players"])
        }
        spelled = {name: field.shape.spell(getattr(machine.world, field.slot)) for name, field in lets.items()}
        return cls(view, players, {name: re.findall(r"[^\s,\[\]]+", words) for name, words in spelled.items()})

    def named(self, words: str) -> list[str]:
        """The things that the value of a tag names, directly or through a `let`."""
        return [name for word in words.split() for name in self.lets.get(word, [word])]


class Strips:
    """Reads the `[show: ...]` tags of a paragraph."""

    def __init__(self, model: Model, look: Look) -> None:
        self._model, self._look = model, look
        self._of_players = {field.name: field for field in model.player.all_fields if not field.is_internal}
        self._shared = {field.name: field for field in model.state if not field.is_internal}

    def of(self, paragraph: Paragraph, position: Position, earlier: Position | None = None) -> list[Strip]:
        """Slots that differ from the `earlier` position are marked."""
        paths = [path for words in paragraph.given("show") for path in words.split()]
        strips = [strip for path in paths for strip in self._strips(path, paragraph, position)]
        if earlier is None:
            return strips
        was = {strip.title: strip.slots for strip in self.of(paragraph, earlier)}
        return [replace(strip, slots=[*_marked(strip.slots, was.get(strip.title, []))]) for strip in strips]

    def _strips(self, path: str, paragraph: Paragraph, position: Position) -> Iterator[Strip]:
        """`Red.hand` is one player's. A field alone is the game's own, or else every player's."""
        owner, _, name = path.rpartition(".")
        if not owner and name in self._shared:
            yield from self._shown(self._shared[name], {"": position.view["state"].get(name)})
            return
        owners = position.named(owner) or [*position.players]
        if name not in self._of_players or not all(each in position.players for each in owners):
            known = [*self._shared, *self._of_players]
            known += [f"{player}.{field}" for player in position.players for field in self._of_players]
            hint = did_you_mean(path, known, "name a piece of state, or a field of the players, as in `Red.hand`")
            raise error(f"this example has no `{path}` to show", paragraph.span, hint)
        yield from self._shown(self._of_players[name], {each: position.players[each].get(name) for each in owners})

    def _shown(self, field: Field, values: Mapping[str, Shown]) -> Iterator[Strip]:
        title = self._look.title_of(field)
        if not field.key and self._model.components.hints.declared(field).role == "track":
            yield Strip(title, self._track(field, values))
        elif not any(isinstance(value, list | dict) for value in values.values()):
            yield Strip(title, [Slot(self._words(owner), self._words(value)) for owner, value in values.items()])
        else:
            for owner, value in values.items():
                heading = f"{self._words(owner)}: {title}" if owner else title
                if isinstance(value, dict):
                    slots = [Slot(self._words(key), self._words(each)) for key, each in value.items()]
                    yield Strip(heading, slots)
                else:
                    cards = value if isinstance(value, list) else [value]
                    yield Strip(heading, [Slot(value=self._words(card)) for card in cards or [None]], is_pile=True)

    def _track(self, field: Field, values: Mapping[str, Shown]) -> list[Slot]:
        spaces = [
            space.name if isinstance(space, Thing) else space for space in self._model.components.spaces_of(field)
        ]
        taken = [place for place, space in enumerate(spaces) if space in values.values()]
        if len(spaces) > _LONGEST_TRACK:
            spaces = spaces[max(0, min(taken, default=0) - 2) : max(taken, default=0) + 3]
        markers = [(at, self._look.colour_of(owner)) for owner, at in values.items()]
        slots = [
            Slot(self._words(space), markers=tuple(colour for at, colour in markers if at == space)) for space in spaces
        ]
        # A marker that has left the track still shows.
        return slots + [Slot(self._words(at), markers=(colour,)) for at, colour in markers if at not in spaces]

    def _words(self, value: Shown) -> str:
        if isinstance(value, str) and value in self._look.things:
            return self._look.title_of(self._look.things[value])
        return "?" if value == HIDDEN else "–" if value is None else in_words(value).replace("_", " ")


def _marked(slots: list[Slot], earlier: list[Slot]) -> Iterator[Slot]:
    """A second copy of a card is new, though the first was there."""
    left = [*earlier]
    for slot in slots:
        if slot in left:
            left.remove(slot)
            yield slot
        else:
            yield replace(slot, is_changed=bool(slot.value or slot.markers))
