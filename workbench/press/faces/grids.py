"""Cards as grids of images, which is how Tabletop Simulator takes a deck."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...presentation.faces import Face
from ...presentation.looks.decks import Deck
from ..typesetting import typeset_images
from . import CardFaces

# Its largest grid and advised image size. It shows a grid's last place for a card that is hidden.
_COLUMNS, _ROWS, MOST_PIXELS = 10, 7, 4096
CAPACITY = _COLUMNS * _ROWS - 1
_SHARPEST = 12  # pixels to a millimetre: about 300 to an inch


class GridImage(NamedTuple):
    png: bytes
    columns: int
    rows: int


def grid_of(fronts: list[Face], back: Face, faces: CardFaces) -> GridImage:
    """With the back in its last place. With no fronts, it is only the back."""
    places = len(fronts) + 1
    columns = max(2, math.ceil(math.sqrt(places * _COLUMNS / _ROWS))) if fronts else 1
    rows = max(2, math.ceil(places / columns)) if fronts else 1
    width, height = back.size
    density = min(_SHARPEST, MOST_PIXELS / (columns * width), MOST_PIXELS / (rows * height))
    # A whole number of pixels to a card, so that the game's cuts fall exactly between cards.
    data = {"columns": columns, "rows": rows, "cell": [int(width * density), int(height * density)]}
    with faces.material(ppi=density * 25.4) as material:
        data |= {"fronts": [*map(material.face, fronts)], "back": material.face(back)}
        [png] = typeset_images("tabletop.typ", data, material.files, faces.report, ppi=72)
    return GridImage(png, columns, rows)


def grids_to_import(decks: list[Deck], faces: CardFaces) -> Iterator[tuple[str, bytes]]:
    """Each file's name has the figures that the game's import window asks for. A deck is split by its backs."""
    sides = faces.sides(decks)
    for deck in decks:
        piles: dict[Face, list[Face]] = {}
        for card in deck.cards:
            front, back = sides[deck.name, card.name]
            piles.setdefault(back, []).extend([front] * card.copies)
        for place, (back, pile) in enumerate(piles.items(), 1):
            stem = f"tabletop/{deck.name}" + (f"-back{place}" if len(piles) > 1 else "")
            for number, start in enumerate(range(0, len(pile), CAPACITY), 1):
                grid = grid_of(fronts := pile[start : start + CAPACITY], back, faces)
                yield f"{stem}-{number}-width{grid.columns}-height{grid.rows}-number{len(fronts)}.png", grid.png
            yield f"{stem}-back.png", grid_of([], back, faces).png
