"""A grid of text, and how a message points into it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..diagnostics import Source, Span
from ..sources import composed
from ..syntax.nodes import Cell
from ..tables import letters
from .contents import Content

ROWS = 10_000
TABS = 200
# Filled or not, in the rectangles that hold the contents of a file's tabs.
CELLS = 5_000_000
# A workbook's XML once it is unzipped, and its text once repeated cells are written out.
UNPACKED_BYTES = 40_000_000

_INVISIBLE = re.compile("[\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}]")
_LINE_END = re.compile(r"\r\n?|\v")


@dataclass(frozen=True, eq=False)
class CellSource(Source):
    """One cell is a text of its own, so whichever pass finds a fault in it names the tab, the cell and the card."""

    sheet: str  # its file's name
    row: int | None  # counted from 1; None in a workbook, which has no lines
    cell: tuple[int, int] = (0, 0)  # its row and column, from 0

    @property
    def file(self) -> str:
        return self.sheet

    def place(self, line: int, column: int) -> str:
        return self.shown_as


@dataclass(frozen=True)
class Tab:
    file: str  # its name among the source files
    shown_as: str
    title: str  # a text file's one tab has none
    rows: list[list[str]]
    is_hidden: bool = False
    fault: str = ""  # why the row after the last could not be read
    encoding: str = ""  # of a text file that is not Unicode
    separator: str = ""  # of a text file that has one
    details: dict[int, list[Content]] = field(default_factory=dict)  # a workbook's cells, by row
    hidden: set[int] = field(default_factory=set)  # rows
    merged: set[tuple[int, int]] = field(default_factory=set)  # cells that reach over the rows below

    def __str__(self) -> str:
        return self.shown_as + self._tab

    @property
    def _tab(self) -> str:
        return f', tab "{self.title}"' if self.title else ""

    def text(self, row: int, column: int) -> str:
        return _tidied(self.rows[row][column]) if column < len(self.rows[row]) else ""

    def content(self, row: int, column: int) -> Content:
        cells = self.details.get(row, ())
        return cells[column] if column < len(cells) else Content(self.text(row, column))

    def cell(self, row: int, column: int, card: str = "", text: str = "") -> Cell:
        """`text` stands in for what the cell shows."""
        text = _tidied(text) or self.text(row, column)
        place = f"{self._tab}, cell {letters(column)}{row + 1}" + (f" ({card[:60]})" if card else "")
        if not place.isprintable():
            place = "".join(character if character.isprintable() else "?" for character in place)
        source = CellSource(
            self.file + place, text, self.shown_as + place, self.file, None if self.title else row + 1, (row, column)
        )
        return Cell(Span(source, width=len(text)), text)


def _tidied(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    return _LINE_END.sub("\n", _INVISIBLE.sub("", composed(text))).strip()
