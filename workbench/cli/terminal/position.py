"""Lays out a position. It is given one seat's view and the rules, and never the state, so it cannot show a secret."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ...runtime.edition import Edition
from ...runtime.shapes import REFEREE, Json, ListOf
from . import lattice
from .screen import Screen
from .values import Fields, described, heading, in_words, is_empty

_MOST_ROWS = 40
_LONGEST_VALUE = 240
_MOST_LAYERS = 3

Things = dict[str, dict[str, Json]]  # the fields of each, by name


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
        """Unless `in_full`, long tables and long lists are cut short."""
        things: dict[str, Things] = {kind: dict(members) for kind, members in view["things"].items()}
        layout = _Layout(self._screen, in_full)
        parts: list[RenderableType] = []
        for board in self._boards:
            parts += self._board(board, things, layout)
        players = things.pop("Player", {})
        parts += [*layout.by_column(players)]
        parts += [table for kind, members in things.items() for table in layout.by_row(heading(kind), members)]
        parts += layout.pairs(view["state"])
        return Group(*(Padding(part, (1, 0, 0, 2), expand=False) for part in parts))

    def _board(self, board: str, things: dict[str, Things], layout: _Layout) -> Iterator[RenderableType]:
        """Takes the board's spaces, and whatever stands on them, out of `things`."""
        spaces = self._unusual_fields(board, things.pop(board, {}))
        standing = self._standing_on(board, things)
        graph = self._boards[board]
        if graph["graph"]["shape"] in lattice.STEPS:
            layers = [*_layers(spaces, standing, self._screen.styles)]
            drawing = self._drawing(graph, layers[:_MOST_LAYERS])
            if max(line.cell_len for line in drawing) <= self._screen.console.width - 2:
                yield Group(*drawing, *self._legend(layers[:_MOST_LAYERS]))
                if len(layers) <= _MOST_LAYERS and all(layer.tells_all for layer in layers):
                    return
        rows = {
            node["id"]: {**spaces.get(node["id"], {}), "here": _Lines(_named(standing.get(node["id"], {})))}
            for node in graph["nodes"]
        }
        yield from layout.by_row(heading(board), rows)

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
                mark.append(symbols[layer.values[space]] if space in layer.values else Text(lattice.BLANK, "dim"))
        # Where moves name a column by its number, the player needs to see those numbers.
        numbers_columns = any("column" in action.parameters for action in self._program.actions)
        return lattice.draw(graph["graph"]["shape"], positions, marks, numbers_columns=numbers_columns)

    def _symbols(self, layer: _Layer) -> dict[str, Text]:
        # Players come first whether or not they are on the board yet, so that their symbols never change.
        present = sorted({*layer.values.values()})
        players = [*self._screen.styles] if self._screen.styles.keys() & present else []
        symbols = lattice.symbols([*dict.fromkeys(players + present)])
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
        return next(owners, name.rstrip("0123456789_") or name)

    if standing:
        sides = {space: {side(*thing) for thing in things.items()} for space, things in standing.items()}
        yield _Layer("here", {space: min(own) if len(own) == 1 else "several" for space, own in sides.items()}, False)
    for name in dict.fromkeys(name for fields in spaces.values() for name in fields):
        values = {space: fields[name] for space, fields in spaces.items() if name in fields}
        words = {space: "some" if isinstance(each, list | dict) else in_words(each) for space, each in values.items()}
        yield _Layer(name, words, "some" not in words.values())


def _named(things: Things) -> Iterator[str]:
    for name, fields in things.items():
        yield f"{name} ({details})" if (details := described(fields)) else name


class _Lines(tuple[str, ...]):
    """A cell that is in words already."""


@dataclass
class _Layout:
    """Tables, without the rows and columns in which everything is empty."""

    screen: Screen
    in_full: bool

    def by_row(self, title: str, things: Things) -> Iterator[RenderableType]:
        rows = [(name, fields) for name, fields in things.items() if not is_empty(fields)]
        shown = rows if self.in_full else rows[:_MOST_ROWS]
        if not (columns := _filled([fields for _, fields in shown])):
            return
        if sum(len(column) + 2 for column in columns) > self.screen.console.width // 2 + 10:
            table = self._table([title, ""])
            for name, fields in shown:
                plain = {column: value for column, value in fields.items() if not isinstance(value, _Lines)}
                lines = filter(None, [described(plain), *fields.get("here", ())]) if plain != fields else None
                table.add_row(self.screen.text(name), self._cell(_Lines(lines or [described(fields)])))
        else:
            table = self._table([title, *map(heading, columns)])
            for name, fields in shown:
                cells = [None if is_empty(fields.get(column)) else self._cell(fields[column]) for column in columns]
                table.add_row(self.screen.text(name), *cells)
        left_out = len(rows) - len(shown)
        yield Group(table, *[Text(f"... and {left_out:,} more; `look` shows all", "dim")] * bool(left_out))

    def by_column(self, players: Things) -> Iterator[RenderableType]:
        if names := _filled([*players.values()]):
            table = self._table(["", *players])
            for name in names:
                table.add_row(Text(heading(name), "dim"), *(self._cell(own[name]) for own in players.values()))
            yield table

    def pairs(self, fields: Fields) -> Iterator[RenderableType]:
        if names := _filled([fields]):
            table = self._table(["", ""])
            table.show_header = False
            for name in names:
                table.add_row(Text(heading(name), "dim"), self._cell(fields[name]))
            yield table

    def _table(self, headings: Sequence[str]) -> Table:
        table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False)
        for words in headings:
            table.add_column(self.screen.text(words), overflow="fold")
        return table

    def _cell(self, value: Json) -> Text:
        if isinstance(value, _Lines):
            return self.screen.text("\n".join(value))
        words = in_words(value)
        return self.screen.text(words if self.in_full else shorten(words, _LONGEST_VALUE, placeholder=" ..."))


def _filled(rows: Sequence[Fields]) -> list[str]:
    names = dict.fromkeys(name for fields in rows for name in fields)
    return [name for name in names if not all(is_empty(fields.get(name)) for fields in rows)]
