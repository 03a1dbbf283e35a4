"""Where cards go on a sheet of paper. Everything is in millimetres from the top left corner."""

from __future__ import annotations

from dataclasses import dataclass

from ...compiler.diagnostics import error
from ...presentation.looks.hints import Size

# Home printers cannot reach the last few millimetres.
MARGIN = 5


@dataclass(frozen=True)
class Grid:
    """It is centred, so that the two sides of a sheet have their cuts in the same places."""

    page: Size
    card: Size  # as it lies on the page
    bleed: float
    is_turned: bool

    @property
    def columns(self) -> int:
        return self._room(0)

    @property
    def rows(self) -> int:
        return self._room(1)

    def __len__(self) -> int:
        return self.columns * self.rows

    def centre(self, place: int) -> tuple[float, float]:
        row, column = divmod(place, self.columns)
        return self._middle(0, column), self._middle(1, row)

    def behind(self, place: int) -> int:
        """The place that is back to back with this one, when the sheet is turned over on its long edge."""
        row, column = divmod(place, self.columns)
        return (row + 1) * self.columns - 1 - column

    def cuts(self, axis: int) -> list[float]:
        half = self.card[axis] / 2
        return sorted({round(middle + side, 3) for middle in self.middles(axis) for side in (-half, half)})

    def middles(self, axis: int) -> list[float]:
        return [self._middle(axis, step) for step in range(self._room(axis))]

    def _pitch(self, axis: int) -> float:
        return self.card[axis] + 2 * self.bleed

    def _room(self, axis: int) -> int:
        return int((self.page[axis] - 2 * MARGIN) // self._pitch(axis))

    def _middle(self, axis: int, step: int) -> float:
        return self.page[axis] / 2 + (step - (self._room(axis) - 1) / 2) * self._pitch(axis)


def grid_for(page: Size, card: Size, bleed: float) -> Grid:
    """Cards lie on their sides if more of them fit that way."""
    best = max(Grid(page, card, bleed, False), Grid(page, (card[1], card[0]), bleed, True), key=len)
    if not len(best):
        raise error(f"a card of {card[0]:g} x {card[1]:g} mm with {bleed:g} mm of bleed does not fit the paper", None)
    return best
