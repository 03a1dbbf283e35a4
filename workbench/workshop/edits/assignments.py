"""Gives a setting, a cell or a field's starting value a new value."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...compiler.check.tracing import is_plain
from ...compiler.diagnostics import Span
from ...compiler.marked import At, Slot
from ...compiler.model import Model
from ...compiler.sheets.tabs import CellSource
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import callee_of
from ...compiler.tables import COPIES, WORDS
from ...compiler.tree import Const, Expr, Op, Return
from ...compiler.types import NUMBER, ODDS, TEXT, Field, ListOf, Pair, Record, Thing, Type, Value, bare
from ...presentation.looks import Look
from ...reference.literals import as_literal
from ...words import title_of
from ..values import Declined
from .rewriting import Rewriter, patched
from .spelling import as_cell, as_expression

Content = nodes.Cell | nodes.Expr
OUT_OF_DATE = "The rules have changed since that page was made. Try again in a moment."


class Assignables:
    """Finds the settings and cells of one game."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def row(self, kind: str, name: str) -> Thing | None:
        return self._rows.get((kind, name))

    def find(self, slot: Slot) -> Assignable | None:
        if not slot.column:
            return self._setting(slot.owner)
        if row := self.row(slot.kind, slot.owner):
            return self._cell(row, slot.column)
        if slot.owner != "Player" or not (column := self.model.player.find_field(slot.column)):
            return None
        name, field = str(column), self._fields.get(At.of(column.span))
        written, formula = field.default if field else None, column.formulas.get(None)
        return Assignable(
            name, column.default, column.type, formula, written, self._set_by.get(name), None, column, field
        )

    def numbers(self) -> Iterator[tuple[Slot, Assignable]]:
        """The settings that are plain numbers, and then each such cell that is filled in."""
        slots = [Slot(name) for name in sorted(self.model.settings)]
        for (kind, name), row in self._rows.items():
            if self.declaration(row) and row.kind.sort != "board":
                columns = (column for each in row.kind.lineage for column in each.fields)
                slots += [Slot(name, column, kind) for column in (*columns, COPIES)]
        found = ((slot, self.find(slot)) for slot in slots)
        return ((slot, each) for slot, each in found if each and each.written and each.type == NUMBER)

    def _cell(self, row: Thing, heading: str) -> Assignable | None:
        short = f"{row.name}.{heading}"
        full, declaration = f"{row.kind}.{short}", self.declaration(row)
        changed = self._set_by.get(full) or self._set_by.get(short)
        value: Value = None
        type_: Type = TEXT
        column, formula = row.kind.find_field(heading), None
        if heading == COPIES:
            value, type_, formula = len(row.copies), NUMBER, row.copies_formula
        elif column and column.key:
            value = tuple(column.start_value(row.index, key) for key in range(column.width))
            type_, formula = ListOf(column.type), column.formulas.get(row.index)
        elif column:
            value, type_, formula = column.start_value(row.index), column.type, column.formulas.get(row.index)
        elif heading != WORDS:
            return None
        name = full if len(self.namesakes[row.name]) > 1 else short
        written = changed.value if changed else cell_in(declaration, heading)
        return Assignable(name, value, type_, formula, written, changed, row, column, declaration)

    def declaration(self, row: Thing) -> nodes.Entry | nodes.Card | None:
        """None for a row that nobody typed, such as a space of a grid."""
        return self._declarations.get((row.kind.name, row.name))

    def _setting(self, name: str) -> Assignable | None:
        nodes_ = (each.node for each in self.model.manual if each.name == name)
        if not (node := next((each for each in nodes_ if isinstance(each, nodes.Setting)), None)):
            return None
        [step] = next(each.body for each in self.model.routines if each.name == name)
        assert isinstance(step, Return) and isinstance(step.value, Const)
        result = step.value
        written, changed = node.override or node.value, self._set_by.get(name)
        return Assignable(name, result.value, result.type, result.formula, written, changed, None, None, node)

    @cached_property
    def _rows(self) -> dict[tuple[str, str], Thing]:
        return {(row.kind.name, row.name): row for kind in self.model.kinds for row in kind.numbered}

    @cached_property
    def namesakes(self) -> dict[str, list[Thing]]:
        found: dict[str, list[Thing]] = {}
        for row in self._rows.values():
            found.setdefault(row.name, []).append(row)
        return found

    @cached_property
    def _set_by(self) -> dict[str, nodes.Set]:
        lines = (edit.node for article in self.model.manual for edit in article.edits)
        return {name_in(line): line for line in lines if isinstance(line, nodes.Set)}

    @cached_property
    def _declarations(self) -> dict[tuple[str, str], nodes.Entry | nodes.Card]:
        found: dict[tuple[str, str], nodes.Entry | nodes.Card] = {}
        for article in self.model.manual:
            if isinstance(node := article.node, nodes.Card) and node.kind:
                found[callee_of(node.kind) or "", article.name] = node
            found |= {(article.name, row.name): row.node for row in article.parts if isinstance(row.node, nodes.Entry)}
        return found

    @cached_property
    def _fields(self) -> dict[At, nodes.Field]:
        players = (each.node for each in self.model.manual if isinstance(each.node, nodes.Players))
        return {At.of(each.name.span): each for node in players for each in node.body if isinstance(each, nodes.Field)}


@dataclass(frozen=True)
class Assignable:
    """Something that `set` can change."""

    name: str  # as `set` writes it
    value: Value
    type: Type
    formula: Expr | None
    written: Content | None  # None for a cell that is not filled in
    changed_by: nodes.Set | None
    row: Thing | None
    column: Field | None
    declaration: nodes.Entry | nodes.Card | nodes.Setting | nodes.Field | None

    @property
    def span(self) -> Span | None:
        found = self.written or self.declaration or self.row
        return found.span if found else None

    @property
    def text(self) -> str:
        """As a cell would hold it."""
        return as_cell(self.written) if self.written else ""

    def number_at(self, path: tuple[int, ...]) -> int | None:
        value = self.value
        for place in path:
            value = value[place] if isinstance(value, tuple) and 0 <= place < len(value) else None
        return value if type(value) is int else None

    def title(self, path: tuple[int, ...], look: Look) -> str:
        """Such as "Mine: price, ore"."""
        parts = [look.title_of(self.column) if self.column else title_of(self.name.rpartition(".")[2])]
        type_, value = bare(self.type), self.value
        for place in path:
            if self.column and self.column.key and len(parts) == 1:
                parts.append(look.title_of(self.column.key.root.numbered[place]))
            elif isinstance(type_, Record) and not isinstance(type_, Pair):
                parts.append([*type_.parts][place].replace("_", " "))
            elif len(value) > 1 and not isinstance(type_, Pair):
                parts.append(("chances", "out of")[place] if type_ == ODDS else f"number {place + 1} of {len(value)}")
            inner = [*type_.parts.values()][place] if isinstance(type_, Record) else getattr(type_, "item", NUMBER)
            type_, value = bare(inner), value[place]
        words = ", ".join(parts)
        return f"{look.title_of(self.row)}: {words[:1].lower()}{words[1:]}" if self.row else words


def name_in(line: nodes.Set) -> str:
    return f"{line.path.table.text}.{line.path}" if line.path.table else str(line.path)


def cell_in(declaration: nodes.Node | None, column: str) -> Content | None:
    if isinstance(declaration, nodes.Entry):
        return declaration.cells.get(column)
    call = declaration.kind if isinstance(declaration, nodes.Card) else None
    arguments = call.arguments if isinstance(call, nodes.Call) else ()
    return next((it.value for it in arguments if isinstance(it, nodes.NamedArgument) and it.name.text == column), None)


class Assigner:
    """Writes a value where it stands if that is the designer's own, and otherwise as a `set` in their variant."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        self.now = Assignables(rewriter.model)

    @cached_property
    def _beneath(self) -> Assignables:
        return Assignables(self._rewriter.beneath.model)

    def found(self, slot: Slot) -> Assignable:
        if not (found := self.now.find(slot)):
            raise Declined(OUT_OF_DATE)
        return found

    def original(self, slot: Slot) -> Assignable | None:
        """What the designer's own `set` has changed."""
        line = self.found(slot).changed_by
        return self._beneath.find(slot) if line and self._rewriter.owns(line.span) else None

    def is_own(self, slot: Slot) -> bool:
        """Whether its value stands in the designer's own files."""
        target = self.found(slot)
        line = target.changed_by
        return self._rewriter.owns(line.span) if line else self._rewriter.owns_row(target.declaration)

    def set_number(self, slot: Slot, number: int) -> None:
        """It changes that number alone in what is written, and otherwise writes the whole value out."""
        target, original = self.found(slot), self.original(slot)
        if (old := target.number_at(slot.path)) is None or not is_plain(target.formula):
            raise Declined(OUT_OF_DATE)
        if old == number:
            return
        whole = as_literal(_with(target.value, slot.path, number), target.type)
        is_original = original and is_plain(original.formula) and as_literal(original.value, original.type) == whole
        self._write(slot, target, _respelled(target, slot.path, number) or whole, is_original=bool(is_original))

    def set_text(self, slot: Slot, text: str) -> None:
        """`text` is as a cell would hold it."""
        target, original = self.found(slot), self.original(slot)
        if (text := text.strip()) != target.text:
            self._write(slot, target, text, is_original=bool(original and original.text == text), is_typed=True)

    def restore(self, slot: Slot) -> bool:
        """False if the designer's own `set` has not changed it."""
        line = self.found(slot).changed_by
        if not (line and self._rewriter.owns(line.span)):
            return False
        self._rewriter.remove(line)
        return True

    def _write(self, slot: Slot, target: Assignable, text: str, *, is_original: bool, is_typed: bool = False) -> None:
        rewriter, line, home = self._rewriter, target.changed_by, target.declaration
        if is_original and self.restore(slot):
            return
        is_own = not line and self.is_own(slot)
        if is_own and isinstance(home, nodes.Entry):
            if is_typed and text and not isinstance(home.span.source, CellSource):
                as_expression(text, target.type)  # for its plain complaints
            put_cell(rewriter, home, slot.column, text)
            return
        is_text = is_typed or isinstance(target.written, nodes.Cell)
        expression = _blank(target) if not text else as_expression(text, target.type) if is_text else text
        if target.written and self.is_own(slot):
            rewriter.replace(target.written.span, expression)
        elif is_own and isinstance(home, nodes.Card) and home.kind:
            end, has_others = home.kind.span.offset + home.kind.span.width, getattr(home.kind, "arguments", ())
            argument, is_call = f"{slot.column}: {expression}", isinstance(home.kind, nodes.Call)
            text = f"{', ' * bool(has_others)}{argument}" if is_call else f"({argument})"
            rewriter.patch(home.span.source, end - is_call, end - is_call, text)
        elif is_own and isinstance(home, nodes.Field):
            end = home.type.span.offset + home.type.span.width
            rewriter.patch(home.span.source, end, end, f" = {expression}")
        elif rewriter.variant:
            rewriter.add(f"set {target.name} = {expression}")
        else:
            raise Declined("This is not written in any file of your game. A house rule for the game can change it.")


def put_cell(rewriter: Rewriter, entry: nodes.Entry, column: str, text: str) -> None:
    """In a row of the designer's own table or sheet."""
    source = entry.span.source
    if not isinstance(source, CellSource):
        _, table, row = rewriter.table_at(entry.span)
        table.put(row, column, text)
        return
    sheet = rewriter.sheet(reading := rewriter.reading_at(source))
    for count, number in enumerate(reading.cards[entry.name.text]):  # Rows that say the same are one card.
        sheet.cells[number, sheet.column(reading, column)] = "0" if count and column == COPIES else text


def _blank(target: Assignable) -> str:
    return (
        as_literal(target.column.default, target.column.type)
        if target.column
        else "1"
        if target.type == NUMBER
        else '""'
    )


def _with(value: Value, path: tuple[int, ...], number: int) -> Value:
    if not path:
        return number
    return tuple(_with(part, path[1:], number) if place == path[0] else part for place, part in enumerate(value))


def _respelled(target: Assignable, path: tuple[int, ...], number: int) -> str | None:
    """What is written, with this number in the place of the old one. None if that is not typed there."""
    part, written = target.formula, target.written
    for place in path:
        part = part.operands[place] if isinstance(part, Op) and part.name in ("list", "record") else None
    if not (written and isinstance(part, Const) and part.written):
        return None
    text = written.text if isinstance(written, nodes.Cell) else written.span.whole_text
    start, old = part.written.offset - written.span.offset, str(part.value)
    return patched(text, [(start, start + len(old), str(number))]) if text.startswith(old, start) else None
