"""The outline of each space of a board. Neighbouring spaces are about `UNIT` apart, and y grows downwards."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, product
from statistics import fmean

from . import Board, Place, Point

UNIT = 100
Disc = tuple[Point, float]
Box = tuple[float, float, float, float]  # left, top, width, height


@dataclass(frozen=True)
class Cell:
    """A regular polygon, or with no corners a circle."""

    centre: Point
    inradius: float
    corners: int = 0
    turn: float = 0  # of the first corner, clockwise from the top

    @property
    def reach(self) -> float:
        return self.inradius / math.cos(math.pi / self.corners) if self.corners else self.inradius

    @property
    def extremes(self) -> list[Point]:
        count = self.corners or 4
        return [_towards(self.turn + math.tau * corner / count, self.reach, self.centre) for corner in range(count)]

    @property
    def outline(self) -> str:
        if self.corners:
            return f"M{'L'.join(map(_written, self.extremes))}z"
        top, _, bottom, _ = map(_written, self.extremes)
        return f"M{top}{_arc(self.reach, 1)}{bottom}{_arc(self.reach, 1)}{top}z"

    def clearance(self, point: Point) -> float:
        """How far inside the outline the point is."""
        x, y = point[0] - self.centre[0], point[1] - self.centre[1]
        if not self.corners:
            return self.inradius - math.hypot(x, y)
        normals = (_towards(self.turn + math.tau * (side + 0.5) / self.corners, 1) for side in range(self.corners))
        return self.inradius - max(x * across + y * down for across, down in normals)

    @property
    def label_places(self) -> list[Point]:
        x, y = self.centre
        return [
            (x - 0.68 * self.inradius, y + 0.78 * self.inradius) if self.corners == 4 else (x, y + 0.72 * self.inradius)
        ]


@dataclass(frozen=True)
class Wedge:
    """Part of a ring round the origin."""

    radius: float  # of its middle
    angle: float
    spread: float  # the angle from its middle to either side

    @property
    def centre(self) -> Point:
        return _towards(self.angle, self.radius)

    @property
    def reach(self) -> float:
        return min(self.radius * self.spread, 2 * UNIT) + UNIT / 2

    @property
    def extremes(self) -> list[Point]:
        return [_towards(quarter * math.tau / 4, self.radius + UNIT / 2) for quarter in range(4)]

    @property
    def outline(self) -> str:
        return f"M{self.edge(self.radius + UNIT / 2, 1)}L{self.edge(self.radius - UNIT / 2, -1)}z"

    def edge(self, radius: float, way: int) -> str:
        """Two arcs, since one cannot draw a whole ring."""
        points = (_written(_towards(self.angle + way * step * self.spread, radius)) for step in (-1, 0, 1))
        return _arc(radius, way).join(points)

    def clearance(self, point: Point) -> float:
        distance = math.hypot(*point)
        astray = abs(math.remainder(math.atan2(point[0], -point[1]) - self.angle, math.tau))
        return min(UNIT / 2 - abs(distance - self.radius), distance * (self.spread - astray))

    @property
    def label_places(self) -> list[Point]:
        aside = max(0, self.spread - 0.3 * UNIT / self.radius)
        return [_towards(self.angle + share * aside, self.radius) for share in (-1, 1, -0.5, 0.5, 0)]


Space = Cell | Wedge

_COMPASS = ["east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east"]
_BEARINGS = {"hex": (0, 60, 90, 120, 180, 240, 270, 300), "flat_hex": (0, 30, 90, 150, 180, 210, 270, 330)}
_POLYGONS = {"square": (4, math.tau / 8), "track": (4, math.tau / 8), "hex": (6, 0), "flat_hex": (6, math.tau / 12)}


def cell_of(shape: str, inradius: float, centre: Point = (0, 0)) -> Cell:
    return Cell(centre, inradius, *_POLYGONS.get(shape, (0, 0)))


def bearing_of(direction: str | None, shape: str) -> int | None:
    """Degrees clockwise from east, for a direction that is named after the compass."""
    return dict(zip(_COMPASS, _BEARINGS.get(shape, range(0, 360, 45)), strict=True)).get(direction or "")


def spaces_of(board: Board, radius: float = UNIT / 2, least_scale: float = 0) -> dict[str, Space]:
    """`radius` and `least_scale` are for a free-form board, whose positions may be in any unit."""
    places = [place for place in board.places if place.sort == "space"]
    scale = max(least_scale, radius / 0.31 / _spacing(places)) if board.shape == "free" else UNIT
    spread = math.pi / _sectors(board)

    def outline(place: Place) -> Space:
        if board.shape == "polar" and place.cell:
            return Wedge((place.cell[0] + 1.5) * UNIT, (2 * place.cell[1] - 1) * spread, spread)
        if board.shape == "ring" and place.cell:
            return Wedge(max(UNIT / (2 * spread), UNIT), (2 * place.cell[1] - 2) * spread, spread)
        return cell_of(board.shape, radius, (place.at[0] * scale, place.at[1] * scale))

    return {place.name: outline(place) for place in places}


def borders(board: Board) -> set[frozenset[str]]:
    """The pairs of spaces that are drawn with a side in common, whether or not the rules link them."""
    round_again = [(0, 1 - _sectors(board))]
    steps = [
        (1, 0),
        (0, 1),
        *{"polar": round_again, "ring": round_again, "square": [], "track": []}.get(board.shape, [(1, -1)]),
    ]
    named = {place.cell: place.name for place in board.places if place.cell}
    pairs = ((name, named.get((x + dx, y + dy))) for (x, y), name in named.items() for dx, dy in steps)
    return {frozenset((one, other)) for one, other in pairs if other and other != one}


def edges_on(side: str, cells: Mapping[tuple[int, int], Cell]) -> Iterator[str]:
    """The paths along the top, right, bottom or left of a grid: the outer edges of its last row or column that way."""
    axis, way = {"top": (1, -1), "right": (0, 1), "bottom": (1, 1), "left": (0, -1)}[side]
    lines: dict[int, list[Cell]] = {}
    for place, cell in cells.items():
        lines.setdefault(place[axis], []).append(cell)
    for cell in max(lines.values(), key=lambda line: way * fmean(each.centre[axis] for each in line), default=()):
        for one, other in pairwise([*cell.extremes, cell.extremes[0]]):
            x, y = ((a + b) / 2 for a, b in zip(one, other, strict=True))
            is_shared = any(each is not cell and each.clearance((x, y)) > -1 for each in cells.values())
            if not is_shared and way * ((x, y)[axis] - cell.centre[axis]) > 0.4 * cell.inradius:
                yield f"M{_written(one)}L{_written(other)}"


def meet(spaces: Sequence[Space]) -> bool:
    """Whether one point lies in, or close to, all of them."""
    at = between(spaces)
    return all(space.clearance(at) >= -0.25 * UNIT for space in spaces)


def between(spaces: Sequence[Space]) -> Point:
    """Where these spaces meet. Between wedges that is on an arc, further out than the mean of their centres."""
    x, y = (sum(axis) / len(spaces) for axis in zip(*(space.centre for space in spaces), strict=True))
    wedges = [space for space in spaces if isinstance(space, Wedge)]
    if len(wedges) < len(spaces) or math.hypot(x, y) < 1:
        return x, y
    return _towards(math.atan2(x, -y), sum(wedge.radius for wedge in wedges) / len(wedges))


def side_between(one: Space, other: Space) -> str:
    """The path of the side that two spaces share."""
    if isinstance(one, Wedge) and isinstance(other, Wedge) and one.radius != other.radius:
        return "M" + one.edge((one.radius + other.radius) / 2, 1)
    x, y = between([one, other])
    along = math.atan2(other.centre[1] - one.centre[1], other.centre[0] - one.centre[0])
    half = UNIT / 2 * (math.tan(math.pi / one.corners) if isinstance(one, Cell) and one.corners else 1)
    return "M" + "L".join(_written(_towards(along, way * half, (x, y))) for way in (-1, 1))


def arrange(space: Space, count: int, radius: float, taken: Sequence[Disc]) -> list[Disc]:
    """Room for some pieces, near the middle and clear of what is `taken`. They shrink until all fit."""
    near = [disc for disc in taken if math.dist(disc[0], space.centre) < space.reach + disc[1]]
    while radius > 2:
        for shift in (0, 1) if count % 2 else (1, 0):
            free = [
                point
                for point in _lattice(space, 2.15 * radius, shift)
                if space.clearance(point) >= radius and all(math.dist(point, at) >= radius + r for at, r in near)
            ]
            if len(free) >= count:
                return [(point, radius) for point in sorted(free, key=lambda at: math.dist(at, space.centre))[:count]]
        radius *= 0.92
        near = near if radius > 8 else []  # Overlapping is better than vanishing.
    return [(space.centre, radius)] * count


def ems_of(words: str) -> float:
    """About how wide they are. SVG cannot measure them, so it errs on the wide side."""
    return sum(0.78 if letter.isupper() or letter in "mw" or letter > "\u024f" else 0.52 for letter in words)


def bounds(points: Sequence[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin


def _lattice(space: Space, pitch: float, shift: int) -> Iterator[Point]:
    """Rows of points, packed like coins. In a wedge they follow the ring."""
    steps = range(-int(space.reach / pitch) - 1, int(space.reach / pitch) + 2)
    for row, column in product(steps, steps):
        along, across = (column + (row + shift) % 2 / 2) * pitch, row * pitch * math.sqrt(3) / 2
        if isinstance(space, Cell):
            yield space.centre[0] + along, space.centre[1] + across
        elif abs(across) < UNIT / 2 and abs(along) < space.spread * (space.radius + across):
            yield _towards(space.angle + along / (space.radius + across), space.radius + across)


def _sectors(board: Board) -> int:
    return max([1, *(place.cell[1] for place in board.places if place.cell)])


def _spacing(spaces: Sequence[Place]) -> float:
    """The distance between the closest two spaces, since a free-form board may use any unit."""
    points = sorted({space.at for space in spaces})
    closest = math.inf
    for number, point in enumerate(points):
        for other in islice(points, number + 1, None):
            if other[0] - point[0] >= closest:
                break
            closest = min(closest, math.dist(point, other))
    return closest if len(points) > 1 else 1


def _towards(angle: float, distance: float, origin: Point = (0, 0)) -> Point:
    return origin[0] + distance * math.sin(angle), origin[1] - distance * math.cos(angle)


def _arc(radius: float, way: int) -> str:
    return f"A{radius:.1f} {radius:.1f} 0 0 {int(way > 0)} "


def _written(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
