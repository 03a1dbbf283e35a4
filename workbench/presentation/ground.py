"""The part of a board's drawing that play seldom changes: its spaces, their links, and the places of its sites."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from ..compiler.model import Model
from ..compiler.types import Kind
from . import geometry
from .geometry import UNIT, Box, Cell, Disc, Point, Space, Wedge
from .looks import Look
from .looks.colours import PAPER, ink_on, is_light, mix
from .looks.figures import words_of
from .looks.tokens import Token
from .position import Place

_PARCHMENT = "#eadfc4"
_MARGIN = 0.3 * UNIT


class Layout(NamedTuple):
    """What the rules may change about a board, for each space in order."""

    regions: tuple[object, ...]
    neighbours: tuple[tuple[str, ...] | None, ...]  # None where they are as declared


class Site(NamedTuple):
    name: str
    kind: Kind
    at: Point
    radius: float
    token: Token


class Ground:
    def __init__(self, model: Model, look: Look, board: Kind, layout: Layout, *, low_ink: bool) -> None:
        self._model, self._look, self._low_ink = model, look, low_ink
        self._kinds = {kind.name: kind for kind in model.kinds}
        self._board, self._graph, self._style = board, model.boards[board.name], look.style(board)
        self._rows = {thing.name: thing for thing in board.numbered}
        self._neighbours = dict(zip(self._rows, layout.neighbours, strict=True))
        # A space in no region is left out, unless all are.
        regions = dict(zip(self._rows, layout.regions, strict=True))
        self._regions = {name: region for name, region in regions.items() if region is not None} or regions
        self._spaces = {name: space for name, space in geometry.spaces_of(self._graph).items() if name in self._regions}
        self._borders = {pair for pair in geometry.borders(self._graph) if pair <= self._spaces.keys()}
        self.shape = self._graph.graph["shape"]
        self.colour = PAPER if low_ink else self._style.colour or _PARCHMENT
        self._ink = ink_on(self.colour)
        # A space that holds one stone can be small; one that holds things that move about needs room.
        self._millimetres = self._style.size or (22 if self.shape in ("square", "hex", "flat_hex") else 40)
        self.sites = [*self._sites()]
        self.taken: list[Disc] = [(site.at, 1.2 * site.radius + 5) for site in self.sites]  # and then the labels
        self._described = [self._space(name, space) for name, space in self._spaces.items()]
        self.rooms = dict(self._rooms())

    def plan(self, highlight: Collection[str], crop: bool, caption: str, tile: str) -> dict[str, Any]:
        """What `board.svg.jinja` reads."""
        spaces: list[dict[str, Any]] = [space | {"is_lit": space["name"] in highlight} for space in self._described]
        margin = _MARGIN * (1.7 if self.shape == "free" else 1)  # there, names stand outside their spaces
        whole = geometry.bounds([point for space in self._spaces.values() for point in space.extremes], margin)
        if tile:
            middle = (whole[0] + whole[2] / 2, whole[1] + whole[3] / 2)
            central = min(spaces, key=lambda space: math.dist(space["centre"], middle))
            spaces = [space | {"label": tile if space is central else ""} for space in spaces]
        box = self._around(highlight, whole) if crop else whole
        links, walls = self._links()
        return {
            "title": self._model.title,
            "board": self._board.name,
            "box": box,
            "whole": whole,
            "size": (box[2] * self._millimetres / UNIT, box[3] * self._millimetres / UNIT),
            "is_tile": bool(tile),
            "caption": caption,
            "ground": self.colour,
            "ink": self._ink,
            "picture": None if self._low_ink else self._style.picture,
            "has_corners": self.shape == "polar",
            "is_free": self.shape == "free",
            "centre": self._style.centre if self.shape == "polar" else None,
            "spaces": spaces,
            "links": links,
            "walls": walls,
            "frontiers": [*self._frontiers()],
        }

    def _space(self, name: str, space: Space) -> dict[str, Any]:
        thing = self._rows[name]
        style, node = self._look.style(thing), self._graph.nodes[name]
        notes = [
            f"{value} {label}" for label, figure in style.show or () if (value := words_of(figure, self._model, thing))
        ]
        places = space.label_places
        label_at = next((at for at in places if all(math.dist(at, p) > r + 12 for p, r in self.taken)), places[0])
        if isinstance(space, Wedge):
            self.taken.append((label_at, 19 if notes else 13))
        # Neighbours differ a little in shade: in twos like a chessboard, or in threes among hexes.
        axes = node.get("column", 0) + node.get("row", 0) + node.get("depth", 0) + node.get("sector", 0)
        shade = (node["q"] - node["r"]) % 3 / 2 if "q" in node else 1 - axes % 2
        own = style.colour if style.colour != self._style.colour else None
        tint = mix(self.colour, "#6b4d1f" if is_light(self.colour) else "#9fb8ff", 0.08 + 0.14 * shade)
        fill = (mix(own, PAPER, 0.85) if own else PAPER) if self._low_ink else own or tint
        return {
            "name": name,
            "label": self._look.title_of(thing) if self.shape == "free" else style.title or name,
            "notes": notes,
            "label_at": (space.centre[0], space.centre[1] + 0.66 * UNIT) if self.shape == "free" else label_at,
            "label_size": 17 if self.shape in ("polar", "free") else 13,
            "outline": space.outline,
            "fill": fill,
            "ink": self._ink if self.shape == "free" else ink_on(fill),
            "icon": style.icon,
            "centre": space.centre,
        }

    def _sites(self) -> Iterator[Site]:
        for name, site in self._graph.graph.get("sites", {}).items():
            kind = self._kinds[site["kind"]]
            thing = next(thing for thing in kind.declared if thing.name == name)
            if not self._spaces.keys() >= {*site["spaces"]}:
                continue
            style, spaces = self._look.style(thing), [self._spaces[space] for space in site["spaces"]]
            # A card that lists spaces, such as a route, is not itself on the board.
            at = geometry.between(spaces)
            if style.print == "nothing" or any(space.clearance(at) < -0.25 * UNIT for space in spaces):
                continue
            radius = style.size / 2 * UNIT / self._millimetres if style.size else 0.26 * UNIT
            token = Token(style.colour or "#b9b3a4", style.shape or "circle", label=self._look.title_of(thing))
            yield Site(name, kind, at, radius, token)

    def _rooms(self) -> Iterator[tuple[Place, Space]]:
        """Wherever a piece may stand: in a space, round a site, or on an edge or a corner."""
        yield from (((self._board, name), space) for name, space in self._spaces.items())
        yield from (((site.kind.root, site.name), Cell(site.at, site.radius + 0.4 * UNIT)) for site in self.sites)
        for name, other in self._model.boards.items():
            for corner in other if other.graph.get("of") == self._board.name else ():
                if (spaces := other.nodes[corner].get("spaces")) and self._spaces.keys() >= {*spaces}:
                    at = geometry.between([self._spaces[space] for space in spaces])
                    yield (self._kinds[name], corner), Cell(at, 0.17 * UNIT)

    def _links(self) -> tuple[list[tuple[Point, Point]], list[str]]:
        """Lines for the links that the outlines do not show, and walls where spaces touch but have no link."""
        linked = set()
        for name in self._spaces:
            at_start = [end for end, link in self._graph[name].items() if "adjacent" in link["relations"]]
            now = at_start if (changed := self._neighbours[name]) is None else changed
            linked |= {frozenset((name, end)) for end in now if end in self._spaces and end != name}
        touching = self._borders
        links, walls = [], []
        for pair in sorted(map(sorted, linked ^ touching)):
            one, other = (self._spaces[name] for name in pair)
            if frozenset(pair) in touching:
                walls.append(geometry.side_between(one, other))
            elif self.shape != "square" or math.dist(one.centre, other.centre) > 1.5 * UNIT:  # not a diagonal step
                links.append((one.centre, other.centre))
        return links, walls

    def _frontiers(self) -> Iterator[str]:
        for one, other in sorted(map(sorted, self._borders)):
            if self._regions[one] != self._regions[other]:
                yield geometry.side_between(self._spaces[one], self._spaces[other])

    def _around(self, highlight: Collection[str], whole: Box) -> Box:
        points = [space.centre for name, space in self._spaces.items() if name in highlight]
        points += [site.at for site in self.sites if site.name in highlight]
        if not points:
            return whole
        left, top, width, height = geometry.bounds(points, 1.4 * UNIT)
        right, bottom = min(left + width, whole[0] + whole[2]), min(top + height, whole[1] + whole[3])
        left, top = max(left, whole[0]), max(top, whole[1])
        return left, top, right - left, bottom - top
