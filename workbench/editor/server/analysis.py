"""One run of the checker over a project, however many errors it has just now: each written name and its meaning."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...compiler.check.words import list_edits
from ...compiler.diagnostics import CompileError, Source, Span
from ...compiler.gather import Declaration, Parse
from ...compiler.pipeline import index_names
from ...compiler.syntax import nodes
from ...compiler.types import Kind, Thing
from ...compiler.variants.editor import EDITS
from ...project.catalogue import variants_in
from ...reference.explain import Amendment, amendments_by_name
from .definitions import Definition, Definitions
from .error_recovery import mended, sound_declarations
from .paths import LOOK_WORDS, Paths
from .projects import Buffers, Project, included, no_game, source_at

Syntax = tuple[nodes.Node, ...]
Place = tuple[Path | None, int, int]  # the same in every analysis, whatever each calls the file


@dataclass(frozen=True)
class Occurrence:
    span: Span
    definition: Definition


class Analysis:
    def __init__(self, project: Project, buffers: Buffers, typed: tuple[Path, Parse] | None = None) -> None:
        """`typed` reads one file in its own way. Raises `CompileError` if there is not even a title line to go by."""
        self.project, self.buffers, self._typed = project, dict(buffers), typed
        self.request, self.files = project.locate(buffers)
        self.syntax: dict[Path, Syntax] = {}
        self.has_syntax_errors = False
        self.indexed = index_names(self.request, self.files, self._parse)
        self.context = self.indexed.context
        self._index_looks()
        self.definitions = Definitions(self.indexed)
        self.paths = Paths(self.indexed, self.definitions, project, self.buffers)

    @classmethod
    def of(cls, project: Project, buffers: Buffers, typed: tuple[Path, Parse] | None = None) -> Analysis:
        try:
            return cls(project, buffers, typed)
        except CompileError:  # The diagnostics tell why. Until that is mended, the names of the language still work.
            return cls(no_game(project.entry.parent), buffers)

    def _parse(self, source: Source) -> Syntax:
        path = self.files.path(source.name) or Path(source.name)
        if self._typed and self._typed[0] == path:
            return self._typed[1](source)
        self.has_syntax_errors |= mended(source) is not source
        self.syntax[path] = sound_declarations(source)
        return self.syntax[path]

    def _index_looks(self) -> None:
        components = self.context.model.components
        for subject, hints in components.hints.written.items():
            kind = subject.kind if isinstance(subject, Thing) else subject if isinstance(subject, Kind) else None
            components.figures.index([hint.value for hint in hints if hint.name.text not in LOOK_WORDS], kind)

    def place(self, span: Span) -> Place:
        return self.files.path(span.source.name), span.line, span.column

    def at(self, word: Span) -> list[Definition]:
        """What the word means. There are several only where one text serves several rules."""
        path = Path(word.source.name)
        holder = [node for node in self.syntax.get(path, ()) if node.span.line <= word.line][-1:]
        found = self.occurrences(lambda name: name.span.line == word.line, {path: tuple(holder)})
        by_place: dict[object, Definition] = {}
        for each in found:
            if self.place(each.span)[0] == path and 0 <= word.column - each.span.column < each.span.width:
                by_place.setdefault(self.identity(each.definition), each.definition)
        return [*by_place.values()]

    def identity(self, definition: Definition) -> tuple[str, Place | None]:
        """A board's spaces and fields are all declared at its name, so the place alone does not tell them apart."""
        return definition.name, self.place(definition.span) if definition.span else None

    def occurrences(
        self, is_wanted: Callable[[nodes.Name], bool], syntax: dict[Path, Syntax] | None = None
    ) -> Iterator[Occurrence]:
        for name, definition in self._meanings(is_wanted, self.syntax if syntax is None else syntax):
            # A cell may list several rows by their titles. The checker also makes up names that are written nowhere.
            spelling = "\\W+".join(map(re.escape, filter(None, name.text.split("_"))))
            span, text = name.span, name.span.text
            if text == name.text or definition.sort == "file":
                yield Occurrence(span, definition)
            elif definition.sort in ("row", "field"):
                for found in re.finditer(
                    rf"(?:^|(?<=[,\[])) *({spelling}|{re.escape(name.text)}) *(?=[,\]]|$)", text, re.I
                ):
                    yield Occurrence(
                        replace(span, column=span.column + found.start(1), width=len(found[1])), definition
                    )

    def _meanings(
        self, is_wanted: Callable[[nodes.Name], bool], syntax: dict[Path, Syntax]
    ) -> Iterator[tuple[nodes.Name, Definition]]:
        index, paths = self.context.index, self.paths
        for path, declarations in syntax.items():
            for name, candidates in paths.lookups(declarations, path):
                if is_wanted(name) and (found := next((c for c in candidates() if c.name == name.text), None)):
                    yield name, found
        yield from ((name, self.definitions.of(meaning)) for name, meaning in index.uses if is_wanted(name))
        for call in [*index.calls]:
            for name in (each.name for each in call.arguments if isinstance(each, nodes.NamedArgument)):
                if is_wanted(name):
                    yield from ((name, p) for p in self.definitions.parameters(call.callee) if p.name == name.text)
        for definition in self.declared:
            if definition.span and is_wanted(name := nodes.Name(definition.span, definition.name)):
                yield name, definition

    @cached_property
    def declared(self) -> list[Definition]:
        """All but the locals."""
        fields = (field for owner in self.paths.of_sort("type") for field in self.paths.fields(owner.name))
        library = map(self.definitions.of, self.context.standard.values())
        return [*self.paths.wholes, *dict.fromkeys(fields), *self.paths.requirements(), *library]

    @cached_property
    def amendments(self) -> dict[str, list[Amendment]]:
        """What amends each rule, in play or in one of the game's other variants."""
        others = [
            Declaration(node, name)
            for name, entry in variants_in(self.project.game.parent).items()
            if name not in self.request.variants
            for file in included([entry], self.buffers)
            for node in sound_declarations(source_at(file, self.buffers))
        ]
        merged = self.indexed.merged
        edits = [*merged.edits, *(each for each in others if isinstance(each.node, EDITS))]
        return amendments_by_name([(d.node, d.variant) for d in (*merged.declarations, *others)], list_edits(edits))
