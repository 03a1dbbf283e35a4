"""Board generators. Each gives a graph whose nodes carry a position and their coordinates."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Any

import networkx as nx

from . import limits
from .tables import letters

Cell = tuple[int, int]

# Clockwise, so that a direction's opposite is half the list away.
_SQUARE_STEPS = {
    "north": (0, 1),
    "north_east": (1, 1),
    "east": (1, 0),
    "south_east": (1, -1),
    "south": (0, -1),
    "south_west": (-1, -1),
    "west": (-1, 0),
    "north_west": (-1, 1),
}
_HEX_STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
_POINTED_NAMES = ["east", "south_east", "south_west", "west", "north_west", "north_east"]
_FLAT_NAMES = ["south_east", "south", "south_west", "north_west", "north", "north_east"]


class BadBoard(Exception):
    pass


@dataclass
class Layout:
    """`pos` has y growing downwards, and neighbouring spaces about 1 apart."""

    graph: nx.Graph[str]
    columns: list[str]  # the node attributes that rules may read
    directions: list[str] = field(default_factory=list)
    steps: dict[str, list[str | None]] = field(default_factory=dict)  # each space's neighbour, by direction
    neighbours: dict[str, dict[str, str | None]] = field(default_factory=dict)  # fields that each hold one space


def polar(rings: Sequence[tuple[str, int]], sectors: int) -> Layout:
    """Rings of wedges round an empty centre. Sector 1 starts at the top, and they run clockwise."""
    _check_size(len(rings), sectors)
    graph: nx.Graph[str] = nx.Graph(shape="polar", rings=len(rings), sectors=sectors)
    for (depth, (name, ring)), sector in product(enumerate(rings), range(1, sectors + 1)):
        angle, radius = math.tau * (sector - 0.5) / sectors, depth + 1.5
        position = _rounded(radius * math.sin(angle), -radius * math.cos(angle))
        graph.add_node(f"{name}{sector}", pos=position, ring=ring, sector=sector, depth=depth)
    if len(graph) < len(rings) * sectors:
        raise BadBoard("two spaces would have the same name; give each ring its own, with no digit at the end")
    for (depth, (name, _)), sector in product(enumerate(rings), range(1, sectors + 1)):
        if sectors > 1:
            graph.add_edge(f"{name}{sector}", f"{name}{sector % sectors + 1}")
        if depth:
            graph.add_edge(f"{name}{sector}", f"{rings[depth - 1][0]}{sector}")
    return Layout(graph, ["ring", "sector"])


def grid(columns: int, rows: int, diagonals: bool = False, grows: bool = False) -> Layout:
    """Squares, with a1 at the bottom left."""
    _check_size(columns, rows)
    cells = {
        (column, row): {"pos": _rounded(column, rows + 1 - row), "column": column, "row": row}
        for column, row in product(range(1, columns + 1), range(1, rows + 1))
    }
    touching = [step for step in _SQUARE_STEPS.values() if diagonals or 0 in step]
    return _lattice("square", cells, _SQUARE_STEPS, touching, grows=grows)


def rhombus(columns: int, rows: int) -> Layout:
    """Hexes in a slanted rectangle, with a1 at the top left."""
    _check_size(columns, rows)
    return _hexes({(q, r): {} for q, r in product(range(1, columns + 1), range(1, rows + 1))}, flat=False)


def hexagon(
    radius: int, centres: Sequence[Sequence[int]] = ((0, 0),), flat: bool = False, grows: bool = False
) -> Layout:
    """The hexes within `radius` of each centre. Several centres make a board of numbered tiles."""
    _check_size(len(centres), 3 * radius * (radius + 1) + 1 if radius >= 0 else 0)
    if any(len(centre) != 2 for centre in centres):
        raise BadBoard("each centre is a pair of numbers, such as [0, 0]")
    reach = range(-radius, radius + 1)
    offsets = [(q, r) for q, r in product(reach, reach) if abs(q + r) <= radius]
    cells = {(q + dq, r + dr): {"tile": tile} for tile, (q, r) in enumerate(centres, 1) for dq, dr in offsets}
    return _hexes(dict(sorted(cells.items())), flat=flat, grows=grows)


def ring(spaces: Sequence[str]) -> Layout:
    """Spaces in a circle, clockwise from the top."""
    _check_size(len(spaces))
    radius = 0.5 / math.sin(math.pi / max(len(spaces), 2))
    angles = (math.tau * place / len(spaces) for place in range(len(spaces)))
    return _path("ring", spaces, [_rounded(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles])


def track(spaces: Sequence[str]) -> Layout:
    """Spaces in a line that winds down the page. One space joins each row to the next, so that no others touch."""
    _check_size(len(spaces))
    width = max(10, math.isqrt(2 * len(spaces)))
    positions = []
    for row, along in (divmod(place, width + 1) for place in range(len(spaces))):
        x = min(along, width - 1)
        positions.append(_rounded(width - 1 - x if row % 2 else x, 2 * row + along // width))
    return _path("track", spaces, positions)


def edges(of: nx.Graph[str]) -> Layout:
    """A site between each pair of adjacent spaces. Two sites are adjacent if they meet at a corner."""
    layout = _sites(of, [pair for pair in of.edges if "adjacent" in of.edges[pair]["relations"]])
    for corner in _corners(of):
        layout.graph.add_edges_from(nx.complete_graph(map("_".join, map(sorted, of.subgraph(corner).edges))).edges)
    return layout


def corners(of: nx.Graph[str]) -> Layout:
    """A site wherever three or four spaces meet. Two sites are adjacent if an edge joins them."""
    layout = _sites(of, _corners(of))
    by_edge: dict[frozenset[str], list[str]] = {}
    for name, site in layout.graph.nodes.items():
        for edge in of.subgraph(site["spaces"]).edges:
            by_edge.setdefault(frozenset(edge), []).append(name)
    layout.graph.add_edges_from(sorted((ends[0], ends[1]) for ends in by_edge.values() if len(ends) == 2))
    return layout


GENERATORS: dict[str, Callable[..., Layout]] = {
    generator.__name__: generator for generator in (polar, grid, rhombus, hexagon, ring, track, edges, corners)
}


def sides_of(board: nx.Graph[str]) -> list[str]:
    """The directions in which a square or hex has a side, clockwise."""
    squares = [name for name, step in _SQUARE_STEPS.items() if 0 in step]
    return {"square": squares, "hex": _POINTED_NAMES, "flat_hex": _FLAT_NAMES}[board.graph["shape"]]


def squares_in(pattern: str) -> tuple[Cell, ...]:
    """The squares of a shape that is drawn as `X. / XX`, from (0, 0) with y downwards."""
    rows = ["".join(row.split()).upper().replace("…", "...") for row in re.split(r"[/\n]", pattern)]
    if stray := next((mark for row in rows for mark in row if mark not in "X."), None):
        raise BadBoard(f"holds `{stray}`")
    squares = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X"]
    if not squares:
        raise BadBoard("has no squares")
    if len({len(row) for row in rows if row}) > 1:
        raise BadBoard("has rows of different lengths")
    left, top = (min(axis) for axis in zip(*squares, strict=True))
    return tuple((x - left, y - top) for x, y in squares)


def walk_over(squares: Sequence[Cell]) -> list[str]:
    """Steps that start on the first square and visit all the others, without leaving them."""
    graph: nx.DiGraph[Cell] = nx.DiGraph()
    graph.add_nodes_from(squares)
    for (x, y), (name, (dx, dy)) in product(squares, _SQUARE_STEPS.items()):
        if (x + dx, y - dy) in graph:
            graph.add_edge((x, y), (x + dx, y - dy), step=name)
    if not nx.is_strongly_connected(graph):
        raise BadBoard("is in several pieces")
    steps: list[str] = []
    needed = 0  # The way back from the last square is not.
    for one, other, way in nx.dfs_labeled_edges(graph, squares[0]):
        if one != other and way == "forward":
            steps.append(graph.edges[one, other]["step"])
            needed = len(steps)
        elif one != other and way == "reverse":
            steps.append(graph.edges[other, one]["step"])
    return steps[:needed]


def numbered_spaces(count: int) -> list[str]:
    _check_size(count)
    return [f"s{number}" for number in range(1, count + 1)]


def _path(shape: str, names: Sequence[str], positions: Sequence[list[float]]) -> Layout:
    graph: nx.Graph[str] = nx.Graph(shape=shape)
    after, before = (names[0], names[-1]) if shape == "ring" else (None, None)
    onward, back = dict(zip(names, [*names[1:], after], strict=True)), dict(zip(names, [before, *names], strict=False))
    for number, (name, position) in enumerate(zip(names, positions, strict=True), 1):
        graph.add_node(name, pos=position, number=number)
    graph.add_edges_from((name, end) for name, end in onward.items() if end and end != name)
    return Layout(graph, ["number"], neighbours={"next": onward, "previous": back})


def _corners(board: nx.Graph[str]) -> list[list[str]]:
    """The chordless cycles of three or four spaces. `nx.chordless_cycles` takes minutes on a large board."""
    around = {space: set(board[space]) for space in board}
    found: set[frozenset[str]] = set()
    for space, neighbours in around.items():
        for one, other in combinations(neighbours, 2):
            if other in around[one]:
                found.add(frozenset((space, one, other)))
            else:
                across = (around[one] & around[other]) - neighbours - {space}
                found.update(frozenset((space, one, other, fourth)) for fourth in across)
    return sorted(map(sorted, found))


def _sites(board: nx.Graph[str], groups: Sequence[Iterable[str]]) -> Layout:
    _check_size(len(groups))
    graph: nx.Graph[str] = nx.Graph(shape="sites", of=board.name)
    for spaces in map(sorted, groups):
        graph.add_node("_".join(spaces), pos=centre_of(board, spaces), spaces=spaces)
    return Layout(graph, ["spaces"])


def centre_of(board: nx.Graph[str], spaces: Sequence[str]) -> list[float]:
    xs, ys = zip(*(board.nodes[space]["pos"] for space in spaces), strict=True)
    return _rounded(sum(xs) / len(xs), sum(ys) / len(ys))


def on_circle(place: int, count: int) -> list[float]:
    """A position for a space of a free-form board that gives none."""
    angle, radius = math.tau * place / count, max(1, count / 4)
    return _rounded(radius * math.sin(angle), -radius * math.cos(angle))


def _hexes(cells: Mapping[Cell, Mapping[str, int]], *, flat: bool, grows: bool = False) -> Layout:
    def position(q: int, r: int) -> list[float]:
        spacing = math.sqrt(3) / 2
        return _rounded(q * spacing, r + q / 2) if flat else _rounded(q + r / 2, r * spacing)

    placed = {(q, r): {"pos": position(q, r), "q": q, "r": r, **extra} for (q, r), extra in cells.items()}
    steps = dict(zip(_FLAT_NAMES if flat else _POINTED_NAMES, _HEX_STEPS, strict=True))
    return _lattice("flat_hex" if flat else "hex", placed, steps, _HEX_STEPS, grows=grows)


def _lattice(
    shape: str,
    cells: Mapping[Cell, Mapping[str, Any]],
    steps: Mapping[str, Cell],
    touching: Sequence[Cell],
    *,
    grows: bool,
) -> Layout:
    left, low = (min(axis) for axis in zip(*cells, strict=True))
    names = {(x, y): f"{letters(x - left).lower()}{y - low + 1}" for x, y in cells}
    graph: nx.Graph[str] = nx.Graph(shape=shape)
    if grows:  # The spaces are only room on the table, and are drawn once they are in use.
        graph.graph["grows"] = True
    graph.add_nodes_from((names[cell], dict(attributes)) for cell, attributes in cells.items())
    for (x, y), (dx, dy) in product(cells, touching):
        if (x + dx, y + dy) in cells:
            graph.add_edge(names[x, y], names[x + dx, y + dy])
    onward = {names[x, y]: [names.get((x + dx, y + dy)) for dx, dy in steps.values()] for x, y in cells}
    columns = [name for name in next(iter(cells.values())) if name != "pos"]
    return Layout(graph, columns, list(steps), onward)


def _rounded(x: float, y: float) -> list[float]:
    # Rounding keeps the generated files the same on every machine; adding 0.0 removes a negative zero.
    return [round(x, 4) + 0.0, round(y, 4) + 0.0]


def _check_size(*factors: int) -> None:
    if min(factors) < 1:
        raise BadBoard("this board has no spaces")
    if math.prod(factors) > limits.BOARD_SPACES:
        raise BadBoard(f"this board has {math.prod(factors):,} spaces; the limit is {limits.BOARD_SPACES:,}")
