"""Tokens as data: the pieces that a game needs, and how many of each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ...compiler.diagnostics import error
from ...compiler.model import Model
from ...compiler.types import Field, Kind, Thing, bare
from . import Look
from .colours import NAMED
from .figures import number_of
from .hints import Style

MOST_TOKENS = 5_000
USUAL_SIZE = 18  # millimetres
_USUAL_COUNT = 10
# When the rules do not say how many stones there are, each player gets one for every space, up to this many.
_MOST_GUESSED = 150


@dataclass(frozen=True)
class Token:
    """How one piece looks, on the board or on a sheet."""

    colour: str
    shape: str = "circle"
    icon: str | None = None
    label: str = ""  # stands in for an icon


@dataclass(frozen=True)
class Supply:
    title: str
    tokens: list[tuple[str, Token]]  # one for each player, under the player's name; or one with no name
    each: int
    size: int
    reverse: str | None = None  # what its other side says
    family: str = ""  # the title of its table, if the list of components counts that table's rows together

    @property
    def count(self) -> int:
        return self.each * len(self.tokens)


def supplies_of(model: Model, look: Look) -> list[Supply]:
    supplies = [supply for supply in _supplies(model, look) if supply.count]
    if (count := sum(supply.count for supply in supplies)) > MOST_TOKENS:
        raise error(f"there are {count:,} tokens; at most {MOST_TOKENS:,} can be printed at once", None)
    return supplies


def token_of(style: Style, look: Look, title: str, owner: str | None = None) -> Token:
    """A piece with no `title` is a plain stone, known by its colour alone, unless its owner is called X or O."""
    colour = look.colour_of(owner) if owner else style.colour or NAMED["grey"]
    label = title or (owner if owner and len(owner) <= 2 else "")
    return Token(colour, style.shape or "circle", style.icon, label)


def whereabouts(kind: Kind, model: Model, look: Look) -> Field | None:
    """The field that says where on a board one of these things stands."""
    sites = {site["kind"] for board in model.boards.values() for site in board.graph.get("sites", {}).values()}
    fields = [field for field in _fields(kind) if look.style(field).print != "nothing"]
    on_spaces = [field for field in fields if str(bare(field.type)) in model.boards]
    on_sites = [
        field
        for field in fields
        if isinstance(held := bare(field.type), Kind) and sites & {each.name for each in held.family()}
    ]
    return next(iter(on_spaces + on_sites), None) if kind.sort != "board" else None


def owner_field(kind: Kind, model: Model) -> Field | None:
    return next((field for field in _fields(kind) if bare(field.type) is model.player), None)


def _fields(kind: Kind) -> list[Field]:
    return [field for field in kind.all_fields if not field.key and not field.is_internal]


def _supplies(model: Model, look: Look) -> Iterator[Supply]:
    for kind in model.kinds:
        is_owned = owner_field(kind, model) is not None
        usual = "tokens" if kind.sort == "kind" and whereabouts(kind, model, look) else None
        for row in kind.namesakes if kind.is_created else ():
            if row is None or (row.copies and row is row.copies[0]):
                style = look.style(kind, like=filter(None, [row]))
                if (style.print or usual) == "tokens":
                    yield _supply(model, look, row or kind, style, _USUAL_COUNT, per_player=is_owned)
        for thing in kind.rows:
            style = look.style(thing)
            if (style.print or usual) == "tokens":
                yield _supply(model, look, thing, style, len(thing.copies), per_player=False)
    for field in model.fields:
        style = look.style(field)
        is_stone = str(field.owner) in model.boards and bare(field.type) is model.player and field.is_assigned
        if style.print == "tokens" or (is_stone and not style.print):
            usual_count = min(len(model.boards[str(field.owner)]), _MOST_GUESSED) if is_stone else _USUAL_COUNT
            yield _supply(model, look, field, style, usual_count, per_player=is_stone)


def _supply(
    model: Model, look: Look, subject: Kind | Thing | Field, style: Style, usual_count: int, *, per_player: bool
) -> Supply:
    title = look.title_of(subject)
    row = subject if isinstance(subject, Thing) else None
    count = (look.style(row).count if row else None) or style.count
    each = number_of(count, model, row) if count else usual_count
    if count and each < 0:
        raise error(f"there cannot be {each} tokens", count.span)
    label = "" if isinstance(subject, Field) and bare(subject.type) is model.player and per_player else title
    if per_player if style.per_player is None else style.per_player:
        tokens = [(player.title, token_of(style, look, label, player.name)) for player in model.player.things]
    else:
        tokens = [("", token_of(style, look, label))]
    family = look.title_of(row.kind) if row and row.kind.name.endswith("Token") else ""
    return Supply(title, tokens, each, style.size or USUAL_SIZE, style.reverse, family)
