"""Declares things: the members of enums, the players, and the rows of tables with their copies."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .. import limits
from ..diagnostics import Span, error, listing, past_limit
from ..syntax import nodes
from ..tables import COPIES
from ..tree import Const, number
from ..types import NUMBER, Kind, Thing
from .cells import Cells, Content, is_blank
from .context import Scope, twice
from .expressions import constant


@dataclass
class Row:
    thing: Thing
    cells: dict[str, Content]
    heading: list[str]  # the columns that it was written under, before any `set`


@dataclass
class Things:
    scope: Scope
    changes: list[nodes.Set]  # `set Row.column = ...`
    rows: dict[Kind, list[Row]] = field(default_factory=dict)
    _count: int = 0

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.scope.context)

    def add(
        self, kind: Kind, name: nodes.Name, title: str | None = None, row: Mapping[str, Content] | None = None
    ) -> Thing:
        """Declares a row's thing, and its further copies."""
        cells = dict(row or {})
        heading = [column for column, cell in cells.items() if isinstance(cell, nodes.Cell)]
        for change in self.changes:
            if change.path.name.text == name.text and change.path.part and _is_in(kind, change.path.table):
                cells[change.path.part.text] = change.value
        copies = self._copies(cells.pop(COPIES, None))
        count: int = copies.value
        distinct = 1 if kind.has_identical_copies else count
        self._count += max(0, count - distinct)
        names = [name.text, *(self._copy_name(name.text, copy) for copy in range(2, distinct + 1))]
        things = [self._number(kind, each, title or name.text.replace("_", " "), name.span) for each in names]
        for thing in things:
            thing.is_nameless, thing.copies_formula = title == "", copies.formula
            thing.copies = things * count if kind.has_identical_copies else things if count else []
        self.rows.setdefault(kind, []).append(Row(things[0], cells, heading))
        return things[0]

    def _copies(self, cell: Content | None) -> Const:
        if cell is None or is_blank(cell):
            return number(1)
        count = constant(self.scope, self.cells.expression(cell, NUMBER), NUMBER)
        if not 0 <= count.value <= limits.THINGS:
            raise error(f"the number of copies must be from 0 to {limits.THINGS:,}", cell.span)
        return count

    def _copy_name(self, row: str, copy: int) -> str:
        """The second `Mine` is `Mine_2`, unless that is a row of its own."""
        return f"{row}_copy_{copy}" if f"{row}_{copy}" in self.scope.context.things else f"{row}_{copy}"

    def _number(self, kind: Kind, name: str, title: str, span: Span) -> Thing:
        things = self.scope.context.things
        namesakes = things.setdefault(name, [])
        for other in [*namesakes]:
            # A row takes its name from a mere copy of another.
            if other.copies and other is not (original := other.copies[0]):
                namesakes.remove(other)
                other.name = self._copy_name(original.name, other.copies.index(other) + 1)
                things.setdefault(other.name, []).append(other)
            elif other.kind.root is kind.root:
                raise twice(f"there are two things called `{name}`", span, other.span)
        self._count += 1
        if self._count > limits.THINGS:
            raise past_limit(f"a game may declare at most {limits.THINGS:,} things", span)
        namesakes.append(thing := Thing(name, title, kind, len(kind.root.numbered), span))
        kind.root.numbered.append(thing)
        return thing

    def add_card(self, card: nodes.Card) -> None:
        """`card Name is Kind(column: value)` is a row and its rules in one."""
        assert card.kind is not None
        call = card.kind if isinstance(card.kind, nodes.Call) else nodes.Call(card.span, card.kind, ())
        name = call.callee
        kind = self.scope.type(name) if isinstance(name, nodes.Name) else None
        if not isinstance(kind, Kind) or kind.sort != "table":
            raise error("a card belongs to a table", name.span, "declare one, as in `table Event`")
        cells: dict[str, Content] = {}
        for argument in call.arguments:
            if not isinstance(argument, nodes.NamedArgument):
                raise error("name the column that this is for", argument.span, "as in `cost: 2`")
            cells[argument.name.text] = argument.value
        self.scope.index.call(self.scope, kind, call.arguments)
        self.add(kind, card.name, row=cells)

    def reject_unknown_changes(self) -> None:
        context = self.scope.context
        for change in self.changes:
            if change.path.name.text not in context.things:
                context.report.add(context.unknown("row", change.path.name, [*context.things]))
            elif table := change.path.table:
                kinds = [row.kind for row in context.things[change.path.name.text]]
                if not any(_is_in(kind, table) for kind in kinds):
                    title = f"`{table.text}` has no row `{change.path.name.text}`"
                    context.report.add(error(title, table.span, f"it is in {listing(map(str, kinds), 'and')}"))


def _is_in(kind: Kind, table: nodes.Name | None) -> bool:
    return table is None or any(each.name == table.text for each in kind.lineage)
