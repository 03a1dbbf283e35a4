"""What typst needs to draw some faces: their data, and only the files that they use."""

from __future__ import annotations

from typing import Any

import msgspec
from msgspec.structs import replace

from ...compiler.diagnostics import CompileError
from ...compiler.marked import MarkedText, plain
from ...presentation.faces import Box, Emblem, Face, Image, Picture, Run, Words
from ...presentation.looks.icons import icon_svg
from ...presentation.looks.layout import Rectangle, Size
from ...presentation.photographs import raster_format
from ...presentation.pictures import Album
from ..marks import links_of
from .fonts import Typefaces

_AT_THE_EDGE = 0.01  # millimetres


class _LinkedRun(Run, frozen=True):
    links: tuple[tuple[int, str], ...] = ()


class Material:
    """Typeset inside `with`, so that a failure which is due to a damaged picture names that picture."""

    def __init__(self, album: Album, typefaces: Typefaces, bleed: float, dpi: float) -> None:
        self._album, self._typefaces, self._bleed, self._dpi = album, typefaces, bleed, dpi
        self._scaled: dict[tuple[str, str], Image] = {}
        self.files: dict[str, bytes] = {}

    def __enter__(self) -> Material:
        return self

    def __exit__(self, _: object, failure: BaseException | None, __: object) -> None:
        if isinstance(failure, CompileError):
            self._album.check({*self.files, *(name for name, _ in self._scaled)} - self._album.fonts.keys())

    def face(self, face: Face) -> Any:
        boxes = (self._box(part, face.size) for box in face.boxes for part in self._parts(box, face.size))
        return msgspec.to_builtins(replace(face, boxes=tuple(boxes)), enc_hook=plain)

    def _parts(self, box: Box, size: Size) -> list[Box]:
        """A box of words at the card's edge becomes two: its fill runs into the bleed, and its words stay put."""
        if isinstance(box.content, Words) and (box.fill or box.border) and self._bled(box.place, size) != box.place:
            return [replace(box, content=None), replace(box, fill="", border="")]
        return [box]

    def words(self, words: Words) -> Any:
        return msgspec.to_builtins(self._words(words), enc_hook=plain)

    def _box(self, box: Box, size: Size) -> Box:
        place = self._bled(box.place, size)
        match content := box.content:
            case Words():
                return replace(box, content=self._words(content))
            case Picture(image=image):
                place = place if content.is_cropped else box.place
                sides = (place.height, place.width) if box.turn in (90, 270) else (place.width, place.height)
                content = replace(content, image=self._for_box(image, *sides, is_cropped=content.is_cropped))
            case Emblem(image=Image() as image):
                content = replace(content, image=self._whole(image))
        return replace(box, place=place, content=content)

    def _bled(self, place: Rectangle, size: Size) -> Rectangle:
        """Each side that lies on the card's edge moves out to the edge of the bleed."""
        edges, ways = (0, 0, *size), (-1, -1, 1, 1)
        sides = zip(place, edges, ways, strict=True)
        return Rectangle(*(side + way * self._bleed * (abs(side - edge) < _AT_THE_EDGE) for side, edge, way in sides))

    def _words(self, words: Words) -> Words:
        self.files |= self._typefaces.files(words.fonts)
        paragraphs = tuple(replace(each, runs=tuple(map(self._run, each.runs))) for each in words.paragraphs)
        return replace(words, paragraphs=paragraphs, fonts=self._typefaces.families(words.fonts))

    def _run(self, run: Run) -> Run:
        if isinstance(run.text, MarkedText):
            return _LinkedRun(run.text, None, run.bold, run.italic, tuple(links_of(run.text)))
        return replace(run, icon=run.icon and self._whole(run.icon))

    def _whole(self, image: Image) -> Image:
        name = f"{image.file}-{image.tint[1:]}.svg" if image.tint else image.file
        if name not in self.files:
            self.files[name] = icon_svg(image.file, image.tint) if image.tint else self._album.content(name)
        return Image(name)

    def _for_box(self, image: Image, width: float, height: float, *, is_cropped: bool) -> Image:
        if image.tint or image.file.endswith(".svg"):
            return self._whole(image)
        key = image.file, f"{width:.1f}x{height:.1f}{'c' * is_cropped}"
        if key not in self._scaled:
            content = self._album.for_box(image.file, width, height, is_cropped=is_cropped, dpi=self._dpi)
            self.files[name := f"{'-'.join(key)}.{raster_format(content)}"] = content
            self._scaled[key] = Image(name)
        return self._scaled[key]
