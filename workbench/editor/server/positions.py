"""Converts between the compiler's places and the editor's.

The compiler counts characters of a text whose tabs are expanded and whose accents are composed. The editor counts
code units, usually of UTF-16, in the text as it was typed.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from pathlib import Path

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from ...compiler.diagnostics import CompileError, Source, Span
from ...compiler.sheets.tabs import CellSource
from ...compiler.sources import SourceFiles, normalised
from .projects import Buffers, source_at

_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"\w+")


class Positions:
    def __init__(self, buffers: Buffers, codec: PositionCodec) -> None:
        self._buffers, self._codec = buffers, codec
        self._typed: dict[Path, list[str]] = {}

    def word_at(self, path: Path, position: lsp.Position) -> Span:
        """The word that the position touches, which may be empty."""
        source = source_at(path, self._buffers)
        line = min(position.line, len(source.lines) - 1)
        typed = self._line(path, line)
        count = bisect_left(range(len(typed)), position.character, key=lambda end: self._units(typed[:end]))
        at = len(normalised(typed[:count]))
        words = (word.span() for word in _WORD.finditer(source.lines[line]))
        start, end = next(((start, end) for start, end in words if start <= at <= end), (at, at))
        return Span(source, line + 1, start + 1, end - start)

    def location(self, span: Span, files: SourceFiles) -> tuple[Path, lsp.Range] | None:
        if (path := files.path(span.source.file)) is None:
            return None
        if isinstance(span.source, CellSource):
            return path, self._of_cell(path, span.source, span.source.row or 0)
        return path, self.range(path, span)

    def range(self, path: Path, span: Span) -> lsp.Range:
        """It ends with the span's first line."""
        start = self._position(path, span.line - 1, span.column - 1)
        return lsp.Range(start, self._position(path, span.line - 1, span.column - 1 + span.width))

    def end_of_line(self, path: Path, line: int) -> lsp.Position:
        return lsp.Position(line, self._units(self._line(path, line)))

    def _position(self, path: Path, line: int, column: int) -> lsp.Position:
        line = max(0, min(line, len(self.lines(path)) - 1))
        typed = self._line(path, line)
        # The last of the prefixes that are this wide, so that an accent stays with its letter.
        count = bisect_left(range(len(typed) + 1), column + 1, key=lambda end: len(normalised(typed[:end]))) - 1
        return lsp.Position(line, self._units(typed[: max(0, count)]))

    def _of_cell(self, path: Path, cell: Source, row: int) -> lsp.Range:
        """A row of a text sheet goes on over the line breaks inside its quotation marks. A workbook has no lines."""
        is_quoted = False
        for number, line in enumerate(self.lines(path) if row else ()):
            row -= not is_quoted
            if row == 0:
                start = max(0, line.find(cell.lines[0]))
                ends = (self._units(line[:end]) for end in (start, start + len(cell.lines[0])))
                return lsp.Range(*(lsp.Position(number, end) for end in ends))
            is_quoted ^= line.count('"') % 2 == 1
        return lsp.Range(lsp.Position(0, 0), lsp.Position(0, 0))

    def lines(self, path: Path) -> list[str]:
        if path not in self._typed:
            try:
                text = self._buffers.get(path, b"").decode() or (
                    SourceFiles({"": path.parent}, unsaved=self._buffers).read(path.name).decode("utf-8-sig", "replace")
                )
            except CompileError:  # It is gone or too large, as the diagnostics tell.
                text = ""
            self._typed[path] = _LINE_END.split(text)
        return self._typed[path]

    def _line(self, path: Path, number: int) -> str:
        return "".join(self.lines(path)[number : number + 1])

    def _units(self, text: str) -> int:
        units: int = self._codec.client_num_units(text)
        return units
