"""Lays out a position. It is given one seat's view and the rules, and never the state, so it cannot show a secret."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import digits

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...runtime.edition import Edition
from ...runtime.shapes import REFEREE, Json, ListOf
from . import grid
from .screen import Screen
from .tables import Lines, Tables, Things
from .values import Fields, described, heading, in_words, is_empty

_MOST_LAYERS = 3
_SMALL_BOARD = 40


@dataclass
class _Layer:
    """One character of each space in a drawing."""

    name: str
    values: dict[str, str]  # by space
    tells_all: bool


class Position:
    def __init__(self, edition: Edition, screen: Screen) -> None:
        self._program, self._screen = edition.program, screen
        self._boards = {name: json.loads(text) for name, text in edition.boards.items()}

    def picture(self, view: Mapping[str, Json], *, in_full: bool = False) -> RenderableType:
        """Unless `in_full`, long tables and lists are cut short, and a large board loses its backdrop."""
        things: dict[str, Things] = {kind: dict(members) for kind, members in view["things"].items()}
        tables = Tables(self._screen, in_full)
        parts: list[RenderableType] = []
        for board in self._boards:
            parts += self._board(board, things, tables)
        players = things.pop("Player", {})
        parts += [*tables.by_column(players)]
        parts += [table for kind, members in things.items() for table in tables.by_row(heading(kind), members)]
        parts += tables.pairs(view["state"])
        return Group(*(Padding(part, (1, 0, 0, 2), expand=False) for part in parts))

    def _board(self, board: str, things: dict[str, Things], tables: Tables) -> Iterator[RenderableType]:
        """Takes the board's spaces, and whatever stands on them, out of `things`."""
        spaces = self._unusual_fields(board, things.pop(board, {}))
        standing = self._standing_on(board, things)
        graph = self._boards[board]
        if not tables.in_full:
            spaces = _without(spaces, _backdrop(spaces, len(graph["nodes"]), self._screen.styles))
        if graph["graph"]["shape"] in grid.STEPS:
            layers = [*_layers(spaces, standing, self._screen.styles)][:_MOST_LAYERS]
            drawing = self._drawing(graph, layers)
            if max(line.cell_len for line in drawing) <= self._screen.console.width - 2:
                yield Group(*drawing, *self._legend(layers))
                untold = _without(spaces, {layer.name for layer in layers if layer.tells_all})
                spaces = {space: fields for space, fields in spaces.items() if untold[space] or space in standing}
        rows = {
            node["id"]: {**spaces.get(node["id"], {}), "here": Lines(_named(standing.get(node["id"], {})))}
            for node in graph["nodes"]
        }
        yield from tables.by_row(heading(board), rows)

    def _unusual_fields(self, board: str, spaces: Things) -> Things:
        """Without links to other spaces, and without any word that spaces start with, such as a terrain `Open`."""
        own = [field for field in self._program.fields if field.owner and field.owner.kind == board]
        links = {field.name for field in own if field.holds == field.owner and isinstance(field.shape, ListOf)}
        usual = {
            field.name: field.shape.show(field.default, REFEREE)
            for field in own
            if field.holds and field.default is not None
        }
        return {
            space: {
                name: value
                for name, value in fields.items()
                if name not in links and not is_empty(value) and value != usual.get(name)
            }
            for space, fields in spaces.items()
        }

    def _standing_on(self, board: str, things: dict[str, Things]) -> dict[str, Things]:
        """A thing stands on the first space that one of its fields names."""
        spaces = {node["id"] for node in self._boards[board]["nodes"]}
        standing: dict[str, Things] = {}
        for field in self._program.fields:
            if not (field.owner and field.holds and field.holds.kind == board):
                continue
            for kind in self._program.kinds:
                if field.owner.kind in (kind.shape.kind, *kind.lineage) and kind is not self._program.player:
                    members = things.get(kind.shape.kind, {}) if kind.sort != "board" else {}
                    for name, fields in [*members.items()]:
                        if isinstance(space := fields.get(field.name), str) and space in spaces:
                            standing.setdefault(space, {})[name] = {**members.pop(name), field.name: None}
        return standing

    def _drawing(self, graph: Json, layers: Sequence[_Layer]) -> list[Text]:
        positions = {node["id"]: node["pos"] for node in graph["nodes"]}
        marks = {space: Text() for space in positions}
        for layer in layers or [_Layer("", {}, True)]:
            symbols = self._symbols(layer)
            for space, mark in marks.items():
                mark.append(symbols[layer.values[space]] if space in layer.values else Text(grid.BLANK, "dim"))
        marks = {space: mark if mark.plain.strip(grid.BLANK) else mark[:1] for space, mark in marks.items()}
        # Where moves name a column by its number, the player needs to see those numbers.
        numbers_columns = any("column" in action.parameters for action in self._program.actions)
        return grid.draw(graph["graph"]["shape"], positions, marks, numbers_columns=numbers_columns)

    def _symbols(self, layer: _Layer) -> dict[str, Text]:
        # Players come first whether or not they are on the board yet, so that their symbols never change.
        present = sorted({*layer.values.values()})
        players = [*self._screen.styles] if self._screen.styles.keys() & present else []
        symbols = grid.symbols([*dict.fromkeys(players + present)])
        return {value: self._screen.text(symbols[value], self._screen.styles.get(value, "")) for value in present}

    def _legend(self, layers: Sequence[_Layer]) -> Iterator[Text]:
        for layer in layers:
            symbols = self._symbols(layer)
            if len(layers) > 1 or any(symbol.plain != value for value, symbol in symbols.items()):
                meanings = [symbol + self._screen.text(f" = {value}") for value, symbol in symbols.items()]
                yield self._screen.text(f"{heading(layer.name)}: ", "dim") + Text(", ").join(meanings)


def _layers(spaces: Things, standing: Mapping[str, Things], players: Mapping[str, str]) -> Iterator[_Layer]:
    """What stands on each space, by its owner if it has one; then each field of the spaces."""

    def side(name: str, fields: Fields) -> str:
        owners = (value for value in fields.values() if isinstance(value, str) and value in players)
        return next(owners, name.rstrip(digits) or name)

    if standing:
        sides = {space: {side(*thing) for thing in things.items()} for space, things in standing.items()}
        yield _Layer("here", {space: min(own) if len(own) == 1 else "several" for space, own in sides.items()}, False)
    for name in dict.fromkeys(name for fields in spaces.values() for name in fields):
        values = {space: fields[name] for space, fields in spaces.items() if name in fields}
        words = {space: "some" if isinstance(each, list | dict) else in_words(each) for space, each in values.items()}
        yield _Layer(name, words, "some" not in words.values())


def _backdrop(spaces: Things, size: int, players: Mapping[str, str]) -> set[str]:
    """The fields that colour in much of a large board, such as each space's region. They would drown the rest."""
    counts = Counter(name for fields in spaces.values() for name in fields)
    words = Counter(
        name
        for fields in spaces.values()
        for name, value in fields.items()
        if isinstance(value, str) and value not in players
    )
    filled = sum(map(bool, spaces.values()))
    found = {name for name, count in words.items() if count == filled and count > max(_SMALL_BOARD, size // 2)}
    return found if len(found) < len(counts) else set()


def _without(spaces: Things, names: set[str]) -> Things:
    return {space: {name: fields[name] for name in fields if name not in names} for space, fields in spaces.items()}


def _named(things: Things) -> Iterator[str]:
    for name, fields in things.items():
        # The name `Skiff2` has already said `model Skiff`.
        details = described({field: value for field, value in fields.items() if value != name.rstrip(digits)})
        yield f"{name} ({details})" if details else name
