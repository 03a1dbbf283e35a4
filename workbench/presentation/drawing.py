"""A board as SVG, empty or with the pieces of any position on it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..compiler.model import Model
from . import geometry
from .geometry import UNIT, Cell, Disc, Space
from .ground import Ground, Layout, Site
from .looks import Look
from .looks.colours import ink_on, is_light, mix
from .looks.figures import region_field
from .looks.icons import ICONS, SHAPES
from .looks.tokens import Token
from .position import Piece, PieceBox, Place, Position, View

_COMPASS = ["east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east"]
_BEARINGS = {"hex": (0, 60, 90, 120, 180, 240, 270, 300), "flat_hex": (0, 30, 90, 150, 180, 210, 270, 330)}
_CONTROLS = dict.fromkeys(range(32), " ")
_GROUNDS_KEPT, _FIGURES_KEPT = 64, 2_000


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
    return Artist(model, look, board or next(iter(model.boards)), low_ink=low_ink).draw(view, highlight, crop).svg


def draw_to_play_on(model: Model, look: Look, board: str, view: View | None, stamp: str, *, low_ink: bool) -> Drawing:
    return Artist(model, look, board, low_ink=low_ink).draw(view, caption=stamp)


def draw_tile(model: Model, look: Look, board: str, view: View, title: str, *, low_ink: bool) -> Drawing:
    """The one region that `view` holds, to be cut out. It may lie anywhere, so its spaces have no names."""
    return Artist(model, look, board, low_ink=low_ink).draw(view, tile=title)


def draw_token(token: Token, look: Look, *, low_ink: bool = False) -> str:
    return render("token.svg.jinja", look, token=token, low_ink=low_ink)


def render(template: str, look: Look, **values: Any) -> str:
    return _environment().get_template(template).render({"uri": look.uri, **values})


class Artist:
    """Draws one board. It keeps each part that it has drawn, so the next position costs little more than its changes.

    `uri` gives the address of a picture. By default, the picture is inside the drawing.
    """

    def __init__(
        self, model: Model, look: Look, board: str, *, low_ink: bool = False, uri: Callable[[str], str] | None = None
    ) -> None:
        self._model, self._look, self._low_ink = model, look, low_ink
        self._board = next(kind for kind in model.kinds if kind.name == board)
        regions = look.style(self._board).regions
        self._region = regions and region_field(regions, self._board)
        self._box = PieceBox(model, look)
        self._shared = {"low_ink": low_ink, "uri": uri or look.uri}
        self._figures: Any = _environment().get_template("figures.svg.jinja").make_module(self._shared)
        self._ground = lru_cache(_GROUNDS_KEPT)(self._lay_ground)
        self._backdrop = lru_cache(_GROUNDS_KEPT)(self._draw_backdrop)
        self._site = lru_cache(_FIGURES_KEPT)(self._draw_site)
        self._room = lru_cache(_FIGURES_KEPT)(self._draw_room)

    def draw(
        self, view: View | None, highlight: Collection[str] = (), crop: bool = False, caption: str = "", tile: str = ""
    ) -> Drawing:
        backdrop, figures = self.layers(view, highlight, crop, caption, tile)
        return Drawing(backdrop.svg.replace("<!-- figures -->\n", "".join(figures)), backdrop.size)

    def layers(
        self, view: View | None, highlight: Collection[str] = (), crop: bool = False, caption: str = "", tile: str = ""
    ) -> tuple[Drawing, list[str]]:
        """The empty board, and the markup of what stands on it, a place at a time and from the bottom up."""
        position = Position(self._box, view)
        ground = self._ground(self._layout(position))
        backdrop = self._backdrop(ground, frozenset(highlight), crop, caption, tile)
        sites = [
            self._site(ground.colour, site, position.piece(site.kind, site.name), site.name in highlight)
            for site in ground.sites
        ]
        rooms = [
            self._room(ground.colour, ground.shape, place, room, tuple(pieces), tuple(ground.taken))
            for place, room in ground.rooms.items()
            if (pieces := position.pieces.get(place))
        ]
        # The numbers come last, so that no neighbour covers one.
        return backdrop, [*sites, *(pieces for pieces, _ in rooms), *(numbers for _, numbers in rooms if numbers)]

    def _layout(self, position: Position) -> Layout:
        spaces = [(row.index, position.fields(self._board, row.name)) for row in self._board.numbered]
        region = self._region
        return Layout(
            tuple(
                _frozen(fields.get(region.name, region.start_value(row))) if region else None for row, fields in spaces
            ),
            tuple(tuple(fields["adjacent"]) if "adjacent" in fields else None for _, fields in spaces),
        )

    def _lay_ground(self, layout: Layout) -> Ground:
        return Ground(self._model, self._look, self._board, layout, low_ink=self._low_ink)

    def _draw_backdrop(
        self, ground: Ground, highlight: Collection[str], crop: bool, caption: str, tile: str
    ) -> Drawing:
        plan = ground.plan(highlight, crop, caption, tile)
        return Drawing(render("board.svg.jinja", self._look, **plan, **self._shared), plan["size"])

    def _draw_site(self, ground: str, site: Site, piece: Piece, is_lit: bool) -> str:
        holder = piece.owner and self._look.colour_of(piece.owner)
        return str(self._figures.site(site, piece, holder, is_lit, _rim(ground)))

    def _draw_room(
        self, ground: str, shape: str, place: Place, room: Space, pieces: tuple[Piece, ...], taken: tuple[Disc, ...]
    ) -> tuple[str, str]:
        """The pieces in one place, and their numbers."""
        placed = [*zip(pieces, self._discs(place, room, pieces, taken), strict=True)]
        figures, rim = self._figures, _rim(ground)
        return (
            "".join(figures.piece(piece, place, *disc, _bearing(piece.facing, shape), rim) for piece, disc in placed),
            "".join(figures.numbers(piece, *disc, rim) for piece, disc in placed if piece.counters),
        )

    def _discs(self, place: Place, room: Space, pieces: tuple[Piece, ...], taken: tuple[Disc, ...]) -> Iterator[Disc]:
        largest = 0.74 * room.inradius if isinstance(room, Cell) else 0.21 * UNIT
        largest = largest if place[0] is self._board else min(largest, 0.18 * UNIT)
        if isinstance(room, Cell) and pieces[0].is_terrain:
            yield from geometry.arrange(room, 1, largest, taken)
            pieces, largest = pieces[1:], 0.76 * largest  # The others stand on it, and leave its rim in sight.
        elif all(piece.is_hidden for piece in pieces):
            largest *= 0.6
        yield from geometry.arrange(room, len(pieces), largest, taken) if pieces else ()


def _frozen(value: object) -> object:
    return str(value) if isinstance(value, list | dict) else value


def _rim(ground: str) -> str:
    return "#2a2a30" if is_light(ground) else "#ffffff"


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
    return value.translate(_CONTROLS) if type(value) is str else value
