"""A table of the game as a grid of cells that can be typed in and pasted over.

A table that is read from one sheet of the designer's shows that sheet, with all its columns. Any other shows its
rows as the rules have them.
"""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from ...compiler.manual import Article, Paragraph
from ...compiler.marked import Slot
from ...compiler.model import Model
from ...compiler.sheets.headings import LOGIC, ROLES
from ...compiler.sheets.tabs import CellSource
from ...compiler.sources import SheetReading
from ...compiler.syntax import nodes
from ...compiler.tables import COPIES, WORDS, identifier
from ...compiler.types import Kind, Thing
from ...presentation.looks.decks import NOT_ON_CARDS
from ..limits import PASTED_CELLS
from ..values import Declined
from . import rows
from .assignments import OUT_OF_DATE, Assigner, put_cell
from .delimited import why_fixed
from .rewriting import Rewriter, last_line
from .spelling import INDENT, quoted, with_holes
from .values import CellText, Column, Grid, GridRow, TableName


def tables_of(rewriter: Rewriter) -> list[Kind]:
    """The decks, and then the other tables."""
    model = rewriter.model
    decks = [each.subject for each in model.components.box if each.form == "cards"]
    tables = [kind for kind in model.kinds if rows.has_rows(kind) and (rows.all_rows(kind) or _is_empty(kind))]
    return sorted(tables, key=lambda kind: kind not in decks)


def _is_empty(kind: Kind) -> bool:
    """Of a table whose last row has been deleted."""
    return kind.sort == "table" and not kind.children


def open_grid(rewriter: Rewriter, name: str) -> TableGrid:
    kind = rows.table_named(rewriter.model, name)
    readings = [(table, found) for table in rewriter.own_tables(name) if (found := rewriter.reading_of(table))]
    if len(readings) == 1 and all(row.name in readings[0][1].cards for row in rows.all_rows(kind)):
        return SheetGrid(rewriter, kind, *readings[0])
    return TableGrid(rewriter, kind)


class TableGrid:
    """A table's rows as the rules have them. The designer's own come last, so a new one stays where it is typed."""

    def __init__(self, rewriter: Rewriter, kind: Kind) -> None:
        self._rewriter, self._kind, self._look = rewriter, kind, rewriter.rules.look
        self._assigner = Assigner(rewriter)
        self._rows = sorted(rows.all_rows(kind), key=self._is_own_entry)
        self._words, self._in_use = _Words(rewriter.model, kind), rows.names_in_use(rewriter.model)

    def grid(self) -> Grid:
        decks = [TableName(kind.name, self._look.title_of(kind)) for kind in tables_of(self._rewriter)]
        return Grid(decks, self._kind.name, self.columns(), [*self._grid_rows()], *self._note())

    def columns(self) -> list[Column]:
        figures = rows.columns_of(self._kind, self._assigner.now, self._look)
        return [
            Column(rows.NAME, "Name"),
            Column(COPIES, "Copies", True),
            *figures,
            Column(WORDS, "Text", is_words=True),
        ]

    def check_unmoved(self, numbers: Iterable[int], seen: list[str]) -> None:
        """Raises `Declined` if one of these rows is no longer the card that the page showed there, under any name."""
        before, now = dict(enumerate(seen)), dict(enumerate(self._names()))
        stayers = {*seen} & {*now.values()} - {""}
        if any(before.get(at) != now.get(at) and stayers & {before.get(at), now.get(at)} for at in numbers):
            raise Declined(OUT_OF_DATE)

    def write(self, cells: list[CellText]) -> None:
        columns, height = self.columns(), self.height
        if len(cells) > PASTED_CELLS:
            raise Declined(f"At most {PASTED_CELLS:,} cells can be pasted at once.")
        if any(not 0 <= cell.column < len(columns) and cell.text for cell in cells) or any(it.row < 0 for it in cells):
            raise Declined("That reaches past the last column. Paste it further to the left, or add a column first.")
        new: dict[int, dict[int, str]] = {}
        for cell in (each for each in cells if 0 <= each.column < len(columns)):
            if cell.row < height:
                self._put(cell.row, cell.column, columns[cell.column], cell.text.strip())
            else:
                new.setdefault(cell.row, {})[cell.column] = cell.text.strip()
        filled = [new[row] for row in sorted(new) if any(new[row].values())]
        titles = (f"New card {number}" for number in count(1) if f"new_card_{number}" not in self._in_use)
        usual = {place: column.usual for place, column in enumerate(columns) if self._needs_a_cell(column)}
        for name in (place for place, column in enumerate(columns) if column.name == rows.NAME):
            for row in filled:
                row[name] = row.get(name) or next(titles)
        if filled:
            self._add([usual | {place: text for place, text in row.items() if text} for row in filled], columns)

    def delete(self, number: int) -> None:
        if not (
            0 <= number < len(self._rows) and rows.may_delete(self._rewriter, self._assigner.now, self._rows[number])
        ):
            raise Declined(OUT_OF_DATE)
        rows.delete_row(self._rewriter, self._assigner.now, self._rows[number])

    def add_column(self, title: str, *, is_number: bool) -> str:
        """Declares the field, and gives its name."""
        name, rewriter = identifier(title).casefold(), self._rewriter
        if not name or name in ROLES or self._kind.find_field(name):
            raise Declined("Give the column a name that no other column has.")
        field = f"{name}: {'Number' if is_number else 'Text'}"
        if not (table := next(rewriter.own_tables(self._kind.name), None)):
            rewriter.add(f"extend {self._kind.name}:\n{INDENT}{field}")
            return name
        source, first = table.span.source, table.span.line
        above = [member for member in table.body if isinstance(member, nodes.Field)][-1:]
        margin = " " * (table.body[0].span.column - 1) if table.body else INDENT
        if not table.body:
            end = table.span.offset + len(table.span.text.partition("#")[0].rstrip())
            rewriter.patch(source, end, end, ":")
        rewriter.add_below(source, last_line(above[0]) if above else first, margin + field)
        return name

    def _note(self) -> tuple[str, bool]:
        declarations = map(self._assigner.now.declaration, self._rows)
        is_others = self._rewriter.variant and not all(map(self._rewriter.owns_row, declarations))
        return "Your changes go into your house rule. The game itself stays as it is." if is_others else "", False

    @property
    def height(self) -> int:
        return len(self._rows)

    def _names(self) -> list[str]:
        return [row.name for row in self._rows]

    def _is_own_entry(self, row: Thing) -> bool:
        declaration = self._assigner.now.declaration(row)
        return isinstance(declaration, nodes.Entry) and self._rewriter.owns_row(declaration)

    def _needs_a_cell(self, column: Column) -> bool:
        field = self._kind.find_field(column.name)
        return bool(field and not field.has_default)

    def _grid_rows(self) -> Iterator[GridRow]:
        columns, now = self.columns(), self._assigner.now
        for row in self._rows:
            cells = [self._assigner.found(Slot(row.name, each.name, self._kind.name)).text for each in columns[1:-1]]
            texts = [self._look.title_of(row), cells[0] or "1", *cells[1:], self._words.typed(row)]
            yield GridRow(row.name, texts, rows.may_delete(self._rewriter, now, row), not row.copies)

    def _put(self, number: int, _: int, column: Column, text: str) -> None:
        row = self._rows[number]
        if column.name == WORDS:
            self._put_words(row, text)
        elif column.name == rows.NAME:
            self._rename(row, text)
        else:
            slot = Slot(row.name, column.name, self._kind.name)
            is_usual = (
                column.name == COPIES
                and text == "1"
                and not (self._assigner.original(slot) or self._assigner.found(slot)).text
            )
            self._assigner.set_text(slot, "" if is_usual else text)

    def _add(self, new: list[dict[int, str]], columns: list[Column]) -> None:
        named = [{rows.NAME: row[0]} | {columns[place].name: row[place] for place in sorted(row)} for row in new]
        for cells in named:
            if cells.get(COPIES) == "1":
                del cells[COPIES]
            rows.new_name(cells[rows.NAME], self._in_use)
        rows.add_rows(self._rewriter, self._kind, named)

    def _rename(self, row: Thing, title: str) -> None:
        rewriter, entry = self._rewriter, self._assigner.now.declaration(row)
        if title == self._look.title_of(row):
            return
        if not rewriter.owns_row(entry):
            raise Declined(
                f"{self._look.title_of(row)} is the game’s own, and keeps its name. Add a row for a new one."
            )
        name = rows.new_name(title, self._in_use - {row.name.casefold()})
        if isinstance(entry, nodes.Entry):
            put_cell(rewriter, entry, rows.NAME, title)
        rows.rename(rewriter, row, name)

    def _put_words(self, row: Thing, text: str) -> None:
        rewriter, entry, old = self._rewriter, self._assigner.now.declaration(row), self._words.of(row)
        if text == self._words.typed(row):
            return
        paths = ((node, node.path) for node in rewriter.own if isinstance(node, nodes.Reword))
        earlier = next((node for node, path in paths if isinstance(path, nodes.Path) and str(path) == row.name), None)
        beneath = _Words(rewriter.beneath.model, self._kind) if earlier else None
        spans = [each.written.span for each in old if each.written]
        if earlier and beneath and beneath.typed(row) == text:
            rewriter.remove(earlier)
        elif not earlier and isinstance(entry, nodes.Entry) and not self._words.in_card(row):
            self._assigner.set_text(Slot(row.name, WORDS, self._kind.name), text)
        elif len(spans) == 1 and rewriter.owns(spans[0]) and not isinstance(spans[0].source, CellSource):
            rewriter.replace(spans[0], quoted(text)[1:-1])
        elif rewriter.variant and not earlier and len(self._assigner.now.namesakes[row.name]) == 1:
            rewriter.add(f"reword {row.name}:\n{INDENT}{quoted(text)}")
        else:
            raise Declined("The words of this card stand in several places. Change them in the rules.")


class SheetGrid(TableGrid):
    """The designer's own sheet, cell for cell."""

    def __init__(self, rewriter: Rewriter, kind: Kind, table: nodes.Kind | nodes.Extend, reading: SheetReading) -> None:
        super().__init__(rewriter, kind)
        self._table, self._reading = table, reading
        self._cards = {number: name for name, numbers in reading.cards.items() for number in numbers}
        below = range(reading.heading + 1, len(reading.rows))
        picked = rows.picked_by(table, reading)
        self._numbers = [n for n in below if any(reading.rows[n]) and (n in self._cards or not picked)]

    def columns(self) -> list[Column]:
        reading, titles = self._reading, self._reading.rows[self._reading.heading]
        names = {place: identifier(titles[place]).casefold() for place in rows.picked_by(self._table, reading)}
        names |= dict.fromkeys(reading.further_text, WORDS) | {place: name for name, place in reading.columns.items()}
        known = {each.name: each for each in (*super().columns(), Column(LOGIC, "", is_words=True))}
        named = ((names.get(place, ""), title.strip()) for place, title in enumerate(titles))
        return [replace(known.get(name, Column(name, "")), title=title) for name, title in named]

    def write(self, cells: list[CellText]) -> None:
        """A card's logic and look follow its new name. If cards have only changed rows, each keeps its own."""
        super().write(cells)
        place = self._reading.columns.get(rows.NAME)
        names = {cell.row: identifier(cell.text) for cell in cells if cell.column == place}
        written = {*names.values()}
        for number, name in names.items():
            card = self._sole_card(number)
            if card and name and card.name not in written and name not in self._reading.cards:
                rows.rename(self._rewriter, card, name)

    def delete(self, number: int) -> None:
        if not 0 <= number < len(self._numbers):
            raise Declined(OUT_OF_DATE)
        self._rewriter.sheet(self._reading).dropped.add(self._numbers[number])
        if card := self._sole_card(number):
            rows.forget(self._rewriter, card)

    def add_column(self, title: str, *, is_number: bool) -> str:
        """A column that the sheet has already is only declared, so that the cards show it."""
        name = super().add_column(title, is_number=is_number)
        if name not in (identifier(each).casefold() for each in self._reading.rows[self._reading.heading]):
            self._rewriter.sheet(self._reading).column(self._reading, name, title.strip())
        return name

    def _note(self) -> tuple[str, bool]:
        reason = why_fixed(self._reading)
        return reason or f"Your changes are saved in {posixpath.basename(self._reading.file)}.", bool(reason)

    @property
    def height(self) -> int:
        return len(self._numbers)

    def _grid_rows(self) -> Iterator[GridRow]:
        width, in_game = len(self._reading.rows[self._reading.heading]), {row.name for row in self._kind.rows}
        for number in self._numbers:
            cells, card = [*self._reading.rows[number], *[""] * width][:width], self._cards.get(number, "")
            yield GridRow(card, cells, not why_fixed(self._reading), card not in in_game)

    def _put(self, number: int, place: int, column: Column, text: str) -> None:
        row, sheet = self._numbers[number], self._rewriter.sheet(self._reading)
        if text != "".join(self._reading.rows[row][place : place + 1]).strip():
            sheet.cells[row, place] = text

    def _names(self) -> list[str]:
        return [self._cards.get(number, "") for number in self._numbers]

    def _sole_card(self, number: int) -> Thing | None:
        """The card that this row of the grid makes, unless another row makes it too."""
        name = self._cards.get(self._numbers[number]) if number < self.height else None
        is_sole = name and len(self._reading.cards[name]) == 1
        return self._assigner.now.row(self._kind.name, name) if name and is_sole else None

    def _add(self, new: list[dict[int, str]], columns: list[Column]) -> None:
        sheet = self._rewriter.sheet(self._reading)
        for cells in new:
            sheet.add_row(rows.picked_by(self._table, self._reading) | cells)


class _Words:
    """The paragraphs that each card of one table prints."""

    def __init__(self, model: Model, kind: Kind) -> None:
        tables = (article for article in model.manual if article.name == kind.name)
        self._rows = {part.name: part for table in tables for part in table.parts if part.sort == "row"}
        self._cards = {article.name: article for article in model.manual if article.sort == "card"}

    def in_card(self, row: Thing) -> list[Paragraph]:
        card = self._cards.get(row.name)
        return _printed([card, *card.parts] if card else [])

    def of(self, row: Thing) -> list[Paragraph]:
        return _printed([self._rows[row.name]] if row.name in self._rows else []) + self.in_card(row)

    def typed(self, row: Thing) -> str:
        return "\n".join(with_holes(each.written) if each.written else each.text for each in self.of(row))


def _printed(articles: list[Article]) -> list[Paragraph]:
    return [each for article in articles for each in article.words if NOT_ON_CARDS.isdisjoint(each.tags)]
