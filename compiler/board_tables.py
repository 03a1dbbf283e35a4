"""Tables whose rows belong on a board: routes, tiles and shapes. Tools find their fields here, and not by name."""

from __future__ import annotations

from dataclasses import dataclass, field

from .boards import Cell
from .types import Field, Kind, Thing


@dataclass(eq=False)
class Routes:
    """Links with data. Two rows with the same ends are a double route."""

    kind: Kind
    board: Kind
    ends: Field  # two spaces, which never change
    length: Field
    owner: Field
    colour: Field | None = None  # holds a thing, or none for a route of no colour


@dataclass(eq=False)
class Tiles:
    """Tiles that each fill one space, and may be turned."""

    kind: Kind
    board: Kind
    sides: list[Thing]  # the directions in which a space has a side, clockwise
    # Of a tile, for each side before it is turned: what it shows, and a number that it shares with those joined to it.
    edges: Field
    parts: Field
    # Of a space: the tile that lies there, and how many sides that is turned clockwise.
    tile: Field
    rotation: Field


@dataclass(eq=False)
class Shapes:
    """Pieces that cover several squares of a grid."""

    kind: Kind
    board: Kind
    cells: dict[Thing, tuple[Cell, ...]] = field(default_factory=dict)  # as drawn: from (0, 0), with y downwards
