"""What a name stands for, in the one form that hover, completion and navigation all use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...compiler.check.builtins.given import Builtin
from ...compiler.check.context import Template
from ...compiler.check.index import Callee, Local, Meaning, Part
from ...compiler.check.lookups import members
from ...compiler.check.routines import RoutineTemplate
from ...compiler.constants import in_words
from ...compiler.diagnostics import Span
from ...compiler.pipeline import Indexed
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import as_typed, name_of, prose_of
from ...compiler.types import NEVER, NOTHING, Field, Kind, Record, Thing, Type


@dataclass(frozen=True)
class Definition:
    name: str
    sort: str  # "action", "field", "row", "local", ...
    signature: str = ""  # in the language
    span: Span | None = None
    paths: tuple[str, ...] = ()  # by which amendments and variants refer to it, such as `move.open_path`
    type: Type | None = None  # of its value
    documentation: str = ""  # of what has no rules file to keep its words in


def declared_name(node: nodes.Node) -> nodes.Name | None:
    name = node.field.name if isinstance(node, nodes.State) else getattr(node, "name", node)
    return name if isinstance(name, nodes.Name) else None


def as_written(path: str, node: nodes.Node) -> Definition:
    """For what the checker keeps no table of, or no longer knows because a variant removed it."""
    owner, _, name = path.rpartition(".")
    span = (declared_name(node) or node).span
    if isinstance(node, nodes.Require):
        return Definition(name, "requirement", f"{as_typed(node)}  # in {owner}", span, (path,))
    return Definition(name, "rule", as_typed(node).partition("\n")[0].removesuffix(":"), span, (path,))


class Definitions:
    """Describes the checker's own objects."""

    def __init__(self, indexed: Indexed) -> None:
        self._indexed, self._model = indexed, indexed.context.model
        self._results = {routine.span: routine.function.result for routine in self._model.routines}

    def of(self, meaning: Meaning | Type) -> Definition:
        match meaning:
            case Local(name, type_, span):
                return Definition(name, "local", f"{name}: {type_}" if type_ else name, span, type=type_)
            case Field(name=name, owner=owner, key=key):
                signature = f"{'' if owner else 'state '}{meaning}{f'[{key}]' if key else ''}: {meaning.type}"
                paths = (str(meaning), name)
                return Definition(name, "field" if owner else "state", signature, meaning.span, paths, meaning.type)
            case Part(record, name):
                path, type_ = f"{record}.{name}", record.parts[name]
                return Definition(name, "field", f"{path}: {type_}", self._part_spans.get(path), (path,), type_)
            case Thing(name=name):
                signature = "\n".join([f"{meaning.kind}.{name}", *self._cells(meaning)])
                return Definition(name, "row", signature, meaning.span, (name,), meaning.kind)
            case Kind(name=name):
                parent = f" is {meaning.parent}" if meaning.parent else ""
                signature = "players" if meaning.sort == "players" else f"{meaning.sort} {name}{parent}"
                return Definition(name, "type", signature, meaning.span, (name,))
            case Record(name=name):
                parts = ", ".join(f"{part}: {type_}" for part, type_ in meaning.parts.items())
                return Definition(name, "type", f"record {name}({parts})", meaning.span, (name,), meaning)
            case Builtin(name=name):
                signature = meaning.signature.removesuffix("()")
                return Definition(name, "function", signature, documentation=meaning.documentation)
            case Template():
                return self._of_routine(meaning)
        return Definition(str(meaning), "type", str(meaning))

    def parameters(self, callee: Callee | None) -> list[Definition]:
        match callee:
            case Kind() | Record():
                return [self.of(member) for member in members(callee)]
            case RoutineTemplate():
                scope = callee.scope.but(types=callee.variables)
                written = callee.node.parameters or ()
                found = [Local(p.name.text, scope.type_or_invalid(p.type), p.name.span) for p in written]
                return [*map(self.of, [Local("me", scope.player, None)] * (callee.role == "action") + found)]
            case Builtin():
                return [Definition(name, "local", name) for name in (*callee.required, *callee.optional)]
        return []

    def words(self, definition: Definition) -> list[str]:
        """Its paragraphs, with their numbers filled in."""
        found = self._words.get(definition.span, []) if definition.span else [definition.documentation]
        return [*filter(None, dict.fromkeys(found))]

    def _of_routine(self, template: Template) -> Definition:
        name, result = template.name, self._results.get(template.span)
        if not isinstance(template, RoutineTemplate):
            signature = f"setting {name}" + (f" = {in_words(self._model.settings[name], result)}" if result else "")
            return Definition(name, "setting", signature, template.span, (name,), result)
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
        return Definition(name, template.role, signature, template.span, (name,), result)

    def _cells(self, thing: Thing) -> Iterator[str]:
        for column, cell in self._rows.get(thing, {}).items():
            if column != "text" and (text := cell.text if isinstance(cell, nodes.Cell) else cell.span.text):
                yield f"    {column}: {text}"

    @cached_property
    def _rows(self) -> dict[Thing, dict[str, nodes.Cell | nodes.Expr]]:
        return {row.thing: row.cells for rows in self._indexed.things.rows.values() for row in rows}

    @cached_property
    def _part_spans(self) -> dict[str, Span]:
        records = (d.node for d in self._indexed.merged.declarations if isinstance(d.node, nodes.Record))
        lines = ((record, line) for record in records for line in record.body)
        return {f"{name_of(r)}.{line.name.text}": line.name.span for r, line in lines if isinstance(line, nodes.Field)}

    @cached_property
    def _words(self) -> dict[Span, list[str]]:
        """By the place of the declaration's name. A card's go by its row."""
        found: dict[Span, list[str]] = {}
        standard = self._indexed.merged.standard
        for above, node in zip((None, *standard), standard, strict=False):
            if isinstance(node, nodes.Routine):
                said = prose_of(node) or ([above] if isinstance(above, nodes.Prose) else [])
                found[node.name.span] = [prose.text.plain for prose in said]
        for article in (part for whole in self._model.manual for part in (whole, *whole.parts)):
            named: list[Thing] | list[Kind] | list[nodes.Name] = [*filter(None, [declared_name(article.node)])]
            if isinstance(article.node, nodes.Card):
                named = self._indexed.context.things.get(article.name, [])
            elif isinstance(article.node, nodes.Players):
                named = [self._model.player]
            for each in named:
                found.setdefault(each.span, []).extend(paragraph.text for paragraph in article.words)
        return found
