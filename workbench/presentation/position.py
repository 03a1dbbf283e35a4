"""What stands where, read from a seat's view of a game. It draws only what the view holds, so it keeps secrets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ..compiler.model import Model
from ..compiler.types import NUMBER, Field, Kind, ListOf, Thing, bare
from ..runtime.shapes import HIDDEN
from .looks import Look
from .looks.colours import NAMED
from .looks.tokens import Token, owner_field, token_of, whereabouts

View = Mapping[str, Any]
Place = tuple[Kind, str]  # a root kind, and the name of a space or site

_MOST_COUNTERS = 3
_PIECES_KEPT = 5_000


class Piece(NamedTuple):
    name: str
    token: Token
    counters: tuple[Token, ...] = ()  # each is labelled with its number
    owner: str | None = None
    facing: str | None = None  # a row of a kind whose name ends in Direction
    kind: Kind | None = None  # a stone or a heap of counters has none
    is_terrain: bool = False  # it says what its space is, so others stand on it

    @property
    def is_hidden(self) -> bool:
        return self is _FACE_DOWN


_FACE_DOWN = Piece("hidden", Token(NAMED["grey"], label="?"))


class _Drawn(NamedTuple):
    """The fields of a kind that show in a drawing."""

    place: Field | None
    rows: list[Field]  # each names one thing
    numbers: list[Field]
    contents: list[tuple[Field, Kind]]  # of a space: what it holds that has no place of its own


class PieceBox:
    """How each of a game's things looks, given its fields."""

    def __init__(self, model: Model, look: Look) -> None:
        self._model, self._look = model, look
        self.kinds = {kind.name: kind for kind in model.kinds}
        self._declared = {(kind, thing.name): thing for kind in model.kinds for thing in kind.numbered}
        self.drawn = {kind: self._drawn(kind) for kind in model.kinds}
        self._piece = lru_cache(_PIECES_KEPT)(self._make_piece)
        self.stone = lru_cache(_PIECES_KEPT)(self._make_stone)

    def piece(self, kind: Kind, name: str, fields: View) -> Piece:
        rows = tuple(fields.get(column.name) for column in self.drawn[kind].rows)
        return self._piece(kind, name, rows, self._numbers(kind, fields))

    def heaps(self, board: Kind, fields: View) -> list[Piece]:
        numbers = self._numbers(board, fields)
        return [Piece("counter", counter) for counter in self._counters(board, numbers, None)] if any(numbers) else []

    def _drawn(self, kind: Kind) -> _Drawn:
        """The numbers are those that have a look, or failing that those that play changes."""
        model, look = self._model, self._look
        columns = [column for column in kind.all_fields if not column.key and look.style(column).print != "nothing"]
        numbers = [column for column in columns if bare(column.type) == NUMBER]
        held = [
            (column, bare(column.type.item if isinstance(column.type, ListOf) else column.type)) for column in columns
        ]
        return _Drawn(
            whereabouts(kind, model, look),
            [column for column in columns if isinstance(bare(column.type), Kind)],
            [column for column in numbers if look.is_hinted(column)] or [each for each in numbers if each.is_state],
            [
                (column, item)
                for column, item in held
                if column.is_assigned and isinstance(item, Kind) and item.sort != "board"
                if item is model.player or not whereabouts(item, model, look)
            ],
        )

    def _numbers(self, kind: Kind, fields: View) -> tuple[int | str | None, ...]:
        return tuple(fields.get(column.name) for column in self.drawn[kind].numbers)

    def _make_piece(
        self, kind: Kind, name: str, named: tuple[str | None, ...], numbers: tuple[int | str | None, ...]
    ) -> Piece:
        look, thing = self._look, self._declared.get((kind.root, name))
        columns = zip(self.drawn[kind].rows, named, strict=True)
        rows = {column: row for column, row_name in columns if (row := self._row(column, row_name))}
        owning = owner_field(kind, self._model)
        owner = name if kind is self._model.player else rows[owning].name if owning in rows else None
        like = [row for row in rows.values() if row.kind.sort in ("table", "enum")]
        made_from = next((row for row in like if row.kind.sort == "table"), kind)
        namesake = thing or (kind.named_after and rows.get(kind.named_after)) or made_from
        token = token_of(look.style(thing or kind, like), look, look.title_of(namesake), owner)
        facing = next((row.name for row in rows.values() if row.kind.name.endswith("Direction")), None)
        return Piece(name, token, self._counters(kind, numbers, owner), owner, facing, kind)

    def _make_stone(self, column: Field, owner: str) -> Piece:
        return Piece(owner, token_of(self._look.style(column), self._look, "", owner), owner=owner)

    def _counters(self, kind: Kind, numbers: tuple[int | str | None, ...], owner: str | None) -> tuple[Token, ...]:
        look, counters = self._look, []
        for column, number in zip(self.drawn[kind].numbers, numbers, strict=True):
            if number and (look.is_hinted(column) or number != column.default):
                style = look.style(column)
                colour = look.colour_of(owner) if owner and style.per_player else style.colour or NAMED["white"]
                counters.append(Token(colour, style.shape or "circle", label="?" if number == HIDDEN else str(number)))
        return tuple(counters[:_MOST_COUNTERS])

    def _row(self, column: Field, name: str | None) -> Thing | None:
        kind = bare(column.type)
        return self._declared.get((kind.root, name)) if isinstance(kind, Kind) and name else None


class Position:
    def __init__(self, box: PieceBox, view: View | None) -> None:
        self._box = box
        self._seen: dict[Place, tuple[Kind, View]] = {
            (box.kinds[kind].root, name): (box.kinds[kind], fields)
            for kind, things in (view["things"] if view else {}).items()
            for name, fields in things.items()
        }
        self.pieces: dict[Place, list[Piece]] = defaultdict(list)
        for (root, name), (kind, fields) in self._seen.items():
            if kind.sort == "board":
                self.pieces[root, name][:0] = self._contents(kind, fields)
            elif (at := box.drawn[kind].place) and isinstance(held := bare(at.type), Kind) and fields.get(at.name):
                self.pieces[held.root, fields[at.name]].append(box.piece(kind, name, fields))

    def fields(self, kind: Kind, name: str) -> View:
        return self._seen.get((kind.root, name), (kind, {}))[1]

    def piece(self, kind: Kind, name: str) -> Piece:
        if name == HIDDEN:
            return _FACE_DOWN
        kind, fields = self._seen.get((kind.root, name), (kind, {}))
        return self._box.piece(kind, name, fields)

    def _contents(self, board: Kind, fields: View) -> Iterator[Piece]:
        """What a space's own fields put on it: its terrain, a player's stone, a building, a heap of counters."""
        for column, held in self._box.drawn[board].contents:
            value = fields.get(column.name)
            for name in filter(None, value if isinstance(value, list) else [value]):
                if held.sort == "players" and name != HIDDEN:
                    yield self._box.stone(column, name)
                elif held.sort in ("table", "enum") and not isinstance(value, list) and name != HIDDEN:
                    yield self.piece(held, name)._replace(is_terrain=True)
                else:
                    yield self.piece(held, name)
        yield from self._box.heaps(board, fields)
