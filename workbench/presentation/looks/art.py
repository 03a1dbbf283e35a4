"""Finds a card's pictures in the designer's folders: by what a column says, or by the card's name."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass

from ...compiler.diagnostics import Span, did_you_mean, error
from ...words import loosely
from ..pictures import ICON_PIXELS, PICTURE_SUFFIXES, Album, keys_of

# Where each is looked for, beside the rules or the spreadsheet.
ART = ("art", "images", "img", "pictures")
BACKS = ("backs",)
ICON_FOLDERS = ("icons",)
_MENTION = re.compile(r"(?<=[:\[])[\w -]{1,40}(?=[:\]])")


@dataclass(frozen=True)
class ArtFinder:
    album: Album
    beside: Span  # any place in the file that the folders lie beside

    def named(self, title: str, folders: Iterable[str]) -> str | None:
        """The picture that is called as the card is, in whatever case and with whatever spaces."""
        source = self._search(title, folders)
        return self.album.refer(source, source, self.beside) if source else None

    def written(self, cell: str, span: Span) -> str | None:
        """The picture that a cell names. It may leave out the folder and the ending."""
        if not cell.strip():
            return None
        if "://" in cell:
            raise error(f"pictures are not fetched from the web: `{cell[:80]}`", span, "save it in the folder `art`")
        folder, file = posixpath.split(cell.strip().strip('"').replace("\\", "/"))
        stem = file.rpartition(".")[0] if file.casefold().endswith(PICTURE_SUFFIXES) else file
        folders = [posixpath.join(each, folder) for each in ("", *ART, *BACKS)]
        exact = (self.album.exactly(posixpath.join(each, file), self.beside) for each in folders)
        if source := next(filter(None, exact), None) or self._search(stem, folders):
            return self.album.refer(source, cell, span)
        if self.album.is_a_copy:
            return None
        sources = (source for each in folders for source in self.album.folder(each, self.beside).values())
        near = [*dict.fromkeys(map(posixpath.basename, sources))]
        advice = "put it in the folder `art`"
        raise error(f"there is no picture `{cell[:80]}`", span, did_you_mean(file, near[:500], advice))

    def icons(self, texts: Iterable[str]) -> dict[str, str]:
        """By `loosely` their names, the folder's icons that a text mentions or is. A whole library may lie there."""
        sources = self._listed(ICON_FOLDERS)
        if not sources:
            return {}
        mentioned = {loosely(word) for text in texts for word in (text[:80], *_MENTION.findall(text))}
        return {
            word: self.album.hold(source, source, self.beside, ICON_PIXELS)
            for word, source in sources.items()
            if word in mentioned
        }

    def _search(self, name: str, folders: Iterable[str]) -> str | None:
        found = (self.album.folder(folder, self.beside).get(key) for folder in folders for key in keys_of(name) if key)
        return next(filter(None, found), None)

    def _listed(self, folders: Iterable[str]) -> dict[str, str]:
        return {word: source for each in folders for word, source in self.album.folder(each, self.beside).items()}
