"""The tables of a position."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ...presentation.scene import Item, Place, Track, Value
from ...presentation.scene.words import heading, in_a_phrase
from .screen import Screen

_MOST_ROWS = 40
_LONGEST_VALUE = 240
_LONGEST_ROUTE = 9
_MOST_WRITTEN_SPACES = 16


class Row(NamedTuple):
    name: str
    values: Sequence[Value]
    here: Sequence[Item] = ()  # what stands on it


@dataclass
class Tables:
    """Tables, without the rows and columns in which everything is empty."""

    screen: Screen
    in_full: bool

    def by_row(self, kind: str, rows: Iterable[Row]) -> Iterator[RenderableType]:
        filled = [row for row in rows if row.here or _filled([row.values])]
        if not (shown := filled if self.in_full else filled[:_MOST_ROWS]):
            return
        columns, here = _filled([row.values for row in shown]), ["here"] * any(row.here for row in shown)
        # With too many columns to fit, each thing is described in a phrase instead.
        if sum(len(column) + 2 for column in columns + here) > self.screen.console.width // 2 + 10:
            table = self._table([heading(kind), ""])
            for name, values, items in shown:
                table.add_row(self.screen.text(name), self._lines([in_a_phrase(values), *map(_named, items)]))
        else:
            table = self._table(map(heading, [kind, *columns, *here]))
            for name, values, items in shown:
                cells = {value.name: self._cell(value) for value in values if not value.is_empty}
                standing = [self._lines(map(_named, items))] if here else []
                table.add_row(self.screen.text(name), *map(cells.get, columns), *standing)
        left_out = len(filled) - len(shown)
        yield Group(table, *[Text(f"... and {left_out:,} more; `look` shows all", "dim")] * bool(left_out))

    def by_column(self, players: Sequence[Item]) -> Iterator[RenderableType]:
        if names := _filled([player.values for player in players]):
            table = self._table(["", *(player.name for player in players)])
            cells = [{value.name: self._cell(value) for value in player.values} for player in players]
            for name in names:
                table.add_row(Text(heading(name), "dim"), *(own.get(name) for own in cells))
            yield table

    def tracks(self, tracks: Iterable[Track]) -> Iterator[RenderableType]:
        """Each track with its markers in order, from its start."""
        lines = []
        for track in tracks:
            order = {space: place for place, space in enumerate(track.spaces)}
            markers = sorted(track.markers, key=lambda marker: order.get(marker.at or 0, len(order)))
            said = (f"{marker.owner or ''} {'-' if marker.at is None else marker.at}".strip() for marker in markers)
            label = f"{track.field} {track.key.name}" if track.key else track.field
            lines.append((heading(label), self.screen.text(", ".join(said))))
        return self.labelled(lines)

    def routes(self, kind: str, places: Sequence[Place], owners: Mapping[str, Text]) -> Iterator[RenderableType]:
        """Each route between its ends, with a character for each space: its owner's symbol, once it has an owner."""
        table = self._table([heading(kind), "", "", "", "", ""])
        for place in places:
            if route := place.route:
                symbol = owners.get(place.owner or "") or Text("o", "dim")
                spaces = (
                    Text("-").join([symbol] * route.length)
                    if 0 < route.length <= _LONGEST_ROUTE
                    else Text(f"{route.length} x ") + symbol
                )
                start, end = (self.screen.text(each.name) for each in route.ends)
                colour = self.screen.text(route.colour.name if route.colour else "")
                details = self._lines([in_a_phrase(place.values), *map(_named, place.items)])
                table.add_row(self.screen.text(place.name), start, spaces, end, colour, details)
        yield table

    def tiles(self, places: Sequence[Place]) -> Iterator[RenderableType]:
        tiles = [(place, item) for place in places for item in place.items if item.sides]
        sides = [", ".join(f"{heading(side.direction)} {side.shows.name}" for side in tile.sides) for _, tile in tiles]
        lines = zip(tiles, sides, strict=True)
        return self.labelled([(at.name, self.screen.text(f"{tile.name}: {words}")) for (at, tile), words in lines])

    def writing(self, places: Sequence[Place]) -> Iterator[RenderableType]:
        """What is printed on the spaces, with those that read alike together. A long list waits for `look`."""
        spaces: dict[str, list[str]] = {}
        for place in (place for place in places if place.writing):
            spaces.setdefault(place.writing, []).append(place.name)
        is_shown = self.in_full or sum(map(len, spaces.values())) <= _MOST_WRITTEN_SPACES
        lines = [(", ".join(names), self.screen.text(words)) for words, names in spaces.items()]
        return self.labelled(lines if is_shown else [])

    def pairs(self, values: Iterable[Value]) -> Iterator[RenderableType]:
        return self.labelled([(heading(value.name), self._cell(value)) for value in values if not value.is_empty])

    def labelled(self, lines: Sequence[tuple[str, Text]]) -> Iterator[RenderableType]:
        if lines:
            table = self._table(["", ""])
            table.show_header = False
            for label, words in lines:
                table.add_row(self.screen.text(label, "dim"), words)
            yield table

    def _table(self, headings: Iterable[str]) -> Table:
        table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False)
        for words in headings:
            table.add_column(self.screen.text(words), overflow="fold")
        return table

    def _cell(self, value: Value) -> Text:
        words = value.words
        return self.screen.text(words if self.in_full else shorten(words, _LONGEST_VALUE, placeholder=" ..."))

    def _lines(self, lines: Iterable[str]) -> Text:
        return self.screen.text("\n".join(filter(None, lines)))


def _named(item: Item) -> str:
    return f"{item.name} ({details})" if (details := in_a_phrase(item.values)) else item.name


def _filled(rows: Sequence[Sequence[Value]]) -> list[str]:
    """The names of the fields that hold something in any row."""
    wanted = {value.name for values in rows for value in values if not value.is_empty}
    return [*dict.fromkeys(value.name for values in rows for value in values if value.name in wanted)]
