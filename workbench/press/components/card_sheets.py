"""Cards on sheets of paper, to cut out at home."""

from __future__ import annotations

from collections.abc import Iterator

from ...presentation.faces import Face
from ...presentation.looks.decks import Deck
from ..faces import CardFaces
from ..options import Options
from ..stamp import Stamp
from ..typesetting import bound, typeset
from .imposition import Grid, grid_for

# typst needs about half a megabyte for a card, so a long print is set in parts and then bound.
_SHEETS_AT_ONCE = 7

_Sheet = tuple[Grid, list[tuple[Face, Face]]]


def on_paper(decks: list[Deck], faces: CardFaces, stamp: Stamp, options: Options) -> bytes:
    sheets = [*_sheets(decks, faces, options)]
    shared = {"page": options.page, "bleed": options.bleed, "stamp": str(stamp), "total": len(sheets)}
    shared |= {"backs": options.backs and not options.fold, "fold": options.fold}

    def part(start: int) -> bytes:
        own = sheets[start : start + _SHEETS_AT_ONCE]
        distinct = dict.fromkeys(face for _, cards in own for sides in cards for face in sides)
        numbers = {face: number for number, face in enumerate(distinct)}
        with faces.material(options.bleed) as material:
            data = {
                "faces": [*map(material.face, numbers)],
                "sheets": [_placed(each, numbers, options) for each in own],
            }
            return typeset("cards.typ", shared | data | {"first": start + 1}, material.files, faces.report)

    return bound(map(part, range(0, len(sheets), _SHEETS_AT_ONCE)))


def _sheets(decks: list[Deck], faces: CardFaces, options: Options) -> Iterator[_Sheet]:
    sides = faces.sides(decks)
    for size in dict.fromkeys(deck.size for deck in decks):
        grid = grid_for(options.page, (size[0] * (2 if options.fold else 1), size[1]), options.bleed)
        pile = [
            sides[deck.name, card.name]
            for deck in decks
            if deck.size == size
            for card in deck.cards
            for _ in range(card.copies)
        ]
        yield from ((grid, pile[start : start + len(grid)]) for start in range(0, len(pile), len(grid)))


def _placed(sheet: _Sheet, numbers: dict[Face, int], options: Options) -> dict[str, object]:
    grid, cards = sheet
    right, down = options.back_offset

    def behind(place: int) -> tuple[float, float]:
        x, y = grid.centre(grid.behind(place))
        return x + right, y + down

    return {
        "turned": grid.is_turned,
        "cuts": [grid.cuts(0), grid.cuts(1)],
        "folds": [grid.middles(axis) if options.fold and axis == grid.is_turned else [] for axis in (0, 1)],
        "cards": [
            {"front": numbers[front], "back": numbers[back], "centre": grid.centre(place), "behind": behind(place)}
            for place, (front, back) in enumerate(cards)
        ],
    }
