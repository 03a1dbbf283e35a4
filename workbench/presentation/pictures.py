"""A game's picture files. They are read as source files, which keeps them inside the folder of the rules."""

from __future__ import annotations

import json
import re
import struct
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from ..compiler.diagnostics import CompileError, Span, error
from ..compiler.sources import SourceFiles

MOST_PICTURES = 500
# A small file can hold a vast picture of one colour. This is enough for A3 at 360 dots an inch.
MOST_PIXELS = 25_000_000
MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}

_BLANK = b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
_SHOWS_A_FILE = {"image", "feImage", "use"}
_JPEG_MARKER = re.compile(rb"\xff(?P<code>[\xc0-\xcf\xda-\xfe])(?P<length>..)", re.DOTALL)
_JPEG_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}
_DECODE = "#context for name in json(bytes(sys.inputs.names)) { let _ = measure(image(name)) }"  # for typst


class Album:
    """Pictures under names made from their contents, so that a card changes exactly when its picture does."""

    def __init__(self, sources: SourceFiles) -> None:
        self._sources = sources
        self._places: dict[str, tuple[str, Span]] = {}
        self.files: dict[str, bytes] = {}
        self.sources: dict[str, bytes] = {}  # the same, by their names among the source files

    def add(self, relative: str, span: Span) -> str:
        if len(self.files) >= MOST_PICTURES:
            raise error(f"a game may have at most {MOST_PICTURES} pictures", span)
        source = self._sources.beside(span.source.name, relative, span)
        content = self.sources[source] = self._read(source, span)
        name = f"{sha256(content).hexdigest()[:16]}.{_format(content, relative, span)}"
        self.files[name] = content
        self._places[name] = (relative, span)
        return name

    def _read(self, source: str, span: Span) -> bytes:
        if not self._sources.folders:  # a saved game, which holds no pictures, or the table's copy of the rules
            return self._sources.files.get(source, _BLANK)
        # Read apart: pictures neither count among the rules files nor go into saved games.
        return SourceFiles(self._sources.folders).read(source, span)

    def check(self) -> None:
        """Finds a damaged picture now, while it is known which line named it."""
        if self._sources.folders and self.files and not self._opens(*self.files):
            raise _damaged(*next(place for name, place in self._places.items() if not self._opens(name)))

    def _opens(self, *names: str) -> bool:
        import typst

        with TemporaryDirectory(prefix="rulewright-") as folder:
            for name in names:
                Path(folder, name).write_bytes(self.files[name])
            (main := Path(folder, "main.typ")).write_text(_DECODE)
            try:
                typst.compile(main, ignore_system_fonts=True, sys_inputs={"names": json.dumps(names)})
            except typst.TypstError:
                return False
        return True


def _format(content: bytes, relative: str, span: Span) -> str:
    if content.startswith(b"\x89PNG"):
        _check_pixels(int.from_bytes(content[16:20]), int.from_bytes(content[20:24]), relative, span)
        return "png"
    if content.startswith(b"\xff\xd8"):
        _check_pixels(*_jpeg_size(content), relative, span)
        return "jpg"
    if b"<svg" not in content:
        raise error(f"{relative} is not a PNG, JPEG or SVG picture", span)
    _check_links(content, relative, span)
    return "svg"


def _jpeg_size(content: bytes) -> tuple[int, int]:
    """Steps over each segment before the frame's header, since one may hold a thumbnail with a header of its own."""
    place = 0
    while marker := _JPEG_MARKER.search(content, place):
        if marker["code"][0] in _JPEG_FRAMES:
            height, width = struct.unpack(">xHH", content[marker.end() : marker.end() + 5].ljust(5, b"\0"))
            return width, height
        place = marker.start("length") + int.from_bytes(marker["length"])
    return 0, 0


def _check_pixels(width: int, height: int, relative: str, span: Span) -> None:
    if width * height > MOST_PIXELS:
        title = f"{relative} is {width:,} by {height:,} pixels; a picture may have {MOST_PIXELS:,} in all"
        raise error(title, span, "save it again, smaller")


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


def _damaged(relative: str, span: Span) -> CompileError:
    return error(f"the picture {relative} is damaged", span, "open it and save it again")
