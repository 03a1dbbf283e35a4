"""Draws a board of squares or hexes as text, from the positions of its spaces."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from itertools import chain
from string import ascii_letters, digits

from rich.text import Text

from ...presentation.scene import Board, Place

# For each shape, the distance across and down that makes one step of the drawing.
_STEPS = {"square": (1.0, 1.0), "hex": (0.5, 3**0.5 / 2), "flat_hex": (3**0.5 / 2, 0.5)}
# Where edges and corners are drawn too: the lines to a step down, and the room for marks in a step across.
_FINE = {"square": (3, 2), "hex": (4, 2), "flat_hex": (2, 3)}
BLANK = "."

Spot = tuple[int, int]  # line, column


def symbols(values: Sequence[str]) -> dict[str, str]:
    """One character for each value: its initial if that is free, and otherwise a later letter of it."""
    chosen: dict[str, str] = {}
    for value in sorted(values, key=len):
        candidates = chain(value[:1].upper(), filter(str.isalnum, value), ascii_letters, digits)
        chosen[value] = next((each for each in candidates if each not in chosen.values()), "*")
    return chosen


def draw(board: Board, marks: Mapping[Place, Text], *, numbers_columns: bool = False) -> list[Text]:
    """`marks` holds a few characters for each place. Names go along the sides if they can, or else in each space."""
    if board.shape not in _STEPS or not marks:
        return []
    shape, (across, down) = board.shape, _STEPS[board.shape]
    left, top = (min(axis) for axis in zip(*(place.at for place in marks), strict=True))
    steps = {place: ((place.at[1] - top) / down, (place.at[0] - left) / across) for place in marks}
    note = Text("What a space holds is below its name.", "dim")
    if any(place.sort != "space" for place in marks):
        return [*_lines(_with_edges(shape, steps, marks)), note]
    spots = {place.name: (round(line), round(column)) for place, (line, column) in steps.items()}
    filled = {place.name: mark or Text(BLANK, "dim") for place, mark in marks.items()}
    names = {space: found.groups() for space in spots if (found := re.fullmatch(r"([a-z]+)(\d+)", space))}
    letters, numbers = ({name[part] for name in names.values()} for part in (0, 1))
    if shape != "flat_hex" and len(letters) * len(numbers) == len(names) == len(spots):
        return _lines(_named_at_sides(shape, spots, filled, names, numbers_columns))
    return [*_lines(_named_within(shape, spots, filled)), note]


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


def _lines(placed: Mapping[Spot, Text]) -> list[Text]:
    first, last, left = min(placed)[0], max(placed)[0], min(column for _, column in placed)
    lines = [Text(no_wrap=True) for _ in range(first, last + 1)]
    for (line, column), piece in sorted(placed.items(), key=lambda entry: entry[0]):
        text = lines[line - first]
        text.append(" " * (column - left - text.cell_len)).append(piece)
    return lines
