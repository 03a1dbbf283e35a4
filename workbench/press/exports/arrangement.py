"""What lies where on a virtual table, in millimetres from its top left corner. Each format only writes this down."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

from ...presentation.looks.hints import Size
from ..faces import CardFaces, Key
from ..typesetting import typeset_images

_GAP = 14
_WIDE = 1.7  # a table's width, as a multiple of its depth
_PIXELS_AT_ONCE = 12_000_000  # The typesetter holds all the pages of one run, uncompressed.


class Page(NamedTuple):
    """An SVG drawing, or a page of a PDF file."""

    content: bytes
    number: int = 0  # from 1, in a PDF


class Flat(NamedTuple):
    """A board, mat, tile or token."""

    title: str
    front: Page
    size: Size
    back: Page | None = None
    is_round: bool = False


@dataclass(frozen=True, kw_only=True)
class Placed:
    title: str
    size: Size
    centre: tuple[float, float] = (0, 0)


@dataclass(frozen=True, kw_only=True)
class Single(Placed):
    flat: Flat
    turn: float = 0  # degrees clockwise
    is_fixed: bool = False  # a board or a mat


@dataclass(frozen=True, kw_only=True)
class Heap(Placed):
    """Cards, or else tokens and tiles. An empty one marks the place for some."""

    cards: Sequence[Key] = ()
    flats: Sequence[Flat] = ()
    lies: Literal["face_up", "face_down", "in_hand"] = "face_up"
    seat: int = 0  # of a hand


@dataclass(frozen=True, kw_only=True)
class Tally(Placed):
    amount: int


@dataclass(frozen=True, kw_only=True)
class Die(Placed):
    sides: int


@dataclass(frozen=True, kw_only=True)
class Book(Placed):
    pdf: bytes


@dataclass(frozen=True, kw_only=True)
class Seat(Placed):
    number: int
    colour: str


@dataclass(frozen=True)
class Area:
    """Things that stay together."""

    size: Size
    things: list[Placed] = field(default_factory=list)

    @staticmethod
    def of(thing: Placed) -> Area:
        return Area(thing.size, [replace(thing, centre=(thing.size[0] / 2, thing.size[1] / 2))])


@dataclass(frozen=True)
class Arrangement:
    title: str
    area: Area
    faces: CardFaces


def arrange_cards(faces: CardFaces, title: str) -> Arrangement:
    """Each deck face down, for cards that have no rules."""
    piles = [
        Heap(title=deck.title, size=deck.size, cards=cards, lies="face_down")
        for deck in faces.decks
        for cards in [[(deck.name, card.name) for card in deck.cards for _ in range(card.copies)]]
    ]
    return Arrangement(title, packed([*map(Area.of, piles)]), faces)


def packed(areas: Sequence[Area]) -> Area:
    """In their order, each as high as it can lie and then as far left, in the width that suits a table best."""
    areas = [area for area in areas if area.things]
    room = sum((area.size[0] + _GAP) * (area.size[1] + _GAP) for area in areas)
    widest = max((area.size[0] for area in areas), default=0)
    tried = (_packed(areas, max(widest, share * math.sqrt(room * _WIDE))) for share in (0.9, 1, 1.1, 1.2, 1.35))
    return min(tried, key=lambda area: max(area.size[0], area.size[1] * _WIDE))


def _packed(areas: Sequence[Area], width: float) -> Area:
    taken: list[tuple[float, float, float]] = []  # each one's left, right and bottom, with the gap after it
    things: list[Placed] = []
    for area in areas:
        across, down = area.size[0] + _GAP, area.size[1] + _GAP
        lefts = {0, *(right for _, right, _ in taken if right + area.size[0] <= width)}
        y, x = min(
            (max((bottom for left, right, bottom in taken if left < x + across and x < right), default=0), x)
            for x in lefts
        )
        taken.append((x, x + across, y + down))
        things += [replace(thing, centre=(thing.centre[0] + x, thing.centre[1] + y)) for thing in area.things]
    _, right, bottom = (max(side) - _GAP for side in zip(*taken or [(_GAP,) * 3], strict=True))
    return Area((right, bottom), things)


def as_pngs(pages: Sequence[tuple[Page, tuple[int, int]]]) -> Iterator[bytes]:
    """Each is stretched to its size in pixels."""
    totals = accumulate(width * height for _, (width, height) in pages)
    for _, batch in groupby(zip(totals, pages, strict=True), lambda each: each[0] // _PIXELS_AT_ONCE):
        own = [page for _, page in batch]
        names = {page.content: f"{at}.{'pdf' if page.number else 'svg'}" for at, (page, _) in enumerate(own)}
        data = [{"file": names[page.content], "page": page.number or 1, "pixels": pixels} for page, pixels in own]
        yield from typeset_images("pages.typ", data, {name: content for content, name in names.items()}, ppi=72)


def pages_in(area: Area) -> dict[Page, Size]:
    """Each side of each board, mat, tile and token, with its size."""
    flats = [thing.flat for thing in area.things if isinstance(thing, Single)]
    flats += [flat for thing in area.things if isinstance(thing, Heap) for flat in thing.flats]
    return {page: flat.size for flat in flats for page in (flat.front, flat.back) if page}
