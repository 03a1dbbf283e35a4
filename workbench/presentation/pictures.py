"""A game's picture and font files. They are read as source files, which keeps them inside the folder of the rules."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from ..compiler.diagnostics import CompileError, Span, error
from ..compiler.sources import SourceFiles, composed
from ..words import loosely
from . import photographs
from .scratch import folder_holding

MOST_PICTURES = 10_000
# A small file can hold a vast picture of one colour. Phones take up to 200 megapixels, as JPEG, which can be
# decoded at an eighth of its size.
MOST_PIXELS = {"jpg": 210_000_000, "png": 64_000_000}
# What is kept of a picture, by its use. A board's is enough for A3 at 360 dots an inch.
BOARD_PIXELS, COVER_PIXELS, CARD_PIXELS, ICON_PIXELS = 25_000_000, 9_000_000, 4_000_000, 1_000_000
_SCREEN_PIXELS = 600_000
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
# These cannot be printed. They are looked for all the same, so that a card never loses its art in silence.
_OTHER_PICTURES = (".avif", ".bmp", ".gif", ".heic", ".tif", ".tiff", ".webp")
MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}

_BLANK = b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
_SHOWS_A_FILE = {"image", "feImage", "use"}
_DECODE = "#context for name in json(bytes(sys.inputs.names)) { let _ = measure(image(name)) }"  # for typst


class _Place(NamedTuple):
    source: str  # its name among the source files
    written: str
    span: Span | None


class Album:
    """Pictures under names made from their contents, so that a card changes exactly when its picture does.

    The few that a look names are held in `files`. The art of each card is only referred to, and is read when it is
    drawn, since a deck's photographs may not all fit in memory.
    """

    def __init__(self, sources: SourceFiles) -> None:
        self._sources = sources
        self._places: dict[str, _Place] = {}
        self._folders: dict[str, dict[str, str]] = {}
        self.names: dict[str, str] = {}  # of every file that was read, by its name among the source files
        self.files: dict[str, bytes] = {}
        self.fonts: dict[str, bytes] = {}

    @property
    def is_a_copy(self) -> bool:
        """Of a saved game, which holds no pictures, or of a table's rules, whose pictures were checked when read."""
        return not self._sources.folders

    def add(self, relative: str, span: Span, most_pixels: int = CARD_PIXELS) -> str:
        return self.hold(self._sources.beside(span.source.name, relative, span), relative, span, most_pixels)

    def hold(self, source: str, written: str, span: Span, most_pixels: int) -> str:
        return self.keep(self.refer(source, written, span), most_pixels)

    def keep(self, name: str, most_pixels: int = CARD_PIXELS) -> str:
        self.files[name] = max(self.files.get(name, b""), self._within(name, most_pixels), key=len)
        return name

    def refer(self, source: str, written: str, span: Span) -> str:
        if source not in self.names:
            if len(self._places) >= MOST_PICTURES:
                raise error(f"a game may have at most {MOST_PICTURES:,} pictures", span)
            content = self._read(source, span)
            name = self.names[source] = f"{_digest(content)}.{_format(content, written, span)}"
            self._places[name] = _Place(source, written, span)
        return self.names[source]

    def add_font(self, relative: str, span: Span) -> str:
        source = self._sources.beside(span.source.name, relative, span)
        name = self.names[source] = self._hold_font(self._read(source, span), _Place(source, relative, span))
        return name

    def add_font_file(self, path: Path) -> str:
        """One that the person at the printer names, which may lie anywhere."""
        content = SourceFiles({"": path.resolve().parent}).read(path.resolve().name)
        return self._hold_font(content, _Place(path.name, str(path), None))

    def _hold_font(self, content: bytes, place: _Place) -> str:
        _, written, span = place
        if not self.is_a_copy and not content.startswith(_FONT_STARTS):
            raise error(f"{written} is not a TrueType or OpenType font", span, "use its .ttf or .otf file")
        self.fonts[name := f"{_digest(content)}.ttf"] = content
        self._places[name] = place
        return name

    def origin(self, name: str) -> tuple[str, Span | None]:
        """What the designer calls a file, and where."""
        return self._places[name][1:]

    def has(self, name: str) -> bool:
        return name in self._places

    def content(self, name: str) -> bytes:
        place = self._places[name]
        return self.files.get(name) or self.fonts.get(name) or self._read(place.source, place.span)

    def for_screens(self, name: str) -> bytes:
        return self.files.get(name) or self.fonts.get(name) or self._within(name, _SCREEN_PIXELS)

    def copied(self) -> dict[str, bytes]:
        """What a copy of the rules needs, by each file's name among the source files."""
        return {source: self.for_screens(name) for source, name in self.names.items()}

    def for_box(self, name: str, width: float, height: float, *, is_cropped: bool, dpi: float) -> bytes:
        try:
            return photographs.for_box(self.content(name), width, height, is_cropped=is_cropped, dpi=dpi)
        except OSError:
            raise _damaged(*self.origin(name)) from None

    def folder(self, relative: str, span: Span) -> dict[str, str]:
        """The pictures in a folder beside the file of `span`: each one's source, by both `keys_of` its name."""
        folder = self._sources.beside(span.source.name, posixpath.join(relative, "*"), span).removesuffix("*")
        if folder not in self._folders:
            sources = sorted(self._sources_in(folder))
            pictures = [
                (keys_of(name.rpartition(".")[0]), source)
                for suffixes in (_OTHER_PICTURES, PICTURE_SUFFIXES)  # The later of two with one name wins.
                for source in sources
                if (name := posixpath.basename(source)).casefold().endswith(suffixes) and name[0] != "."
            ]
            by_loose_name = {loose: source for (_, loose), source in pictures}
            self._folders[folder] = by_loose_name | {exact: source for (exact, _), source in pictures}
        return self._folders[folder]

    def _sources_in(self, folder: str) -> list[str]:
        """`Art` will do for `art` on every system, as it does on Windows and macOS."""
        if path := self._sources.path(folder):
            with suppress(OSError, StopIteration):
                if not path.is_dir():
                    path = next(each for each in path.parent.iterdir() if each.name.casefold() == path.name.casefold())
                    folder = posixpath.join(posixpath.dirname(folder.rstrip("/")), path.name, "")
                names = [folder + file.name for file in path.iterdir()]
                self._sources.looked_at.update([folder] if folder else [])
                return names
        wanted = folder.rstrip("/").casefold()
        return [name for name in self._sources.files if posixpath.dirname(name).casefold() == wanted]

    def exactly(self, relative: str, span: Span) -> str | None:
        source = self._sources.beside(span.source.name, relative, span)
        with suppress(OSError):  # A sentence may be too long to be a file's name.
            return source if self._sources.has(source) else None
        return None

    def _within(self, name: str, most_pixels: int) -> bytes:
        source, written, span = self._places[name]
        try:
            return photographs.within(self._read(source, span), most_pixels)
        except OSError:
            raise _damaged(written, span) from None

    def _read(self, source: str, span: Span | None) -> bytes:
        if self.is_a_copy:
            return self._sources.files.get(source, _BLANK)
        self._sources.looked_at.add(source)
        # Read apart: pictures neither count among the rules files nor go into saved games.
        return SourceFiles(self._sources.folders, unsaved=self._sources.unsaved).read(source, span)

    def check(self, names: Iterable[str] | None = None) -> None:
        """Finds a damaged picture, and says which line named it. By default, among those that are held."""
        pictures = [name for name in (self.files if names is None else names) if self.has(name)]
        if not self.is_a_copy and pictures and not self._opens(*pictures):
            raise _damaged(*next(self.origin(name) for name in pictures if not self._opens(name)))

    def _opens(self, *names: str) -> bool:
        import typst

        pictures = ((name, self.content(name)) for name in names)
        with folder_holding(chain(pictures, [("main.typ", _DECODE.encode())])) as folder:
            try:
                typst.compile(folder / "main.typ", ignore_system_fonts=True, sys_inputs={"names": json.dumps(names)})
            except typst.TypstError:
                return False
        return True


def keys_of(name: str) -> tuple[str, str]:
    """What to look a picture up by, the closer match first. Only that one tells `+1.png` from `-1.png`."""
    return composed(name).casefold().replace("_", " "), loosely(name)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _format(content: bytes, relative: str, span: Span) -> str:
    if kind := photographs.raster_format(content):
        width, height = photographs.pixel_size(content)
        if width * height > MOST_PIXELS[kind]:
            title = (
                f"{relative} is {width:,} by {height:,} pixels; such a picture may have {MOST_PIXELS[kind]:,} in all"
            )
            raise error(title, span, "save it again, smaller")
        return kind
    if b"<svg" not in content:
        raise error(f"{relative} is not a PNG, JPEG or SVG picture", span, "save it again as one of those")
    _check_links(content, relative, span)
    return "svg"


def _check_links(svg: bytes, relative: str, span: Span) -> None:
    try:
        elements = ElementTree.fromstring(svg).iter()
    except (ElementTree.ParseError, LookupError, ValueError):  # The last two are for an unknown encoding.
        raise _damaged(relative, span) from None
    for element in (element for element in elements if _unqualified(element.tag) in _SHOWS_A_FILE):
        links = [link for key, link in element.items() if _unqualified(key) == "href"]
        if not all(link.startswith(("#", "data:")) for link in links):
            raise error(f"{relative} links to another file", span, "save it with its images embedded")


def _unqualified(name: str) -> str:
    return name.rpartition("}")[2]


def _damaged(relative: str, span: Span | None) -> CompileError:
    return error(f"the picture {relative} is damaged", span, "open it and save it again")
