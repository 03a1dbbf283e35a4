"""Draws a scene as text: each board, and then tables of all that is not on one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import digits
from typing import TypeVar

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...presentation.scene import Board, Choice, Fact, Item, Place, Scene
from ...presentation.scene.building import scene_of
from ...presentation.scene.plan import Plan
from ...presentation.scene.words import heading, is_compound
from ...runtime import internals
from ...runtime.state import State
from . import grid
from .screen import Screen
from .tables import Row, Tables

_MOST_LAYERS = 3
_SMALL_BOARD = 40
_Kinded = TypeVar("_Kinded", Place, Item)


@dataclass
class _Layer:
    """One character of each place in a drawing."""

    name: str
    values: dict[str, str]  # by place
    tells_all: bool


class Position:
    def __init__(self, state: State, screen: Screen) -> None:
        self._state, self._screen, edition = state, screen, internals.edition(state)
        self._plan = Plan.decode(edition.scene_plan)
        # Where moves name a column by its number, the player needs to see those numbers.
        self._numbers_columns = any("column" in action.parameters for action in edition.program.actions)

    def scene(self, seat: int | None, choices: Sequence[Choice] = ()) -> Scene:
        return scene_of(self._plan, self._state.view(seat), choices)

    def picture(self, scene: Scene, *, in_full: bool = False) -> RenderableType:
        """Unless `in_full`, long tables and lists are cut short, and a large board loses its backdrop."""
        tables = Tables(self._screen, in_full)
        parts = [part for board in scene.boards for part in self._board(board, tables)]
        parts += [*tables.by_column(scene.players), *tables.tracks(scene.tracks)]
        for kind, items in _by_kind(scene.items).items():
            parts += tables.by_row(kind, (Row(item.name, item.values) for item in items))
        parts += tables.pairs(scene.shared)
        return Group(*(Padding(part, (1, 0, 0, 2), expand=False) for part in parts))

    def _board(self, board: Board, tables: Tables) -> Iterator[RenderableType]:
        """The drawing, if there can be one, and then a table of whatever it does not tell."""
        kinds = _by_kind(board.places)
        if board.owner:
            yield self._screen.text(f"{board.owner}'s board", self._screen.styles.get(board.owner, ""))
        if kinds and not tables.in_full:
            kinds[board.name] = _without(kinds[board.name], _backdrop(kinds[board.name], self._screen.styles))
        drawn = {kind: places for kind, places in kinds.items() if _is_drawn(places[0], board)}
        layers = {kind: [*_layers(places)][:_MOST_LAYERS] for kind, places in drawn.items()}
        marks = {place: mark for kind, places in drawn.items() for place, mark in self._marks(places, layers[kind])}
        lands = sorted({side.shows.name for place in board.places for item in place.items for side in item.sides})
        edges = grid.symbols(lands, in_capitals=False)
        drawing = grid.draw(board, marks, edges, numbers_columns=self._numbers_columns)
        is_shown = self._fits(drawing)
        if edges and not is_shown:
            drawing = grid.draw_small_tiles(board, marks, edges)
            is_shown = self._fits(drawing)
        if is_shown:
            key = [self._meanings("edges", {land: self._screen.text(each) for land, each in edges.items()})]
            yield Group(*drawing, *key[: bool(edges)], *(line for own in layers.values() for line in self._key(own)))
            for kind, places in drawn.items():
                untold = _without(places, {layer.name for layer in layers[kind] if layer.tells_all})
                kinds[kind] = [place for place, rest in zip(places, untold, strict=True) if _tells(rest)]
        for kind, places in kinds.items():
            if places and places[0].route and not (is_shown and kind in drawn):
                owners = _Layer("owner", {place.name: place.owner for place in places if place.owner}, True)
                yield from tables.routes(kind, places, self._symbols(owners))
            else:
                yield from tables.by_row(kind, (Row(place.name, place.values, _standing(place)) for place in places))
        yield from tables.writing(board.places)
        # A drawing with edges or corners has no room for the sides of tiles.
        if edges and (tables.in_full or not is_shown or len(drawn) > 1):
            yield from tables.tiles(board.places)

    def _fits(self, drawing: Sequence[Text]) -> bool:
        return bool(drawing) and max(line.cell_len for line in drawing) <= self._screen.console.width - 2

    def _marks(self, places: Sequence[Place], layers: Sequence[_Layer]) -> Iterator[tuple[Place, Text]]:
        """An empty place has an empty mark."""
        symbols = [self._symbols(layer) for layer in layers]
        for place in places:
            found = [own.get(layer.values.get(place.name, "")) for layer, own in zip(layers, symbols, strict=True)]
            yield place, Text().join(each or Text(grid.BLANK, "dim") for each in found) if any(found) else Text()

    def _symbols(self, layer: _Layer) -> dict[str, Text]:
        # Players come first whether or not they are on the board yet, so that their symbols never change.
        present = sorted({*layer.values.values()})
        players = [*self._screen.styles] if self._screen.styles.keys() & present else []
        symbols = grid.symbols([*dict.fromkeys(players + present)])
        return {value: self._screen.text(symbols[value], self._screen.styles.get(value, "")) for value in present}

    def _key(self, layers: Sequence[_Layer]) -> Iterator[Text]:
        for layer in layers:
            symbols = self._symbols(layer)
            if len(layers) > 1 or any(symbol.plain != value for value, symbol in symbols.items()):
                yield self._meanings(layer.name, symbols)

    def _meanings(self, name: str, symbols: Mapping[str, Text]) -> Text:
        meanings = [symbol + self._screen.text(f" = {value}") for value, symbol in symbols.items()]
        return self._screen.text(f"{heading(name)}: ", "dim") + Text(", ").join(meanings)


def _is_drawn(place: Place, board: Board) -> bool:
    """Whether one mark can stand for each place of this kind. Longer routes, and sites, go in tables."""
    if place.route:
        routes = (other.route for other in board.places if other.route and other.kind == place.kind)
        return all(route.length == 1 and not route.colour and route.ends[0].kind != board.name for route in routes)
    return place.sort != "site"


def _by_kind(things: Iterable[_Kinded]) -> dict[str, list[_Kinded]]:
    kinds: dict[str, list[_Kinded]] = {}
    for thing in things:
        kinds.setdefault(thing.kind, []).append(thing)
    return kinds


def _standing(place: Place) -> list[Item]:
    """The items that none of the place's own values tells of."""
    return [item for item in place.items if not item.held_in]


def _tells(place: Place) -> bool:
    return bool(_standing(place)) or not all(value.is_empty for value in place.values)


def _layers(places: Sequence[Place]) -> Iterator[_Layer]:
    """What stands in each place, by its owner if it has one; then each field of the places."""
    sides = {
        place.name: {item.owner or item.name.rstrip(digits + "_") or item.name for item in items}
        for place in places
        if (items := _standing(place))
    }
    if sides:
        yield _Layer("here", {name: min(own) if len(own) == 1 else "several" for name, own in sides.items()}, False)
    fields: dict[str, dict[str, str]] = {}
    for place in places:
        for value in place.values:
            own = fields.setdefault(value.name, {})
            if not value.is_empty:
                own[place.name] = "some" if is_compound(value) else value.words
    yield from (_Layer(name, words, "some" not in words.values()) for name, words in fields.items() if words)


def _backdrop(spaces: Sequence[Place], players: Collection[str]) -> set[str]:
    """The fields that colour in much of a large board, such as each space's region. They would drown the rest."""
    filled = [values for space in spaces if (values := [value for value in space.values if not value.is_empty])]
    facts = (value for values in filled for value in values if isinstance(value, Fact) and not value.is_compound)
    counts = Counter(fact.name for fact in facts if fact.words not in players and fact.words != "yes")
    found = {name for name, count in counts.items() if count == len(filled) > max(_SMALL_BOARD, len(spaces) // 2)}
    return found if any(value.name not in found for values in filled for value in values) else set()


def _without(places: Sequence[Place], names: set[str]) -> list[Place]:
    return [replace(place, values=tuple(each for each in place.values if each.name not in names)) for place in places]
