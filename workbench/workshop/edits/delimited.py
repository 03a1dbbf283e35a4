"""Changes cells and rows of a CSV or TSV file, and leaves each of its other bytes as it was."""

from __future__ import annotations

import codecs
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ...compiler.sheets.delimited import readings
from ...compiler.sheets.tabs import Tab
from ...compiler.sources import SheetReading
from ..values import Declined

_MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"
_LINE_END = re.compile(r"\r\n|\r|\n")


def why_fixed(reading: SheetReading) -> str:
    """Empty for a file that can be changed here."""
    name = posixpath.basename(reading.file)
    return (
        ""
        if reading.separator
        else f"Change {name} in your own spreadsheet program. When you save it, the cards follow."
    )


@dataclass
class SheetChanges:
    """The cells that are to be written in one file, and the rows that are to go."""

    reading: SheetReading
    cells: dict[tuple[int, int], str] = field(default_factory=dict)  # A row or column past the last is a new one.
    dropped: set[int] = field(default_factory=set)
    headings: dict[str, int] = field(default_factory=dict)  # of new columns
    _last: int = 0

    def column(self, table: SheetReading, name: str, title: str = "") -> int:
        """Where a column is, for one of the tables that read this sheet. If the sheet has none, it gains one."""
        if name not in (known := {**table.columns, **self.headings}):
            known[name] = self.headings[name] = max(map(len, self.reading.rows)) + len(self.headings)
            self.cells[self.reading.heading, known[name]] = title or name.replace("_", " ").capitalize()
        return known[name]

    def add_row(self, cells: Mapping[int, str]) -> None:
        """Below the last that holds anything."""
        self._last = (self._last or max(number for number, row in enumerate(self.reading.rows) if row)) + 1
        self.cells |= {(self._last, place): text for place, text in cells.items()}

    def applied_to(self, data: bytes) -> bytes:
        name, codec = posixpath.basename(self.reading.file), self.reading.encoding or _unicode_codec(data)
        try:
            text = data.decode(codec)
            start = len(_MARK) * text.startswith(_MARK)
            changed = self._changed(text[start:])
            if text.encode(codec) == data and self._reads_as_meant(changed):
                return (text[:start] + changed).encode(codec)
        except UnicodeEncodeError as failure:
            character = failure.object[failure.start]
            raise Declined(f"{name} cannot hold “{character}” until you save it as CSV UTF-8.") from None
        except UnicodeDecodeError:
            pass
        raise Declined(f"{name} is written in an unusual way, and cannot be changed here. Save it again as CSV UTF-8.")

    def _changed(self, text: str) -> str:
        separator = self.reading.separator
        rows = _split(text, separator)
        line_end = next((end for _, end in rows if end), "\n")
        width, ends_open = len(rows[self.reading.heading][0]), not rows[-1][1]
        for (number, place), new in sorted(self.cells.items()):
            while number >= len(rows):
                rows[-1] = (rows[-1][0], rows[-1][1] or line_end)
                rows.append(([""], "" if ends_open else line_end))
            cells = rows[number][0]
            cells += [""] * (max(place + 1, width * (cells == [""])) - len(cells))
            cells[place] = _written(new, cells[place], separator)
        return "".join(separator.join(cells) + end for at, (cells, end) in enumerate(rows) if at not in self.dropped)

    def _reads_as_meant(self, text: str) -> bool:
        """The compiler's own reader has the last word on what the file now says."""
        old = {(row, place): cell for row, cells in enumerate(self.reading.rows) for place, cell in enumerate(cells)}
        meant = [cell.strip() for at, cell in sorted((old | self.cells).items()) if at[0] not in self.dropped]
        tabs = (tab for tab in readings(text, Tab("", "", "", [])) if tab.separator == self.reading.separator)
        found = [cell.strip() for tab in tabs for row in tab.rows for cell in row]
        return [*filter(None, found)] == [*filter(None, meant)]


def _unicode_codec(data: bytes) -> str:
    """These three leave a byte order mark in the text, so that it is written back."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2], "utf-8")


def _split(text: str, separator: str) -> list[tuple[list[str], str]]:
    """Each row's cells as they are typed, quotation marks and all, and its line end. `csv` does not tell those."""
    stop = f"{re.escape(separator)}\r\n"
    cell = re.compile(rf' *"(?:[^"]++|"")*+"(?![^{stop}])|[^{stop}]*')
    rows, cells, position = [], [], 0
    while found := cell.match(text, position):
        cells.append(found[0])
        position = found.end() + 1
        if not text.startswith(separator, found.end()):
            end = _LINE_END.match(text, found.end())
            rows.append((cells, end[0] if end else ""))
            if not end or end.end() == len(text):
                break
            cells, position = [], end.end()
    return rows


def _written(text: str, old: str, separator: str) -> str:
    """It keeps the old cell's margin, and its quotation marks if it had any."""
    bare = old.lstrip(" ")
    needs_quotes = bare.startswith('"') or any(character in text for character in f'{separator}"\r\n')
    return old[: len(old) - len(bare)] + ('"' + text.replace('"', '""') + '"' if needs_quotes else text)
