"""The list of components: the rows and things of each kind, gathered by their role and counted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..types import Field, Kind, Thing
from .component import Component, Design
from .counts import Counts
from .fields import Fields
from .hints import Hints
from .roles import Roles, Taken
from .usage import Usage, held_by

if TYPE_CHECKING:
    from ..model import Model

_MARKER = Taken("token", "tokens", "it marks the place on that track")


class Box:
    def __init__(self, model: Model, hints: Hints, usage: Usage, fields: Fields, roles: Roles, counts: Counts) -> None:
        self._model, self._hints, self._usage = model, hints, usage
        self._fields, self._roles, self._counts = fields, roles, counts

    def components(self) -> Iterator[Component]:
        for kind in self._model.kinds:
            yield from self._gathered(
                kind, [*self._whole(kind), *self._made(kind), *self._rows(kind), *self._mats(kind)]
            )
        for column in self._model.fields:
            yield from self._gathered(column, self._of_field(column))

    def _gathered(self, subject: Kind | Field, found: Iterable[tuple[Taken, Design]]) -> Iterator[Component]:
        groups: defaultdict[tuple[object, ...], list[tuple[Taken, Design]]] = defaultdict(list)
        for taken, design in found:
            groups[taken.role, taken.form].append((taken, design))
        for members in groups.values():
            (role, form, reason, _), designs = members[0][0], tuple(design for _, design in members)
            if any(design.each for design in designs):
                yield Component(str(subject), subject, role, form, reason, designs, self._counts.players[-1])

    def _whole(self, kind: Kind) -> Iterator[tuple[Taken, Design]]:
        """A board is one component, whatever its spaces, and so is a table of the faces of a die."""
        for taken in self._roles.of(kind):
            if taken.form == "board":
                yield taken, Design(None, 1, f"it has {len(kind.things)} spaces", self._fields.is_per_player(kind))
            elif taken.role == "die":
                yield taken, self._counts.of_dice(kind)
        for board in (each for each in self._model.kinds if each.sort == "board" and self._hints.says(each, "tiles")):
            if (region := self._fields.region(board)) and held_by(region) is kind:
                taken = Taken("tile", "regions", f"{board} is laid out from them")
                yield from ((taken, Design(row, 1, "one for each row")) for row in kind.rows)

    def _made(self, kind: Kind) -> Iterator[tuple[Taken, Design]]:
        """Made cards are counted with the table of their designs."""
        if kind in self._usage.made and not self._roles.is_made_card(kind):
            for taken in (each for each in self._roles.of(kind) if each.role != "die"):
                for row in (row for row in kind.namesakes if row is None or row in row.copies[:1]):
                    yield taken, self._counts.of_made(kind, row, _plural(taken))

    def _rows(self, kind: Kind) -> Iterator[tuple[Taken, Design]]:
        blanks = {column.default for column in self._model.fields if held_by(column) is kind and column.owner}
        for row in kind.rows:
            for taken in (each for each in self._roles.of(row) if each.role not in ("die", "mat")):
                # What every space starts with, such as open ground, is the bare board.
                if not (taken.is_laid and row.index in blanks):
                    copies = self._roles.made_as(kind) if taken.form == "cards" else []
                    yield taken, self._counts.of_row(row, copies, _plural(taken))

    def _mats(self, kind: Kind) -> Iterator[tuple[Taken, Design]]:
        mat = Taken("mat", "mats", "its look says so")
        if "shared_mat" in self._hints.own_keys(kind):
            yield mat, Design(None, 1, "one for the whole table")
        for row in kind.rows:
            if "mat" in self._hints.keys(row) or self._is_mat(row):
                yield mat, Design(row, 1, "one for each row")

    def _is_mat(self, row: Thing) -> bool:
        return any(taken.form == "mats" for taken in self._roles.of(row))

    def _of_field(self, column: Field) -> Iterator[tuple[Taken, Design]]:
        for taken in self._roles.of(column):
            if taken.role == "die":
                yield taken, self._counts.of_dice(column)
            elif taken.role == "track":
                yield taken, Design(None, 1, "one for the whole table")
                yield _MARKER, self._counts.of_markers(column)
            else:
                yield taken, self._counts.of_field(column, _plural(taken))


def _plural(taken: Taken) -> str:
    return "cards" if taken.form == "cards" else "tokens"
