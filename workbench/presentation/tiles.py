"""The face of a tile, drawn from what its sides show. It fills a square or hexagon of inradius 10 about the origin."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .scene import Point, Ref, Side
from .scene.geometry import Cell, bearing_of, cell_of

INRADIUS = 10


class Land(NamedTuple):
    """How one sort of edge looks."""

    colour: str
    width: float | None  # of a band such as a road; any other land is an area
    icon: str | None
    title: str


class Feature(NamedTuple):
    land: Land
    path: str
    end: Point | None = None  # of a band that stops on this tile


class TileFace(NamedTuple):
    outline: str
    reach: Point  # half its width and height
    angle: float  # by which its picture is turned
    picture: str | None
    ground: Land
    features: list[Feature]  # from the bottom up
    marks: list[tuple[Land, Point]]  # where each side's icon or name goes


def face_of(
    sides: Sequence[Side], turn: int, shape: str, lands: Mapping[Ref, Land], ground: Land, picture: str | None
) -> TileFace:
    """The sides of one part are joined. `ground` fills whatever the other lands leave."""
    cell = cell_of(shape, INRADIUS)
    parts: dict[tuple[int, Land], list[float]] = defaultdict(list)
    for side in sides:
        parts[side.part, lands[side.shows]].append(math.radians(bearing_of(side.direction, shape) or 0))
    bands = [(land, angles) for (_, land), angles in parts.items() if land.width]
    areas = [(land, angles) for (_, land), angles in parts.items() if not land.width and land != ground]
    features = [Feature(land, _area(angles, cell)) for land, angles in areas]
    features += [_band(land, angles, is_alone=len(bands) == 1) for land, angles in bands]
    marks = [(land, _point(angle, 7.7)) for (_, land), angles in parts.items() for angle in angles]
    reach = (max(x for x, _ in cell.extremes), max(y for _, y in cell.extremes))
    return TileFace(cell.outline, reach, turn * 360 / len(sides), picture, ground, features, marks)


def _area(angles: list[float], cell: Cell) -> str:
    """Along each of its sides, and from one to the next by a curve towards the middle."""
    half = math.pi / cell.corners

    def steps() -> Iterator[str]:
        for angle, following in zip(angles, [*angles[1:], angles[0]], strict=True):
            end, start = _written(angle + half, cell.reach), _written(following - half, cell.reach)
            yield (
                f"L{end}"
                if abs(math.remainder(following - angle - 2 * half, math.tau)) < 0.01
                else f"L{end}Q0 0 {start}"
            )

    return f"M{_written(angles[0] - half, cell.reach)}{''.join(steps())}z"


def _band(land: Land, angles: list[float], *, is_alone: bool) -> Feature:
    """It meets each side square on and in the middle, so that it joins the band of the next tile."""
    starts = [f"M{_written(angle, INRADIUS)}" for angle in angles]
    if len(angles) == 1:
        stop = 0 if is_alone else 0.45 * INRADIUS
        return Feature(land, f"{starts[0]}L{_written(angles[0], stop)}", _point(angles[0], stop))
    if len(angles) == 2:
        return Feature(land, f"{starts[0]}Q0 0 {_written(angles[1], INRADIUS)}")
    return Feature(land, "".join(f"{start}L0 0" for start in starts))


def _point(angle: float, distance: float) -> Point:
    return distance * math.cos(angle), distance * math.sin(angle)


def _written(angle: float, distance: float) -> str:
    return " ".join(f"{round(part, 2) + 0.0:g}" for part in _point(angle, distance))
