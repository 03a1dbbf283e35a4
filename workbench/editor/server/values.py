"""The names that an expression may use at a place, and the type that is expected of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ...compiler.check.builtins import BUILTINS
from ...compiler.check.routines import RoutineTemplate
from ...compiler.diagnostics import CompileError
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import callee_of
from ...compiler.tables import identifier
from ...compiler.tree import Expr
from ...compiler.types import NEVER, Kind, ListOf, Record, Type, Variable, bare, join
from .meanings import Meaning, Names, fields_of, of_local
from .places import Place, Trail, part_called


class Values:
    def __init__(self, place: Place, names: Names) -> None:
        self._place, self._scope, self._names = place, place.scope, names

    def in_scope(self, *, with_own_fields: bool = True) -> list[Meaning]:
        """Where a name has several meanings, the one that the checker would take comes first."""
        found = [
            of_local(name, meaning.type, self._place.locals.get(name))
            for name, meaning in reversed([*self._scope.names.items()])
            if isinstance(meaning, Expr)
        ]
        found += [*fields_of(self._place.this if with_own_fields else None), *self._names.all()]
        if (expected := self.expected()) is None:
            return found
        return sorted(found, key=lambda each: each.sort != "local" and not (each.type and join(each.type, expected)))

    def callable(self) -> Iterator[Meaning]:
        return (meaning for meaning in self._names.all() if meaning.sort not in ("row", "state"))

    def after_dot(self, owner: nodes.Expr) -> Iterator[Meaning]:
        if isinstance(owner, nodes.Name) and isinstance(kind := self._scope.symbol(owner.text), Kind):
            yield from self._names.things(kind)
        if (type_ := self._place.type_of(owner)) is None:
            return
        yield from self._names.members(type_ := bare(type_))
        for meaning in (*self._names.routines(), *self._names.library()):
            first = next(iter(self._parameters_of(meaning.name)), None)
            if first and _accepts(first, type_):
                yield meaning

    def expected(self, trail: Trail | None = None) -> Type | None:
        """Of the end of the trail, or of its items if it is a list."""
        expected = self._wanted(trail or self._place.trail)
        while isinstance(expected := expected and bare(expected), ListOf):
            expected = expected.item
        return expected

    def parameters(self, trail: Trail) -> list[Meaning]:
        """Of the call or record at the end of the trail."""
        match call := trail[-1]:
            case nodes.New():
                return self._parameters_of(call.kind.text)
            case nodes.Call():
                return self._parameters_of(callee_of(call) or "")
            case nodes.Target():
                rule = self._scope.symbol(call.name.text)
                return self._parameters_of(call.name.text)[getattr(rule, "role", "") == "action" :]
        return [*self._names.members(self.expected(trail))]

    def column(self) -> Meaning | None:
        heading = self._place.heading()
        return next(
            (each for each in fields_of(self._place.this) if heading and each.name == identifier(heading.text)), None
        )

    def _wanted(self, trail: Trail) -> Type | None:
        if len(trail) < 2:
            return None
        above, (parent, node) = trail[:-1], trail[-2:]
        match parent, part_called(parent, node):
            case nodes.Binary(operator="==" | "!=" | "is" | "is not" | "in" | "not in", left=left), "right":
                return self._place.type_of(left)
            case nodes.Assign(place=place), "value":
                return self._place.type_of(place)
            case nodes.NamedArgument(name=name), "value":
                return next((each.type for each in self.parameters(above[:-1]) if each.name == name.text), None)
            case (nodes.Call() | nodes.New(), "arguments") | (nodes.Target(), "patterns"):
                pairs = zip(_arguments_of(parent), self.parameters(above), strict=False)
                return next((parameter.type for argument, parameter in pairs if argument is node), None)
            case nodes.ListLiteral(), _:
                return self._wanted(above)
            case nodes.Cell() | nodes.Row(), _ if column := self.column():
                return column.type
            case nodes.Let() | nodes.Field() | nodes.Setting() | nodes.Parameter(), "value" | "default":
                with suppress(CompileError):
                    return self._scope.type(declared) if (declared := vars(parent)["type"]) else None
        return None

    def _parameters_of(self, callee: str) -> list[Meaning]:
        match symbol := self._scope.symbol(callee):
            case Kind() | Record():
                return [*self._names.members(symbol)]
            case RoutineTemplate():
                spans = {each.name.text: each.name.span for each in symbol.node.parameters or ()}
                with suppress(CompileError):
                    return [of_local(each.name, each.type, spans.get(each.name)) for each in symbol.parameters()]
            case None if builtin := BUILTINS.get(callee):
                return [Meaning(name, "local", name) for name in (*builtin.required, *builtin.optional)]
        return []


def _arguments_of(call: nodes.Node) -> tuple[nodes.Expr, ...]:
    match call:
        case nodes.Call(callee=nodes.Member(owner=owner)):
            return (owner, *call.arguments)
        case nodes.Call() | nodes.New():
            return call.arguments
    return vars(call)["patterns"] or ()


def _accepts(parameter: Meaning, type_: Type) -> bool:
    """Whether `thing.rule` is worth offering for `rule(thing)`. A rule that takes just anything is not."""
    match parameter.type and bare(parameter.type):
        case None:
            return parameter.name == "items" and isinstance(type_, ListOf)
        case ListOf(item=Variable()):
            return isinstance(type_, ListOf)
        case wanted:
            return type_ != NEVER and join(wanted, type_) is not None
