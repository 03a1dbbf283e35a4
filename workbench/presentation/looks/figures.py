"""Works out the numbers that a look quotes: settings, a row's columns, and sums of them."""

from __future__ import annotations

import operator

from ...compiler.constants import in_words
from ...compiler.diagnostics import did_you_mean, error
from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...compiler.types import NUMBER, Field, Kind, ListOf, Record, Thing, Type, Value, bare
from .cells import cell_value

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def number_of(expr: nodes.Expr, model: Model, row: Thing | None) -> int:
    value, type_ = _value(expr, model, row)
    if bare(type_) != NUMBER:
        raise error("expected a number", expr.span)
    return int(value or 0)


def words_of(expr: nodes.Expr, model: Model, row: Thing | None) -> str:
    """Empty for a blank cell."""
    if isinstance(expr, nodes.Text):
        return "".join(part if isinstance(part, str) else words_of(part, model, row) for part in expr.parts)
    return _shown(*_value(expr, model, row))


def series_of(text: nodes.Text, model: Model, row: Thing | None) -> list[str]:
    """The words once, or once for each item if they quote a list."""
    columns: list[str | list[str]] = []
    for part in text.parts:
        if isinstance(part, str):
            columns.append(part)
            continue
        value, type_ = _value(part, model, row)
        columns.append(
            [_shown(item, type_.item) for item in value] if isinstance(type_, ListOf) else _shown(value, type_)
        )
    lengths = {len(column) for column in columns if isinstance(column, list)}
    if len(lengths) > 1:
        raise error("the lists that these words quote differ in length", text.span)
    return [
        "".join(column if isinstance(column, str) else column[place] for column in columns)
        for place in range(max(lengths, default=1))
    ]


def region_field(written: nodes.Expr, board: Kind) -> Field:
    name = written.span.text
    if not (column := board.find_field(name)) or column.key:
        raise error(f"{board} has no field `{name}`", written.span, did_you_mean(name, board.fields))
    return column


def cell_words(column: Field, model: Model, row: Thing) -> str:
    return _shown(cell_value(model, column, row.index), column.type)


def columns_of(kind: Kind) -> list[Field]:
    """The fields that can be printed: one value each, which play never changes."""
    return [field for field in kind.all_fields if not (field.key or field.is_internal or field.is_assigned)]


def _shown(value: Value, type_: Type) -> str:
    return "" if value in (None, ()) else in_words(value, type_)


def _value(expr: nodes.Expr, model: Model, row: Thing | None) -> tuple[Value, Type]:
    match expr:
        case nodes.Number():
            return expr.value, NUMBER
        case nodes.Binary() if expr.operator in _ARITHMETIC:
            (left, type_), right = _value(expr.left, model, row), number_of(expr.right, model, row)
            if type_ == ListOf(NUMBER):
                return tuple(_ARITHMETIC[expr.operator](item, right) for item in left), type_
            return _ARITHMETIC[expr.operator](number_of(expr.left, model, row), right), NUMBER
        case nodes.Name():
            return _named(expr, model, row)
        case nodes.Index():
            (items, type_), place = _value(expr.owner, model, row), number_of(expr.key, model, row)
            if not isinstance(type_, ListOf) or not 1 <= place <= len(items):
                raise error(f"`{expr.owner.span.text}` has no item {place}", expr.span)
            return items[place - 1], type_.item
        case nodes.Member():
            index, type_ = _value(expr.owner, model, row)
            if isinstance(type_, Record) and expr.name.text in type_.parts:
                return index[[*type_.parts].index(expr.name.text)], type_.parts[expr.name.text]
            if not isinstance(kind := bare(type_), Kind):
                raise error("only a row has columns", expr.owner.span)
            column = kind.find_field(expr.name.text)
            if column is None or column.key:
                suggestion = did_you_mean(expr.name.text, [column.name for column in columns_of(kind)])
                raise error(f"{kind} has no column `{expr.name.text}`", expr.name.span, suggestion)
            return None if index is None else cell_value(model, column, index), column.type
    raise error("a look can quote a number, a setting or a column, and use `+`, `-` and `*`", expr.span)


def _named(name: nodes.Name, model: Model, row: Thing | None) -> tuple[Value, Type]:
    if row and name.text == "this":
        return row.index, row.kind
    if row and (column := row.kind.find_field(name.text)) and not column.key:
        return cell_value(model, column, row.index), column.type
    for routine in model.routines:
        if routine.name == name.text and name.text in model.settings:
            return model.settings[name.text], routine.function.result
    for thing in (thing for kind in model.kinds for thing in kind.numbered if thing.name == name.text):
        return thing.index, thing.kind
    known = [*model.settings, *(column.name for column in (columns_of(row.kind) if row else ()))]
    raise error(f"there is no setting or column `{name.text}`", name.span, did_you_mean(name.text, known))
