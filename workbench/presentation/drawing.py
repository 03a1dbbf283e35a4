"""A board as SVG, empty or with the pieces of any position on it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..compiler.model import Model
from ..compiler.templates import TemplateCache, fit_for_xml
from ..compiler.types import Field
from ..runtime.schema import FieldValues
from .ground import Ground, Layout, Site, layout_of
from .looks import Look
from .looks.colours import ink_on, is_light, mix
from .looks.icons import ICONS, SHAPES
from .looks.tokens import Token
from .pieces import Piece, Pieces
from .routes import Course
from .scene import Board, Item, Place, geometry
from .scene.building import boards_of
from .scene.geometry import UNIT, Cell, Disc, Space
from .scene.planning import plan_of

_CORNERS = ((7.6, -7.2), (-7.6, -7.2), (7.6, 7.2), (-7.6, 7.2))
_GROUNDS_KEPT, _FIGURES_KEPT = 64, 2_000
_plan_of = lru_cache(1)(plan_of)  # A kit draws one game many times.


@dataclass(frozen=True)
class Drawing:
    svg: str
    size: tuple[float, float]  # in millimetres, when it is large enough to play on


def draw_board(
    model: Model,
    look: Look,
    view: FieldValues | None = None,
    *,
    highlight: Collection[str] = (),
    crop: bool | frozenset[str] = False,
    low_ink: bool = False,
    board: str | None = None,
    arrows: Sequence[Sequence[str]] = (),
) -> str:
    """The first board, or the one named. `view` is a `state.view(seat)`; `crop` shows only what is highlighted.

    `crop` may also name the places to show. Each of `arrows` runs through the places that it names.
    The drawing has no ids, so a page may hold several. Spaces, sites and pieces have their names in `data-name`.
    """
    artist, seen = _prepared(model, look, board, view, low_ink)
    drawing, _, end = artist.draw(seen, highlight, crop).svg.rpartition("</svg>")
    return f"{drawing}{''.join(artist.arrow(seen, places) for places in arrows)}</svg>{end}"


def places_of(model: Model, look: Look, view: FieldValues | None) -> tuple[Place, ...]:
    """Those that `draw_board` draws, with what is in them."""
    return tuple(place for board in boards_of(_plan_of(model, look), view)[:1] for place in board.places)


def draw_to_play_on(
    model: Model, look: Look, board: str, view: FieldValues | None, stamp: str, *, low_ink: bool
) -> Drawing:
    artist, seen = _prepared(model, look, board, view, low_ink)
    return artist.draw(seen, caption=stamp)


def draw_tile(model: Model, look: Look, board: str, view: FieldValues, title: str, *, low_ink: bool) -> Drawing:
    """The one region that `view` holds, to be cut out. It may lie anywhere, so its spaces have no names."""
    artist, seen = _prepared(model, look, board, view, low_ink)
    return artist.draw(seen, tile=title)


def _prepared(
    model: Model, look: Look, name: str | None, view: FieldValues | None, low_ink: bool
) -> tuple[Artist, Board]:
    plan = _plan_of(model, look)
    boards = zip(plan.boards, boards_of(plan, view), strict=True)
    whole, seen = next(pair for pair in boards if name in (None, pair[0].name))
    return Artist(model, look, whole, low_ink=low_ink), seen


def draw_token(token: Token, look: Look, *, low_ink: bool = False) -> str:
    return render("token.svg.jinja", look, token=token, low_ink=low_ink)


def render(template: str, look: Look, **values: Any) -> str:
    return _environment().get_template(template).render({"uri": look.uri, **values})


class Artist:
    """Draws one board. It keeps each part that it has drawn, so the next position costs little more than its changes.

    `on_screen` is for the table. There a piece also has its owner's letter and its number, and a picture goes by its
    name, since the page has it already.
    """

    def __init__(
        self, model: Model, look: Look, whole: Board, *, low_ink: bool = False, on_screen: bool = False
    ) -> None:
        self._model, self._look, self._whole, self._low_ink = model, look, whole, low_ink
        self._pieces, self._on_screen = Pieces(model, look), on_screen
        uri, marks = ("#{}".format, look.marks) if on_screen else (look.uri, {})
        self._shared = {
            "low_ink": low_ink,
            "on_screen": on_screen,
            "uri": uri,
            "marks": marks,
            "roots": {kind.name: kind.root.name for kind in model.kinds},
            "colour_of": look.colour_of,
        }
        self._figures: Any = _environment().get_template("figures.svg.jinja").make_module(self._shared)
        self._ground = lru_cache(_GROUNDS_KEPT)(self._lay_ground)
        self._backdrop = lru_cache(_GROUNDS_KEPT)(self._draw_backdrop)
        self._site = lru_cache(_FIGURES_KEPT)(self._draw_site)
        self._route = lru_cache(_FIGURES_KEPT)(self._draw_route)
        self._room = lru_cache(_FIGURES_KEPT)(self._draw_room)

    def draw(
        self,
        board: Board,
        highlight: Collection[str] = (),
        crop: bool | frozenset[str] = False,
        caption: str = "",
        tile: str = "",
    ) -> Drawing:
        backdrop, figures = self.layers(board, highlight, crop, caption, tile)
        return Drawing(backdrop.svg.replace("<!-- figures -->\n", "".join(figures)), backdrop.size)

    def layers(
        self,
        board: Board,
        highlight: Collection[str] = (),
        crop: bool | frozenset[str] = False,
        caption: str = "",
        tile: str = "",
    ) -> tuple[Drawing, list[str]]:
        """The empty board, and the markup of what stands on it, a place at a time and from the bottom up."""
        ground = self._ground(layout_of(board))
        backdrop = self._backdrop(ground, frozenset(highlight), crop, caption, tile)
        sites = [
            self._site(ground.colour, ground.sites[place.kind, place.name], place, place.name in highlight)
            for place in board.places
            if place.sort == "site"
        ]
        routes = [
            self._route(ground.colour, ground.courses[place.kind, place.name], place, place.name in highlight)
            for place in board.places
            if place.route
        ]
        taken = tuple(ground.taken)
        rooms = [
            self._room(ground.colour, place, ground.rooms[place.kind, place.name], taken)
            for place in board.places
            if place.items or place.values
        ]
        # No neighbour may cover a piece or a number, so tiles come first and numbers last.
        covers, pieces, numbers = zip(*rooms, strict=True) if rooms else ((), (), ())
        return backdrop, [*filter(None, [*covers, *routes, *sites, *pieces, *numbers])]

    def badges(self, board: Board) -> dict[Field, str | None]:
        """The fields whose numbers are drawn on this board, each with its colour unless that is its owner's."""
        holders: list[Place | Item] = [*board.places, *(item for place in board.places for item in place.items)]
        holders = [each for each in holders if each.kind and each.values]
        return {
            field: colour for each in holders for field, colour in self._pieces.meanings(each.kind, each.values).items()
        }

    def centres(self, board: Board) -> dict[tuple[str, str], tuple[float, float]]:
        """By kind and name, the middle of each place, in millimetres from the top left corner of the drawing."""
        ground = self._ground(layout_of(board))
        plan = ground.plan((), False, "", "")
        (left, top, width, _), scale = plan["box"], plan["size"][0]
        return {
            place: ((room.centre[0] - left) * scale / width, (room.centre[1] - top) * scale / width)
            for place, room in ground.rooms.items()
        }

    def arrow(self, board: Board, through: Sequence[str]) -> str:
        """It stops short of the middle of its first and last places, where pieces stand."""
        rooms = self._ground(layout_of(board)).rooms
        centres = {name: complex(*room.centre) for (_, name), room in rooms.items()}
        points = [point for point, _ in groupby(centres[name] for name in through)]
        if len(points) < 2:
            return ""
        first, last = points[1] - points[0], points[-1] - points[-2]
        points[0] += first * min(0.3, 0.3 * UNIT / abs(first))
        points[-1] -= last * min(0.4, 0.45 * UNIT / abs(last))
        bearing = math.degrees(math.atan2(last.imag, last.real))
        return str(self._figures.arrow([(point.real, point.imag) for point in points], bearing))

    def _lay_ground(self, layout: tuple[Layout, ...]) -> Ground:
        return Ground(self._model, self._look, self._pieces, self._whole, layout, low_ink=self._low_ink)

    def _draw_backdrop(
        self, ground: Ground, highlight: Collection[str], crop: bool | frozenset[str], caption: str, tile: str
    ) -> Drawing:
        plan = ground.plan(highlight, crop, caption, tile, on_screen=self._on_screen)
        return Drawing(render("board.svg.jinja", self._look, **plan, **self._shared), plan["size"])

    def _draw_site(self, ground: str, site: Site, place: Place, is_lit: bool) -> str:
        holder = place.owner and self._look.colour_of(place.owner)
        counters = self._pieces.counters(place.kind, place.values, place.owner)
        return str(self._figures.site(site, place.owner, holder, counters, is_lit, _rim(ground)))

    def _draw_route(self, ground: str, course: Course, place: Place, is_lit: bool) -> str:
        holder = place.owner and self._pieces.owners_colour(place.owner)
        return str(self._figures.route(place, course, self._pieces.route(place), holder, is_lit, _rim(ground)))

    def _draw_room(self, ground: str, place: Place, room: Space, taken: tuple[Disc, ...]) -> tuple[str, str, str]:
        """What covers one place, the pieces in it, and their numbers."""
        pieces, figures, rim = self._pieces.on(place), self._figures, _rim(ground)
        at, shape = f"{self._pieces.kinds[place.kind].root}:{place.name}", self._whole.shape
        covers = [item for item in place.items if item.sort in ("tile", "shape")]
        bearings = [geometry.bearing_of(piece.item.facing if piece.item else None, shape) for piece in pieces]
        if any(item.sides for item in covers):  # On a tile, a piece stands on the side that it names.
            discs, bearings = [*_on_sides(room, bearings)], [None] * len(pieces)
        else:
            discs = [*_discs(place, room, pieces, taken, is_covered=bool(covers))] if pieces else []
        placed = [*zip(pieces, discs, bearings, strict=True)]
        faces = [(item, self._pieces.face(item, shape) if item.sides else None) for item in covers]
        return (
            "".join(figures.cover(item, at, room.centre, face, self._pieces.fill(item)) for item, face in faces),
            "".join(figures.piece(piece, at, *disc, bearing, rim) for piece, disc, bearing in placed),
            "".join(
                figures.numbers(piece, *disc, _on_the_rim(bearing), self._tag(piece), rim)
                for piece, disc, bearing in placed
                if piece.counters or (self._on_screen and piece.item and piece.item.sort == "piece")
            ),
        )

    def _tag(self, piece: Piece) -> str:
        return self._pieces.tag(piece.item) if self._on_screen and piece.item and piece.item.sort == "piece" else ""


def _on_the_rim(bearing: int | None) -> Sequence[tuple[float, float]]:
    """Where a piece's three numbers and its owner's letter go. They keep clear of its nose."""
    if bearing is None:
        return _CORNERS
    angles = (math.radians(bearing + turn) for turn in (210, 150, 270, 90))
    return [(10.5 * math.cos(angle), 10.5 * math.sin(angle)) for angle in angles]


def _on_sides(room: Space, bearings: list[int | None]) -> Iterator[Disc]:
    """Pieces that name one side, or none, share the room there."""
    discs = {}
    for bearing, count in Counter(bearings).items():
        angle, away = math.radians(bearing or 0), 0 if bearing is None else 0.3 * UNIT
        centre = (room.centre[0] + away * math.cos(angle), room.centre[1] + away * math.sin(angle))
        discs[bearing] = geometry.arrange(Cell(centre, 0.19 * UNIT), count, 0.14 * UNIT, ())
    return (discs[bearing].pop() for bearing in bearings)


def _discs(
    place: Place, room: Space, pieces: list[Piece], taken: tuple[Disc, ...], *, is_covered: bool
) -> Iterator[Disc]:
    largest = 0.74 * room.inradius if isinstance(room, Cell) else 0.21 * UNIT
    largest = largest if place.sort == "space" else min(largest, 0.18 * UNIT)
    sorts = [piece.item and piece.item.sort for piece in pieces]
    if isinstance(room, Cell) and sorts[0] == "terrain":
        fills = pieces[0].token.fills_square and room.corners == 4
        yield from [(room.centre, room.inradius)] if fills else geometry.arrange(room, 1, largest, taken)
        sorts, largest = sorts[1:], 0.76 * largest  # The others stand on it, and leave its rim in sight.
    elif is_covered or {*sorts} in ({"face_down"}, {None}):  # Counters alone leave the space's name in sight.
        largest *= 0.6
    yield from geometry.arrange(room, len(sorts), largest, taken) if sorts else ()


def _rim(ground: str) -> str:
    return "#2a2a30" if is_light(ground) else "#ffffff"


def _lettering(words: str, width: float, largest: float) -> float:
    """The font size at which the words are about this wide."""
    return min(largest, width / max(geometry.ems_of(words), 0.1))


@cache
def _environment() -> Environment:
    environment = Environment(
        bytecode_cache=TemplateCache(),
        loader=PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_for_svg,
    )
    environment.globals.update(
        ICONS=ICONS,
        SHAPES=SHAPES,
        CORNERS=_CORNERS,
        ems_of=geometry.ems_of,
        mix=mix,
        ink_on=ink_on,
        is_light=is_light,
        lettering=_lettering,
    )
    return environment


def _for_svg(value: object) -> object:
    """Numbers are kept short."""
    if isinstance(value, float):
        return f"{round(value, 2) + 0.0:g}"
    return fit_for_xml(value) if type(value) is str else value
