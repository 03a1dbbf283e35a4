"""A board as SVG, empty or with the pieces of any position on it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..compiler.model import Model
from ..runtime.schema import FieldValues
from . import geometry
from .geometry import UNIT, Cell, Disc, Space
from .ground import Ground, Layout, Site, layout_of
from .looks import Look
from .looks.colours import ink_on, is_light, mix
from .looks.icons import ICONS, SHAPES
from .looks.tokens import Token
from .pieces import Piece, Pieces
from .scene import Board, Place
from .scene.building import boards_of
from .scene.planning import plan_of

_COMPASS = ["east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east"]
_BEARINGS = {"hex": (0, 60, 90, 120, 180, 240, 270, 300), "flat_hex": (0, 30, 90, 150, 180, 210, 270, 330)}
_CONTROLS = dict.fromkeys(range(32), " ")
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
    crop: bool = False,
    low_ink: bool = False,
    board: str | None = None,
) -> str:
    """The first board, or the one named. `view` is a `state.view(seat)`; `crop` shows only what is highlighted.

    The drawing has no ids, so a page may hold several. Spaces, sites and pieces have their names in `data-name`.
    """
    artist, seen = _prepared(model, look, board, view, low_ink)
    return artist.draw(seen, highlight, crop).svg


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

    `uri` gives the address of a picture. By default, the picture is inside the drawing.
    """

    def __init__(
        self, model: Model, look: Look, whole: Board, *, low_ink: bool = False, uri: Callable[[str], str] | None = None
    ) -> None:
        self._model, self._look, self._whole, self._low_ink = model, look, whole, low_ink
        self._pieces = Pieces(model, look)
        self._shared = {"low_ink": low_ink, "uri": uri or look.uri}
        self._figures: Any = _environment().get_template("figures.svg.jinja").make_module(self._shared)
        self._ground = lru_cache(_GROUNDS_KEPT)(self._lay_ground)
        self._backdrop = lru_cache(_GROUNDS_KEPT)(self._draw_backdrop)
        self._site = lru_cache(_FIGURES_KEPT)(self._draw_site)
        self._room = lru_cache(_FIGURES_KEPT)(self._draw_room)

    def draw(
        self, board: Board, highlight: Collection[str] = (), crop: bool = False, caption: str = "", tile: str = ""
    ) -> Drawing:
        backdrop, figures = self.layers(board, highlight, crop, caption, tile)
        return Drawing(backdrop.svg.replace("<!-- figures -->\n", "".join(figures)), backdrop.size)

    def layers(
        self, board: Board, highlight: Collection[str] = (), crop: bool = False, caption: str = "", tile: str = ""
    ) -> tuple[Drawing, list[str]]:
        """The empty board, and the markup of what stands on it, a place at a time and from the bottom up."""
        ground = self._ground(layout_of(board))
        backdrop = self._backdrop(ground, frozenset(highlight), crop, caption, tile)
        sites = [
            self._site(ground.colour, ground.sites[place.kind, place.name], place, place.name in highlight)
            for place in board.places
            if place.sort == "site"
        ]
        taken = tuple(ground.taken)
        rooms = [
            self._room(ground.colour, place, ground.rooms[place.kind, place.name], taken)
            for place in board.places
            if place.items or place.values
        ]
        # The numbers come last, so that no neighbour covers one.
        return backdrop, [
            *sites,
            *(pieces for pieces, _ in rooms if pieces),
            *(numbers for _, numbers in rooms if numbers),
        ]

    def _lay_ground(self, layout: tuple[Layout, ...]) -> Ground:
        return Ground(self._model, self._look, self._pieces, self._whole, layout, low_ink=self._low_ink)

    def _draw_backdrop(
        self, ground: Ground, highlight: Collection[str], crop: bool, caption: str, tile: str
    ) -> Drawing:
        plan = ground.plan(highlight, crop, caption, tile)
        return Drawing(render("board.svg.jinja", self._look, **plan, **self._shared), plan["size"])

    def _draw_site(self, ground: str, site: Site, place: Place, is_lit: bool) -> str:
        holder = place.owner and self._look.colour_of(place.owner)
        counters = self._pieces.counters(place.kind, place.values, place.owner)
        return str(self._figures.site(site, place.owner, holder, counters, is_lit, _rim(ground)))

    def _draw_room(self, ground: str, place: Place, room: Space, taken: tuple[Disc, ...]) -> tuple[str, str]:
        """The pieces in one place, and their numbers."""
        pieces, figures, rim = self._pieces.on(place), self._figures, _rim(ground)
        placed = [*zip(pieces, _discs(place, room, pieces, taken), strict=True)] if pieces else []
        at = f"{self._pieces.kinds[place.kind].root}:{place.name}"
        return (
            "".join(figures.piece(piece, at, *disc, _bearing(piece, self._whole.shape), rim) for piece, disc in placed),
            "".join(figures.numbers(piece, *disc, rim) for piece, disc in placed if piece.counters),
        )


def _discs(place: Place, room: Space, pieces: list[Piece], taken: tuple[Disc, ...]) -> Iterator[Disc]:
    largest = 0.74 * room.inradius if isinstance(room, Cell) else 0.21 * UNIT
    largest = largest if place.sort == "space" else min(largest, 0.18 * UNIT)
    sorts = [piece.item and piece.item.sort for piece in pieces]
    if isinstance(room, Cell) and sorts[0] == "terrain":
        yield from geometry.arrange(room, 1, largest, taken)
        sorts, largest = sorts[1:], 0.76 * largest  # The others stand on it, and leave its rim in sight.
    elif {*sorts} == {"face_down"}:
        largest *= 0.6
    yield from geometry.arrange(room, len(sorts), largest, taken) if sorts else ()


def _rim(ground: str) -> str:
    return "#2a2a30" if is_light(ground) else "#ffffff"


def _bearing(piece: Piece, shape: str) -> int | None:
    """Degrees clockwise from east."""
    facing = piece.item and piece.item.facing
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
    return value.translate(_CONTROLS) if type(value) is str else value
