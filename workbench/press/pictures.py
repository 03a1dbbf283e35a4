"""A game's picture files. They are read through a shelf, which keeps them inside the folder of the rules."""

from __future__ import annotations

import re
from hashlib import sha256

from ..compiler.diagnostics import CompileError, Span, error
from ..compiler.sources import Shelf

MOST_PICTURES = 500
MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml"}

_LINK_TO_A_FILE = re.compile(rb"""<(?:\w+:)?(?:image|feImage|use)\b[^>]*href\s*=\s*["'](?!#|data:)""")


class Album:
    """Pictures under names made from their contents, so that a card changes exactly when its picture does."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._places: dict[str, tuple[str, Span]] = {}
        self.files: dict[str, bytes] = {}
        self.sources: dict[str, bytes] = {}  # the same, by their names on the shelf

    def add(self, relative: str, span: Span) -> str:
        if len(self.files) >= MOST_PICTURES:
            raise error(f"a game may have at most {MOST_PICTURES} pictures", span)
        # A shelf of its own: pictures neither count among the rules files nor go into saved games.
        source = self._shelf.beside(span.source.name, relative, span)
        content = self.sources[source] = Shelf(self._shelf.folders).read(source, span)
        name = f"{sha256(content).hexdigest()[:16]}.{_format(content, relative, span)}"
        self.files[name] = content
        self._places[name] = (relative, span)
        return name

    def check(self) -> None:
        """Finds a damaged picture now, while it is known which line named it."""
        if self.files and not self._opens(*self.files):
            relative, span = next(place for name, place in self._places.items() if not self._opens(name))
            raise error(f"the picture {relative} is damaged", span, "open it and save it again")

    def _opens(self, *names: str) -> bool:
        from .typesetting import measure

        try:
            measure("pictures.typ", names, {name: self.files[name] for name in names})
        except CompileError:
            return False
        return True


def _format(content: bytes, relative: str, span: Span) -> str:
    if content.startswith(b"\x89PNG"):
        return "png"
    if content.startswith(b"\xff\xd8"):
        return "jpg"
    if b"<svg" not in content:
        raise error(f"{relative} is not a PNG, JPEG or SVG picture", span)
    if _LINK_TO_A_FILE.search(content):
        raise error(f"{relative} links to another file", span, "save it with its images embedded")
    return "svg"
