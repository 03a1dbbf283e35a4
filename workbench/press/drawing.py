"""A board as SVG, empty or with the pieces of any position on it."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..compiler.model import Model
from ..compiler.types import Kind
from . import geometry
from .geometry import UNIT, Box, Cell, Disc, Point, Space, Wedge
from .looks import Look
from .looks.colours import PAPER, ink_on, is_light, mix
from .looks.figures import region_field, words_of
from .looks.icons import ICONS, SHAPES
from .looks.tokens import Token
from .position import Position, View

_PARCHMENT = "#eadfc4"
_MARGIN = 0.3 * UNIT
_COMPASS = ["east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east"]
_BEARINGS = {"hex": (0, 60, 90, 120, 180, 240, 270, 300), "flat_hex": (0, 30, 90, 150, 180, 210, 270, 330)}


@dataclass(frozen=True)
class Drawing:
    svg: str
    size: tuple[float, float]  # in millimetres, when it is large enough to play on


def draw_board(
    model: Model,
    look: Look,
    view: View | None = None,
    *,
    highlight: Collection[str] = (),
    crop: bool = False,
    low_ink: bool = False,
    board: str | None = None,
) -> str:
    """The first board, or the one named. `view` is a `state.view(seat)`; `crop` shows only what is highlighted.

    The drawing has no ids, so a page may hold several. Spaces, sites and pieces have their names in `data-name`.
    """
    return _Scene(model, look, board or next(iter(model.boards)), view, low_ink).draw(highlight, crop).svg


def draw_to_play_on(model: Model, look: Look, board: str, view: View | None, stamp: str, *, low_ink: bool) -> Drawing:
    return _Scene(model, look, board, view, low_ink).draw(caption=stamp)


def draw_tile(model: Model, look: Look, board: str, view: View, title: str, *, low_ink: bool) -> Drawing:
    """The one region that `view` holds, to be cut out. It may lie anywhere, so its spaces have no names."""
    return _Scene(model, look, board, view, low_ink).draw(tile=title)


def draw_token(token: Token, look: Look, *, low_ink: bool = False) -> str:
    return render("token.svg.jinja", look, token=token, low_ink=low_ink)


def render(template: str, look: Look, **values: Any) -> str:
    return _environment().get_template(template).render(look=look, **values)


class _Scene:
    def __init__(self, model: Model, look: Look, name: str, view: View | None, low_ink: bool) -> None:
        self.model, self.look, self.low_ink = model, look, low_ink
        self.kinds = {kind.name: kind for kind in model.kinds}
        self.kind, self.graph = self.kinds[name], model.boards[name]
        self.rows = {thing.name: thing for thing in self.kind.numbered}
        self.style = look.style(self.kind)
        self.shape = self.graph.graph["shape"]
        self.position = Position(model, look, view)
        self.regions = self._regions()
        self.spaces = {name: space for name, space in geometry.spaces_of(self.graph).items() if name in self.regions}
        self.borders = {pair for pair in geometry.borders(self.graph) if pair <= self.spaces.keys()}
        self.ground = PAPER if low_ink else self.style.colour or _PARCHMENT
        self.ink = ink_on(self.ground)
        # A space that holds one stone can be small; one that holds things that move about needs room.
        self.millimetres = self.style.size or (22 if self.shape in ("square", "hex", "flat_hex") else 40)
        self.taken: list[Disc] = []

    def draw(self, highlight: Collection[str] = (), crop: bool = False, caption: str = "", tile: str = "") -> Drawing:
        sites = [*self._sites(highlight)]
        spaces = [self._space(name, space, name in highlight) for name, space in self.spaces.items()]
        margin = _MARGIN * (1.7 if self.shape == "free" else 1)  # there, names stand outside their spaces
        whole = geometry.bounds([point for space in self.spaces.values() for point in space.extremes], margin)
        if tile:
            middle = (whole[0] + whole[2] / 2, whole[1] + whole[3] / 2)
            central = min(spaces, key=lambda space: math.dist(space["centre"], middle))
            spaces = [space | {"label": tile if space is central else ""} for space in spaces]
        box = self._around(highlight, sites, whole) if crop else whole
        size = (box[2] * self.millimetres / UNIT, box[3] * self.millimetres / UNIT)
        links, walls = self._links()
        svg = render(
            "board.svg.jinja",
            self.look,
            title=self.model.title,
            board=self.kind.name,
            box=box,
            whole=whole,
            size=size if caption or tile else None,
            is_tile=bool(tile),
            caption=caption,
            low_ink=self.low_ink,
            ground=self.ground,
            ink=self.ink,
            picture=None if self.low_ink else self.style.picture,
            has_corners=self.shape == "polar",
            is_free=self.shape == "free",
            centre=self.style.centre if self.shape == "polar" else None,
            spaces=spaces,
            links=links,
            walls=walls,
            frontiers=[*self._frontiers()],
            sites=sites,
            pieces=[*self._pieces(sites)],
        )
        return Drawing(svg, size)

    def _regions(self) -> dict[str, object]:
        """The region of each space that is in play. A space in none is left out, unless all are."""
        if self.style.regions is None:
            return dict.fromkeys(self.rows)
        column = region_field(self.style.regions, self.kind)
        regions = {
            name: self.position.fields(self.kind, name).get(column.name, column.start_value(row.index))
            for name, row in self.rows.items()
        }
        return {name: region for name, region in regions.items() if region is not None} or regions

    def _space(self, name: str, space: Space, is_lit: bool) -> dict[str, Any]:
        thing = self.rows[name]
        style, node = self.look.style(thing), self.graph.nodes[name]
        notes = [
            f"{value} {label}" for label, figure in style.show or () if (value := words_of(figure, self.model, thing))
        ]
        places = space.label_places
        label_at = next((at for at in places if all(math.dist(at, p) > r + 12 for p, r in self.taken)), places[0])
        if isinstance(space, Wedge):
            self.taken.append((label_at, 19 if notes else 13))
        # Neighbours differ a little in shade: in twos like a chessboard, or in threes among hexes.
        axes = node.get("column", 0) + node.get("row", 0) + node.get("depth", 0) + node.get("sector", 0)
        shade = (node["q"] - node["r"]) % 3 / 2 if "q" in node else 1 - axes % 2
        own = style.colour if style.colour != self.style.colour else None
        tint = mix(self.ground, "#6b4d1f" if is_light(self.ground) else "#9fb8ff", 0.08 + 0.14 * shade)
        fill = (mix(own, PAPER, 0.85) if own else PAPER) if self.low_ink else own or tint
        return {
            "name": name,
            "label": self.look.title_of(thing) if self.shape == "free" else style.title or name,
            "notes": notes,
            "label_at": (space.centre[0], space.centre[1] + 0.66 * UNIT) if self.shape == "free" else label_at,
            "label_size": 17 if self.shape in ("polar", "free") else 13,
            "outline": space.outline,
            "fill": fill,
            "ink": self.ink if self.shape == "free" else ink_on(fill),
            "icon": style.icon,
            "centre": space.centre,
            "is_lit": is_lit,
        }

    def _sites(self, highlight: Collection[str]) -> Iterator[dict[str, Any]]:
        for name, site in self.graph.graph.get("sites", {}).items():
            kind = self.kinds[site["kind"]]
            thing = next(thing for thing in kind.declared if thing.name == name)
            if not self.spaces.keys() >= {*site["spaces"]}:
                continue
            style, spaces = self.look.style(thing), [self.spaces[space] for space in site["spaces"]]
            # A card that lists spaces, such as a route, is not itself on the board.
            at = geometry.between(spaces)
            if style.print == "nothing" or any(space.clearance(at) < -0.25 * UNIT for space in spaces):
                continue
            radius = self._radius(style.size, 0.26 * UNIT)
            self.taken.append((at, 1.2 * radius + 5))
            piece = self.position.piece(kind, name)
            yield {
                "name": name,
                "kind": kind,
                "at": at,
                "radius": radius,
                "token": Token(style.colour or "#b9b3a4", style.shape or "circle", label=self.look.title_of(thing)),
                "owner": piece.owner,
                "holder": piece.owner and self.look.colour_of(piece.owner),
                "counters": piece.counters,
                "is_lit": name in highlight,
            }

    def _pieces(self, sites: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        rooms: dict[tuple[Kind, str], Space] = {(self.kind, name): space for name, space in self.spaces.items()}
        rooms |= {(site["kind"].root, site["name"]): Cell(site["at"], site["radius"] + 0.4 * UNIT) for site in sites}
        for name, other in self.model.boards.items():
            for corner in other if other.graph.get("of") == self.kind.name else ():
                if self.spaces.keys() >= {*(spaces := other.nodes[corner]["spaces"])}:
                    at = geometry.between([self.spaces[space] for space in spaces])
                    rooms[self.kinds[name], corner] = Cell(at, 0.17 * UNIT)
        for place, room in rooms.items():
            if pieces := self.position.pieces.get(place):
                usual = 0.74 * room.inradius if isinstance(room, Cell) else 0.21 * UNIT
                largest = min(usual, 0.18 * UNIT) if place[0] is not self.kind else usual
                discs = geometry.arrange(room, len(pieces), largest, self.taken)
                for piece, (at, radius) in zip(pieces, discs, strict=True):
                    bearing = _bearing(piece.facing, self.shape)
                    yield {"at": at, "radius": radius, "bearing": bearing, "place": place, **vars(piece)}

    def _links(self) -> tuple[list[tuple[Point, Point]], list[str]]:
        """Lines for the links that the outlines do not show, and walls where spaces touch but have no link."""
        linked = set()
        for name in self.spaces:
            at_start = [end for end, link in self.graph[name].items() if "adjacent" in link["relations"]]
            now = self.position.fields(self.kind, name).get("adjacent", at_start)
            linked |= {frozenset((name, end)) for end in now if end in self.spaces and end != name}
        touching = self.borders
        links, walls = [], []
        for pair in sorted(map(sorted, linked ^ touching)):
            one, other = (self.spaces[name] for name in pair)
            if frozenset(pair) in touching:
                walls.append(geometry.side_between(one, other))
            elif self.shape != "square" or math.dist(one.centre, other.centre) > 1.5 * UNIT:  # not a diagonal step
                links.append((one.centre, other.centre))
        return links, walls

    def _frontiers(self) -> Iterator[str]:
        for one, other in sorted(map(sorted, self.borders)):
            if self.regions[one] != self.regions[other]:
                yield geometry.side_between(self.spaces[one], self.spaces[other])

    def _around(self, highlight: Collection[str], sites: list[dict[str, Any]], whole: Box) -> Box:
        points = [space.centre for name, space in self.spaces.items() if name in highlight]
        points += [site["at"] for site in sites if site["is_lit"]]
        if not points:
            return whole
        left, top, width, height = geometry.bounds(points, 1.4 * UNIT)
        right, bottom = min(left + width, whole[0] + whole[2]), min(top + height, whole[1] + whole[3])
        left, top = max(left, whole[0]), max(top, whole[1])
        return left, top, right - left, bottom - top

    def _radius(self, millimetres: int | None, usual: float) -> float:
        return millimetres / 2 * UNIT / self.millimetres if millimetres else usual


def _bearing(facing: str | None, shape: str) -> int | None:
    """Degrees clockwise from east."""
    return dict(zip(_COMPASS, _BEARINGS.get(shape, range(0, 360, 45)), strict=True)).get(facing or "")


def _lettering(words: str, width: float, largest: float) -> float:
    """The font size at which the words are about this wide. SVG cannot measure them, so it errs on the small side."""
    ems = sum(0.78 if letter.isupper() or letter in "mw" or letter > "\u024f" else 0.52 for letter in words)
    return min(largest, width / max(ems, 0.1))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_for_svg,
    )
    environment.globals.update(
        ICONS=ICONS, SHAPES=SHAPES, mix=mix, ink_on=ink_on, is_light=is_light, lettering=_lettering
    )
    return environment


def _for_svg(value: object) -> object:
    """Numbers are kept short. XML has no way to write a control character."""
    if isinstance(value, float):
        return f"{round(value, 2) + 0.0:g}"
    return "".join(c if c >= " " else " " for c in value) if type(value) is str else value
