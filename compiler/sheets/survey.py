"""Measures a workbook before calamine reads it.

Calamine fills in the whole rectangle that holds a tab's cells, and writes out each repeat of a cell or a string. A file
of two kilobytes can so ask for all the memory there is, and a failed allocation in Rust ends the process. It also reads
a formula that failed as an empty cell, which would pass for a cost of 0.
"""

from __future__ import annotations

import posixpath
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.parsers import expat

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,7})\$?([0-9]+)")


@dataclass
class Extent:
    rows: int = 0
    columns: int = 0
    characters: int = 0
    shared_strings: list[int] = field(default_factory=list)  # one index for each cell that quotes one
    failures: dict[tuple[int, int], str] = field(default_factory=dict)  # formulas without a value, by row and column

    def reach(self, rows: int, columns: int) -> None:
        self.rows, self.columns = max(self.rows, rows), max(self.columns, columns)


def survey(parts: Mapping[str, bytes]) -> list[tuple[str, Extent]]:
    """Each tab's title and size. Raises `ExpatError`, `LookupError` or `ValueError` if the workbook is damaged."""
    if "content.xml" in parts:
        return _OpenDocument(parts["content.xml"]).tabs
    read = {name.casefold(): _OfficeOpen(data) for name, data in parts.items() if name.endswith((".xml", ".rels"))}
    lengths = [length for part in read.values() for length in part.string_lengths]
    for part in read.values():
        part.extent.characters += sum(lengths[index] for index in part.extent.shared_strings if index < len(lengths))
    tabs = []
    for name, part in read.items():
        folder, file = posixpath.split(name)
        for title, link in part.tabs:
            target = read[posixpath.join(folder, "_rels", f"{file}.rels")].targets[link]
            tabs.append((title, read[posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")].extent))
    return tabs


class _Part(ABC):
    """Streams one XML file. Names lose their prefixes, which differ from one program to the next."""

    def __init__(self, data: bytes) -> None:
        self.row = self.column = 0  # how many are behind us
        self.texts: list[str] = []
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: self.start(
            _local(tag), {_local(name): value for name, value in attributes.items()}
        )
        parser.EndElementHandler = lambda tag: self.end(_local(tag))
        parser.CharacterDataHandler = self.texts.append
        parser.Parse(data, True)

    @abstractmethod
    def start(self, tag: str, attributes: dict[str, str]) -> None: ...

    @abstractmethod
    def end(self, tag: str) -> None: ...


class _OfficeOpen(_Part):
    """Any part of an XLSX: the list of tabs, the links to their files, the shared strings, or a tab."""

    def __init__(self, data: bytes) -> None:
        self.tabs: list[tuple[str, str]] = []
        self.targets: dict[str, str] = {}
        self.string_lengths: list[int] = []
        self.extent = Extent()
        self._type, self._has_formula, self._has_value = "n", False, False
        super().__init__(data)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag:
            case "c":
                self.column += 1
                if "r" in attributes:
                    self._go_to(attributes["r"])
                self._type, self._has_formula, self._has_value = attributes.get("t", "n"), False, False
                self.texts.clear()
            case "row":
                self.row, self.column = _count(attributes.get("r", self.row + 1)), 0
            case "v" | "is":
                self._has_value = True
                self.texts.clear()
            case "si":
                self.texts.clear()
            case "sheet" if "name" in attributes:
                self.tabs.append((attributes["name"], attributes["id"]))
            case "Relationship":
                self.targets[attributes["Id"]] = attributes["Target"].casefold()

    def _go_to(self, reference: str) -> None:
        if found := _REFERENCE.fullmatch(reference):
            digits = reversed([ord(letter) - ord("A") + 1 for letter in found[1].upper()])
            self.row, self.column = int(found[2]), sum(digit * 26**place for place, digit in enumerate(digits))

    def end(self, tag: str) -> None:
        match tag:
            case "si":
                self.string_lengths.append(sum(map(len, self.texts)))
            case "f":
                self._has_formula = True
                self.texts.clear()
            case "c" if self._has_value or self._has_formula:
                self.extent.reach(self.row, self.column)
                value = "".join(self.texts).strip()
                if self._type == "s" and value:
                    self.extent.shared_strings.append(_count(value))
                elif self._type == "e" or (self._has_formula and self._type == "n" and not value):
                    self.extent.failures[self.row - 1, self.column - 1] = value


class _OpenDocument(_Part):
    """The contents of an ODS, where a row, a cell or a space may say how often it is repeated."""

    def __init__(self, data: bytes) -> None:
        self.tabs: list[tuple[str, Extent]] = []
        self._extent = Extent()
        self._rows, self._spaces = 1, 0
        self._cell: dict[str, str] = {}
        super().__init__(data)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag:
            case "table":
                self.row, self._extent = 0, Extent()
                self.tabs.append((attributes.get("name", ""), self._extent))
            case "table-row":
                self.column, self._rows = 0, _count(attributes.get("number-rows-repeated", 1))
            case "table-cell" | "covered-table-cell":
                self._cell, self._spaces = attributes, 0
                self.texts.clear()
            case "s":
                self._spaces += _count(attributes.get("c", 1))

    def end(self, tag: str) -> None:
        if tag == "table-row":
            self.row += self._rows
        elif tag in ("table-cell", "covered-table-cell"):
            cell, text = self._cell, "".join(self.texts).strip()
            repeats = _count(cell.get("number-columns-repeated", 1))
            if text or self._spaces or any("value" in name or name == "formula" for name in cell):
                self._extent.reach(self.row + self._rows, self.column + repeats)
                length = len(text) + self._spaces + sum(len(cell[name]) for name in cell if "value" in name)
                self._extent.characters += length * repeats * self._rows
                # LibreOffice gives a failed formula a second `value-type`, after the standard one.
                if cell.get("value-type") == "error":
                    self._extent.failures[self.row, self.column] = text
            self.column += repeats


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _count(value: str | int) -> int:
    if (number := int(value)) < 0:
        raise ValueError(f"{number} is not a count")
    return number
