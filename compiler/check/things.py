"""Declares kinds, their things and their fields, and fills in the columns of tables."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from .. import limits
from ..diagnostics import Span, did_you_mean, error, listing
from ..syntax import nodes
from ..syntax.builder import text_of
from ..syntax.parser import parse_expression
from ..tables import identifier
from ..tree import Const, Function, Message, Return, Var
from ..types import (
    NEVER,
    NONE,
    NUMBER,
    TEXT,
    TRUTH,
    Field,
    Kind,
    ListOf,
    Maybe,
    Record,
    Thing,
    Type,
    Value,
    bare,
    maybe,
)
from .context import Scope
from .conversions import as_list, common_type
from .expressions import check, constant

# Columns that describe a row instead of giving it a field.
COPIES, WORDS = "copies", "text"

Content = nodes.Cell | nodes.Expr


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
    _by_any_case: dict[Kind, dict[str, str]] = field(default_factory=dict)

    # ---- Things

    def add(self, kind: Kind, name: nodes.Name, title: str = "", cells: dict[str, Content] | None = None) -> Thing:
        """Declares a row's thing, and its further copies."""
        cells = dict(cells or {})
        heading = [column for column, cell in cells.items() if isinstance(cell, nodes.Cell)]
        for change in self.changes:
            if change.path.name.text == name.text and change.path.part:
                cells[change.path.part.text] = change.value
        count = 1
        if (copies := cells.pop(COPIES, None)) and not _is_blank(copies):
            count = constant(self.scope, self.expression(copies, NUMBER), NUMBER).value
            if not 0 <= count <= limits.THINGS:
                raise error(f"the number of copies must be from 0 to {limits.THINGS:,}", copies.span)
        names = [name.text, *(self._copy_name(name.text, copy) for copy in range(2, count + 1))]
        things = [self._number(kind, each, title or name.text.replace("_", " "), name.span) for each in names]
        for thing in things:
            thing.copies = things if count else []
        self.rows.setdefault(kind, []).append(Row(things[0], cells, heading))
        return things[0]

    def _copy_name(self, row: str, copy: int) -> str:
        """The second `Mine` is `Mine_2`, unless that is a row of its own."""
        return f"{row}_copy_{copy}" if f"{row}_{copy}" in self.scope.context.things else f"{row}_{copy}"

    def _number(self, kind: Kind, name: str, title: str, span: Span) -> Thing:
        things = self.scope.context.things
        namesakes = things.setdefault(name, [])
        for other in [*namesakes]:
            if other.copies and other is not (original := other.copies[0]):
                namesakes.remove(other)
                other.name = self._copy_name(original.name, other.copies.index(other) + 1)
                things.setdefault(other.name, []).append(other)
            elif other.kind.root is kind.root:
                raise error(f"there are two things called `{name}`", span, "", (other.span, "the other one"))
        self._count += 1
        if self._count > limits.THINGS:
            raise error(f"a game may declare at most {limits.THINGS:,} things", span)
        namesakes.append(thing := Thing(name, title, kind, len(kind.root.numbered), span))
        kind.root.numbered.append(thing)
        return thing

    def add_card(self, card: nodes.Card) -> None:
        """`card Name is Kind(column: value)` is a row and its rules in one."""
        assert card.kind is not None
        name, arguments = (
            (card.kind.callee, card.kind.arguments) if isinstance(card.kind, nodes.Call) else (card.kind, ())
        )
        kind = self.scope.type(name) if isinstance(name, nodes.Name) else None
        if not isinstance(kind, Kind) or kind.sort != "table":
            raise error("a card belongs to a table", name.span, "declare one, as in `table Event`")
        cells: dict[str, Content] = {}
        for argument in arguments:
            if not isinstance(argument, nodes.NamedArgument):
                raise error("name the column that this is for", argument.span, "as in `cost: 2`")
            cells[argument.name.text] = argument.value
        self.add(kind, card.name, cells=cells)

    # ---- Fields

    def declare_field(self, node: nodes.Field, owner: Kind | None) -> Field:
        scope, context = self.scope, self.scope.context
        declared = Field(node.name.text, scope.type(node.type), node.name.span, owner)
        if node.key:
            key = scope.type(node.key)
            if not isinstance(key, Kind) or key.root.may_grow:
                raise error("a field can hold one value for each row of a table, enum or board", node.key.span)
            if len(key.root.numbered) * (len(owner.root.numbered) if owner else 1) > limits.CELLS:
                raise error(f"this field would hold more than {limits.CELLS:,} values", node.span)
            declared.key = key
        declared.has_default = node.default is not None or _has_blank(declared.type)
        if node.viewers:
            this = [Var("this", owner)] if owner else []
            declared.viewers = Function(f"viewers_of_{declared}", this, ListOf(scope.player), node.viewers.span)
            context.pending.append(partial(self._check_viewers, declared.viewers, node.viewers))
        if owner:
            self.attach(declared)
        else:
            context.declare(node.name, declared)
            context.model.state.append(declared)
        context.unfilled[declared] = partial(self._fill, declared, node.default)
        return declared

    def attach(self, new: Field) -> None:
        assert new.owner is not None
        for kind in (*new.owner.lineage, *new.owner.family()):
            if other := kind.fields.get(new.name):
                raise error(
                    f"{new.owner} has two fields called `{new.name}`", new.span, "", (other.span, "the other one")
                )
        new.owner.fields[new.name] = new

    def _check_viewers(self, function: Function, viewers: nodes.Expr) -> None:
        scope = self.scope.unchanging("`seen by`")
        scope = scope.with_this(function.params[0]) if function.params else scope
        function.body = (Return(viewers.span, as_list(check(scope, viewers), scope.player, viewers.span)),)

    def infer_columns(self, kind: Kind) -> None:
        """A column with no declaration takes its type from its cells."""
        rows = self.rows.get(kind, [])
        first = next(({*row.heading} - {COPIES, WORDS} for row in rows if row.cells), set())
        # A later heading may add columns. One that also drops a column more likely misspells it.
        heading = dict.fromkeys(name for row in rows if first <= {*row.heading} for name in row.heading)
        for name in dict.fromkeys(name for row in rows for name in row.cells):
            if name == WORDS or kind.find_field(name):
                continue
            cells = [(row, row.cells[name]) for row in rows if name in row.cells]
            with self.scope.context.report.recovering():
                if name not in heading:
                    known = [*heading, *(name for owner in kind.lineage for name in owner.fields)]
                    hint = did_you_mean(name, known, f"declare it first, as in `{name}: Number`")
                    raise error(f"{kind} has no column `{name}`", cells[0][1].span, hint)
                column = Field(name, self._column_type(name, cells, len(rows)), cells[0][1].span, kind)
                column.has_default = _has_blank(column.type)
                self.attach(column)
                self.scope.context.unfilled[column] = partial(self._fill, column, None)

    def _column_type(self, name: str, cells: list[tuple[Row, Content]], rows: int) -> Type:
        filled = [(row, cell) for row, cell in cells if not _is_blank(cell)]
        has_commas = any(isinstance(c, nodes.Cell) and "," in c.text and "(" not in c.text for _, c in filled)
        type_: Type = NEVER
        for row, cell in filled:
            guide = ListOf(NEVER) if has_commas and type_ == NEVER else type_
            found = check(self.row_scope(row.thing).unchanging("a cell"), self.expression(cell, guide), guide).type
            type_ = common_type([type_, found], cell.span, f"the cells of the column `{name}`")
        if type_ in (NEVER, NONE, ListOf(NEVER)):
            raise error(f"what does the column `{name}` hold?", cells[0][1].span, f"declare it, as in `{name}: Number`")
        return type_ if len(filled) == rows or _has_blank(type_) else maybe(type_)

    def _fill(self, column: Field, default: nodes.Expr | None) -> None:
        report = self.scope.context.report
        with report.recovering():
            column.default = constant(self.scope, default, column.type).value if default else _blank(column.type)
        if column.owner is None and not column.has_default:
            hint = f"give it one with `= ...`, or make it `{column.type}?`"
            report.add(error(f"`{column.name}` needs a starting value", column.span, hint))
        for row in self._rows_of(column.owner):
            with report.recovering():
                self._fill_cell(column, row)

    def _rows_of(self, kind: Kind | None) -> Iterator[Row]:
        for member in kind.family() if kind else ():
            yield from self.rows.get(member, [])

    def _fill_cell(self, column: Field, row: Row) -> None:
        cell = row.cells.get(column.name)
        if cell is None or _is_blank(cell):
            if not column.has_default and row.thing.index not in column.initial:
                hint = f"fill it in, give the field a starting value with `= ...`, or make it `{column.type}?`"
                raise error(
                    f"{row.thing.title} has no `{column.name}`",
                    (cell or row.thing).span,
                    hint,
                    (column.span, "the field"),
                )
            return
        wanted = ListOf(column.type) if column.key else column.type
        scope = self.row_scope(row.thing)
        if bare(wanted) == TEXT and isinstance(cell, nodes.Cell):
            scope = scope.with_this(Const(row.thing.index, row.thing.kind))  # for `{cost}`
        value = constant(scope, self.expression(cell, wanted), wanted).value
        if column.key and len(value) != column.width:
            raise error(f"expected {column.width} values, one for each {column.key}", cell.span)
        column.initial.update({copy.index: value for copy in row.thing.copies or [row.thing]})

    def row_scope(self, thing: Thing) -> Scope:
        # A column may share its name with the setting that fills it, so only `this.column` reads the row.
        return self.scope.with_name("this", Const(thing.index, thing.kind))

    def expression(self, cell: Content, wanted: Type) -> nodes.Expr:
        if isinstance(cell, nodes.Expr):
            return cell
        if bare(wanted) == TEXT:
            return text_of(cell.text, cell.span, parse_expression, typed_in_rules=False)
        if isinstance(listed := bare(wanted), ListOf) and not cell.text.startswith("["):
            rows = [self._row_called(title.strip(), listed.item) for title in cell.text.split(",")]
            if all(rows):
                return nodes.ListLiteral(cell.span, tuple(nodes.Name(cell.span, row) for row in rows))
            bracket = Span(cell.span.source, cell.span.line, cell.span.column - 1, cell.span.width)
            return parse_expression(f"[{cell.text}]", bracket)
        if row := self._row_called(cell.text, wanted):
            return nodes.Name(cell.span, row)
        return parse_expression(cell.text, cell.span)

    def _row_called(self, title: str, wanted: Type) -> str:
        """A cell names a row by its title, in any case."""
        context, name, kind = self.scope.context, identifier(title), bare(wanted)
        if name in context.things and (title[:1].isalpha() or (isinstance(kind, Kind) and title[:1].isdigit())):
            return name
        if not isinstance(kind, Kind) or name in context.symbols or not re.fullmatch(r"[\w '’-]+", title):
            return ""
        if kind not in self._by_any_case:
            self._by_any_case[kind] = {thing.name.casefold(): thing.name for thing in kind.declared}
        return "" if title == "none" else self._by_any_case[kind].get(name.casefold(), "")

    # ---- Records

    def declare_parts(self, record: Record, body: nodes.Body) -> None:
        for member in body:
            if isinstance(member, nodes.Prose):
                continue
            if not isinstance(member, nodes.Field) or member.key or member.viewers:
                raise error("a record holds only plain fields", member.span)
            name, type_ = member.name.text, self.scope.type(member.type)
            if name in record.parts:
                raise error(f"{record} has two fields called `{name}`", member.name.span)
            if _holds(type_, record):
                raise error(f"{record} cannot hold itself", member.span, "make it a `kind`")
            record.parts[name] = type_
            if member.default:
                record.defaults[name] = constant(self.scope, member.default, type_).value
            elif _has_blank(type_):
                record.defaults[name] = _blank(type_)

    def reject_unknown_changes(self) -> None:
        context = self.scope.context
        for change in self.changes:
            if change.path.name.text not in context.things:
                context.report.add(context.unknown("row", change.path.name, [*context.things]))

    def name_after(self, kind: Kind, name: nodes.Name) -> None:
        column = kind.find_field(name.text)
        if column is None or column.key or not isinstance(column.type, Kind) or column.type.root.may_grow:
            tables = [key for key, other in kind.fields.items() if isinstance(other.type, Kind)]
            hint = f"it could be named after {listing(tables)}" if tables else ""
            raise error("things can be named after a field that holds a row of a table", name.span, hint)
        kind.named_after, column.has_default = column, False


def _is_blank(cell: Content) -> bool:
    return isinstance(cell, nodes.Cell) and cell.text in ("", "-")


def _has_blank(type_: Type) -> bool:
    if isinstance(type_, Record):
        return type_.defaults.keys() == type_.parts.keys()
    return isinstance(type_, Maybe | ListOf) or type_ in (NUMBER, TRUTH, TEXT)


def _blank(type_: Type) -> Value:
    """What a field holds when nothing says otherwise."""
    if isinstance(type_, Record) and _has_blank(type_):
        return tuple(type_.defaults[name] for name in type_.parts)
    blanks: dict[Type, Value] = {NUMBER: 0, TRUTH: False, TEXT: (Message(("",)),)}
    return () if isinstance(type_, ListOf) else blanks.get(type_)


def _holds(type_: Type, record: Record) -> bool:
    match type_:
        case Maybe(inner=inner) | ListOf(item=inner):
            return _holds(inner, record)
        case Record():
            return type_ is record or any(_holds(part, record) for part in type_.parts.values())
    return False
