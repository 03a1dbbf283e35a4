"""What the fields of a kind mean on the table: where a thing stands, whose it is, and what it shows."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..diagnostics import did_you_mean, error, listing
from ..syntax import nodes
from ..tables import WORDS
from ..types import NUMBER, TRUTH, Field, Kind, bare, describe, kind_in
from . import spelling
from .hints import Hints
from .usage import Usage, held_by

if TYPE_CHECKING:
    from ..model import Model


class Fields:
    def __init__(self, model: Model, hints: Hints, usage: Usage) -> None:
        self._model, self._hints, self._usage = model, hints, usage
        self._sites = {
            site["kind"] for board in model.boards.values() for site in board.graph.get("sites", {}).values()
        }
        # A board's shape gives each space the next one in every direction.
        self._directions = {
            kind.fields["next"].key for kind in model.kinds if kind.sort == "board" and "next" in kind.fields
        }
        self._places = {kind: self._places_of(kind) for kind in model.kinds}
        self._owners = {kind: self._owner_of(kind) for kind in model.kinds}
        self._facings = {kind: self._facing_of(kind) for kind in model.kinds}
        self._regions = {kind: self._region_of(kind) for kind in model.kinds if kind.sort == "board"}

    def place(self, kind: Kind) -> Field | None:
        """The field that says where on a board one of these things stands."""
        return next(iter(self._places[kind]), None)

    def rival_places(self, kind: Kind) -> list[Field]:
        """The other fields that could as well be its place."""
        return self._places[kind][1:]

    def owner(self, kind: Kind) -> Field | None:
        return self._owners[kind]

    def facing(self, kind: Kind) -> Field | None:
        return self._facings[kind]

    def is_direction(self, kind: Kind) -> bool:
        return kind in self._directions or spelling.is_direction(kind)

    def region(self, board: Kind) -> Field | None:
        """The field that says which part of the board a space belongs to."""
        return self._regions[board]

    def design(self, kind: Kind) -> Field | None:
        """Of things made in play: the field that holds the row of which each is a copy."""
        if kind.named_after or not kind.grows:
            return kind.named_after
        rows = (each for each in _single(kind) if isinstance(each.type, Kind) and each.type.sort == "table")
        return next((each for each in rows if each is not self.place(kind)), None)

    def figures(self, kind: Kind) -> list[Field]:
        """The columns that are printed for its rows. One that play changes is printed if the rows fill it in."""
        return [
            column
            for column in kind.all_fields
            if not column.is_internal and column.name != WORDS
            if not column.is_assigned or any(row.index in column.initial for row in kind.things)
        ]

    def counters(self, kind: Kind) -> list[Field]:
        """The numbers that are shown on one of these things: those that have a look, or else those that change."""
        numbers = [column for column in self._drawn(kind) if bare(column.type) == NUMBER]
        hinted = [column for column in numbers if {*self._hints.own_keys(column)} - {"screen"}]
        return hinted or [column for column in numbers if column.is_state]

    def contents(self, board: Kind) -> list[Field]:
        """The fields that put something on a space: a stone, a marker, or a thing with no place of its own."""
        return [column for column in (*self._drawn(board), *self.players_own(board)) if self._puts_something(column)]

    def _puts_something(self, column: Field) -> bool:
        return column.is_assigned and (bare(column.type) == TRUTH or self._has_no_place(kind_in(column.type)))

    def is_per_player(self, board: Kind) -> bool:
        """Whether each player has a copy of this board: a grid that only the players' own fields put things on."""
        if (said := self._hints.says(board, "per_player")) is not None:
            return said
        is_grid = self._model.boards[board.name].graph["shape"] in ("square", "hex", "flat_hex")
        return is_grid and any(map(self._puts_something, self._keyed_by(board))) and not self._is_shared(board)

    def players_own(self, board: Kind) -> list[Field]:
        """The players' fields that say what is on each space of their own copies of a board."""
        return keyed if (keyed := self._keyed_by(board)) and self.is_per_player(board) else []

    def board_of(self, column: Field) -> Kind | None:
        """The board on whose spaces a field is kept."""
        if column.owner and column.owner.sort == "board":
            return column.owner
        return column.key if column.key and column in self.players_own(column.key) else None

    def _keyed_by(self, board: Kind) -> list[Field]:
        own = self._model.player.all_fields if board.sort == "board" else ()
        return [each for each in own if each.key is board and not (each.is_internal or self._hints.is_undrawn(each))]

    def _is_shared(self, board: Kind) -> bool:
        places = (place for kind in self._model.kinds if (place := self.place(kind)))
        return (
            any(column in self._usage.changed_in_play for column in board.all_fields)
            or any(held_by(place) is board for place in places)
            or any(routes.board is board for routes in self._model.routes)
            or any(graph.graph.get("of") == board.name for graph in self._model.boards.values())
        )

    def _has_no_place(self, held: Kind | None) -> bool:
        return bool(held and held.sort != "board" and (held is self._model.player or not self.place(held)))

    def _drawn(self, kind: Kind) -> list[Field]:
        return [column for column in _single(kind) if not self._hints.is_undrawn(column)]

    def _places_of(self, kind: Kind) -> list[Field]:
        """A space is a likelier place than a site, and a field that play changes than one that only set-up does."""
        if (declared := self._declared(kind, "place", self._holds_place, "a space or a site")) is not None:
            return declared
        if kind.sort == "board":
            return []

        def rank(column: Field) -> tuple[bool, ...]:
            on_space = str(bare(column.type)) in self._model.boards
            return on_space, column in self._usage.changed_in_play, column in self._usage.changed

        candidates = [*filter(self._holds_place, self._drawn(kind))]
        return [column for column in candidates if rank(column) == max(map(rank, candidates))]

    def _holds_place(self, column: Field) -> bool:
        held = held_by(column)
        return bool(held and (held.sort == "board" or self._sites & {each.name for each in held.family()}))

    def _owner_of(self, kind: Kind) -> Field | None:
        """A field that always holds a player is a likelier owner than one that may hold none."""
        if (declared := self._declared(kind, "owner", self._holds_player, "a player")) is not None:
            return next(iter(declared), None)
        candidates = [*filter(self._holds_player, _single(kind))] if kind is not self._model.player else []
        return min(candidates, key=lambda column: column.type is not self._model.player, default=None)

    def _holds_player(self, column: Field) -> bool:
        return bare(column.type) is self._model.player

    def _facing_of(self, kind: Kind) -> Field | None:
        if (declared := self._declared(kind, "facing", lambda each: bool(held_by(each)), "a direction")) is not None:
            return next(iter(declared), None)
        directions = (column for column in self._drawn(kind) if (held := held_by(column)) and self.is_direction(held))
        return None if self.is_direction(kind) else next(directions, None)

    def _region_of(self, board: Kind) -> Field | None:
        found = next(iter(self._declared(board, "regions", lambda _: True, "") or ()), None)
        if found and self._hints.says(board, "tiles") and not held_by(found):
            written = self._hints.get(board, "regions")
            title = "to print as tiles, `regions` must be a field that holds a row"
            self._hints.report.add(error(title, (written or found).span))
        return found

    def _declared(self, kind: Kind, key: str, fits: Callable[[Field], bool], wanted: str) -> list[Field] | None:
        """The field that a hint names, in a list; an empty list for `none`; None if there is no sound hint."""
        if (written := self._hints.get(kind, key)) is None:
            return None
        if isinstance(written, nodes.Literal) and written.word in ("none", "nobody"):
            return []
        name, fitting = written.span.text, [column.name for column in _single(kind) if fits(column)]
        advice = f"choose {listing([*fitting, 'none'])}"
        if (column := kind.find_field(name)) is None or column.key:
            failure = error(f"{kind} has no field `{name}`", written.span, did_you_mean(name, fitting, advice))
        elif not fits(column):
            failure = error(f"`{name}` holds {describe(column.type)}, not {wanted}", written.span, advice)
        else:
            return [column]
        self._hints.report.add(failure)
        return None


def _single(kind: Kind) -> list[Field]:
    """The fields that hold one value for each thing."""
    return [column for column in kind.all_fields if not column.key and not column.is_internal]
