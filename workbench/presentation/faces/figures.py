"""Which of a card's figures go in which box, and where the parts of each one's tile lie."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..looks.layout import Rectangle

POINT = 25.4 / 72
SMALLEST_LABEL = 3.5  # points
_LETTER_WIDTH = 0.47  # of the size, on average
_FIGURE = re.compile(r"(?=.*\d)\S{1,5}|[^\w\s]{1,3}|[XYZ]")


class Figure(NamedTuple):
    label: str
    value: str
    icon: str | None


class Tile(NamedTuple):
    value: Rectangle
    caption: Rectangle | None  # for its icon or its label


def suits_a_tile(figure: Figure, width: float) -> bool:
    """A short value whose label can be read at this width. Any other is printed among the notes."""
    letters = width * 0.9 / (SMALLEST_LABEL * POINT * _LETTER_WIDTH)
    is_labelled = bool(figure.icon) or len(figure.label) <= letters
    return is_labelled and bool(_FIGURE.fullmatch(figure.value))


def tile_places(room: Rectangle, count: int, each: float | None, gap: float) -> list[Rectangle]:
    """Down from the top of a tall box, or in the middle of a wide one. Tiles shrink if there are too many."""
    is_down = room.height >= room.width
    length, breadth = (room.height, room.width) if is_down else (room.width, room.height)
    each = min(each or breadth, (length + gap) / count - gap)
    start = room.top if is_down else room.left + (length + gap - count * (each + gap)) / 2
    starts = [start + number * (each + gap) for number in range(count)]
    if is_down:
        return [room._replace(top=at, bottom=at + each) for at in starts]
    return [room._replace(left=at, right=at + each) for at in starts]


def inside(place: Rectangle, shape: str) -> Rectangle:
    """The part of a shape that words can use."""
    across, above, below = {"rectangle": (0.04, 0.05, 0.07), "diamond": (0.24, 0.14, 0.18)}.get(
        shape, (0.15, 0.09, 0.15)
    )
    return Rectangle(
        place.left + across * place.width,
        place.top + above * place.height,
        place.right - across * place.width,
        place.bottom - below * place.height,
    )


def tile_of(place: Rectangle, shape: str, *, has_icon: bool, has_label: bool) -> Tile:
    """The caption goes under the value, or before it if the tile is wide."""
    room = inside(place, shape)
    if not (has_icon or has_label):
        # Digits have no tails, so they look centred only when their line is a little low.
        drop = 0.07 * place.height
        return Tile(room._replace(top=room.top + drop, bottom=room.bottom + drop), None)
    if place.width > 1.5 * place.height:
        split = room.left + (room.height if has_icon else room.width * 0.6)
        return Tile(room._replace(left=split), room._replace(right=split))
    split = room.top + room.height * (0.6 if has_icon else 0.72)
    return Tile(room._replace(bottom=split), room._replace(top=split))
