"""Draws a board of squares or hexes, a ring or a track as text."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from itertools import chain
from string import ascii_letters, digits

from rich.text import Text

from ...presentation.scene import Board, Place
from ...presentation.scene.geometry import bearing_of

# For each shape, the distance across and down that makes one step of the drawing.
_STEPS = {"square": (1.0, 1.0), "track": (1.0, 1.0), "hex": (0.5, 3**0.5 / 2), "flat_hex": (3**0.5 / 2, 0.5)}
# Where edges and corners are drawn too: the lines to a step down, and the room for marks in a step across.
_FINE = {"square": (3, 2), "track": (3, 2), "hex": (4, 2), "flat_hex": (2, 3)}
_RING_WIDTH = 10
_FRAMES = {"square": ("+-+", "   ", "+-+"), "hex": ("/-\\", "   ", "\\-/"), "flat_hex": ("/-\\", "< >", "\\-/")}
BLANK = "."

Spot = tuple[int, int]  # line, column


def symbols(values: Sequence[str], *, in_capitals: bool = True) -> dict[str, str]:
    """One character for each value: its initial if that is free, and otherwise a later letter of it."""
    chosen: dict[str, str] = {}
    for value in sorted(values, key=len):
        initial = value[:1].upper() if in_capitals else value[:1].lower()
        candidates = chain(initial, filter(str.isalnum, value), ascii_letters, digits)
        chosen[value] = next((each for each in candidates if each not in chosen.values()), "*")
    return chosen


def draw(board: Board, marks: Mapping[Place, Text], edges: Mapping[str, str], *, numbers_columns: bool) -> list[Text]:
    """`marks` holds a few characters for each place, and `edges` one for each thing that a tile's side can show.

    Names go along the board's sides if they can, or else in each space. A board that cannot be drawn has no lines.
    """
    shape, note = board.shape, Text("What a space holds is below its name.", "dim")
    filled = {place.name: mark or Text(BLANK, "dim") for place, mark in marks.items() if place.sort == "space"}
    if shape == "ring" and len(filled) == len(marks):
        return [*_lines(_named_within("square", dict(zip(filled, _round(len(filled)), strict=False)), filled)), note]
    if shape not in _STEPS or not marks:
        return []
    across, down = _STEPS[shape]
    left, top = (min(axis) for axis in zip(*(place.at for place in marks), strict=True))
    steps = {place: ((place.at[1] - top) / down, (place.at[0] - left) / across) for place in marks}
    if edges and len(filled) == len(marks):
        return _lines(_with_tiles(shape, steps, marks, edges))
    if len(filled) < len(marks):
        return [*_lines(_with_edges(shape, steps, marks)), note]
    spots = {place.name: (round(line), round(column)) for place, (line, column) in steps.items()}
    names = {space: found.groups() for space in spots if (found := re.fullmatch(r"([a-z]+)(\d+)", space))}
    letters, numbers = ({name[part] for name in names.values()} for part in (0, 1))
    if shape in ("square", "hex") and len(letters) * len(numbers) == len(names) == len(spots):
        return _lines(_named_at_sides(shape, spots, filled, names, numbers_columns))
    return [*_lines(_named_within("square" if shape == "track" else shape, spots, filled)), note]


def draw_small_tiles(board: Board, marks: Mapping[Place, Text], edges: Mapping[str, str]) -> list[Text]:
    """Square tiles in about half the width: the names go along the board's sides, and the frames are left out."""
    names = {place: re.fullmatch(r"([a-z]+)(\d+)", place.name) for place in marks}
    if board.shape != "square" or not all(names.values()):
        return []
    width = max(1, *map(len, marks.values()))
    left, top = (min(axis) for axis in zip(*(place.at for place in marks), strict=True))
    placed = {}
    for place, name in names.items():
        assert name is not None
        line, column = 3 * round(place.at[1] - top) + 2, (width + 4) * round(place.at[0] - left) + 5
        placed[0, column], placed[line, 0] = Text(name[1], "dim"), Text(name[2].rjust(3), "dim")
        sides = [side for item in place.items for side in item.sides]
        placed[line, column] = marks[place] or Text("+" if sides else BLANK, "dim")
        spots = ((line - 1, column), (line, column + width), (line + 1, column), (line, column - 1))
        placed |= {spot: Text(edges[side.shows.name], "bold") for spot, side in zip(spots, sides, strict=False)}
    return _lines(placed)


def _round(count: int) -> list[Spot]:
    """Spots round a rectangle, clockwise from its top left corner."""
    wide = min(_RING_WIDTH, max(1, math.ceil(count / 2) - 2))
    high = max(1, math.ceil(count / 2) - wide)
    top, right = [(0, column) for column in range(wide)], [(line, wide) for line in range(high)]
    return [*top, *right, *((high - line, wide - column) for line, column in top + right)]


def _named_at_sides(
    shape: str,
    spots: Mapping[str, Spot],
    marks: Mapping[str, Text],
    names: Mapping[str, Sequence[str]],
    numbers_columns: bool,
) -> dict[Spot, Text]:
    columns = len({letters for letters, _ in names.values()})
    widest = max(*map(len, marks.values()), *(len(letters) for letters, _ in names.values()))
    widest = max(widest, len(str(columns)) * numbers_columns)
    step = widest + 1 if shape == "square" else widest // 2 + 1
    margin = max(len(number) for _, number in names.values()) + 1
    last_line = max(line for line, _ in spots.values())
    first = names[min(spots, key=spots.__getitem__)][0]
    placed = {}
    for space, (line, column) in spots.items():
        letters, number = names[space]
        placed[line, margin + column * step] = marks[space]
        if letters == first:
            placed[line, column * step] = Text(number.rjust(margin - 1), "dim")
        if line == 0:
            placed[-1, margin + (column - (shape == "hex")) * step] = Text(letters, "dim")
        if line == last_line and numbers_columns and shape == "square":
            placed[line + 1, margin + column * step] = Text(str(column + 1), "dim")
    return placed


def _named_within(shape: str, spots: Mapping[str, Spot], marks: Mapping[str, Text]) -> dict[Spot, Text]:
    widest = max(*map(len, spots), *map(len, marks.values()))
    down, across = {"square": (2, widest + 1), "hex": (2, widest // 2 + 1), "flat_hex": (1, widest + 1)}[shape]
    placed = {}
    for space, (line, column) in spots.items():
        placed[line * down, column * across] = Text(space, "dim")
        placed[line * down + 1, column * across] = marks[space]
    return placed


def _with_edges(
    shape: str, steps: Mapping[Place, tuple[float, float]], marks: Mapping[Place, Text]
) -> dict[Spot, Text]:
    """An empty edge is a stroke along it, and an empty corner is a cross."""
    spaces = {place.name: place for place in marks if place.sort == "space"}
    lines, columns = _FINE[shape]
    columns *= max(*map(len, spaces), *map(len, marks.values())) // 2 + 1 + (shape == "square")
    placed = {}
    for place, (down, across) in steps.items():
        line, column = math.floor(down * lines + 0.4), round(across * columns) + columns
        if place.sort == "space":
            placed[line - 1, column - (len(place.name) - 1) // 2] = Text(place.name, "dim")
        if place.sort == "edge":
            (x, y), (far_x, far_y) = (spaces[name].at for name in place.between)
            empty = "|" if y == far_y else "-" if x == far_x else "/" if (far_x - x) * (far_y - y) > 0 else "\\"
        else:
            empty = "+" if place.sort == "corner" else BLANK
        # Two boards of edges, or the diagonals of a square, may share a spot.
        spot = (line, column - max(len(marks[place]) - 1, 0) // 2)
        if marks[place] or spot not in placed:
            placed[spot] = marks[place] or Text(empty, "dim")
    return placed


def _with_tiles(
    shape: str, steps: Mapping[Place, tuple[float, float]], marks: Mapping[Place, Text], edges: Mapping[str, str]
) -> dict[Spot, Text]:
    """Each space's name and mark, framed by what the sides of its tile show."""
    middles = {place: Text(" ").join(filter(None, [Text(place.name, "dim"), mark])) for place, mark in marks.items()}
    half = max(map(len, middles.values())) // 2 + 2
    lines, columns = {"hex": (4, half + 1), "flat_hex": (2, 2 * half + 3)}.get(shape, (3, 2 * half + 2))
    placed = {}
    for place, (down, across) in steps.items():
        line, column = round(down) * lines, round(across) * columns
        placed[line, column - len(middles[place]) // 2] = middles[place]
        sides = [side for item in place.items for side in item.sides]
        for rise, strokes in enumerate(_FRAMES[shape] if sides else (), -1):
            frame = enumerate(strokes[0] + strokes[1] * (2 * half - 1) + strokes[2], column - half)
            placed |= {(line + rise, at): Text(stroke, "dim") for at, stroke in frame if stroke != " "}
        for side in sides:
            angle = math.radians(bearing_of(side.direction, shape) or 0)
            spot = (line + round(1.2 * math.sin(angle)), column + round(half * round(math.cos(angle), 3)))
            placed[spot] = Text(edges[side.shows.name], "bold")
    return placed


def _lines(placed: Mapping[Spot, Text]) -> list[Text]:
    first, last, left = min(placed)[0], max(placed)[0], min(column for _, column in placed)
    lines = [Text(no_wrap=True) for _ in range(first, last + 1)]
    for (line, column), piece in sorted(placed.items(), key=lambda entry: entry[0]):
        text = lines[line - first]
        text.append(" " * (column - left - text.cell_len)).append(piece)
    return lines
