"""The part of a board's drawing that play seldom changes: its spaces, their links, and the places of its sites."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from textwrap import wrap
from typing import Any, NamedTuple

from ..compiler.model import Model
from ..compiler.types import kind_in
from . import routes
from .looks import Look
from .looks.colours import PAPER, ink_on, is_light, mix
from .looks.spaces import writing_on
from .looks.tokens import Token
from .pieces import Pieces
from .scene import Board, Place, Point, Ref, geometry
from .scene.geometry import UNIT, Box, Cell, Disc, Space, Wedge

_PARCHMENT = "#eadfc4"
_MARGIN = 0.3 * UNIT
_LETTERS_TO_A_NOTE = 14
_ROOM_FOR_WORDS = (0.72 * UNIT, 0.48 * UNIT)


class Layout(NamedTuple):
    """What play may change about one place, apart from what is in it."""

    kind: str
    name: str
    region: str | None
    neighbours: tuple[str, ...]


def layout_of(board: Board) -> tuple[Layout, ...]:
    return tuple(Layout(place.kind, place.name, place.region, place.neighbours) for place in board.places)


class Site(NamedTuple):
    name: str
    kind: str
    at: Point
    radius: float
    token: Token


class Ground:
    """`whole` is the board as it comes out of the box, and `layout` has those of its places that are in use."""

    def __init__(
        self, model: Model, look: Look, pieces: Pieces, whole: Board, layout: tuple[Layout, ...], *, low_ink: bool
    ) -> None:
        self._model, self._look, self._pieces, self._low_ink = model, look, pieces, low_ink
        self._board, self._style = whole.name, look.style(pieces.kinds[whole.name])
        in_use = {(place.kind, place.name) for place in layout}
        places = [place for place in whole.places if (place.kind, place.name) in in_use]
        self._layout = {place.name: place for place in layout if place.kind == whole.name}
        self._routes = {Ref(place.kind, place.name): place.route for place in places if place.route}
        self._is_map = bool(self._routes) and whole.shape == "free"
        self._spaces = {name: space for name, space in self._outlines(whole).items() if name in self._layout}
        self._borders = {pair for pair in geometry.borders(whole) if pair <= self._spaces.keys()}
        self.shape, self._grows = whole.shape, whole.grows
        self.colour = PAPER if low_ink else self._style.colour or _PARCHMENT
        self._ink = ink_on(self.colour)
        self._millimetres = pieces.spacing(whole.name)
        self.sites = {(place.kind, place.name): self._site(place) for place in places if place.sort == "site"}
        self.taken: list[Disc] = [(site.at, 1.2 * site.radius + 5) for site in self.sites.values()]  # and then labels
        self.rooms = {(place.kind, place.name): self._room(place) for place in places if not place.route}
        self.courses = self._courses()
        self.rooms |= {name: Cell(course.middle, 0.17 * UNIT) for name, course in self.courses.items()}
        self._on_routes = [point for course in self.courses.values() for point in routes.points_on(course.line)]
        self._writing = writing_on(pieces.kinds[whole.name], model, look)
        self._points = [(place.kind, place.name) for place in places if place.sort in ("edge", "corner")]
        self._cells = {place.cell: place.name for place in places if place.cell}
        self._described = [self._space(place) for place in places if place.sort == "space"]

    def plan(
        self,
        highlight: Collection[str],
        crop: bool | frozenset[str],
        caption: str,
        tile: str,
        *,
        on_screen: bool = False,
    ) -> dict[str, Any]:
        """What `board.svg.jinja` reads."""
        spaces: list[dict[str, Any]] = [space | {"is_lit": space["name"] in highlight} for space in self._described]
        margin = _MARGIN * (1.7 if self.shape == "free" else 1)  # there, names stand outside their spaces
        extremes = [point for space in self._spaces.values() for point in space.extremes]
        whole = geometry.bounds([*extremes, *self._on_routes], margin)
        if headings := [*self._column_headings()] if on_screen else []:
            spaces = [space | {"label": ""} for space in spaces]
        if tile:
            middle = (whole[0] + whole[2] / 2, whole[1] + whole[3] / 2)
            central = min(spaces, key=lambda space: math.dist(space["centre"], middle))
            spaces = [space | {"label": tile if space is central else ""} for space in spaces]
        box = self._around(highlight if crop is True else crop, whole) if crop else whole
        if crop:  # Spaces that are out of sight would still be typeset, and found by a search of the page.
            spaces = [space for space in spaces if _shows_in(self._spaces[space["name"]], box)]
        links, walls = self._links()
        return {
            "title": self._model.title,
            "board": self._board,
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
            "is_faint": self._grows,
            "centre": self._style.centre if self.shape == "polar" else None,
            "spaces": spaces,
            "links": links,
            "walls": walls,
            "sides": [] if tile else [*self._coloured_sides()],
            "headings": headings,
            "points": [(*name, self.rooms[name]) for name in self._points] if on_screen else [],
            "frontiers": [*self._frontiers()],
        }

    def _space(self, place: Place) -> dict[str, Any]:
        name, space, thing = place.name, self._spaces[place.name], self._pieces.row(place.kind, place.name)
        style = self._look.style(thing)
        words, notes = self._writing[name]
        if self._is_map:  # A town has no room inside.
            words, notes = "", [*notes, *wrap(words, _LETTERS_TO_A_NOTE)]
        elif style.show is None:  # A row may have more cells than fit beside the name.
            words, notes = self._writing[name].in_one_line, []
        is_path = self.shape in ("ring", "track")
        label = (
            self._look.title_of(thing)
            if self.shape == "free"
            else style.title or thing.title
            if is_path
            else style.title or name
        )
        places = [(space.centre[0], space.centre[1] + 0.27 * UNIT)] if is_path else space.label_places
        label_at = next((at for at in places if all(math.dist(at, p) > r + 12 for p, r in self.taken)), places[0])
        if self._is_map:
            size = (min(150, geometry.ems_of(label) * 17) + 10, 22 + 11 * len(notes))
            x, y = routes.clearest(space.centre, routes.TOWN, size, self._on_routes)
            label_at = (x, y - 5.5 * len(notes))
            self._on_routes += [
                (x + across * size[0] / 4, y + down * size[1] / 2) for across in range(-2, 3) for down in (-1, 1)
            ]
        elif self.shape == "free":
            label_at = (space.centre[0], space.centre[1] + 0.66 * UNIT)
        elif isinstance(space, Wedge):
            self.taken.append((label_at, 19 if notes else 13))
        # Neighbours differ a little in shade: in twos like a chessboard, or in threes among hexes.
        x, y = place.cell or (0, 0)
        shade = (x - y) % 3 / 2 if self.shape in ("hex", "flat_hex") else 1 - (x + y) % 2
        shade = 0 if self._grows else shade
        own = style.colour if style.colour != self._style.colour else None
        tint = mix(self.colour, "#6b4d1f" if is_light(self.colour) else "#9fb8ff", 0.08 + 0.14 * shade)
        fill = (mix(own, PAPER, 0.85) if own else PAPER) if self._low_ink else own or tint
        return {
            "name": name,
            "label": label,
            "notes": notes,
            "words": _fitted(words),
            "words_at": space.centre[1] - (0 if self.shape == "free" else 0.1 * UNIT),
            "label_at": label_at,
            "label_width": 150 if self.shape == "free" else 76 if is_path else 60,
            "label_size": 17 if self.shape in ("polar", "free") or is_path else 13,
            "outline": space.outline,
            "fill": fill,
            "ink": self._ink if self.shape == "free" else ink_on(fill),
            "icon": style.icon,
            "centre": space.centre,
        }

    def _outlines(self, whole: Board) -> dict[str, Space]:
        """The towns of a map are small, and as far apart as its routes need."""
        if not self._is_map:
            return geometry.spaces_of(whole)
        at = {place.name: place.at for place in whole.places if place.sort == "space"}
        return geometry.spaces_of(whole, routes.TOWN, routes.scale_for(self._routes.values(), at))

    def _courses(self) -> dict[tuple[str, str], routes.Course]:
        ends = {end.kind for route in self._routes.values() for end in route.ends}
        radius = routes.TOWN if self._is_map else 0.15 * UNIT
        towns = {Ref(*name): (room.centre, radius) for name, room in self.rooms.items() if name[0] in ends}
        courses = routes.courses_of(self._routes, towns, is_map=self._is_map)
        return {(ref.kind, ref.name): course for ref, course in courses.items()}

    def _site(self, place: Place) -> Site:
        thing = self._pieces.row(place.kind, place.name)
        style = self._look.style(thing)
        radius = style.size / 2 * UNIT / self._millimetres if style.size else 0.26 * UNIT
        token = Token(style.colour or "#b9b3a4", style.shape or "circle", label=self._look.title_of(thing))
        return Site(place.name, place.kind, self._meeting(place), radius, token)

    def _room(self, place: Place) -> Space:
        """Where its pieces may stand."""
        if place.sort == "space":
            return self._spaces[place.name]
        site = self.sites.get((place.kind, place.name))
        return Cell(self._meeting(place), site.radius + 0.4 * UNIT if site else 0.17 * UNIT)

    def _meeting(self, place: Place) -> Point:
        return geometry.between([self._spaces[name] for name in place.between])

    def _links(self) -> tuple[list[tuple[Point, Point]], list[str]]:
        """Lines for the links that the outlines do not show, and walls where spaces touch but have no link."""
        linked = {
            frozenset((name, end))
            for name, place in self._layout.items()
            for end in place.neighbours
            if end in self._spaces and end != name
        }
        touching = self._borders
        linked -= {frozenset(end.name for end in route.ends) for route in self._routes.values()} - touching
        links, walls = [], []
        for pair in sorted(map(sorted, linked ^ touching)):
            one, other = (self._spaces[name] for name in pair)
            if frozenset(pair) in touching:
                walls.append(geometry.side_between(one, other))
            elif self.shape != "square" or math.dist(one.centre, other.centre) > 1.5 * UNIT:  # not a diagonal step
                links.append((one.centre, other.centre))
        return links, walls

    def _coloured_sides(self) -> Iterator[tuple[str, str]]:
        """The outer edges of the first and last rows and columns, where a look gives them colours."""
        cells = {cell: space for cell, name in self._cells.items() if isinstance(space := self._spaces[name], Cell)}
        for side, colour in self._style.sides:
            for edge in geometry.edges_on(side, cells):
                yield edge, colour

    def _column_headings(self) -> Iterator[tuple[str, Point]]:
        """Where moves name a column and never a space, the board numbers its columns and leaves its spaces unnamed."""
        parameters = [each for action in self._model.actions for each in action.function.params]
        names_spaces = any(kind_in(each.type) is self._pieces.kinds[self._board] for each in parameters)
        if (
            self.shape == "square"
            and not names_spaces
            and {each.name for each in parameters} & {"column", "row"} == {"column"}
        ):
            top = min(space.centre[1] for space in self._spaces.values()) - 0.56 * UNIT
            across = {column: self._spaces[name].centre[0] for (column, _), name in self._cells.items()}
            yield from ((str(column), (x, top)) for column, x in across.items())

    def _frontiers(self) -> Iterator[str]:
        for one, other in sorted(map(sorted, self._borders)):
            if self._layout[one].region != self._layout[other].region:
                yield geometry.side_between(self._spaces[one], self._spaces[other])

    def _around(self, highlight: Collection[str], whole: Box) -> Box:
        points = [space.centre for name, space in self._spaces.items() if name in highlight]
        points += [site.at for site in self.sites.values() if site.name in highlight]
        points += [course.middle for (_, name), course in self.courses.items() if name in highlight]
        if not points:
            return whole
        left, top, width, height = geometry.bounds(points, 1.4 * UNIT)
        right, bottom = min(left + width, whole[0] + whole[2]), min(top + height, whole[1] + whole[3])
        left, top = max(left, whole[0]), max(top, whole[1])
        return left, top, right - left, bottom - top


def _fitted(words: str) -> tuple[list[str], float]:
    """The lines and the font size that let these words be largest in the middle of a space."""
    width, height = _ROOM_FOR_WORDS

    def size(lines: list[str]) -> float:
        return min(13.0, height / len(lines), width / max(0.1, *map(geometry.ems_of, lines)))

    tries = [wrap(words, letters, break_long_words=False) for letters in range(40, 7, -4)] if words.strip() else []
    return (best := max(tries, key=size), size(best)) if tries else ([], 0.0)


def _shows_in(space: Space, box: Box) -> bool:
    (x, y), (left, top, width, height) = space.centre, box
    return left - space.reach < x < left + width + space.reach and top - space.reach < y < top + height + space.reach
