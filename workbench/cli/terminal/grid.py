"""Draws a board of squares or hexes as text, from the positions of its spaces."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from string import ascii_letters, digits

from rich.text import Text

# For each shape, the distance across and down that makes one step of the drawing.
STEPS = {"square": (1.0, 1.0), "hex": (0.5, 3**0.5 / 2), "flat_hex": (3**0.5 / 2, 0.5)}
BLANK = "."

Spot = tuple[int, int]  # line, column


def symbols(values: Sequence[str]) -> dict[str, str]:
    """One character for each value: its initial if that is free, and otherwise a later letter of it."""
    chosen: dict[str, str] = {}
    for value in sorted(values, key=len):
        candidates = chain(value[:1].upper(), filter(str.isalnum, value), ascii_letters, digits)
        chosen[value] = next((each for each in candidates if each not in chosen.values()), "*")
    return chosen


def draw(
    shape: str, positions: Mapping[str, Sequence[float]], marks: Mapping[str, Text], *, numbers_columns: bool = False
) -> list[Text]:
    """`marks` holds a few characters for each space. Names go along the edges if they can, or else in each space."""
    across, down = STEPS[shape]
    left, top = (min(axis) for axis in zip(*positions.values(), strict=True))
    spots = {space: (round((y - top) / down), round((x - left) / across)) for space, (x, y) in positions.items()}
    names = {space: found.groups() for space in spots if (found := re.fullmatch(r"([a-z]+)(\d+)", space))}
    letters, numbers = ({name[part] for name in names.values()} for part in (0, 1))
    if shape != "flat_hex" and len(letters) * len(numbers) == len(names) == len(spots):
        return _lines(_named_at_edges(shape, spots, marks, names, numbers_columns))
    return [*_lines(_named_within(shape, spots, marks)), Text("What a space holds is below its name.", "dim")]


def _named_at_edges(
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
    placed = {}
    for space, (line, column) in spots.items():
        letters, number = names[space]
        placed[line, margin + column * step] = marks[space]
        if letters == "a":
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


def _lines(placed: Mapping[Spot, Text]) -> list[Text]:
    first, last = min(placed)[0], max(placed)[0]
    lines = [Text(no_wrap=True) for _ in range(first, last + 1)]
    for (line, column), piece in sorted(placed.items(), key=lambda entry: entry[0]):
        text = lines[line - first]
        text.append(" " * (column - text.cell_len)).append(piece)
    return lines
