"""How many of each component there are: as declared, or else as the rules show, or else by a guess that says so."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..diagnostics import error
from ..types import NUMBER, TRUTH, Field, Kind, ListOf, Thing, Value, bare, kind_in
from .component import Design
from .fields import Fields
from .hints import Hints
from .set_up import SetUp
from .usage import Usage

if TYPE_CHECKING:
    from ..check.figures import Figures
    from ..model import Model

USUAL_COUNT = 10
# When the rules do not say how many stones there are, each player gets one for every space, up to this many.
MOST_STONES = 150


class Counts:
    def __init__(
        self, model: Model, hints: Hints, usage: Usage, fields: Fields, figures: Figures, players: range
    ) -> None:
        self._model, self._hints, self._usage, self._fields, self._figures = model, hints, usage, fields, figures
        self.players = players

    def of_row(self, row: Thing, copies_of_it: list[Kind], noun: str) -> Design:
        """`copies_of_it` are the kinds whose things, made in play, are this row on the table."""
        subjects: list[Kind | Thing] = [row, *copies_of_it]
        if declared := self._declared(subjects, row, noun):
            return self._shared_out(declared, subjects)
        made = [self._made(kind, row, per_player=False) for kind in copies_of_it]
        if len(row.copies) > 1 and any(design.is_guessed for design in made):
            made = []
        if made:
            most = max(made, key=lambda design: design.is_guessed)
            return self._shared_out(replace(most, each=max(sum(each.each for each in made), 1)), subjects)
        return self._shared_out(self._put_out(row), subjects)

    def of_made(self, kind: Kind, row: Thing | None, noun: str) -> Design:
        """Things made with `new`, and named after `row`."""
        is_owned = self._fields.owner(kind) is not None
        per_player = is_owned if (said := self._hints.says(kind, "per_player")) is None else said
        declared = self._declared([row, kind] if row else [kind], row, noun)
        return replace(declared or self._made(kind, row, per_player=per_player), is_per_player=per_player)

    def of_field(self, column: Field, noun: str) -> Design:
        board = self._fields.board_of(column)
        routes = next((routes for routes in self._model.routes if routes.owner is column), None)
        is_owned = bool(board or routes) and self._model.player in (kind_in(column.type), column.key, column.owner)
        per_player = is_owned if (said := self._hints.says(column, "per_player")) is None else said
        found = self._declared([column], None, noun) or (self._on_spaces(column, board, per_player) if board else None)
        if routes and not found:
            spaces = sum(routes.length.start_value(row.index) for row in routes.kind.things)
            found = _one_for_each(spaces)
        return replace(found or _guess(None), is_per_player=per_player)

    def of_dice(self, subject: Kind | Field) -> Design:
        if declared := self._declared([subject], None, "dice"):
            return self._shared_out(declared, [subject])
        if isinstance(subject, Kind) and subject in self._usage.made:
            return self._made(subject, None, per_player=False)
        return self._shared_out(Design(None, 1, "one, since no `count` says more"), [subject])

    def of_markers(self, track: Field) -> Design:
        """One for each value that the field holds."""
        kinds = [kind for kind in (track.owner, track.key) if kind]
        each = math.prod(len(kind.things) or 1 for kind in kinds if kind is not self._model.player)
        found = self._declared([track], None, "markers") or Design(None, each, "one for each number that is kept")
        return replace(found, is_per_player=self._model.player in kinds)

    def _shared_out(self, design: Design, subjects: Sequence[Kind | Thing | Field]) -> Design:
        return replace(design, is_per_player=any(self._hints.says(each, "per_player") for each in subjects))

    def _declared(self, subjects: Sequence[Kind | Thing | Field], row: Thing | None, noun: str) -> Design | None:
        for figure in filter(None, (self._hints.get(subject, "count") for subject in subjects)):
            with self._hints.report.recovering():
                if (number := self._figures.number(figure, row)) < 0:
                    raise error(f"there cannot be {number} {noun}", figure.span)
                return Design(row, number, "as its look says")
        return None

    def _made(self, kind: Kind, row: Thing | None, *, per_player: bool) -> Design:
        design, owner = self._fields.design(kind) if row else None, self._fields.owner(kind) if per_player else None
        most, is_known = 0, kind not in self._usage.made_in_play
        for set_up in self._set_ups:
            by_owner: Counter[Value] = Counter()
            is_known &= kind not in set_up.uncounted
            for (made, given), number in set_up.made.items():
                known = dict(given)
                if made is kind and design and design not in known:
                    is_known = False
                elif made is kind and not (design and row and known[design] not in [each.index for each in row.copies]):
                    by_owner[known.get(owner) if owner else None] += number
            # Any player may come by those whose owner is not known.
            most = max(most, by_owner.pop(None, 0) + max(by_owner.values(), default=0))
        return Design(row, most, "as many as set-up makes") if is_known else _guess(row, at_least=most)

    def _put_out(self, row: Thing) -> Design:
        """A row may stand several times in the decks or on the board, and each time takes a copy."""
        copies, fields = self._figures.copies(row), self._fields
        on_board = [
            column
            for board in self._model.kinds
            if board.sort == "board"
            for column in fields.contents(board)
            if kind_in(column.type) in row.kind.lineage and column in self._usage.changed
        ]
        decks = [column for column in self._usage.decks if self._usage.lists.get(column) in row.kind.lineage]
        # A shape stands in the field of every square that it covers.
        is_shape = any(shapes.kind in row.kind.lineage for shapes in self._model.shapes)
        if is_shape or not (decks or on_board):
            return Design(row, copies, "one for each row and copy")
        indexes = {copy.index for copy in row.copies}
        most = max(
            sum(item in indexes for column in columns for value in set_up.values(column) for item in _items(value))
            for set_up in self._set_ups
            for columns in (decks, on_board)
        )
        is_known = bool(decks) or any(len(other.copies) > 1 for other in row.kind.rows)
        if not is_known and not all(map(self._is_counted_by_set_up, on_board)):
            return _guess(row, at_least=most)
        return Design(
            row, max(copies, most), "as many as set-up puts out" if most > copies else "one for each row and copy"
        )

    def _on_spaces(self, column: Field, board: Kind, per_player: bool) -> Design | None:
        spaces, values = len(board.things), [[*set_up.values(column)] for set_up in self._set_ups]
        if bare(column.type) == NUMBER:
            at_start = max(sum(max(number or 0, 0) for number in each) for each in values)
            return Design(None, at_start, "as many as there are at the start", is_guessed=True) if at_start else None
        if isinstance(bare(column.type), ListOf):
            return None
        placed = [Counter(value for value in each if value is not None and value is not False) for each in values]
        at_start = max(max(each.values(), default=0) if per_player else each.total() for each in placed)
        if at_start and self._is_counted_by_set_up(column):
            return Design(None, at_start, "as many as set-up puts out, since play only moves them")
        is_one_each = bare(column.type) in (TRUTH, self._model.player)
        return _one_for_each(spaces) if is_one_each else None

    def _is_counted_by_set_up(self, column: Field) -> bool:
        return self._usage.only_moves(column) and all(set_up.is_known(column) for set_up in self._set_ups)

    @cached_property
    def _set_ups(self) -> list[SetUp]:
        """One for each number of players, since the fewest may each have the most."""
        return [SetUp(self._model, self._usage, players) for players in self.players]


def _guess(row: Thing | None, at_least: int = 0) -> Design:
    return Design(row, at_least + USUAL_COUNT if at_least >= USUAL_COUNT else USUAL_COUNT, "a guess", is_guessed=True)


def _one_for_each(spaces: int) -> Design:
    reason = "one for every space" if spaces <= MOST_STONES else "a guess"
    return Design(None, min(spaces, MOST_STONES), reason, is_guessed=spaces > MOST_STONES)


def _items(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else (value,)
