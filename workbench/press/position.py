"""What stands where, read from a seat's view of a game. It draws only what the view holds, so it keeps secrets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..compiler.model import Model
from ..compiler.types import NUMBER, Field, Kind, ListOf, Thing, bare
from ..runtime.shapes import HIDDEN
from .looks import Look
from .looks.colours import NAMED
from .looks.tokens import Token, owner_field, token_of, whereabouts

View = Mapping[str, Any]
Place = tuple[Kind, str]  # a root kind, and the name of a space or site

_MOST_COUNTERS = 3


@dataclass(frozen=True)
class Piece:
    name: str
    token: Token
    counters: list[Token] = field(default_factory=list)  # each is labelled with its number
    owner: str | None = None
    facing: str | None = None  # a row of a kind whose name ends in Direction
    kind: Kind | None = None  # a stone or a heap of counters has none


class Position:
    def __init__(self, model: Model, look: Look, view: View | None) -> None:
        self._model, self._look = model, look
        kinds = {kind.name: kind for kind in model.kinds}
        self._seen: dict[Place, tuple[Kind, View]] = {
            (kinds[kind].root, name): (kinds[kind], fields)
            for kind, things in (view["things"] if view else {}).items()
            for name, fields in things.items()
        }
        self._declared = {(kind, thing.name): thing for kind in model.kinds for thing in kind.numbered}
        self.pieces: dict[Place, list[Piece]] = defaultdict(list)
        places = {kind: whereabouts(kind, model, look) for kind in model.kinds}
        for (root, name), (kind, fields) in self._seen.items():
            if kind.sort == "board":
                self.pieces[root, name] += self._contents(kind, fields)
            elif (at := places[kind]) and isinstance(held := bare(at.type), Kind) and fields.get(at.name):
                self.pieces[held.root, fields[at.name]].append(self.piece(kind, name))

    def fields(self, kind: Kind, name: str) -> View:
        return self._seen.get((kind.root, name), (kind, {}))[1]

    def piece(self, kind: Kind, name: str, owner: str | None = None) -> Piece:
        look = self._look
        if name == HIDDEN:
            return Piece("hidden", Token(NAMED["grey"], label="?"))
        kind, fields = self._seen.get((kind.root, name), (kind, {}))
        thing = self._declared.get((kind.root, name))
        rows = {column: row for column in _drawn(kind, look) if (row := self._row(column, fields.get(column.name)))}
        owning = owner_field(kind, self._model)
        owner = rows[owning].name if owning in rows else owner
        like = [row for row in rows.values() if row.kind.sort in ("table", "enum")]
        namesake = thing or (kind.named_after and rows.get(kind.named_after)) or kind
        if kind is self._model.player:
            owner = name
        token = token_of(look.style(thing or kind, like), look, look.title_of(namesake), owner)
        facing = next((row.name for row in rows.values() if row.kind.name.endswith("Direction")), None)
        return Piece(name, token, self._counters(kind, fields, owner), owner, facing, kind)

    def _contents(self, board: Kind, fields: View) -> Iterator[Piece]:
        """What a space's own fields put on it: a player's stone, a building, a heap of counters."""
        look = self._look
        for column in _drawn(board, look):
            held = bare(column.type.item if isinstance(column.type, ListOf) else column.type)
            if not column.is_assigned or not isinstance(held, Kind) or held.sort == "board":
                continue
            value = fields.get(column.name)
            for name in filter(None, value if isinstance(value, list) else [value]):
                if held is self._model.player and name != HIDDEN:
                    yield Piece(name, token_of(look.style(column), look, "", name), owner=name)
                elif not whereabouts(held, self._model, look):
                    yield self.piece(held, name)
        yield from (Piece("counter", counter) for counter in self._counters(board, fields, None))

    def _counters(self, kind: Kind, fields: View, owner: str | None) -> list[Token]:
        """The numbers that have a look, or failing that the first few that play changes."""
        look = self._look
        numbers = [column for column in _drawn(kind, look) if bare(column.type) == NUMBER]
        shown = [column for column in numbers if look.is_hinted(column)] or [n for n in numbers if n.is_state]
        counters = []
        for column in shown:
            if number := fields.get(column.name):
                style = look.style(column)
                colour = look.colour_of(owner) if owner and style.per_player else style.colour or NAMED["white"]
                counters.append(Token(colour, style.shape or "circle", label="?" if number == HIDDEN else str(number)))
        return counters[:_MOST_COUNTERS]

    def _row(self, column: Field, name: object) -> Thing | None:
        kind = bare(column.type)
        return self._declared.get((kind.root, name)) if isinstance(kind, Kind) and isinstance(name, str) else None


def _drawn(kind: Kind, look: Look) -> list[Field]:
    fields = [column for owner in reversed(kind.lineage) for column in owner.fields.values()]
    return [column for column in fields if not column.key and look.style(column).print != "nothing"]
