"""Declares the fields of kinds, records and the game, and works out the values that they start with."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from .. import limits
from ..bulk import records_in
from ..diagnostics import CompileError, did_you_mean, error, listing
from ..syntax import nodes
from ..tables import COPIES, WORDS
from ..tree import Const, Function, Return, Var, op
from ..types import (
    NEVER,
    NONE,
    TEXT,
    Field,
    Invalid,
    Kind,
    ListOf,
    Record,
    Type,
    Value,
    bare,
    maybe,
    pair_of,
)
from .arguments import match_arguments
from .blanks import blank, has_blank
from .cells import Content, by_name, is_blank, row_scope
from .context import Scope, twice
from .conversions import as_list, common_type
from .expressions import check, constant
from .things import Row, Things


def declare_field(things: Things, node: nodes.Field, owner: Kind | None) -> Field:
    scope, context = things.scope, things.scope.context
    declared = Field(node.name.text, scope.type_or_invalid(node.type), node.name.span, owner)
    if node.column and not owner:
        raise error("only a table's field comes from a spreadsheet", node.column.span)
    if node.key:
        key = scope.type(node.key)
        if not isinstance(key, Kind) or key.root.may_grow:
            raise error("a field can hold one value for each row of a table, enum or board", node.key.span)
        if len(key.root.numbered) * (len(owner.root.numbered) if owner else 1) > limits.CELLS:
            raise error(f"this field would hold more than {limits.CELLS:,} values", node.span)
        declared.key = key
    declared.has_default = node.default is not None or has_blank(declared.type)
    if node.viewers and pair_of(declared.type):
        hint = f"write `{declared.name}[Key]: Value seen by ...`, which has a secret value for each key"
        raise error("a map cannot be secret", node.type.span, hint)
    if node.viewers:
        this = [Var("this", owner)] if owner else []
        declared.viewers = Function(f"viewers_of_{declared}", this, ListOf(scope.player), node.viewers.span)
        context.pending.append(partial(_check_viewers, scope, declared.viewers, node.viewers))
    if owner:
        attach(declared)
    else:
        context.declare(node.name, declared)
        context.model.state.append(declared)
    context.unfilled[declared] = partial(_fill, things, declared, node.default)
    return declared


def declare_column(things: Things, column: Field, default: Value = None) -> Field:
    """A field that the rules do not declare, but whose cells they may fill."""
    column.default, column.has_default = default, has_blank(column.type)
    attach(column)
    things.scope.context.unfilled[column] = partial(_fill, things, column, None)
    return column


def attach(new: Field) -> None:
    assert new.owner is not None
    for kind in (*new.owner.lineage, *new.owner.family()):
        if other := kind.fields.get(new.name):
            raise twice(f"{new.owner} has two fields called `{new.name}`", new.span, other.span)
    new.owner.fields[new.name] = new


def _check_viewers(scope: Scope, function: Function, viewers: nodes.Expr) -> None:
    scope = scope.unchanging("`seen by`")
    scope = scope.with_this(function.params[0]) if function.params else scope
    function.body = (Return(viewers.span, as_list(check(scope, viewers), scope.player, viewers.span)),)


def name_after(scope: Scope, kind: Kind, name: nodes.Name) -> None:
    scope.index.refer(name, column := kind.find_field(name.text))
    if column and isinstance(column.type, Invalid):
        return
    if column is None or column.key or not isinstance(column.type, Kind) or column.type.root.may_grow:
        tables = [key for key, other in kind.fields.items() if isinstance(other.type, Kind)]
        scope.index.miss(name, tables)
        hint = f"it could be named after {listing(tables)}" if tables else ""
        raise error("things can be named after a field that holds a row of a table", name.span, hint)
    kind.named_after, column.has_default = column, False


def declare_parts(scope: Scope, record: Record, body: nodes.Body) -> None:
    for member in body:
        if isinstance(member, nodes.Prose):
            continue
        if not isinstance(member, nodes.Field) or member.key or member.viewers or member.column:
            raise error("a record holds only plain fields", member.span)
        name, type_ = member.name.text, scope.type(member.type)
        if name in record.parts:
            raise error(f"{record} has two fields called `{name}`", member.name.span)
        if record in records_in(type_, record):
            raise error(f"{record} cannot hold itself", member.span, "make it a `kind`")
        record.parts[name] = type_
        if member.default:
            record.defaults[name] = constant(scope, member.default, type_).value
        elif has_blank(type_):
            record.defaults[name] = blank(type_)


# ---- Columns


def infer_columns(things: Things, kind: Kind) -> None:
    """A column with no declaration takes its type from its cells."""
    rows = things.rows.get(kind, [])
    first = next(({*row.heading} - {COPIES, WORDS} for row in rows if row.cells), set())
    # A later heading may add columns. One that also drops a column more likely misspells it.
    heading = dict.fromkeys(name for row in rows if first <= {*row.heading} for name in row.heading)
    for name in dict.fromkeys(name for row in rows for name in row.cells):
        if name == WORDS or kind.find_field(name):
            continue
        cells = [(row, row.cells[name]) for row in rows if name in row.cells]
        with things.scope.context.report.recovering():
            if name not in heading:
                known = [*heading, *(name for owner in kind.lineage for name in owner.fields)]
                hint = did_you_mean(name, known, f"declare it first, as in `{name}: Number`")
                raise error(f"{kind} has no column `{name}`", cells[0][1].span, hint)
            try:
                type_ = _column_type(things, name, cells, len(rows))
            except CompileError as failure:
                type_ = Invalid(failure)
            declare_column(things, Field(name, type_, cells[0][1].span, kind))


def _column_type(things: Things, name: str, cells: list[tuple[Row, Content]], rows: int) -> Type:
    filled = [(row, cell) for row, cell in cells if not is_blank(cell)]
    has_commas = any(isinstance(c, nodes.Cell) and "," in c.text and "(" not in c.text for _, c in filled)
    type_: Type = NEVER
    for row, cell in filled:
        guide = ListOf(NEVER) if has_commas and type_ == NEVER else type_
        scope = row_scope(things.scope, row.thing).unchanging("a cell")
        found = check(scope, things.cells.expression(cell, guide), guide).type
        type_ = common_type([type_, found], cell.span, f"the cells of the column `{name}`")
    if type_ in (NEVER, NONE, ListOf(NEVER)):
        raise error(f"what does the column `{name}` hold?", cells[0][1].span, f"declare it, as in `{name}: Number`")
    return type_ if len(filled) == rows or has_blank(type_) else maybe(type_)


def _fill(things: Things, column: Field, default: nodes.Expr | None) -> None:
    """A field whose starting values have errors becomes invalid, since all that is worked out from them would be."""
    if isinstance(column.type, Invalid):
        return
    with things.scope.context.isolated(carries_on=things.scope.context.report.carries_on) as report:
        _fill_values(things, column, default)
    if report.errors:
        column.type = Invalid(CompileError(*report.errors))


def _fill_values(things: Things, column: Field, default: nodes.Expr | None) -> None:
    report = things.scope.context.report
    with report.recovering():
        if column.key and isinstance(default, nodes.RecordLiteral) and not isinstance(bare(column.type), Record):
            raise error("one starting value serves every key", default.span, "give the others theirs in `phase setup`")
        if default:
            start = constant(things.scope, default, column.type)
            column.default, column.formulas[None], column.states_default = start.value, start.formula, True
        elif column.default is None:
            column.default = blank(column.type)
    if column.owner is None and not column.has_default:
        hint = f"give it one with `= ...`, or make it `{column.type}?`"
        report.add(error(f"`{column.name}` needs a starting value", column.span, hint))
    for row in _rows_of(things, column.owner):
        with report.recovering():
            _fill_cell(things, column, row)


def _rows_of(things: Things, kind: Kind | None) -> Iterator[Row]:
    for member in kind.family() if kind else ():
        yield from things.rows.get(member, [])


def _fill_cell(things: Things, column: Field, row: Row) -> None:
    cell = row.cells.get(column.name)
    if cell is None or is_blank(cell):
        if not column.has_default and row.thing.index not in column.initial:
            hint = f"fill it in, give the field a starting value with `= ...`, or make it `{column.type}?`"
            title = f"{row.thing.title} has no `{column.name}`"
            raise error(title, (cell or row.thing).span, hint, (column.span, "the field"))
        return
    scope = row_scope(things.scope, row.thing)
    if bare(column.type) == TEXT and not column.key and isinstance(cell, nodes.Cell):
        scope = scope.with_this(Const(row.thing.index, row.thing.kind))  # for `{cost}`
    if column.key:
        value = _keyed_values(things, scope, column, cell)
    else:
        value = constant(scope, things.cells.expression(cell, column.type), column.type)
    column.formulas[row.thing.index] = value.formula
    column.initial.update({copy.index: value.value for copy in row.thing.copies or [row.thing]})
    if isinstance(cell, nodes.FormattedCell):
        column.shown.update({copy.index: cell.shown for copy in row.thing.copies or [row.thing]})


def _keyed_values(things: Things, scope: Scope, column: Field, cell: Content) -> Const:
    """Either all the values in order, or some by name: `wood: 2, clay: 1`."""
    assert column.key is not None
    wanted = ListOf(column.type)
    if named := by_name(cell):
        keys = {thing.name: thing for thing in column.key.root.numbered}
        for argument in named.arguments:
            if isinstance(argument, nodes.NamedArgument):
                scope.index.refer(argument.name, keys.get(argument.name.text))
        given = match_arguments(column.name, named.arguments, [*keys], keys if column.has_default else (), cell.span)
        usual = Const(column.default, column.type, formula=column.formulas.get(None))
        parts = [constant(scope, given[key], column.type) if key in given else usual for key in keys]
        formula = op("list", wanted, *(part.formula or part for part in parts))
        return Const(tuple(part.value for part in parts), wanted, formula=formula)
    values = constant(scope, things.cells.expression(cell, wanted), wanted)
    if len(values.value) != column.width:
        hint = f"or give some by name, as in `{column.key.root.numbered[0].name}: ...`" if column.width else ""
        raise error(f"expected {column.width} values, one for each {column.key}", cell.span, hint)
    return values
