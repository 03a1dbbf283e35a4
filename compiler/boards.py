"""Board generators. Each gives a graph whose nodes carry a position and their coordinates."""

from __future__ import annotations

import math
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


def grid(columns: int, rows: int, diagonals: bool = False) -> Layout:
    """Squares, with a1 at the bottom left."""
    _check_size(columns, rows)
    cells = {
        (column, row): {"pos": _rounded(column, rows + 1 - row), "column": column, "row": row}
        for column, row in product(range(1, columns + 1), range(1, rows + 1))
    }
    touching = [step for step in _SQUARE_STEPS.values() if diagonals or 0 in step]
    return _lattice("square", cells, _SQUARE_STEPS, touching)


def rhombus(columns: int, rows: int) -> Layout:
    """Hexes in a slanted rectangle, with a1 at the top left."""
    _check_size(columns, rows)
    return _hexes({(q, r): {} for q, r in product(range(1, columns + 1), range(1, rows + 1))}, flat=False)


def hexagon(radius: int, centres: Sequence[Sequence[int]] = ((0, 0),), flat: bool = False) -> Layout:
    """The hexes within `radius` of each centre. Several centres make a board of numbered tiles."""
    _check_size(len(centres), 3 * radius * (radius + 1) + 1 if radius >= 0 else 0)
    if any(len(centre) != 2 for centre in centres):
        raise BadBoard("each centre is a pair of numbers, such as [0, 0]")
    reach = range(-radius, radius + 1)
    offsets = [(q, r) for q, r in product(reach, reach) if abs(q + r) <= radius]
    cells = {(q + dq, r + dr): {"tile": tile} for tile, (q, r) in enumerate(centres, 1) for dq, dr in offsets}
    return _hexes(dict(sorted(cells.items())), flat=flat)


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
    generator.__name__: generator for generator in (polar, grid, rhombus, hexagon, edges, corners)
}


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


def _hexes(cells: Mapping[Cell, Mapping[str, int]], *, flat: bool) -> Layout:
    def position(q: int, r: int) -> list[float]:
        spacing = math.sqrt(3) / 2
        return _rounded(q * spacing, r + q / 2) if flat else _rounded(q + r / 2, r * spacing)

    placed = {(q, r): {"pos": position(q, r), "q": q, "r": r, **extra} for (q, r), extra in cells.items()}
    steps = dict(zip(_FLAT_NAMES if flat else _POINTED_NAMES, _HEX_STEPS, strict=True))
    return _lattice("flat_hex" if flat else "hex", placed, steps, _HEX_STEPS)


def _lattice(
    shape: str, cells: Mapping[Cell, Mapping[str, Any]], steps: Mapping[str, Cell], touching: Sequence[Cell]
) -> Layout:
    left, low = (min(axis) for axis in zip(*cells, strict=True))
    names = {(x, y): f"{letters(x - left).lower()}{y - low + 1}" for x, y in cells}
    graph: nx.Graph[str] = nx.Graph(shape=shape)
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
