"""Tokens as data: how each of the pieces that are printed as tokens looks."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...compiler.components import Component, Design
from ...compiler.components.spelling import is_one_sort_of_token
from ...compiler.diagnostics import error
from ...compiler.model import Model
from ...compiler.types import Field, Kind, Thing, bare
from . import Look
from .colours import NAMED, mix
from .hints import Style

MOST_TOKENS = 5_000
USUAL_SIZE, _ROUTE_MARKER = 18, 9  # millimetres
_SMALLEST_NAMED = 15  # a name under the icon of a smaller token could not be read


@dataclass(frozen=True)
class Token:
    """How one piece looks, on the board or on a sheet."""

    colour: str
    shape: str = "circle"
    icon: str | None = None
    label: str = ""  # stands in for an icon
    picture: str | None = None  # fills its shape
    has_front: bool = False  # It is printed with a mark to point it by.

    @property
    def fills_square(self) -> bool:
        return self.picture is not None and self.shape == "square"


@dataclass(frozen=True)
class Supply:
    subject: Kind | Field
    title: str
    tokens: list[tuple[str, Token]]  # one for each player, under the player's name; or one with no name
    each: int
    size: int
    reverse: str | None = None  # what its other side says
    family: str = ""  # the title of its table, if the list of components counts that table's rows together
    noun: str = "token"
    row: Thing | None = None

    @property
    def count(self) -> int:
        return self.each * len(self.tokens)


def supplies_of(model: Model, look: Look) -> list[Supply]:
    supplies = [
        _supply(model, look, component, design)
        for component in model.components.box
        if component.form == "tokens"
        for design in component.designs
        if design.each
    ]
    if (count := sum(supply.count for supply in supplies)) > MOST_TOKENS:
        raise error(f"there are {count:,} tokens; at most {MOST_TOKENS:,} can be printed at once", None)
    return supplies


def token_of(style: Style, look: Look, title: str, owner: str | None = None) -> Token:
    """A piece with no `title` is a plain stone, known by its colour alone, unless its owner is called X or O."""
    colour = look.colour_of(owner) if owner else style.colour or NAMED["grey"]
    label = title or (owner if owner and len(owner) <= 2 else "")
    return Token(colour, style.shape or "circle", style.icon, label, None if owner or style.icon else style.picture)


def sides_of(supply: Supply, token: Token) -> list[Token]:
    """The front and any back of one of its tokens, as they are cut out."""
    front = replace(token, label="") if token.icon and supply.size < _SMALLEST_NAMED else token
    back = replace(token, colour=mix(token.colour, NAMED["grey"], 0.8), label=supply.reverse or "", picture=None)
    return [front, back] if supply.reverse else [front]


def _supply(model: Model, look: Look, component: Component, design: Design) -> Supply:
    subject, row = component.subject, design.row
    assert subject is not None
    is_made_after_row = row is not None and row.kind is not subject
    style = look.style(subject, like=filter(None, [row])) if is_made_after_row else look.style(row or subject)
    title = look.title_of(row or subject)
    if routes := next((routes for routes in model.routes if routes.owner is subject), None):
        # They lie on the narrow spaces of a route.
        style = replace(style, size=style.size or _ROUTE_MARKER, shape=style.shape or "square")
        title = style.title or f"{look.title_of(routes.kind)} marker"
    is_stone = isinstance(subject, Field) and bare(subject.type) is model.player and design.is_per_player
    label = "" if is_stone else title
    if design.is_per_player:
        players = model.player.things[: component.players]
        tokens = [(player.title, token_of(style, look, label, player.name)) for player in players]
    else:
        tokens = [("", token_of(style, look, label, row.name if row and subject is model.player else None))]
    if isinstance(subject, Kind) and model.components.fields.facing(subject):
        tokens = [(owner, replace(token, has_front=True)) for owner, token in tokens]
    is_one_sort = row and (component.role == "tile" or subject is model.player or is_one_sort_of_token(row.kind))
    family = look.title_of(row.kind) if row and is_one_sort else ""
    noun = "tile" if component.role == "tile" else "token"
    return Supply(subject, title, tokens, design.each, style.size or USUAL_SIZE, style.reverse, family, noun, row)
