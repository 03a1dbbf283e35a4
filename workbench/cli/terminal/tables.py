"""The tables of a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ...runtime.shapes import Json
from .screen import Screen
from .values import Fields, described, heading, in_words, is_empty

_MOST_ROWS = 40
_LONGEST_VALUE = 240

Things = dict[str, dict[str, Json]]  # the fields of each, by name


class Lines(tuple[str, ...]):
    """A cell that is in words already."""


@dataclass
class Tables:
    """Tables, without the rows and columns in which everything is empty."""

    screen: Screen
    in_full: bool

    def by_row(self, title: str, things: Things) -> Iterator[RenderableType]:
        rows = [(name, fields) for name, fields in things.items() if not is_empty(fields)]
        shown = rows if self.in_full else rows[:_MOST_ROWS]
        if not (columns := _filled([fields for _, fields in shown])):
            return
        # With too many columns to fit, each thing is described in a phrase instead.
        if sum(len(column) + 2 for column in columns) > self.screen.console.width // 2 + 10:
            table = self._table([title, ""])
            for name, fields in shown:
                plain = {column: value for column, value in fields.items() if not isinstance(value, Lines)}
                lines = [line for value in fields.values() if isinstance(value, Lines) for line in value]
                table.add_row(self.screen.text(name), self._cell(Lines(filter(None, [described(plain), *lines]))))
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
        if isinstance(value, Lines):
            return self.screen.text("\n".join(value))
        words = in_words(value)
        return self.screen.text(words if self.in_full else shorten(words, _LONGEST_VALUE, placeholder=" ..."))


def _filled(rows: Sequence[Fields]) -> list[str]:
    names = dict.fromkeys(name for fields in rows for name in fields)
    return [name for name in names if not all(is_empty(fields.get(name)) for fields in rows)]
