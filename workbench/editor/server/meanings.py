"""What a name stands for, in the form that completion, hover and go-to-definition all use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...compiler.check.builtins import BUILTINS
from ...compiler.check.context import BUILT_IN_TYPES, Template
from ...compiler.check.routines import RoutineTemplate
from ...compiler.constants import in_words
from ...compiler.diagnostics import Source, Span
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import as_typed, name_of
from ...compiler.types import NEVER, NOTHING, Field, Kind, ListOf, Record, Thing, Type
from .index import Index


@dataclass(frozen=True)
class Meaning:
    name: str
    sort: str  # "action", "field", "row", "local", ...
    signature: str = ""  # in the language
    span: Span | None = None  # where it is declared
    amended_as: tuple[str, ...] = ()  # the names by which amendments and edits would refer to it
    type: Type | None = None  # of its value


def of_local(name: str, type_: Type, span: Span | None) -> Meaning:
    return Meaning(name, "local", name if type_ == NEVER else f"{name}: {type_}", span, type=type_)


def of_field(field: Field) -> Meaning:
    signature = f"{'' if field.owner else 'state '}{field}{f'[{field.key}]' if field.key else ''}: {field.type}"
    sort = "field" if field.owner else "state"
    return Meaning(field.name, sort, signature, field.span, tuple({str(field): 0, field.name: 0}), field.type)


def of_thing(thing: Thing) -> Meaning:
    return Meaning(thing.name, "row", f"{thing.kind}.{thing.name}", thing.span, (thing.name,), thing.kind)


def of_requirement(routine: str, line: nodes.Require) -> Meaning:
    name = line.name.text
    return Meaning(name, "requirement", f"{as_typed(line)}  # in {routine}", line.name.span, (f"{routine}.{name}",))


def of_file(name: str, path: Path) -> Meaning:
    return Meaning(name, "file", span=Span(Source(str(path), "", str(path)), width=0))


def of_syntax(path: str, node: nodes.Node) -> Meaning:
    """For what the checker keeps no table of, or no longer knows."""
    name = node.field.name if isinstance(node, nodes.State) else getattr(node, "name", node)
    signature = as_typed(node).partition("\n")[0].removesuffix(":")
    return Meaning(path.rpartition(".")[2], "rule", signature, name.span, (path,))


def fields_of(type_: Type | None) -> Iterator[Meaning]:
    if isinstance(type_, Kind):
        for kind in dict.fromkeys([*type_.lineage, *type_.family()]):
            yield from (of_field(field) for field in kind.fields.values() if not field.is_internal)


class Names:
    """The names that hold throughout a game, by sort."""

    def __init__(self, index: Index) -> None:
        self.index, self.context = index, index.context
        self._results = {routine.span: routine.function.result for routine in index.model.routines}

    def all(self) -> Iterator[Meaning]:
        yield from self.state()
        yield from self.routines()
        yield from self.things()
        yield from (meaning for meaning in self.types() if meaning.span)
        yield from self.library()

    def types(self) -> Iterator[Meaning]:
        for name, symbol in self.context.symbols.items():
            if isinstance(symbol, Kind):
                parent = f" is {symbol.parent}" if symbol.parent else ""
                signature = "players" if symbol.sort == "players" else f"{symbol.sort} {name}{parent}"
                yield Meaning(name, "type", signature, symbol.span, (name,), ListOf(symbol))
            elif isinstance(symbol, Record):
                parts = ", ".join(f"{part}: {type_}" for part, type_ in symbol.parts.items())
                yield Meaning(name, "type", f"record {name}({parts})", symbol.span, (name,), symbol)
        yield from (Meaning(name, "type", name) for name in BUILT_IN_TYPES)

    def state(self) -> Iterator[Meaning]:
        return (of_field(symbol) for symbol in self.context.symbols.values() if isinstance(symbol, Field))

    def things(self, kind: Type | None = None) -> Iterator[Meaning]:
        things = (thing for namesakes in self.context.things.values() for thing in namesakes)
        return (of_thing(thing) for thing in things if kind is None or kind in thing.kind.lineage)

    def routines(self, *roles: str) -> Iterator[Meaning]:
        for symbol in self.context.symbols.values():
            if isinstance(symbol, Template) and (symbol.role in roles or not roles):
                yield self.of_routine(symbol)

    def library(self) -> Iterator[Meaning]:
        """What every game has, unless it gives the name a meaning of its own."""
        for name, symbol in self.context.standard.items():
            if name not in self.context.symbols and isinstance(symbol, Template):
                yield self.of_routine(symbol)
        for name, builtin in BUILTINS.items():
            if name not in self.context.symbols:
                yield Meaning(name, "function", builtin.signature.removesuffix("()"))

    def bundles(self) -> Iterator[Meaning]:
        for node in self.index.declarations:
            if isinstance(node, nodes.Rule | nodes.Invariant):
                yield of_syntax(node.name.text, node)

    def requirements(self, routine: str) -> Iterator[Meaning]:
        return (of_requirement(routine, line) for line in self.index.requirements.get(routine, {}).values())

    def members(self, type_: Type | None) -> Iterator[Meaning]:
        if not isinstance(type_, Record):
            return fields_of(type_)
        declared = [node for node in self.index.declarations if name_of(node) == type_.name]
        lines = [line for node in declared for line in getattr(node, "body", ()) if isinstance(line, nodes.Field)]
        spans = {line.name.text: line.name.span for line in lines}
        return (
            Meaning(name, "field", f"{type_}.{name}: {part}", spans.get(name), (f"{type_}.{name}",), part)
            for name, part in type_.parts.items()
        )

    def of_routine(self, template: Template) -> Meaning:
        name, result = template.name, self._results.get(template.span)
        if not isinstance(template, RoutineTemplate):
            value = self.index.model.settings.get(name)
            signature = f"setting {name}" + (f" = {in_words(value, result)}" if result else "")
            return Meaning(name, "setting", signature, template.span, (name,), result)
        node = template.node
        result = None if template.variables or result in (NOTHING, NEVER) else result
        signature = f"{node.role} {name}"
        if node.parameters:
            signature += f"({', '.join(map(as_typed, node.parameters))})"
        if shown := as_typed(node.result) if node.result else result:
            signature += f" -> {shown}"
        if node.phases:
            signature += f" in {', '.join(phase.text for phase in node.phases)}"
        if node.once:
            signature += f" once per {node.once.text}"
        return Meaning(name, template.role, signature, template.span, (name,), result)
