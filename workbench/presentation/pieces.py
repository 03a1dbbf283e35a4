"""How the items of a scene look on a board: the tokens that a `Look` gives them."""

from __future__ import annotations

from typing import NamedTuple

from ..compiler.model import Model
from ..compiler.types import Kind, Thing
from .looks import Look
from .looks.colours import NAMED
from .looks.tokens import Token, token_of
from .scene import Item, Place, Ref, Value, marked

_MOST_COUNTERS = 3


class Piece(NamedTuple):
    token: Token
    counters: tuple[Token, ...] = ()  # each is labelled with its number
    item: Item | None = None  # a heap of counters has none


class Pieces:
    def __init__(self, model: Model, look: Look) -> None:
        self._look, self._hints = look, model.components.hints
        self.kinds = {kind.name: kind for kind in model.kinds}
        self.declared = {Ref(kind.name, thing.name): thing for kind in model.kinds for thing in kind.numbered}

    def row(self, kind: str, name: str) -> Thing:
        return self.declared[Ref(self.kinds[kind].root.name, name)]

    def on(self, place: Place) -> list[Piece]:
        """What the place holds, then its own counters as heaps, and then what stands on it."""
        held = [self._piece(item, place) for item in place.items if item.held_in]
        heaps = map(Piece, self.counters(place.kind, place.values, None) if place.sort != "site" else ())
        return [*held, *heaps, *(self._piece(item, place) for item in place.items if not item.held_in)]

    def counters(self, kind: str, values: tuple[Value, ...], owner: str | None) -> tuple[Token, ...]:
        look, tokens = self._look, []
        for counter in marked(values)[:_MOST_COUNTERS]:
            column = self.kinds[kind].find_field(counter.name) or self.kinds[kind]
            style, is_owned = look.style(column), self._hints.says(column, "per_player")
            colour = look.colour_of(owner) if owner and is_owned else style.colour or NAMED["white"]
            tokens.append(
                Token(colour, style.shape or "circle", label="?" if counter.amount is None else counter.words)
            )
        return tuple(tokens)

    def _piece(self, item: Item, place: Place) -> Piece:
        look, kind = self._look, self.kinds[item.kind]
        if item.sort == "face_down":
            return Piece(Token(NAMED["grey"], label="?"), item=item)
        if item.sort == "stone":
            field = self.kinds[place.kind].find_field(item.held_in or "")
            return Piece(token_of(look.style(field or kind), look, "", item.owner), item=item)
        itself = self.declared.get(Ref(kind.root.name, item.name))
        like = [self.declared[row] for row in item.rows if row in self.declared]
        namesake: Kind | Thing = itself or (item.design and self.declared.get(item.design)) or kind
        token = token_of(look.style(itself or kind, like), look, look.title_of(namesake), item.owner)
        return Piece(token, self.counters(item.kind, item.values, item.owner), item)
