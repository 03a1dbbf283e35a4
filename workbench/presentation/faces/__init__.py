"""One side of a card as boxes in millimetres. Print, the reference, the table and the exports all draw these.

arranging   a card and its layout give a face
figures     which figures go in which box, and the tile that each is drawn on
words       a card's words as paragraphs
"""

from __future__ import annotations

from msgspec import Struct

from ..looks.layout import Rectangle, Size


class Image(Struct, frozen=True):
    file: str  # a name in the album, or one of our icons
    tint: str = ""  # for one of our icons


class Run(Struct, frozen=True):
    """Words in one style, or an icon."""

    text: str = ""
    icon: Image | None = None
    bold: bool = False
    italic: bool = False


class Paragraph(Struct, frozen=True):
    runs: tuple[Run, ...]
    label: str = ""  # in small capitals, before the runs
    is_minor: bool = False  # set a little smaller
    is_right_to_left: bool = False


class Words(Struct, frozen=True, tag="words"):
    paragraphs: tuple[Paragraph, ...]
    colour: str
    size: float  # in points: the most, until it is fitted
    smallest: float
    fonts: tuple[str, ...] = ()  # files in the album, or names
    capitals: bool = False
    align: str = "start"
    vertical: str = "middle"
    label_colour: str = ""
    language: str = "en"

    @property
    def plain(self) -> str:
        return "\n".join(f"{each.label} {''.join(run.text or ' ' for run in each.runs)}" for each in self.paragraphs)


class Picture(Struct, frozen=True, tag="picture"):
    image: Image
    is_cropped: bool  # it fills its box; otherwise all of it shows


class Emblem(Struct, frozen=True, tag="emblem"):
    """What stands in for art that has not been drawn yet: an icon or a letter, in rings."""

    image: Image | None
    letter: str
    colour: str
    has_rings: bool


class Box(Struct, frozen=True):
    name: str  # in the layout; the parts of a figure's tile share one
    place: Rectangle
    content: Words | Picture | Emblem | None = None
    fill: str = ""
    glow: str = ""  # the fill turns to this towards the middle
    opacity: float = 100  # of the fill
    border: str = ""
    border_width: float = 0.25
    radius: float = 0
    shape: str = "rectangle"
    padding: float = 0
    turn: int = 0  # of the content, clockwise
    is_mirrored: bool = False  # it is drawn again, turned about the middle of the card
    takes_from: str = ""  # the box above or below, which gives way to long words


class Face(Struct, frozen=True):
    size: Size
    boxes: tuple[Box, ...]  # from the lowest to the topmost
