"""The icons that every game can use, and the outlines of tokens."""

from __future__ import annotations

import math


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g} {y:g}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"


def _polygon(corners: int, *radii: float, centre: float = 12, turn: float = 0) -> str:
    """Starts at the top. The corners take the radii in turn, so that two radii make a star."""
    points = []
    for corner in range(corners):
        angle, radius = math.tau * (corner + turn) / corners, radii[corner % len(radii)]
        points.append(f"{centre + radius * math.sin(angle):.2f} {centre - radius * math.cos(angle):.2f}")
    return f"M{'L'.join(points)}z"


# Each is one path in a square of 24, filled by the even-odd rule: a shape inside another is a hole.
ICONS = {
    "arrow": "M2 9h11V4l9 8-9 8v-5H2z",
    "ban": _disc(12, 12, 11) + "M5.3 7.6a8 8 0 0 0 11.1 11.1zM7.6 5.3l11.1 11.1A8 8 0 0 0 7.6 5.3z",
    "battery": "M9.5 1h5v2H18v20H6V3h3.5zM13.3 6l-4.5 8h2.7l-.8 6 4.5-8.2h-2.7z",
    "bolt": "M14.5 1L4.5 14h6L9 23l10.5-13.5h-6.2z",
    "card": "M6 1h12q2 0 2 2v18q0 2-2 2H6q-2 0-2-2V3q0-2 2-2zM12 7l-4 5 4 5 4-5z",
    "coin": _disc(12, 12, 11) + _disc(12, 12, 8.5) + _disc(12, 12, 7.25) + _polygon(4, 4),
    "comet": "M23 1L13 20a6.3 6.3 0 1 1-9-9l10-7-2 4z" + _disc(7.75, 16.25, 3),
    "crown": "M1 6l6 5 5-8 5 8 6-5-3 12H4zM4 19.5h16V22H4z",
    "cruiser": "M12 0l3.5 5v6H18V7l3 3v12l-3-2h-3l-1 3h-4l-1-3H6l-3 2V10l3-3v4h2.5V5zM11 6v6h2V6z",
    "die": "M5 2h14q3 0 3 3v14q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z" + "".join(_disc(at, at, 2) for at in (7, 12, 17)),
    "dome": "M3 17a9 9 0 0 1 8.2-9V3H17l-1.5 1.5L17 6h-4.2v2A9 9 0 0 1 21 17h-6.5v-2a2.5 2.5 0 0 0-5 0v2z"
    "M1 18.5h22V21H1z",
    "drop": "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z",
    "eye": "M0 12q12-16 24 0-12 16-24 0z" + _disc(12, 12, 5.5) + _disc(12, 12, 3),
    "fighter": "M12 1l3 10 7 8v3l-7-3-3 3-3-3-7 3v-3l7-8zM12 9l-1.3 5h2.6z",
    "flag": "M4 1h2v2h15l-4 5 4 5H6v10H4z",
    "flame": "M12 1c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7l2 3c2-3 3-6 3-10z",
    "gear": _polygon(32, 11.25, 11.25, 8.25, 8.25, turn=-0.5) + _disc(12, 12, 4),
    "gem": "M6 3h12l5 5.5H1zM1 10h22L12 22z",
    "heart": "M12 22C5 16 1 13 1 8a5.6 5.6 0 0 1 11-1.5A5.6 5.6 0 0 1 23 8c0 5-4 8-11 14z",
    "hourglass": "M4 1h16v2h-2c0 5-2 7-4.5 9 2.5 2 4.5 4 4.5 9h2v2H4v-2h2c0-5 2-7 4.5-9C8 10 6 8 6 3H4z"
    "M8 3q0 2 .6 3.5h6.8Q16 5 16 3z",
    "house": "M12 2l11 10h-3v10h-5.5v-7h-5v7H4V12H1z",
    "leaf": "M22 2c0 12-5 19-15 17l8-10-11 13-2-1 3-4C2 7 11 2 22 2z",
    "moon": "M13 1.5A10.6 10.6 0 1 0 22 16 9 9 0 0 1 13 1.5z",
    "person": _disc(12, 6, 4.5) + "M3 22c0-7 4-10 9-10s9 3 9 10z",
    "planet": "M4.7 14.3A7.6 7.6 0 1 1 19.1 9.3Q13 13.5 4.7 14.3z"
    "M6.3 17.1Q14 16 19.6 11.9A7.6 7.6 0 0 1 6.3 17.1z"
    "M3.6 11.8C-4 19.5 12 17.3 20 10.9c5.5-4.4 4.5-6.4-1.5-5.1l.5.7C26 5.5 15 14.5 3.5 15.1"
    "c-2.8 0-2-1 .2-2.5z",
    "scales": "M11 2h2v2h8v2h-1.3L24 14a5 4 0 0 1-10 0l4.3-8H13v14h4v2H7v-2h4V6H5.7L10 14a5 4 0 0 1-10 0l4.3-8H3V4h8z"
    "M5 7.5L1.7 14h6.6zM19 7.5L15.7 14h6.6z",
    "shield": "M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4zM12 4v16c3.5-1.7 6.5-4.5 6.5-8V6z",
    "star": _polygon(10, 11.75, 5),
    "sun": _polygon(24, 12, 8) + _disc(12, 12, 6.5) + _disc(12, 12, 5.25),
    "sword": "M22 2v4L11 16l2 2-1.5 1.5L9 17l-5 5-2-2 5-5-2.5-2.5L6 11l2 2L18 2z",
    "waves": "".join(f"M1 {y}q5.5-5 11 0t11 0v3q-5.5 5-11 0t-11 0z" for y in (4, 10.5, 17)),
}

# Each fits a circle of radius 10 about the origin, or very nearly.
SHAPES = {
    "circle": _disc(0, 0, 10),
    "square": "M-7-9h14q2 0 2 2v14q0 2-2 2h-14q-2 0-2-2v-14q0-2 2-2z",
    "hexagon": _polygon(6, 10.5, centre=0),
    "diamond": _polygon(4, 10.5, centre=0),
    "octagon": _polygon(8, 10.5, centre=0, turn=0.5),
}


def icon_svg(name: str, colour: str) -> bytes:
    path = f'<path fill="{colour}" fill-rule="evenodd" d="{ICONS[name]}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>'.encode()
