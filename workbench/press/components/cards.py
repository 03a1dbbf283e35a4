"""Cards on paper, and as grids of images for Tabletop Simulator."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...compiler.diagnostics import Report, error
from ...presentation.looks import Look
from ...presentation.looks.decks import Deck
from ...presentation.looks.hints import card_size
from ..options import Options
from ..stamp import Stamp
from ..typesetting import typeset, typeset_images
from . import versions
from .faces import Designs, Face, design
from .imposition import Grid, grid_for

MOST_CARDS = 5_000
# typst needs about half a megabyte for a card, so a long print is set in parts and then bound.
_SHEETS_AT_ONCE = 7
# Tabletop Simulator's largest grid and advised image size. It shows a grid's last place for a card that is hidden.
_GRID_COLUMNS, _GRID_ROWS, _GRID_PIXELS = 10, 7, 4096
_SHARPEST = 12  # pixels to a millimetre: about 300 to an inch


def print_cards(decks: list[Deck], look: Look, stamp: Stamp, options: Options, report: Report) -> dict[str, bytes]:
    if options.card_size:
        decks = [replace(deck, size=card_size(options.card_size)) for deck in decks]
    if (count := sum(deck.count for deck in decks)) > MOST_CARDS:
        raise error(f"there are {count:,} cards; at most {MOST_CARDS:,} can be printed at once", None)
    wanted = versions.changed_since(options.changed_since, decks, look, report) if options.changed_since else decks
    designed = decks if options.tabletop else wanted
    designs = design(designed, look, stamp.title, stamp.code, report, low_ink=options.low_ink)
    files = {versions.RECORD: versions.record_of(decks, look, stamp)}
    if wanted:
        files["cards.pdf"] = _on_paper(wanted, designs, stamp, options)
    for deck in decks if options.tabletop else ():
        files.update(_for_tabletop(deck, designs))
    return files


def _on_paper(decks: list[Deck], designs: Designs, stamp: Stamp, options: Options) -> bytes:
    sheets = []
    for size in dict.fromkeys(deck.size for deck in decks):
        grid = grid_for(options.page, size, options.bleed)
        pile = [
            (designs.fronts[deck.name, card.name], designs.backs[deck.name])
            for deck in decks
            if deck.size == size
            for card in deck.cards
            for _ in range(card.copies)
        ]
        sheets += [_sheet(grid, pile[start : start + len(grid)]) for start in range(0, len(pile), len(grid))]
    data = {"page": options.page, "bleed": options.bleed, "backs": options.backs, "stamp": str(stamp)}
    parts, lengths = {}, []
    for start in range(0, len(sheets), _SHEETS_AT_ONCE):
        part = {"sheets": sheets[start : start + _SHEETS_AT_ONCE], "first": start + 1, "total": len(sheets)}
        parts[f"{start}.pdf"] = typeset("cards.typ", data | part, designs.files)
        lengths.append((f"{start}.pdf", min(_SHEETS_AT_ONCE, len(sheets) - start) * (2 if options.backs else 1)))
    if len(parts) == 1:
        return parts["0.pdf"]
    return typeset("bound.typ", {"title": str(stamp), "page": options.page, "parts": lengths}, parts)


def _sheet(grid: Grid, cards: list[tuple[Face, Face]]) -> dict[str, Any]:
    return {
        "turned": grid.is_turned,
        "cuts": [grid.cuts(0), grid.cuts(1)],
        "fronts": [(front, *grid.centre(place)) for place, (front, _) in enumerate(cards)],
        "backs": [(back, *grid.centre(grid.behind(place))) for place, (_, back) in enumerate(cards)],
    }


def _for_tabletop(deck: Deck, designs: Designs) -> Iterator[tuple[str, bytes]]:
    """Each file's name has the figures that the game's import window asks for."""
    back = designs.backs[deck.name]
    pile = [designs.fronts[deck.name, card.name] for card in deck.cards for _ in range(card.copies)]
    capacity = _GRID_COLUMNS * _GRID_ROWS - 1
    for number, start in enumerate(range(0, len(pile), capacity), 1):
        fronts = pile[start : start + capacity]
        places = len(fronts) + 1
        columns = max(2, math.ceil(math.sqrt(places * _GRID_COLUMNS / _GRID_ROWS)))
        rows = max(2, math.ceil(places / columns))
        name = f"tabletop/{deck.name}-{number}-width{columns}-height{rows}-number{len(fronts)}.png"
        yield name, _image(fronts, back, columns, rows, designs)
    yield f"tabletop/{deck.name}-back.png", _image([], back, 1, 1, designs)


def _image(fronts: list[Face], back: Face, columns: int, rows: int, designs: Designs) -> bytes:
    width, height = back["size"]
    density = min(_SHARPEST, _GRID_PIXELS / (columns * width), _GRID_PIXELS / (rows * height))
    # A whole number of pixels to a card, so that the game's cuts fall exactly between cards.
    cell = [int(width * density), int(height * density)]
    data = {"fronts": fronts, "back": back, "columns": columns, "rows": rows, "cell": cell}
    return typeset_images("tabletop.typ", data, designs.files, ppi=72)[0]
