"""What the readers of XLSX and OpenDocument share: streaming XML, and filling tabs within the limits.

The readers are our own, because a card needs what libraries of values drop: struck-out words, hidden rows, and formulas
with no value. A repeated cell must also be counted before it is written out, or two kilobytes could fill all memory.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar
from xml.parsers import expat

from ..diagnostics import Span, error
from ..tables import letters
from .contents import Content
from .tabs import CELLS, TABS, UNPACKED_BYTES, Tab

SMALLER = "save the cards as a file of their own"
Attributes = dict[str, str]
_Item = TypeVar("_Item")
_EMPTY = Content("")


class Book:
    """The tabs of a workbook. Cells go into the one that was added last."""

    def __init__(self, blank: Tab, mention: Span | None) -> None:
        self.tabs: list[Tab] = []
        self._blank, self._mention = blank, mention
        self._earlier_cells = self._width = self._characters = 0

    def add_tab(self, title: str, *, is_hidden: bool) -> Tab:
        if len(self.tabs) == TABS:
            raise error(f"{self._blank} has more than the limit of {TABS} tabs", self._mention, SMALLER)
        self._earlier_cells += len(self.tabs[-1].rows) * self._width if self.tabs else 0
        self._width = 0
        tab = replace(self._blank, title=title, is_hidden=is_hidden, rows=[], details={}, hidden=set(), merged=set())
        self.tabs.append(tab)
        return tab

    def count_characters(self, count: int) -> None:
        self._characters += count
        if self._characters > UNPACKED_BYTES:
            title = f"{self._blank} holds more than the limit of {UNPACKED_BYTES:,} characters"
            raise error(title, self._mention, SMALLER)

    def fill(self, rows: range, columns: range, content: Content) -> None:
        tab = self.tabs[-1]
        height, self._width = max(len(tab.rows), rows.stop), max(self._width, columns.stop)
        if self._earlier_cells + height * self._width > CELLS:
            corner = f"{letters(min(self._width, CELLS) - 1)}{height}"
            title = f"{tab} reaches as far as {corner}; a workbook may span {CELLS:,} cells"
            raise error(title, self._mention, "clear any stray cells far from the rest")
        self.count_characters(len(content.shown) * len(rows) * len(columns))
        tab.rows.extend([] for _ in range(len(tab.rows), height))
        for row in rows:
            _put(tab.rows[row], columns, content.shown, "")
            _put(tab.details.setdefault(row, []), columns, content, _EMPTY)


class XmlReader:
    """Streams XML to its methods. Names lose their prefixes, which differ from one program to the next."""

    path: list[str]  # the tags around the current one

    def read(self, data: bytes) -> None:
        """Raises `ExpatError`, `LookupError` or `ValueError` if the file is damaged."""
        self.path = [""]
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self.text
        parser.EntityDeclHandler = _refuse_entity
        parser.Parse(data, True)

    def start(self, tag: str, attributes: Attributes) -> None: ...

    def text(self, text: str) -> None: ...

    def end(self, tag: str) -> None: ...

    def _start(self, name: str, attributes: Attributes) -> None:
        tag = name.rpartition(":")[2]
        self.start(tag, {key.rpartition(":")[2]: value for key, value in attributes.items()})
        self.path.append(tag)

    def _end(self, _: str) -> None:
        self.end(self.path.pop())


def count(value: str | int, least: int = 1) -> int:
    if not least <= (number := int(value)) < 2**31:
        raise ValueError(f"{number} is not a count")
    return number


def _put(cells: list[_Item], columns: range, item: _Item, empty: _Item) -> None:
    cells += [empty] * (columns.start - len(cells))
    cells[columns.start : columns.stop] = [item] * len(columns)


def _refuse_entity(*_: object) -> None:
    raise ValueError("it declares an XML entity")
