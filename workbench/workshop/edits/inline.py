"""Changes the rows of a table that is typed in a rules file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby

from ...compiler.diagnostics import Span
from ...compiler.syntax import nodes
from ...compiler.syntax.builder import cells_in
from ...compiler.tables import identifier
from ...editor.formatter.columns import aligned_rows, is_ruler
from ..values import Declined


def runs_in(table: nodes.Kind | nodes.Extend) -> Iterator[list[nodes.Row]]:
    """Each run of rows, from its heading on."""
    for are_rows, group in groupby(table.body, key=lambda member: isinstance(member, nodes.Row)):
        if are_rows:
            yield [row for row in group if isinstance(row, nodes.Row)]


def lines_for(rows: list[list[str]]) -> list[str]:
    return [*aligned_rows([[*map(_checked, row)] for row in rows], 0)]


class InlineTable:
    """One run of rows. If its columns are lined up they stay so, and otherwise only the changed rows are touched."""

    def __init__(self, rows: list[nodes.Row]) -> None:
        self.rows = rows
        self._old = [[cell.text for cell in row.cells] for row in rows]
        self._new: list[list[str] | None] = [[*cells] for cells in self._old]
        self._heading = [*self._old[0]]

    @property
    def columns(self) -> list[str]:
        return ["name", *map(identifier, self._heading[1:])]

    @property
    def is_empty(self) -> bool:
        return not any(self._new[1:])

    def put(self, row: int, column: str, text: str) -> None:
        if column not in self.columns:
            self._heading.append(column)
            for number, cells in enumerate(self._new):
                if cells:
                    cells.append(column if number == 0 else "-" if is_ruler(cells) else "")
        if cells := self._new[row]:
            cells[self.columns.index(column)] = _checked(text)

    def add(self, cells: Mapping[str, str]) -> None:
        self._new.append([""] * len(self._heading))
        for column, text in cells.items():
            if text:
                self.put(len(self._new) - 1, column, text)

    def drop(self, row: int) -> None:
        self._new[row] = None

    def changes(self) -> Iterator[tuple[Span, str | None]]:
        """The new text of each row that changes, or None if it goes. The last brings the new rows along."""
        is_aligned = [row.span.text.rstrip() for row in self.rows] == lines_for(self._old)
        kept = [cells for cells in self._new if cells]
        lines = iter(lines_for(kept) if is_aligned else (f"| {' | '.join(cells)} |" for cells in kept))
        texts = [next(lines) if cells else None for cells in self._new]
        for number, row in enumerate(self.rows):
            is_same = not is_aligned and self._new[number] == self._old[number]
            own = [row.span.text if is_same else texts[number], *texts[len(self.rows) :] * (row is self.rows[-1])]
            text = f"\n{' ' * (row.span.column - 1)}".join(filter(None, own))
            if text != row.span.text:
                yield row.span, text or None


def _checked(cell: str) -> str:
    """The only bar that a cell can hold is that of a plural, as in `coin[|s]`."""
    cell = cell.strip().replace("\n", "<br>").replace("\t", " ")
    if len(cells_in(f"| {cell} | x |")) != 2:
        raise Declined(f"A cell in a rules file cannot hold a “|”, as “{cell[:40]}” does.")
    return cell
