"""The role of each kind, row and field: as its look declares, or else as the logic uses it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ..types import NUMBER, TRUTH, Field, Kind, ListOf, Thing, bare, kind_in
from . import spelling
from .component import Form, Role
from .fields import Fields
from .hints import NOTHING, Hints
from .usage import Usage, held_by

if TYPE_CHECKING:
    from ..model import Model

_DECLARED = "its look says so"
_FORMS: dict[Role, Form] = {"card": "cards", "piece": "tokens", "token": "tokens", "mat": "mats", "track": "track"}


class Taken(NamedTuple):
    """What something is taken for, and why."""

    role: Role
    form: Form | None
    reason: str
    is_laid: bool = False  # it is a component only because a field of the board takes it


class Roles:
    def __init__(self, model: Model, hints: Hints, usage: Usage, fields: Fields) -> None:
        self._model, self._hints, self._usage, self._fields = model, hints, usage, fields
        self._of_rows: dict[Kind, list[Taken]] = {}

    def of(self, subject: Kind | Thing | Field) -> list[Taken]:
        """Of a kind, this is about the things that are made of it. A piece with words also has a card to show them."""
        declared = self._hints.declared(subject)
        kind = subject.kind if isinstance(subject, Thing) else subject
        if declared.is_nothing:
            return []
        if isinstance(kind, Kind) and kind.sort == "board" and not (subject is not kind and declared.printed_as):
            is_whole = subject is kind and self._is_printable(kind)
            own = self._fields.players_own(kind)
            why = f"each player keeps a `{own[0].name}` on one" if own else "it is a board"
            return [Taken(declared.role or "board", "board", why)] * is_whole
        if declared.role or declared.printed_as:
            return [self._as_declared(kind, declared.role, declared.printed_as)]
        if isinstance(kind, Field):
            return [*filter(None, [self._of_field(kind)])]
        if reason := self._cut_out(kind):
            return [Taken("tile", "tokens", reason)] * (subject is not kind)
        if any(routes.kind in kind.lineage for routes in self._model.routes):  # They are drawn on their board.
            return []
        if subject is kind:
            return [*filter(None, [self._of_made(kind)])]
        if kind not in self._of_rows:
            self._of_rows[kind] = [*filter(None, [self._on_board(kind), self._in_hand(kind)])]
        return self._of_rows[kind]

    def made_as(self, table: Kind) -> list[Kind]:
        """The kinds whose things are copies of this table's cards, as in `new Card(design)`."""
        return [kind for kind, designs in self._made_cards.items() if designs in table.lineage]

    def is_made_card(self, kind: Kind) -> bool:
        return kind in self._made_cards

    def _as_declared(self, subject: Kind | Field, role: Role | None, printed_as: str | None) -> Taken:
        stands = self._stands_on_board(subject)
        if role is None:
            role = "card" if printed_as == "cards" else "piece" if stands else "token"
        if printed_as:
            return Taken(
                role, None if printed_as == NOTHING else "cards" if printed_as == "cards" else "tokens", _DECLARED
            )
        if role == "tile":
            return Taken(role, "tokens" if stands or self._laid_on(subject) else "cards", _DECLARED)
        return Taken(role, _FORMS.get(role), _DECLARED)

    def _stands_on_board(self, subject: Kind | Field) -> bool:
        if isinstance(subject, Kind):
            return self._fields.place(subject) is not None
        return bool(self._fields.board_of(subject)) and bare(subject.type) is self._model.player

    def _is_printable(self, board: Kind) -> bool:
        """Edges and corners are parts of another board, and a board that grows is the bare table."""
        graph = self._model.boards[board.name].graph
        return bool(board.things) and graph["shape"] != "sites" and not graph.get("grows")

    def _cut_out(self, kind: Kind) -> str | None:
        """Why its rows are printed to fit the spaces of a board, if they are."""
        boards = [tiles.board for tiles in self._model.tiles if tiles.kind in kind.lineage]
        boards += [shapes.board for shapes in self._model.shapes if shapes.kind in kind.lineage]
        return next((f"its rows are laid on the spaces of {board}" for board in boards), None)

    def _of_field(self, column: Field) -> Taken | None:
        if column not in self._usage.changed or any(column is tiles.rotation for tiles in self._model.tiles):
            return None
        if bare(column.type) is self._model.player and any(column is routes.owner for routes in self._model.routes):
            return Taken("piece", "tokens", "it says which player has a route")
        if not self._fields.board_of(column) or column.is_internal:
            return None
        if self._model.player in (kind_in(column.type), column.key):
            return Taken("piece", "tokens", "it says which player is on a space")
        if bare(column.type) in (TRUTH, NUMBER):
            return Taken("token", "tokens", "it is kept on the spaces of the board")
        return None

    def _of_made(self, kind: Kind) -> Taken | None:
        if place := self._fields.place(kind):
            return Taken("piece", "tokens", f"its `{place.name}` says where it stands")
        if kind in self._made_cards:
            return Taken("card", "cards", f"it is a copy of a {self._made_cards[kind]}")
        if pile := next(iter(self._lists_of(kind) or self._laid_on(kind)), None):
            return Taken("piece" if self._fields.board_of(pile) else "token", "tokens", f"it is kept in `{pile}`")
        return None

    def _on_board(self, kind: Kind) -> Taken | None:
        place = self._fields.place(kind)
        if place and (kind.sort == "kind" or place in self._usage.changed):
            return Taken("piece", "tokens", f"its `{place.name}` says where it stands")
        if kind.sort != "players" and not self._in_hand(kind) and (column := next(iter(self._laid_on(kind)), None)):
            is_moved = column in self._usage.changed_in_play
            return Taken("piece" if is_moved else "tile", "tokens", f"it is put on the board, in `{column}`", True)
        return None

    def _in_hand(self, kind: Kind) -> Taken | None:
        reason = self._why_cards(kind) if kind.sort in ("table", "kind", "enum") else None
        return Taken("card", "cards", reason) if reason else None

    def _why_cards(self, kind: Kind) -> str | None:
        if made := self.made_as(kind):
            return f"each {made[0]} that is made is a copy of one of its rows"
        if any(other.named_after and other.named_after.type is kind for other in self._model.kinds):
            return None
        lists = self._lists_of(kind)
        if deck := next((column for column in lists if column in self._usage.decks), None):
            return f"its rows are shuffled or drawn in `{deck}`"
        if kind.sort == "enum":
            return None
        if self._has_words(kind):
            return "its rows have words of their own"
        if secret := next((each for each in self._homes(kind) if each.viewers), None):
            return f"its rows are kept secret in `{secret}`"
        if not self._fields.place(kind) and (hand := self._holding(kind, lists)):
            return f"players hold its rows, by `{hand}`"
        named = (each for each in self._model.fields if isinstance(each.type, ListOf) and spelling.is_pile(each))
        if pile := next((each for each in named if kind_in(each.type) in kind.lineage), None):
            return f"its rows lie in `{pile}`"
        return "its name ends in Card" if spelling.is_cards(kind) else None

    def _holding(self, kind: Kind, lists: list[Field]) -> Field | None:
        owner, is_on_map = self._fields.owner(kind), any(_holds_spaces(column) for column in kind.all_fields)
        hands = [column for column in lists if (column.owner or column.key) is self._model.player]
        return next((each for each in (*hands, owner) if each in self._usage.changed), None) if not is_on_map else None

    def _lists_of(self, kind: Kind) -> list[Field]:
        return [column for column, held in self._usage.lists.items() if held in kind.lineage]

    def _homes(self, kind: Kind) -> list[Field]:
        return [column for column in self._model.fields if kind_in(column.type) in kind.lineage]

    def _laid_on(self, subject: Kind | Field) -> list[Field]:
        """The fields of boards that take these things, unless the board is printed with them on it."""
        return [
            column
            for board in self._model.kinds
            if board.sort == "board" and isinstance(subject, Kind)
            for column in self._fields.contents(board)
            if kind_in(column.type) in subject.lineage and column in self._usage.changed
            if column is not self._fields.region(board) and not self._fields.is_direction(subject)
            if not (self._hints.says(board, "laid_out") and held_by(column) and not subject.grows)
        ]

    def _has_words(self, kind: Kind) -> bool:
        cards, rows = self._worded
        return any(row.name in cards or (kind.name, row.name) in rows for row in kind.rows)

    @cached_property
    def _worded(self) -> tuple[set[str], set[tuple[str, str]]]:
        """The names of `card` blocks, and the tables and names of the rows that have words."""
        manual = self._model.manual
        rows = {(table.name, row.name) for table in manual for row in table.parts if row.sort == "row" and row.words}
        return {article.name for article in manual if article.sort == "card"}, rows

    @cached_property
    def _made_cards(self) -> dict[Kind, Kind]:
        """Each kind whose things are cards, and the table of their designs."""
        found = {}
        for kind in self._usage.made:
            design, declared = self._fields.design(kind), self._hints.declared(kind)
            if design and (table := held_by(design)):
                is_held = self._lists_of(kind) or any(map(self._has_words, table.family()))
                is_inferred = not any(declared) and not self._fields.place(kind) and is_held
                if is_inferred or (any(declared) and self._as_declared(kind, *declared).form == "cards"):
                    found[kind] = table
        return {kind: found[kind] for kind in self._model.kinds if kind in found}


def _holds_spaces(column: Field) -> bool:
    return (held := kind_in(column.type)) is not None and held.sort == "board"
