"""The files that a game is made of. This is the only module of the compiler that reads rules from disk."""

from __future__ import annotations

import os
import posixpath
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from . import limits
from .diagnostics import Source, Span, did_you_mean, error, past_limit

LIBRARY = "<library>/"
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods", ".fods")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
# How the files of a word processor begin: RTF, then DOCX, ODT and Pages, then DOC.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_ASCII = re.compile(r".?[^\0-\x7f]{1,1000}")
_UNUSUAL_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")

# What an editor holds in place of files on disk.
Unsaved = Mapping[Path, bytes]


@dataclass(frozen=True)
class Request:
    """What to compile. Files go by their names on a `SourceFiles`."""

    game: str
    variants: Mapping[str, str] = field(default_factory=dict)  # each variant's name, and its file
    settings: Mapping[str, str] = field(default_factory=dict)  # values as they are written in the language
    # Files of examples. With None, the examples inside other files are left out too.
    examples: tuple[str, ...] | None = None
    probed: bool = False  # with a playtest's counters woven in


@dataclass(frozen=True)
class SheetReading:
    """How a table took its rows from a spreadsheet, for tools that show or edit that file."""

    file: str
    rows: Sequence[Sequence[str]]
    heading: int  # the row that holds the headings
    columns: Mapping[str, int]  # by their names in the rules
    cards: Mapping[str, Sequence[int]]  # the rows of each, by its name in the rules
    separator: str  # empty unless it is a text file with one
    encoding: str  # empty unless it is a text file that is not Unicode
    further_text: Sequence[int]  # the columns whose words follow those of `text`


class SourceFiles:
    """Files by names that are the same on every machine. It keeps what it has read, for saved games.

    `folders` maps a prefix of names to a folder: "" is the game's own. A saved game has `files` and no folders.
    """

    def __init__(
        self, folders: Mapping[str, Path], files: Mapping[str, bytes] | None = None, unsaved: Unsaved | None = None
    ) -> None:
        self.folders = dict(folders)
        self.files = dict(files or {})
        self.unsaved = unsaved or {}
        self.mappings: list[str] = []  # for each spreadsheet that was compiled, which heading was taken for what
        self.readings: dict[tuple[str, int], SheetReading] = {}  # by the file and line that name the spreadsheet
        self.looked_at: set[str] = set()  # pictures, fonts and their folders, which are not kept
        self._text_sizes: dict[str, int] = {}

    def beside(self, name: str, relative: str, span: Span) -> str:
        """The name of a file that the file `name` refers to."""
        prefix = self._prefix(name)
        inner = posixpath.join(posixpath.dirname(name[len(prefix) :]), relative.replace("\\", "/"))
        inner = posixpath.normpath(inner)
        if inner.startswith(("/", "../")) or inner == ".." or "\0" in inner or self._prefix(inner):
            raise _outside(relative, span)
        return prefix + inner

    def path(self, name: str) -> Path | None:
        prefix = self._prefix(name)
        return self.folders[prefix] / name[len(prefix) :] if prefix in self.folders else None

    def shown_as(self, name: str) -> str:
        path = self.path(name)
        if path is None or name.startswith(LIBRARY):
            return name
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)

    def has(self, name: str) -> bool:
        path = self.path(name)
        return name in self.files or (path is not None and path.is_file())

    def read(self, name: str, span: Span | None = None) -> bytes:
        if name not in self.files:
            if len(self.files) >= limits.FILES:
                raise past_limit(f"a game may have at most {limits.FILES} files", span)
            self.files[name] = self._read_from_disk(name, span)
        if len(self.files[name]) > most_bytes(name):
            raise error(f"{self.shown_as(name)} is over the limit of {most_bytes(name):,} bytes", span)
        return self.files[name]

    def is_current(self) -> bool:
        """Whether each file read so far is still the same on disk."""
        try:
            return all((path := self.path(name)) and path.read_bytes() == was for name, was in self.files.items())
        except OSError:
            return False

    def digests(self) -> dict[str, str]:
        """A fingerprint of each file read so far. A checkout with Windows line ends has the same ones."""
        return {name: sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16] for name, data in self.files.items()}

    def source(self, name: str, span: Span | None = None) -> Source:
        data = self.read(name, span)
        self._check_total(name, span)
        if data.startswith(_DOCUMENTS):
            title = f"{self.shown_as(name)} is a formatted document, not plain text"
            raise error(title, span, "save it again as plain text, with the encoding UTF-8")
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as failure:
            line = data.count(b"\n", 0, failure.start) + 1
            title = f"{self.shown_as(name)} is not UTF-8 text (see line {line})"
            raise error(title, span, "save it again with the encoding UTF-8") from None
        source = Source(name, normalised(text), self.shown_as(name))
        _check_lines(source)
        return source

    def _check_total(self, name: str, span: Span | None) -> None:
        self._text_sizes[name] = len(self.files[name])
        if sum(self._text_sizes.values()) > limits.RULES_BYTES:
            title = f"with {self.shown_as(name)}, the rules are over the limit of {limits.RULES_BYTES:,} bytes"
            raise past_limit(title, span)

    @staticmethod
    def _prefix(name: str) -> str:
        """Folders other than the game's own are written `<label>/`."""
        return name[: name.find(">/") + 2] if name.startswith("<") and ">/" in name else ""

    def _read_from_disk(self, name: str, span: Span | None) -> bytes:
        path = self.path(name)
        if path is None:
            raise error(f"the file {name} is missing", span)
        if path in self.unsaved:
            return self.unsaved[path]
        try:
            # The path that is checked is the one that is opened: the system may follow a link where Python gave up.
            folder, path = _real(self.folders[self._prefix(name)]), _real(path)
            if not path.is_relative_to(folder):
                raise _outside(name, span)
            # A file that was sent alone may be saved in the home folder, beside `.ssh`.
            if span and any(part.startswith(".") for part in path.relative_to(folder).parts):
                raise error(f"{name} is hidden, so rules cannot read it", span, "take the `.` off its name")
            if not path.is_file():
                neighbours = [neighbour.name for neighbour in path.parent.glob("*")]
                raise error(f"there is no file {self.shown_as(name)}", span, did_you_mean(path.name, neighbours))
            with path.open("rb") as file:
                return file.read(most_bytes(name) + 1)
        except OSError as failure:
            raise error(f"cannot read {self.shown_as(name)}: {failure.strerror}", span) from None


def normalised(text: str) -> str:
    """The same text, whichever editor or word processor it was typed in."""
    return composed(_UNUSUAL_SPACE.sub(" ", re.sub(r"\r\n?", "\n", text))).expandtabs(4)


def composed(text: str) -> str:
    """Joins accents to their letters, piece by piece, because ordering a run of accents takes quadratic time."""
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def lies_in(folder: Path, path: Path) -> bool:
    """Whether the path is still inside the folder once symbolic links are followed."""
    return _real(path).is_relative_to(_real(folder))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `Path.resolve` fails on a link that leads to itself.


def _check_lines(source: Source) -> None:
    if len(source.lines) > limits.LINES + 1:  # The last is empty.
        title = f"this file is over the limit of {limits.LINES:,} lines"
        raise error(title, Span(source, limits.LINES + 1), "split it")
    for number, line in enumerate(source.lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            title = f"this line is over the limit of {limits.LINE_CHARACTERS:,} characters"
            raise error(title, Span(source, number), "break it inside brackets")


def most_bytes(name: str) -> int:
    if name.casefold().endswith((".png", ".jpg", ".jpeg", *FONT_SUFFIXES)):
        return limits.PICTURE_BYTES
    return limits.SHEET_BYTES if name.casefold().endswith(SHEET_SUFFIXES) else limits.FILE_BYTES


def _outside(name: str, span: Span | None) -> Exception:
    return error(f"{name} is outside the folder of these rules", span, "move the file into the folder")


def is_library(span: Span) -> bool:
    return span.source.name.startswith(LIBRARY)
