"""What may stand at a place. Completion offers them all, and the name that stands there means one of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

from ...catalogue import BUNDLED, variants_in
from ...compiler.check.builtins import BUILTINS
from ...compiler.check.routines import RoutineTemplate
from ...compiler.check.things import COPIES, WORDS
from ...compiler.diagnostics import CompileError
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import callee_of
from ...compiler.tables import identifier
from ...compiler.tree import Expr
from ...compiler.types import NEVER, TEXT, Kind, ListOf, Record, Type, Variable, bare, join
from ...press.looks.hints import Style
from .meanings import Meaning, Names, fields_of, of_field, of_file, of_local, of_requirement, of_syntax
from .places import Place, part_called
from .projects import file_named, games_near

_Node = TypeVar("_Node")
_TYPE_PARTS = {"type", "result", "parent"}


def meanings_at(place: Place) -> list[Meaning]:
    """What the word means. There are several only where the place does not tell namesakes apart."""
    return _Candidates(place).meanings() if len(place.trail) > 1 else []


def offers_at(place: Place) -> list[Meaning]:
    """The likeliest come first. A place that names something new has none."""
    if len(place.trail) < 2 or isinstance(place.trail[-1], nodes.Text):
        return []
    candidates = _Candidates(place)
    return [] if place.introduces_local or candidates.declared() is not None else candidates.fitting()


class _Candidates:
    def __init__(self, place: Place) -> None:
        self.place, self.index, self.scope = place, place.index, place.scope
        self.names = Names(place.index)
        *self.above, self.parent, self.leaf = place.trail
        self.part = part_called(self.parent, self.leaf)
        self.file = Path(place.word.source.name)

    def meanings(self) -> list[Meaning]:
        leaf, cell = self.leaf, self._nearest(nodes.Cell)
        if isinstance(leaf, nodes.Text):
            path = file_named(self.file, leaf) if self.part == "file" else None
            return [of_file(leaf.plain, path)] if path and path.is_file() else []
        path = self._edited_path()
        if path and (original := self.index.originals.get(path)):
            known = [meaning for meaning in self.fitting() if meaning.span == of_syntax(path, original).span]
            return known or [of_syntax(path, original)]
        candidates = [*(self.declared() or self.fitting())]
        if isinstance(self.parent, nodes.Member) and self.part == "name":
            candidates += [*self.names.routines(), *self.names.library()]
        spellings = [*self._titles(cell), self.place.word.text] if cell else [self.place.word.text]
        for spelling in spellings:
            if found := [meaning for meaning in candidates if meaning.name == spelling]:
                is_open = found[0].sort == "row" and self._expected() is None
                return [meaning for meaning in found if meaning.sort == found[0].sort] if is_open else found[:1]
        return []

    def declared(self) -> Iterable[Meaning] | None:
        """If the place gives a name to something new: those among which it is."""
        holder = self.above[-1] if self.above else None
        match self.parent, self.part:
            case _ if isinstance(holder, nodes.Replace | nodes.ReplaceRequirement):
                return None
            case nodes.Require() as line, "name":
                owner = holder.scope.targets[0] if isinstance(holder, nodes.Addition) else holder
                return [of_requirement(owner.name.text, line)] if hasattr(owner, "name") and owner else []
            case nodes.Field(), "name" if holder and not isinstance(holder, nodes.State):
                record = self.scope.symbol(holder.name.text) if isinstance(holder, nodes.Record) else None
                return self.names.members(record if isinstance(record, Record) else self.place.kind_of(holder))
            case nodes.Rule() | nodes.Invariant(), "name":
                return self.names.bundles()
            case (nodes.Enum(), "members") | (nodes.Players(), "names"):
                return self.names.things(self.place.kind_of(self.parent))
            case (
                nodes.Routine() | nodes.Setting() | nodes.Field() | nodes.Kind() | nodes.Enum() | nodes.Record(),
                "name",
            ):
                return [*self.names.state(), *self.names.routines(), *self.names.types()]
        return None

    def fitting(self) -> list[Meaning]:
        found = self._in_cell(cell) if (cell := self._nearest(nodes.Cell)) else None
        return [*(self._by_syntax() if found is None else found)]

    def _by_syntax(self) -> Iterable[Meaning]:
        names = self.names
        match self.parent, self.part:
            case nodes.Member() as member, "name":
                return self._after_dot(member.owner)
            case (nodes.MaybeType() | nodes.ListType() | nodes.Extend(), _) | (nodes.Field(), "key"):
                return self._types()
            case _, part if part in _TYPE_PARTS:
                return self._types()
            case nodes.New() | nodes.Card(), "kind":
                sort = "kind" if isinstance(self.parent, nodes.New) else "table"
                return (meaning for meaning in names.types() if meaning.signature.startswith(sort))
            case nodes.Card(), "name":
                return names.things()
            case _, "once":
                return [*names.routines("phase"), Meaning("game", "keyword")]
            case _, "phase" | "phases":
                return names.routines("phase")
            case nodes.Limit(), "actions":
                return names.routines("action")
            case nodes.Override(), "name":
                return names.routines("setting")
            case nodes.Target(), "name":
                return self._amendable(self.above[-2])
            case nodes.Waiver() as waiver, "requirement":
                named = [target.name.text for target in waiver.scope.targets if target.name.text != "_"]
                return (each for routine in named or self.index.requirements for each in names.requirements(routine))
            case nodes.ReplaceRequirement(), "routine":
                return names.routines("action", "procedure")
            case nodes.Require(), "name" if edit := self._nearest(nodes.ReplaceRequirement):
                return names.requirements(edit.routine.text)
            case nodes.Path() as path, part:
                return self._parts_of(path.name.text) if part == "part" else self._editable(self.above[-1])
            case nodes.Routine() as routine, "name":
                return names.routines(routine.role.split()[-1])
            case nodes.NamedArgument(), "name":
                return self._parameters(self.above[-1])
            case nodes.Kind() as kind, "named_after":
                return fields_of(self.place.kind_of(kind))
            case nodes.Link(), part:
                boards = [kind for kind in self.index.model.kinds if kind.sort == "board"]
                return (each for kind in boards for each in (fields_of if part == "relation" else names.things)(kind))
            case nodes.Play() | nodes.Refuse(), "seat":
                return [*names.things(self.scope.player), Meaning("chance", "keyword")]
            case nodes.Hint(), "name":
                return (Meaning(key.name, "field") for key in fields(Style))
            case nodes.Use() | nodes.Variant() | nodes.VariantRelation(), _:
                return (of_file(name, path) for name, path in self._files().items())
            case nodes.Cost(), _:
                return names.routines("procedure")
            case _, "name" if self.above and isinstance(self.above[-1], nodes.Replace):
                return [*names.all(), *names.bundles()]
        return self._values()

    def _nearest(self, sort: type[_Node]) -> _Node | None:
        return next((node for node in reversed(self.place.trail) if isinstance(node, sort)), None)

    def _types(self) -> Iterator[Meaning]:
        yield from (Meaning(name, "type", f"any {name}") for name in self.scope.types)
        yield from self.names.types()

    def _files(self) -> dict[str, Path]:
        match self.parent:
            case nodes.Use():
                return {path.stem: path for path in sorted(BUNDLED.glob("library/*.rules")) if path.stem != "standard"}
            case nodes.Variant():
                return games_near(self.file, self.index.buffers)
        required = {name: self.index.shelf.path(file) for name, file in self.index.request.variants.items()}
        known = variants_in(self.index.project.game.parent) | required
        return {name: path for name, path in known.items() if path and path != self.index.project.variant}

    # ---- Expressions

    def _values(self) -> list[Meaning]:
        found = [
            of_local(name, meaning.type, self.place.locals.get(name))
            for name, meaning in reversed([*self.scope.names.items()])
            if isinstance(meaning, Expr)
        ]
        is_called = isinstance(self.parent, nodes.Call) and self.part == "callee"
        found = [] if is_called else [*found, *fields_of(self.scope.this and self.scope.this.type)]
        found += [meaning for meaning in self.names.all() if not (is_called and meaning.sort == "row")]
        if (expected := self._expected()) is None:
            return found
        # Locals hide whatever else has their name, so they keep their place at the head.
        return sorted(found, key=lambda each: each.sort != "local" and not (each.type and join(each.type, expected)))

    def _expected(self) -> Type | None:
        expected = None
        match self.parent, self.part:
            case nodes.Binary(operator="==" | "!=" | "is" | "is not") as comparison, "right":
                expected = self.place.type_of(comparison.left)
            case nodes.Assign() as assignment, "value":
                expected = self.place.type_of(assignment.place)
            case nodes.NamedArgument() as argument, "value":
                named = [each for each in self._parameters(self.above[-1]) if each.name == argument.name.text]
                expected = named[0].type if named else None
            case nodes.Call() | nodes.New() as call, "arguments":
                arguments = call.arguments if isinstance(call, nodes.New) else _arguments_of(call)
                pairs = zip(arguments, self._parameters(call), strict=False)
                expected = next((parameter.type for argument, parameter in pairs if argument is self.leaf), None)
            case nodes.ListLiteral(), _ if column := self._column():
                expected = column.type
        expected = expected and bare(expected)
        return expected.item if isinstance(expected, ListOf) else expected

    def _after_dot(self, owner: nodes.Expr) -> Iterator[Meaning]:
        if isinstance(owner, nodes.Name) and isinstance(kind := self.scope.symbol(owner.text), Kind):
            yield from self.names.things(kind)
        if (type_ := self.place.type_of(owner)) is None:
            return
        yield from self.names.members(type_ := bare(type_))
        for meaning in (*self.names.routines(), *self.names.library()):
            first = next(iter(self._parameters_of(meaning.name)), None)
            if first and _accepts(first, type_):
                yield meaning

    def _parameters(self, call: nodes.Node) -> list[Meaning]:
        if isinstance(call, nodes.New):
            return self._parameters_of(call.kind.text)
        return self._parameters_of(callee_of(call) or "") if isinstance(call, nodes.Call) else []

    def _parameters_of(self, callee: str) -> list[Meaning]:
        match symbol := self.scope.symbol(callee):
            case Kind() | Record():
                return [*self.names.members(symbol)]
            case RoutineTemplate():
                spans = {each.name.text: each.name.span for each in symbol.node.parameters or ()}
                with suppress(CompileError):
                    return [of_local(each.name, each.type, spans.get(each.name)) for each in symbol.parameters()]
            case None if builtin := BUILTINS.get(callee):
                return [Meaning(name, "local", name) for name in (*builtin.required, *builtin.optional)]
        return []

    # ---- Amendments and edits

    def _amendable(self, amendment: nodes.Node) -> Iterable[Meaning]:
        names = self.names
        match amendment:
            case nodes.Modifier():
                columns = [column for kind in self.index.model.kinds for column in kind.fields.values()]
                return [*names.routines("value", "setting"), *(of_field(c) for c in columns if not c.is_assigned)]
            case nodes.Trigger():
                return names.routines("action", "procedure", "phase")
            case nodes.Leaning():
                return names.routines("action")
            case nodes.Waiver(requirement=nodes.Name(text=waived)):
                having = [each for each in names.routines() if waived in self.index.requirements.get(each.name, ())]
                return having or names.routines("action", "procedure")
        return names.routines("action", "procedure")

    def _editable(self, edit: nodes.Node) -> Iterable[Meaning]:
        names = self.names
        kinds = [meaning for meaning in names.types() if meaning.span]
        if isinstance(edit, nodes.Set):
            return [*names.routines("setting"), *names.state(), *names.things(), *kinds]
        if isinstance(edit, nodes.Look):
            return [*kinds, *names.things(), *names.state()]
        return [*names.routines(), *names.bundles(), *names.things(), *kinds, *names.state()]

    def _parts_of(self, name: str) -> Iterator[Meaning]:
        if isinstance(symbol := self.scope.symbol(name), Kind | Record):
            yield from self.names.members(symbol)
            yield from self.names.things(symbol) if not isinstance(self.above[-1], nodes.Set) else ()
        for thing in self.index.context.things.get(name, []):
            yield from fields_of(thing.kind)
            yield from (Meaning(column, "field") for column in (COPIES, WORDS))
        yield from self.names.requirements(name)
        if isinstance(symbol, RoutineTemplate):
            costs = {callee_of(line.call) for line in symbol.node.body if isinstance(line, nodes.Cost)}
            yield from (meaning for meaning in self.names.routines("procedure") if meaning.name in costs)

    def _edited_path(self) -> str:
        """What a variant's edit names. Its declaration is the game's, though the edit may have done away with it."""
        match self.above[-1:], self.parent, self.part:
            case [nodes.Replace()], _, "name":
                return self.place.word.text
            case [nodes.ReplaceRequirement(routine=routine)], nodes.Require(), "name":
                return f"{routine.text}.{self.place.word.text}"
            case _, nodes.Path() as path, part:
                return str(path) if part == "part" else path.name.text
        return ""

    # ---- Cells and moves, which the parser leaves as text

    def _in_cell(self, cell: nodes.Cell) -> Iterable[Meaning] | None:
        before = cell.text[: self.place.word.column - cell.span.column]
        if self._nearest(nodes.Row) is None:
            return self._in_move(before.split())
        kind, heading = self.scope.this and self.scope.this.type, self._heading(cell)
        if heading is cell:
            return [*fields_of(kind), Meaning(COPIES, "field"), Meaning(WORDS, "field")]
        if heading and heading.text.casefold() == "name":
            return self.names.things(kind)
        column = self._column()
        is_text = (heading and heading.text == WORDS) or (column and column.type and bare(column.type) == TEXT)
        if is_text and not re.search(r"\{[^{}]*$", before):
            return []
        # A cell reads the row's other columns only through `this`.
        self.scope = self.scope if is_text else self.scope.but(this=None)
        return None if self.leaf is not cell else self._values()

    def _in_move(self, words_before: list[str]) -> Iterable[Meaning]:
        if words_before[-1:] == ["by"] and self._nearest(nodes.Refuse):
            # The action's own come first. Any procedure's may refuse it too, as a cost.
            routines = [words_before[0], *(procedure.name for procedure in self.names.routines("procedure"))]
            return (each for routine in routines for each in self.names.requirements(routine))
        values = [meaning for meaning in self._values() if meaning.sort in ("local", "row")]
        return values if words_before else [*self.names.routines("action"), *values]

    def _heading(self, cell: nodes.Cell) -> nodes.Cell | None:
        row = self._nearest(nodes.Row)
        assert row is not None
        body: nodes.Body = vars(self.place.trail[self.place.trail.index(row) - 1])["body"]
        *_, first = takewhile(lambda line: isinstance(line, nodes.Row), body[body.index(row) :: -1])
        assert isinstance(first, nodes.Row)
        return dict(zip(row.cells, first.cells, strict=False)).get(cell)

    def _column(self) -> Meaning | None:
        cell = self._nearest(nodes.Cell)
        heading = cell and self._nearest(nodes.Row) and self._heading(cell)
        columns = fields_of(self.place.scope.this and self.place.scope.this.type)
        return next((column for column in columns if heading and column.name == identifier(heading.text)), None)

    def _titles(self, cell: nodes.Cell) -> list[str]:
        """A cell may name a row or a column by a title of several words."""
        offset = self.place.word.column - cell.span.column
        return [identifier(cell.text[:offset].rpartition(",")[2] + cell.text[offset:].partition(",")[0])]


def _arguments_of(call: nodes.Call) -> tuple[nodes.Expr, ...]:
    return (call.callee.owner, *call.arguments) if isinstance(call.callee, nodes.Member) else call.arguments


def _accepts(parameter: Meaning, type_: Type) -> bool:
    """Whether `thing.rule` is worth offering for `rule(thing)`. A rule that takes just anything is not."""
    match parameter.type and bare(parameter.type):
        case None:
            return parameter.name == "items" and isinstance(type_, ListOf)
        case ListOf(item=Variable()):
            return isinstance(type_, ListOf)
        case wanted:
            return type_ != NEVER and join(wanted, type_) is not None
