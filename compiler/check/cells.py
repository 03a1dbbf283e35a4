"""Reads a table's cell as an expression. How it is read depends on the type of its column."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from ..syntax import nodes
from ..syntax.parser import parse_expression
from ..syntax.texts import text_of
from ..tables import identifier
from ..tree import Const
from ..types import TEXT, Kind, ListOf, Thing, Type, bare
from .context import Context, Scope

Content = nodes.Cell | nodes.Expr  # a variant's `set` and a card's brackets give expressions

_STARTS_WITH_A_LABEL = re.compile(r"\w+ *:")


@dataclass
class Cells:
    context: Context
    _by_any_case: dict[Kind, dict[str, str]] = field(default_factory=dict)

    def expression(self, cell: Content, wanted: Type) -> nodes.Expr:
        if isinstance(cell, nodes.Expr):
            return cell
        if bare(wanted) == TEXT:
            return text_of(cell.text, cell.span, parse_expression, typed_in_rules=False)
        if isinstance(listed := bare(wanted), ListOf) and not cell.text.startswith("["):
            rows = [self._row_called(title.strip(), listed.item) for title in cell.text.split(",")]
            if all(rows):
                return nodes.ListLiteral(cell.span, tuple(nodes.Name(cell.span, row) for row in rows))
            return _between("[", cell, "]")
        if row := self._row_called(cell.text, wanted):
            return nodes.Name(cell.span, row)
        return by_name(cell) or parse_expression(cell.text, cell.span)

    def _row_called(self, title: str, wanted: Type) -> str:
        """A cell names a row by its title, in any case."""
        context, name, kind = self.context, identifier(title), bare(wanted)
        if name in context.things and (title[:1].isalpha() or (isinstance(kind, Kind) and title[:1].isdigit())):
            return name
        if not isinstance(kind, Kind) or name in context.symbols or not re.fullmatch(r"[\w '’-]+", title):
            return ""
        if kind not in self._by_any_case:
            self._by_any_case[kind] = {thing.name.casefold(): thing.name for thing in kind.declared}
        return "" if title == "none" else self._by_any_case[kind].get(name.casefold(), "")


def by_name(cell: Content) -> nodes.RecordLiteral | None:
    """The parts of `wood: 2, clay: 1`, which needs no brackets in a cell."""
    if isinstance(cell, nodes.Cell) and _STARTS_WITH_A_LABEL.match(cell.text):
        cell = _between("(", cell, ")")
    return cell if isinstance(cell, nodes.RecordLiteral) else None


def _between(opening: str, cell: nodes.Cell, closing: str) -> nodes.Expr:
    return parse_expression(opening + cell.text + closing, replace(cell.span, column=cell.span.column - 1))


def is_blank(cell: Content) -> bool:
    return isinstance(cell, nodes.Cell) and cell.text in ("", "-")


def row_scope(scope: Scope, row: Thing) -> Scope:
    # A column may share its name with the setting that fills it, so only `this.column` reads the row.
    return scope.with_name("this", Const(row.index, row.kind))
