"""Finds the syntax round a word, and the names and types that hold there."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from typing import TypeVar, cast

from ...compiler.check import amendments, expressions, queries, statements
from ...compiler.check.bundles import Bundle
from ...compiler.check.context import Scope, type_variables
from ...compiler.check.routines import RoutineTemplate
from ...compiler.diagnostics import CompileError, Span
from ...compiler.model import Role
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import name_of
from ...compiler.tree import Var
from ...compiler.types import NEVER, Kind, Type
from .error_recovery import readings, unfinished_expression
from .index import Index

_Node = TypeVar("_Node")
Trail = tuple[nodes.Node, ...]  # from a declaration down to one of its parts
_ALL_ROLES: tuple[Role, ...] = ("action", "procedure", "phase", "value", "setting")


def trail_to(word: Span) -> tuple[Trail, set[str]]:
    """The way to the name, cell or text at this place, and the terminals that the grammar allows there."""
    terminals: set[str] = set()
    for reading in readings(word):
        terminals = terminals or reading.terminals
        if trail := trail_in(reading.tree, word):
            return trail, reading.terminals
    return (), terminals


def trail_in(root: object, word: Span) -> Trail:
    if isinstance(root, tuple):
        return next(filter(None, (trail_in(part, word) for part in root)), ())
    if not isinstance(root, nodes.Node):
        return ()
    if below := trail_in(tuple(vars(root).values()), word):
        return (root, *below)
    span = root.span
    is_here = span.line == word.line and span.column <= word.column < span.column + span.width
    if is_here and isinstance(root, nodes.Cell):
        return (root, *trail_in(_inside(root, word), word))
    return (root,) if is_here and isinstance(root, nodes.Name | nodes.Text) else ()


def _inside(cell: nodes.Cell, word: Span) -> nodes.Expr | None:
    """The hole of a cell's text that holds the word, or else the cell as a list of expressions."""
    hole = re.search(r"\{[^{}]*$", cell.text[: word.column - cell.span.column])
    start = hole.start() if hole else -1
    with suppress(CompileError):
        return unfinished_expression(f"[{cell.text[start + 1 :]}", replace(cell.span, column=cell.span.column + start))
    return None


def part_called(parent: nodes.Node, child: nodes.Node) -> str:
    """Which of the parent's attributes holds the child."""
    parts = vars(parent).items()
    return next((name for name, part in parts if part is child or (isinstance(part, tuple) and child in part)), "")


@dataclass
class Place:
    """The end of a trail. The checker's own functions give the types, one binding at a time."""

    index: Index
    trail: Trail
    word: Span
    scope: Scope = field(init=False)
    locals: dict[str, Span] = field(default_factory=dict)  # where each is introduced
    introduces_local: bool = False

    def __post_init__(self) -> None:
        self.scope = self.index.scope
        for parent, child in pairwise(self.trail):
            self._enter(parent, child)

    @property
    def this(self) -> Type | None:
        return self.scope.this.type if self.scope.this else None

    def nearest(self, sort: type[_Node]) -> _Node | None:
        return next((node for node in reversed(self.trail) if isinstance(node, sort)), None)

    def heading(self) -> nodes.Cell | None:
        """In a table, the first cell of this column."""
        if (row := self.nearest(nodes.Row)) is None:
            return None
        at = self.trail.index(row)
        rows_above = [*_lines_above(self.trail[at - 1], row), row]
        *_, first = takewhile(lambda line: isinstance(line, nodes.Row), reversed(rows_above))
        pairs = zip(row.cells, cast("nodes.Row", first).cells, strict=False)
        return next((heading for cell, heading in pairs if cell is self.trail[at + 1]), None)

    def type_of(self, node: nodes.Expr) -> Type | None:
        with suppress(CompileError):
            return expressions.check(self.scope, node).type
        return None

    def kind_of(self, declaration: nodes.Node) -> Kind | None:
        name = declaration.name.text if isinstance(declaration, nodes.Extend) else name_of(declaration)
        return kind if isinstance(kind := self.scope.symbol(name or ""), Kind) else None

    def _enter(self, parent: nodes.Node, child: nodes.Node) -> None:
        match parent:
            case nodes.Kind() | nodes.Extend() | nodes.Players() if child in parent.body:
                if kind := self.kind_of(parent):
                    self.scope = self.scope.with_this(Var("this", kind))
            case nodes.Look(subject=nodes.Path(name=name) as subject) if child is not subject:
                things = self.index.context.things.get(name.text)
                if kind := things[0].kind if things else self.kind_of(subject):
                    self.scope = self.scope.with_this(Var("this", kind))
            case nodes.Card() | nodes.Rule() if child is not parent.name:
                self._enter_bundle(parent, child)
            case nodes.Routine():
                self._enter_routine(parent)
            case nodes.Modifier() | nodes.Trigger() | nodes.Addition() | nodes.Waiver() | nodes.Leaning():
                self._enter_amendment(parent, parent.scope)
            case nodes.ReplaceRequirement():
                self._enter_amendment(parent, nodes.Scope(parent.span, (_target(parent.routine),), None, None, None))
            case nodes.Score(player=nodes.Name() as player) | nodes.Measure(player=nodes.Name() as player):
                self._introduce(player, self.scope.player)
            case nodes.Let() if child is parent.name:
                self._let(parent)
            case nodes.Selection() | nodes.ForStatement() | nodes.Force() if parent.binder:
                self._bind(parent.binder, is_inside=child is parent.binder)
            case nodes.Mapping():
                for generator in parent.generators:
                    self._bind(generator, is_inside=child is generator)
                    if child is generator:
                        break
        for line in _lines_above(parent, child):
            if isinstance(line, nodes.Let):
                self._let(line)

    def _enter_bundle(self, bundle: nodes.Card | nodes.Rule, child: nodes.Node) -> None:
        rows = self.index.context.things.get(bundle.name.text, []) if isinstance(bundle, nodes.Card) else []
        forces = [] if child is bundle.force else [bundle.force]
        for row in [row for row in rows if row.kind.sort != "enum"][:1]:
            self.scope = self.scope.with_this(Var("this", row.kind))
            tables = filter(None, map(self.index.checker.kinds.get, reversed(row.kind.lineage)))
            forces[:0] = [line.force for table in tables for line in table.body if isinstance(line, nodes.InForce)]
        for binder in filter(None, (force.binder for force in forces)):
            self._bind(binder, is_inside=False)

    def _enter_routine(self, routine: nodes.Routine) -> None:
        parameters = routine.parameters or ()
        variables = {name: type_ for each in parameters for name, type_ in type_variables(each.type).items()}
        self.scope = self.scope.but(types=variables)
        if routine.role.endswith("action"):
            self.scope = self.scope.with_vars(Var("me", self.scope.player))
        for parameter in parameters:
            self._introduce(parameter.name, NEVER)
            with suppress(CompileError):
                self._introduce(parameter.name, self.scope.type(parameter.type))

    def _enter_amendment(self, node: nodes.Node, aimed_at: nodes.Scope) -> None:
        target, known = aimed_at.targets[0], self.scope.names
        plain = nodes.Scope(aimed_at.span, (target,), None, None, None)
        sees_result = isinstance(node, nodes.Trigger) and node.moment == "after"
        with suppress(CompileError):
            bundle = Bundle("", self.scope, of_variant=True)
            aim = next(amendments.aims(bundle, plain, _ALL_ROLES, sees_result=sees_result))
            self.scope = aim.scope
            if isinstance(node, nodes.Modifier) and node.operation == "set to":
                self.scope = self.scope.with_vars(Var("usual", aim.routine.function.result))
        rule = self.scope.symbol(target.name.text)
        parameters = rule.node.parameters or () if isinstance(rule, RoutineTemplate) else ()
        for name in (*(parameter.name for parameter in parameters), *(target.patterns or ())):
            if name.text not in known:
                self.locals[name.text] = name.span

    def _let(self, line: nodes.Let) -> None:
        self._introduce(line.name, NEVER)
        with suppress(CompileError):
            names = {name: meaning for name, meaning in self.scope.names.items() if name != line.name.text}
            self._introduce(line.name, statements.let(self.scope.but(names=names), line)[0].type)

    def _bind(self, binder: nodes.Expr, *, is_inside: bool) -> None:
        """`x in list`. Inside the binder, only the name itself means the item."""
        match binder.binder if isinstance(binder, nodes.Selection) else binder:
            case nodes.Binary(left=nodes.Name() as name, operator="in") as plain:
                if not is_inside or (name is self.trail[-1] and plain is binder):
                    type_: Type = NEVER
                    with suppress(CompileError):
                        type_ = queries.binder(self.scope, plain)[0].type
                    self._introduce(name, type_)

    def _introduce(self, name: nodes.Name, type_: Type) -> None:
        self.scope = self.scope.with_vars(Var(name.text, type_))
        self.locals[name.text] = name.span
        self.introduces_local |= name is self.trail[-1]


def _target(name: nodes.Name) -> nodes.Target:
    return nodes.Target(name.span, name, None)


def _lines_above(parent: nodes.Node, child: nodes.Node) -> Iterator[nodes.Node]:
    block = vars(parent).get(part_called(parent, child))
    yield from block[: block.index(child)] if isinstance(block, tuple) else ()
