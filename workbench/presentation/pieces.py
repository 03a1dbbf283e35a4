"""How the items of a scene look on a board: the tokens that a `Look` gives them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ..compiler.model import Model
from ..compiler.types import Field, Kind, Thing, kind_in
from .looks import Look
from .looks.colours import NAMED, PAPER, SERIES, mix
from .looks.tokens import Token, token_of
from .scene import Item, Place, Ref, Value, marked
from .scene.planning import sides_of
from .tiles import INRADIUS, Land, TileFace, face_of

_NO_COLOUR, _PLAIN_GROUND = "#b4b4b4", "#ddd9ae"
_SPACING = {"polar": 40, "free": 40, "ring": 30, "track": 25}
_MOST_COUNTERS = 3


class Piece(NamedTuple):
    token: Token
    counters: tuple[Token, ...] = ()  # each is labelled with its number
    item: Item | None = None  # a heap of counters has none


class Pieces:
    def __init__(self, model: Model, look: Look) -> None:
        self._model, self._look, self._hints = model, look, model.components.hints
        self.kinds = {kind.name: kind for kind in model.kinds}
        self.declared = {Ref(kind.name, thing.name): thing for kind in model.kinds for thing in kind.numbered}

    def row(self, kind: str, name: str) -> Thing:
        return self.declared[Ref(self.kinds[kind].root.name, name)]

    def on(self, place: Place) -> list[Piece]:
        """What the place holds, then its own counters as heaps, and then what stands on it."""
        held = [self._piece(item, place) for item in place.items if item.held_in and item.sort not in ("tile", "shape")]
        heaps = map(Piece, self.counters(place.kind, place.values, None) if place.sort != "site" else ())
        return [*held, *heaps, *(self._piece(item, place) for item in place.items if not item.held_in)]

    def counters(self, kind: str, values: tuple[Value, ...], owner: str | None) -> tuple[Token, ...]:
        look, tokens = self._look, []
        for counter in marked(values)[:_MOST_COUNTERS]:
            column = self.kinds[kind].find_field(counter.name) or self.kinds[kind]
            style, is_owned = look.style(column), self._hints.says(column, "per_player")
            colour = look.colour_of(owner) if owner and is_owned else self._counter_colour(column)
            tokens.append(
                Token(colour, style.shape or "circle", label="?" if counter.amount is None else counter.words)
            )
        return tuple(tokens)

    def meanings(self, kind: str, values: tuple[Value, ...]) -> dict[Field, str | None]:
        """The field behind each of `counters`, and its colour unless that is its owner's."""
        columns = filter(None, (self.kinds[kind].find_field(each.name) for each in marked(values)[:_MOST_COUNTERS]))
        return {each: None if self._hints.says(each, "per_player") else self._counter_colour(each) for each in columns}

    def tag(self, item: Item) -> str:
        """What tells a piece that was made in play from others that look the same, if moves name it."""
        kind = self.kinds[item.kind]
        if Ref(kind.root.name, item.name) in self.declared or self._named_in_moves.isdisjoint(kind.lineage):
            return ""
        serial = re.search(r"\d*$", item.name)
        design = None if kind.named_after else item.design and self.declared.get(item.design)
        return f"{self._look.title_of(design) if design else ''} {serial[0] if serial else ''}".strip()

    @cached_property
    def _named_in_moves(self) -> set[Kind | None]:
        return {kind_in(each.type) for action in self._model.actions for each in action.function.params}

    def _counter_colour(self, column: Field | Kind) -> str:
        """Those that have none in their look differ from one another, so that a key can tell them apart."""
        return self._look.style(column).colour or self._spare_colours.get(column, NAMED["white"])

    @cached_property
    def _spare_colours(self) -> dict[Field | Kind, str]:
        fields = self._model.components.fields
        drawn = (kind for kind in self._model.kinds if kind.sort == "board" or fields.place(kind))
        plain = dict.fromkeys(
            each for kind in drawn for each in fields.counters(kind) if not self._look.style(each).colour
        )
        return dict(zip(plain, [NAMED["white"], *(mix(colour, PAPER, 0.55) for colour in SERIES)], strict=False))

    def spacing(self, board: str) -> float:
        """Millimetres between a board's spaces. One that holds a stone can be small; things that move need room."""
        usual = _SPACING.get(self._model.boards[board].graph["shape"], 22)
        has_tiles = any(tiles.board.name == board for tiles in self._model.tiles)
        return self._look.style(self.kinds[board]).size or (40 if has_tiles else usual)

    def route(self, place: Place) -> Token:
        """How each of its spaces looks. It names its colour, so that nothing is told by colour alone."""
        own = self._look.style(self.row(place.kind, place.name))
        if not (place.route and place.route.colour):
            return Token(own.colour or _NO_COLOUR, icon=own.icon)
        row = self.declared[place.route.colour]
        return Token(own.colour or self._colour(row), icon=own.icon, label=row.title)

    def owners_colour(self, name: str) -> str:
        """The owner of a route may be a row, such as a company."""
        row = self._look.things.get(name)
        return self._colour(row) if row and row.kind is not self._model.player else self._look.colour_of(name)

    def fill(self, item: Item) -> str:
        return self._look.colour_of(item.owner) if item.owner else self._colour(self.row(item.kind, item.name))

    def face(self, tile: Item, shape: str) -> TileFace:
        lands, ground = self._lands
        return face_of(
            tile.sides, tile.turn, shape, lands, ground, self._look.style(self.row(tile.kind, tile.name)).picture
        )

    @cached_property
    def _lands(self) -> tuple[dict[Ref, Land], Land]:
        """How each edge of the tiles looks, and the commonest that is not a band, which is the ground of them all."""
        [tiles] = self._model.tiles
        lands: dict[Ref, Land] = {}
        counts = Counter(side.shows for row in tiles.kind.declared for side in sides_of(row, tiles))
        for ref, _ in counts.most_common():
            style = self._look.style(row := self.declared[ref])
            width = min(style.size / self.spacing(tiles.board.name), 0.5) * 2 * INRADIUS if style.size else None
            # With no colour of its own, an edge needs its name.
            is_ground = not width and all(land.width for land in lands.values())
            lands[ref] = Land(
                self._colour(row, _PLAIN_GROUND if is_ground else None),
                width,
                style.icon,
                "" if style.colour else row.title,
            )
        return lands, next((land for land in lands.values() if not land.width), Land(_PLAIN_GROUND, None, None, ""))

    def _colour(self, row: Thing, otherwise: str | None = None) -> str:
        """Its look's, or the one that it is named after, or else one that differs from its neighbours' in the table."""
        row = row.copies[0] if row.copies else row
        named = self._look.style(row).colour or NAMED.get(row.name.casefold())
        return named or otherwise or mix(SERIES[[*row.kind.rows, row].index(row) % len(SERIES)], PAPER, 0.35)

    def _piece(self, item: Item, place: Place) -> Piece:
        look, kind = self._look, self.kinds[item.kind or place.kind]
        if item.sort == "face_down":
            return Piece(Token(NAMED["grey"], label="?"), item=item)
        if item.sort == "stone":
            held_in = item.held_in or ""
            field = self.kinds[place.kind].find_field(held_in) or self._model.player.find_field(held_in)
            title = "" if item.owner else look.title_of(field or kind)
            return Piece(token_of(look.style(field or kind), look, title, item.owner), item=item)
        itself = self.declared.get(Ref(kind.root.name, item.name))
        like = [self.declared[row] for row in item.rows if row in self.declared]
        namesake: Kind | Thing = itself or (item.design and self.declared.get(item.design)) or kind
        style = look.style(itself or kind, like)
        if isinstance(namesake, Thing) and not itself:  # Its design may have an icon by way of its type.
            style = replace(style, icon=look.style(namesake).icon or style.icon)
        token = token_of(style, look, look.title_of(namesake), item.owner)
        return Piece(token, self.counters(item.kind, item.values, item.owner), item)
