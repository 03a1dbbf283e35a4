"""Where the spaces of a board's routes lie, and where its names can stand clear of them."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from .scene import Point, Ref, Route
from .scene.geometry import UNIT, Disc

TOWN = 0.24 * UNIT  # the radius of a space of a free-form board that has routes
_WIDTH = 0.22 * UNIT
_PITCH, _LONGEST, _GAP = 0.6 * UNIT, 0.8 * UNIT, 0.05 * UNIT
_BENDS = (0, 0.7 * UNIT, -0.7 * UNIT, 1.4 * UNIT, -1.4 * UNIT)
_APRON = 0.16 * UNIT  # left clear round a town, where routes that leave at a sharp angle would overlap
_SAMPLES = 64
Curve = tuple[Point, Point, Point]  # quadratic


class Slot(NamedTuple):
    """One of a route's spaces."""

    at: Point
    angle: float  # in degrees, and never so steep that words on it are upside down
    length: float


class Course(NamedTuple):
    line: Curve
    slots: tuple[Slot, ...]
    width: float

    @property
    def middle(self) -> Point:
        return self.slots[len(self.slots) // 2].at if self.slots else _along(self.line, 0.5)


def scale_for(routes: Collection[Route], at: Mapping[str, Point]) -> float:
    """How far to spread a free-form board, so that every route has room for its spaces."""
    spans = ((route.length, math.dist(*(at[end.name] for end in route.ends))) for route in routes)
    return max(((length * _PITCH + 2 * (TOWN + _APRON)) / span for length, span in spans if span), default=0)


def courses_of(routes: Mapping[Ref, Route], towns: Mapping[Ref, Disc], *, is_map: bool) -> dict[Ref, Course]:
    """Routes with the same ends run side by side, and bend round any town that is in their way.

    On a board with a shape, they are half as wide and run close to their ends, so as to leave the spaces in sight.
    """
    width, margin = (_WIDTH, TOWN + _APRON) if is_map else (_WIDTH / 2, _WIDTH / 2)
    twins: dict[frozenset[Ref], list[Ref]] = defaultdict(list)
    for name, route in routes.items():
        twins[frozenset(route.ends)].append(name)
    courses = {}
    for names in twins.values():
        ends = routes[names[0]].ends
        start, end = (towns[each][0] for each in ends)
        middle, reach = _curve(start, end, 0, 0)[1], math.dist(start, end) / 2
        near = [town for ref, town in towns.items() if ref not in ends and math.dist(town[0], middle) < reach]
        room = len(names) * width / 2
        bend = next((bend for bend in _BENDS if _is_clear(_curve(start, end, bend, 0), near, room)), 0)
        for lane, name in enumerate(names):
            line = _curve(start, end, bend, (lane - (len(names) - 1) / 2) * (width + _GAP / 2))
            courses[name] = Course(line, tuple(_slots(line, routes[name].length, margin)), width)
    return courses


def clearest(centre: Point, radius: float, size: Point, taken: Sequence[Point]) -> Point:
    """The middle of a label of this size beside a town: below it if that is clear, or else where it best fits."""
    near = [point for point in taken if math.dist(point, centre) < radius + size[0] + UNIT]

    def clearance(at: Point) -> float:
        gaps = (math.hypot(*(max(0, abs(point[i] - at[i]) - size[i] / 2) for i in (0, 1))) for point in near)
        return min([_WIDTH * 0.7, *gaps])

    angles = sorted((step * math.tau / 24 for step in range(24)), key=lambda angle: -math.cos(angle))
    places = (
        (centre[0] + (away + size[0] / 2) * math.sin(angle), centre[1] + (away + size[1] / 2) * math.cos(angle))
        for away in (radius + 9, radius + 22, radius + 35)
        for angle in angles
    )
    return max(places, key=clearance)


def points_on(line: Curve) -> list[Point]:
    return [_along(line, step / _SAMPLES) for step in range(_SAMPLES + 1)]


def _curve(start: Point, end: Point, bend: float, aside: float) -> Curve:
    span = math.dist(start, end) or 1
    across = ((start[1] - end[1]) / span, (end[0] - start[0]) / span)

    def moved(point: Point, distance: float) -> Point:
        return point[0] + across[0] * distance, point[1] + across[1] * distance

    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    return moved(start, aside), moved(middle, aside + 2 * bend), moved(end, aside)


def _along(line: Curve, share: float) -> Point:
    weights = ((1 - share) ** 2, 2 * share * (1 - share), share**2)
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, line, strict=True)) for axis in (0, 1))
    return x, y


def _is_clear(line: Curve, towns: Sequence[Disc], room: float) -> bool:
    points = points_on(line) if towns else []
    return all(math.dist(point, at) > radius + room for at, radius in towns for point in points)


def _slots(line: Curve, count: int, margin: float) -> Iterator[Slot]:
    """They share the line evenly, after leaving a margin at each end."""
    span = math.dist(line[0], line[2]) or 1
    pitch = min(max(span - 2 * margin, span / 2) / max(count, 1), 1.25 * _LONGEST) / span
    for place in range(count):
        share = 0.5 + (place - (count - 1) / 2) * pitch
        (x, y), (far_x, far_y) = _along(line, share - pitch / 2), _along(line, share + pitch / 2)
        angle = math.degrees(math.remainder(math.atan2(far_y - y, far_x - x), math.pi))
        yield Slot(_along(line, share), angle, min(_LONGEST, max(pitch * span - _GAP, 0.8 * pitch * span)))
