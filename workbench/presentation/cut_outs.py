"""Tiles and shapes as they are printed: at the size of their board's spaces, and filled to the cut lines."""

from __future__ import annotations

from typing import NamedTuple

from ..compiler.model import Model
from ..compiler.types import Thing
from .drawing import Drawing, render
from .looks import Look
from .looks.decks import cards_of
from .pieces import Pieces
from .scene import STEPS, Item
from .scene.planning import sides_of
from .tiles import INRADIUS


class CutOut(NamedTuple):
    front: Drawing
    back: str | None = None  # SVG. All tiles have the same, so that they can be drawn blind.


class CutOuts:
    def __init__(self, model: Model, look: Look, *, low_ink: bool = False) -> None:
        self._model, self._look, self._low_ink = model, look, low_ink
        self._pieces = Pieces(model, look)

    def of(self, row: Thing | None) -> CutOut | None:
        """None unless the row is a tile or a shape."""
        for tiles in self._model.tiles:
            if row and tiles.kind in row.kind.lineage:
                return self._tile(Item(row.kind.name, row.name, sides=sides_of(row, tiles)), row, tiles.board.name)
        for shapes in self._model.shapes:
            if row and row in shapes.cells:
                return self._shape(row, shapes.cells[row], shapes.board.name)
        return None

    def _tile(self, tile: Item, row: Thing, board: str) -> CutOut:
        look = self._look
        face = self._pieces.face(tile, self._model.boards[board].graph["shape"])
        box = (-face.reach[0], -face.reach[1], 2 * face.reach[0], 2 * face.reach[1])
        front = self._draw(board, box, face=face, title=None if face.picture else look.title_of(row))
        style = look.style(row.kind.root)
        ground = face.ground._replace(colour=look.dark)
        back = face._replace(ground=ground, features=[], marks=[], picture=style.back or look.game.back)
        words = [] if back.picture else [(look.title_of(row.kind.root), (0, 0), 15, 4.0)]
        return CutOut(front, self._draw(board, box, face=back, labels=words, colour=look.dark).svg)

    def _shape(self, row: Thing, cells: tuple[tuple[int, int], ...], board: str) -> CutOut:
        """Its first square carries its title and figures."""
        [card], covered = cards_of([row], self._model, self._look), set(cells)
        squares = [((x, y), [(dx, dy) for dx, dy in STEPS if (x + dx, y + dy) in covered]) for x, y in cells]
        lines = [
            card.title,
            *(f"{label} {value}" for label, value in card.stats if label not in ("pattern", "squares")),
        ]
        (x, y), leading = cells[0], min(4, 17 / len(lines))
        top = 20 * y - leading * (len(lines) - 1) / 2
        labels = [(words, (20 * x, top + at * leading), 16, 0.9 * leading) for at, words in enumerate(lines)]
        width, height = (20 * (max(axis) + 1) for axis in zip(*cells, strict=True))
        colour = self._pieces.fill(Item(row.kind.name, row.name))
        return CutOut(self._draw(board, (-10, -10, width, height), squares=squares, labels=labels, colour=colour))

    def _draw(self, board: str, box: tuple[float, float, float, float], **parts: object) -> Drawing:
        parts = {"face": None, "title": None, "squares": [], "labels": [], **parts}
        scale = self._pieces.spacing(board) / (2 * INRADIUS)
        svg = render("cut_out.svg.jinja", self._look, box=box, low_ink=self._low_ink, **parts)
        return Drawing(svg, (box[2] * scale, box[3] * scale))
