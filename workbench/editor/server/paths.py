"""Names that no scope has a say in: those in a variant's edits, in headings, moves and looks, and those of files.

The checker never sees them as names, so its index lacks them. Each is a path such as `move.open_path`, or one of a
fixed list.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from ...compiler.check.lookups import members
from ...compiler.components import hints
from ...compiler.diagnostics import Source, Span
from ...compiler.pipeline import Indexed
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import callee_of, name_of, walk
from ...compiler.tables import COPIES, WORDS, identifier
from ...compiler.types import Kind, Record
from ...presentation.looks.colours import NAMED
from ...presentation.looks.hints import CARD_SIZES, keys_for
from ...presentation.looks.icons import ICONS, SHAPES
from ...project.catalogue import BUNDLED, variants_in
from .definitions import Definition, Definitions, as_written, declared_name
from .projects import Buffers, Project, file_named, games_near

# A name, and all that it could stand for.
Lookup = tuple[nodes.Name, Callable[[], Iterable[Definition]]]
# The keys of a look that take words. The others take expressions.
LOOK_WORDS: dict[str, Iterable[str]] = {
    **hints.WORDS,
    **{"background": NAMED, "card_size": CARD_SIZES, "colour": NAMED, "icon": ICONS, "icons": ICONS, "shape": SHAPES},
}


class Paths:
    def __init__(self, indexed: Indexed, definitions: Definitions, project: Project, buffers: Buffers) -> None:
        self._indexed, self._context, self._of = indexed, indexed.context, definitions.of
        self._project, self._buffers = project, buffers
        self._parts = [part for each in indexed.merged.declarations for part in _with_parts(each.node)]

    @cached_property
    def wholes(self) -> list[Definition]:
        """All that the rules declare and that has a name of its own throughout the game."""
        things = (thing for namesakes in self._context.things.values() for thing in namesakes)
        rules = (node for node in self._parts if isinstance(node, nodes.Rule | nodes.Invariant))
        declared = map(self._of, [*self._context.symbols.values(), *things])
        return [*declared, *(as_written(rule.name.text, rule) for rule in rules)]

    def of_sort(self, *sorts: str) -> list[Definition]:
        return [each for each in self.wholes if each.sort in sorts]

    def fields(self, owner: str) -> list[Definition]:
        """Of a kind or record, or of the table that has this row."""
        kinds = [self._context.symbols.get(owner), *(thing.kind for thing in self._context.things.get(owner, []))]
        return [self._of(field) for kind in kinds if isinstance(kind, Kind | Record) for field in members(kind)]

    def requirements(self, *routines: str) -> Iterator[Definition]:
        for routine in routines or self._requirements:
            lines = self._requirements.get(routine, {})
            yield from (as_written(f"{routine}.{name}", line) for name, line in lines.items())

    def lookups(self, root: object, file: Path) -> Iterator[Lookup]:
        for node in walk(root):
            match node:
                case nodes.Path(name=whole, part=part):
                    yield whole, partial(self._as_first_written, whole.text, lambda: self.wholes)
                    if part:
                        yield part, partial(self._as_first_written, str(node), partial(self._parts_of, whole.text))
                case nodes.Replace() if name := declared_name(node.declaration):
                    yield name, partial(self._as_first_written, name.text, lambda: self.wholes)
                case nodes.ReplaceRequirement(routine=routine, requirement=nodes.Require(name=name)):
                    yield routine, partial(self.of_sort, "action", "procedure")
                    path = f"{routine.text}.{name.text}"
                    yield name, partial(self._as_first_written, path, partial(self.requirements, routine.text))
                case nodes.Waiver(requirement=name, scope=nodes.Scope(targets=targets)):
                    known = [target.name.text for target in targets if target.name.text in self._requirements]
                    yield name, partial(self.requirements, *known)
                    yield from ((target.name, partial(self._requiring, name.text)) for target in targets)
                case nodes.Kind():
                    yield from self._in_table(node)
                case nodes.Extend():
                    yield node.name, partial(self.of_sort, "type")
                    yield from self._in_table(node)
                case nodes.Play() | nodes.Refuse():
                    yield from self._in_move(node)
                case nodes.Hint(name=key):
                    yield (
                        key,
                        lambda: _words(
                            key for sort in ("game", "board", "kind", "row", "field") for key in keys_for(sort)
                        ),
                    )
                    if words := LOOK_WORDS.get(key.text):
                        yield from ((n, partial(_words, words)) for n in walk(node.value) if isinstance(n, nodes.Name))
                case nodes.Include(file=text) | nodes.Sheet(file=text):
                    yield nodes.Name(text.span, text.plain), partial(_files, {text.plain: file_named(file, text)})
                case nodes.Use():
                    yield node.library, _libraries
                case nodes.Variant():
                    yield node.base, lambda: _files(games_near(file, self._buffers))
                case nodes.VariantRelation():
                    yield from ((name, self._other_variants) for name in node.variants)

    def _as_first_written(self, path: str, now: Callable[[], Iterable[Definition]]) -> Iterable[Definition]:
        """An edit names the game's own declaration, though the edit may have done away with it."""
        if (node := self._originals.get(path)) is None:
            return now()
        written = as_written(path, node)
        return [each for each in now() if (each.name, each.span) == (written.name, written.span)] or [written]

    def _parts_of(self, name: str) -> Iterator[Definition]:
        yield from self.fields(name)
        yield from self._rows(name)
        yield from _words([COPIES, WORDS] if name in self._context.things else [])
        yield from self.requirements(name)
        lines = (line for node in self._parts if name_of(node) == name for line in getattr(node, "body", ()))
        costs = {callee_of(line.call) for line in lines if isinstance(line, nodes.Cost)}
        yield from (procedure for procedure in self.of_sort("procedure") if procedure.name in costs)

    def _rows(self, table: str) -> list[Definition]:
        kind = self._context.symbols.get(table)
        return [self._of(thing) for thing in kind.declared] if isinstance(kind, Kind) else []

    def _requiring(self, requirement: str) -> list[Definition]:
        routines = self.of_sort("action", "procedure")
        return [each for each in routines if requirement in self._requirements.get(each.name, ())] or routines

    def _in_table(self, table: nodes.Kind | nodes.Extend) -> Iterator[Lookup]:
        name = table.name.text
        for above, row in zip((None, *table.body), table.body, strict=False):
            if isinstance(row, nodes.Row) and isinstance(above, nodes.Row):
                if isinstance(table, nodes.Extend):  # It may fill in further columns of a row that exists.
                    yield _named_by(row.cells[0]), partial(self._rows, name)
            elif isinstance(row, nodes.Row):
                for cell in row.cells[1:]:
                    yield _named_by(cell), lambda: [*self.fields(name), *_words([COPIES, WORDS])]

    def _in_move(self, line: nodes.Play | nodes.Refuse) -> Iterator[Lookup]:
        around, move = self._context.index.surroundings.get(line.move), line.move

        def values() -> list[Definition]:
            names = around.scope.names.items() if around else ()
            return [*(self._of(self._context.index.local(*each)) for each in names), *self.of_sort("row")]

        def refusals() -> Iterable[Definition]:
            """The action's own come first. Any procedure's may refuse it too, as a cost."""
            return self.requirements(move.text.split()[0], *(each.name for each in self.of_sort("procedure")))

        for word in re.finditer(r"\w+", move.text):
            name = nodes.Name(replace(move.span, column=move.span.column + word.start(), width=len(word[0])), word[0])
            before = move.text[: word.start()].split()
            if before[-1:] == ["by"] and isinstance(line, nodes.Refuse):
                yield name, refusals
            else:
                yield name, values if before else lambda: [*self.of_sort("action"), *values()]

    def _other_variants(self) -> list[Definition]:
        request, files = self._project.locate(self._buffers)
        required = {name: files.path(file) for name, file in request.variants.items()}
        known = variants_in(self._project.game.parent) | required
        return _files({name: path for name, path in known.items() if path != self._project.variant})

    @cached_property
    def _requirements(self) -> dict[str, dict[str, nodes.Require]]:
        """Of each action and procedure: its own, and those that are added to it."""
        found: dict[str, dict[str, nodes.Require]] = {}
        for node in self._parts:
            if isinstance(node, nodes.Routine):
                own = {line.name.text: line for line in node.body if isinstance(line, nodes.Require)}
                found.setdefault(node.name.text, {}).update(own)
            elif isinstance(node, nodes.Addition) and isinstance(node.clause, nodes.Require):
                for target in node.scope.targets:
                    found.setdefault(target.name.text, {})[node.clause.name.text] = node.clause
        return found

    @cached_property
    def _originals(self) -> dict[str, nodes.Node]:
        """By its path, each declaration and part as it was before any variant replaced or removed it."""
        found: dict[str, nodes.Node] = {}
        gathered = self._indexed.gathered
        for declarations in (gathered.base, *gathered.variants.values()):
            for node in (part for declaration in declarations for part in _with_parts(declaration.node)):
                for member in node.members if isinstance(node, nodes.Enum) else ():
                    found.setdefault(member.text, member)
                if name := name_of(node):
                    found.setdefault(name, node)
                for part in getattr(node, "body", ()) if name else ():
                    if not isinstance(part, nodes.Cost):
                        path = name_of(part) if isinstance(part, nodes.Entry) else f"{name}.{name_of(part)}"
                        found.setdefault(str(path), part)
        return found


def _with_parts(node: nodes.Node) -> Iterator[nodes.Node]:
    yield node
    yield from node.body if isinstance(node, nodes.Card | nodes.Rule) else ()


def _named_by(cell: nodes.Cell) -> nodes.Name:
    return nodes.Name(cell.span, identifier(cell.text))


def _words(words: Iterable[str]) -> list[Definition]:
    return [Definition(word, "word") for word in words]


def _files(paths: Mapping[str, Path | None]) -> list[Definition]:
    """`Path.is_file` would fail on a name that is too long for the system."""
    found = {name: str(path) for name, path in paths.items() if path and os.path.isfile(path)}  # noqa: PTH113
    return [Definition(name, "file", span=Span(Source(path, "", path), width=0)) for name, path in found.items()]


def _libraries() -> list[Definition]:
    return _files({path.stem: path for path in sorted(BUNDLED.glob("library/*.rules")) if path.stem != "standard"})
