"""Cards for those who manufacture them: an image for each face, or a PDF for each deck."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO, StringIO
from typing import NamedTuple

from ...compiler.diagnostics import error, listing
from ...compiler.markup import unmarked
from ...presentation.faces import Face, Words
from ...presentation.looks.decks import Deck
from ...presentation.looks.hints import Size
from ...presentation.photographs import DOTS_PER_INCH, with_resolution
from ...words import without_formula
from ..faces import CardFaces, Key
from ..options import Options
from ..stamp import Stamp
from ..typesetting import bound, typeset

_PIXEL = 25.4 / DOTS_PER_INCH
_EIGHTH = 25.4 / 8
_SHOP_BLEED = 3  # millimetres, unless another is asked for
_NEAR_ENOUGH = 2.5  # millimetres between a card's size and a maker's
_PAGES_AT_ONCE = 60


class _Maker(NamedTuple):
    title: str
    bleed: float
    clear: float  # the margin inside the cut in which no words may lie
    sizes: dict[str, Size]  # in inches


_SIZES = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "tarot": (2.75, 4.75), "mini": (1.75, 2.5)}
_MAKERS = {
    "gamecrafter": _Maker("The Game Crafter", _EIGHTH, _EIGHTH, _SIZES),
    "makeplayingcards": _Maker("MakePlayingCards", 36 * _PIXEL, 36 * _PIXEL, _SIZES),
}


class _Cut(NamedTuple):
    """A deck's faces as they are made. They may be a little smaller than the card, with more bleed to make up."""

    sides: dict[Key, tuple[Face, Face]]
    margin: float  # between a face and the edge of its image
    bleed: float


def card_images(decks: list[Deck], faces: CardFaces, options: Options) -> Iterator[tuple[str, bytes]]:
    """An image for each distinct face, and a list of the cards that says which go together and how many."""
    rows = [("deck", "card", "copies", "front", "back")]
    for deck in decks:
        cut, names = _cut(deck, faces, options, options.bleed), dict[Face, str]()
        has_one_back = len({back for _, back in cut.sides.values()}) == 1
        for number, card in enumerate(deck.cards, 1):
            front, back = cut.sides[deck.name, card.name]
            title = unmarked(card.title)
            stem = "-".join(filter(None, [deck.name, f"{number:03}", re.sub(r"\W+", "_", title)[:40].strip("_")]))
            names.setdefault(front, f"{stem}.png")
            names.setdefault(back, f"{deck.name if has_one_back else stem}-back.png")
            rows.append((deck.name, without_formula(title), str(card.copies), names[front], names[back]))
        for name, image in zip(names.values(), faces.images([*names], "png", bleed=cut.margin), strict=True):
            yield f"images/{name}", with_resolution(image)
    csv.writer(table := StringIO()).writerows(rows)
    yield from [("images/cards.csv", table.getvalue().encode("utf-8-sig"))] if decks else []


def shop_pdfs(decks: list[Deck], faces: CardFaces, stamp: Stamp, options: Options) -> Iterator[tuple[str, bytes]]:
    """A page for each side of each copy."""
    for deck in decks:
        cut = _cut(deck, faces, options, options.bleed or _SHOP_BLEED)
        pages = [
            face
            for card in deck.cards
            for _ in range(card.copies)
            for face in cut.sides[deck.name, card.name][: 2 if options.backs else 1]
        ]
        yield f"shop/{deck.name}.pdf", _with_boxes(bound(_in_parts(pages, faces, cut.margin, stamp)), cut.bleed)


def _in_parts(pages: list[Face], faces: CardFaces, margin: float, stamp: Stamp) -> Iterator[bytes]:
    for start in range(0, len(pages), _PAGES_AT_ONCE):
        with faces.material(margin) as material:
            data = {"faces": [*map(material.face, pages[start : start + _PAGES_AT_ONCE])], "bleed": margin}
            yield typeset("faces.typ", data | {"title": str(stamp)}, material.files, faces.report)


def _cut(deck: Deck, faces: CardFaces, options: Options, bleed: float) -> _Cut:
    if not options.maker:
        return _Cut(faces.sides([deck]), bleed, bleed)
    maker = _MAKERS[options.maker]
    width, height = _product(deck, maker)
    nearest = min(_margin(face) for card in deck.cards for face in faces.unfitted((deck.name, card.name)))
    # A smaller face has smaller margins too, which the 0.9 allows for.
    inset = max(0, maker.clear - 0.9 * nearest)
    smaller = replace(deck, size=(width - 2 * inset, height - 2 * inset))
    return _Cut(faces.of_decks([smaller]).sides([smaller]), maker.bleed + inset, maker.bleed)


def _product(deck: Deck, maker: _Maker) -> Size:
    for short, long in maker.sizes.values():
        for size in ((25.4 * short, 25.4 * long), (25.4 * long, 25.4 * short)):
            if all(abs(theirs - ours) <= _NEAR_ENOUGH for theirs, ours in zip(size, deck.size, strict=True)):
                return size
    title = (
        f"no size that we know from {maker.title} is near the {deck.size[0]:g} x {deck.size[1]:g} mm of {deck.title}"
    )
    raise error(title, None, f"choose --card-size {listing(maker.sizes)}, or give --bleed in place of --maker")


def _margin(face: Face) -> float:
    """Between the card's edge and the nearest words."""
    width, height = face.size
    boxes = [box for box in face.boxes if isinstance(box.content, Words)]
    margins = (min(*box.place[:2], width - box.place.right, height - box.place.bottom) + box.padding for box in boxes)
    return min(margins, default=width)


def _with_boxes(pdf: bytes, bleed: float) -> bytes:
    from pypdf import PdfWriter
    from pypdf.generic import RectangleObject

    writer, points = PdfWriter(clone_from=BytesIO(pdf)), bleed * 72 / 25.4
    for page in writer.pages:
        whole = page.bleedbox = page.mediabox
        page.trimbox = RectangleObject((points, points, whole.right - points, whole.top - points))
    writer.write(file := BytesIO())
    return file.getvalue()
