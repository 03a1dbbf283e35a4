"""Gives a declaration another name, in the syntax of the files that declare and use it."""

from __future__ import annotations

import re
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar, cast

from ..gather import Declaration
from ..syntax import nodes
from ..syntax.outline import walk
from ..tables import identifier
from .listing import Declared

_Syntax = TypeVar("_Syntax")
# Names that are of no namespace of the rules, or of the requirements' own.
_APART = {
    (nodes.Hint, "name"),
    (nodes.Variant, "base"),
    (nodes.VariantRelation, "variants"),
    (nodes.Require, "name"),
    (nodes.Waiver, "requirement"),
    (nodes.Parameter, "name"),
}


@dataclass
class Renaming:
    """A local of the same spelling is renamed too, which changes nothing. A parameter is not: other files know it."""

    old: Declared
    new: str
    parts: set[str]  # whose files are changed
    written: list[nodes.Node]  # their declarations
    spares_fields: bool  # they also have a field of this spelling, so only what is called is renamed
    _done: dict[nodes.Node, nodes.Node] = field(default_factory=dict)  # since nodes are told apart by identity

    def declaration(self, old: Declaration) -> Declaration:
        return replace(old, node=self._top(old.node), introduction=old.introduction and self._top(old.introduction))

    def _top(self, node: _Syntax) -> _Syntax:
        assert isinstance(node, nodes.Node)
        if node not in self._done:
            if self.old.sort == "requirement":
                self._done[node] = self._requirement(node, is_owner=False)
            elif self.old.sort == "example":
                self._done[node] = self._example(node)
            else:
                self._done[node] = self._rename(node, is_hidden=self.spares_fields)
        return cast("_Syntax", self._done[node])

    # ---- Rules, things and fields

    def _rename(self, node: Any, *, is_hidden: bool) -> Any:
        """`is_hidden`: a bare name of this spelling means something else here."""
        match node:
            case tuple():
                return tuple(self._rename(item, is_hidden=is_hidden) for item in node)
            case nodes.Name():
                return node if is_hidden else self._name(node)
            case nodes.Entry():
                cells = {self._column(column): self._cell(column, cell) for column, cell in node.cells.items()}
                return replace(node, name=self._rename(node.name, is_hidden=is_hidden), cells=cells)
            case nodes.Cell():
                return replace(node, text=self._words(node.text))
            case nodes.Node():
                is_hidden = is_hidden or self._has_parameter(node)
                changed = copy(node)
                for key, part in vars(node).items():
                    if (type(node), key) not in _APART:
                        vars(changed)[key] = self._rename(part, is_hidden=self._hides(node, key, is_hidden))
                return changed
        return node

    def _hides(self, node: nodes.Node, key: str, is_hidden: bool) -> bool:
        match node, key:
            case (nodes.Call(callee=nodes.Name()), "callee") | (nodes.Routine() | nodes.Target(), "name"):
                return False
            case nodes.Member(), "name":
                return self.spares_fields
            case nodes.NamedArgument(), "name":
                return self.old.sort not in ("field", "row")
        return is_hidden

    def _has_parameter(self, node: nodes.Node) -> bool:
        if isinstance(node, nodes.Routine):
            return any(parameter.name.text == self.old.name for parameter in node.parameters or ())
        targets = node.scope.targets if isinstance(node, nodes.Amendment | nodes.Leaning) else ()
        return any(target.name.text in self._routines_with_parameter for target in targets)

    @cached_property
    def _routines_with_parameter(self) -> set[str]:
        return {n.name.text for n in walk(self.written) if isinstance(n, nodes.Routine) and self._has_parameter(n)}

    @cached_property
    def _text_columns(self) -> set[str]:
        fields = (node for node in walk(self.written) if isinstance(node, nodes.Field))
        return {"text", *(each.name.text for each in fields if each.type.span.text.rstrip("?") == "Text")}

    def _name(self, name: nodes.Name) -> nodes.Name:
        return replace(name, text=self.new) if name.text == self.old.name else name

    def _column(self, column: str) -> str:
        return self.new if column == self.old.name and self.old.sort == "field" else column

    def _cell(self, column: str, cell: nodes.Cell) -> nodes.Cell:
        if column in self._text_columns:
            return replace(cell, text=re.sub(r"(?<!\\)\{[^{}]*\}", lambda hole: self._words(hole[0]), cell.text))
        # A cell may name a row by its title, in any case.
        title = self.old.name.casefold() if self.old.sort == "row" else None
        items = [self.new if identifier(i).casefold() == title else self._words(i) for i in cell.text.split(",")]
        return replace(cell, text=",".join(items))

    def _words(self, text: str) -> str:
        called = r"(?=\()" if self.spares_fields else ""
        return re.sub(rf"(?<!\bby )\b{re.escape(self.old.name)}\b{called}", self.new, text)

    # ---- Requirements and examples

    def _requirement(self, node: Any, *, is_owner: bool) -> Any:
        """`is_owner`: the line stands in, or amends, the rule that has the requirement."""
        owner = self.old.owner
        match node:
            case nodes.Require() if is_owner:
                return replace(node, name=self._name(node.name))
            case nodes.Waiver() if owner in (target.name.text for target in node.scope.targets):
                return replace(node, requirement=self._name(node.requirement))
            case nodes.Addition() if owner in (target.name.text for target in node.scope.targets):
                return replace(node, clause=self._requirement(node.clause, is_owner=True))
            case nodes.Refuse() if node.move.text.split()[0] == owner:
                move = re.sub(rf"(?<=\bby ){re.escape(self.old.name)} *$", self.new, node.move.text)
                return replace(node, move=replace(node.move, text=move))
            case nodes.Routine() | nodes.Card() | nodes.Rule() | nodes.Example():
                is_owner = isinstance(node, nodes.Routine) and node.name.text == owner
                return replace(node, body=tuple(self._requirement(line, is_owner=is_owner) for line in node.body))
        return node

    def _example(self, node: nodes.Node) -> nodes.Node:
        if isinstance(node, nodes.Example) and node.title.plain == self.old.name:
            return replace(node, title=replace(node.title, parts=(*node.title.parts, " (the game's)")))
        return node
