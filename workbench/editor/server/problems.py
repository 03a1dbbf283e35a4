"""What `rulewright check` finds, each at a place where the designer of this game or variant will see it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ...compiler.diagnostics import CompileError, Diagnostic, Span
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import walk
from ...findings import examine
from ...project import Rules
from .error_recovery import sound_declarations
from .projects import Buffers, Project, file_named, included, source_at, title_of


@dataclass(frozen=True)
class Problems:
    diagnostics: list[Diagnostic]  # each has a span
    sources: SourceFiles

    def depend_on(self, path: Path) -> bool:
        return path in map(self.sources.path, self.sources.files)


def problems_of(project: Project, buffers: Buffers, load: Callable[[], Rules] | None = None) -> Problems:
    """`load` gives the project's rules, for a caller that has them already."""
    try:
        rules = load() if load else Rules(*project.locate(buffers))
    except CompileError as failure:
        # Only the variant's own first lines can be at fault, and their spans know their file by another name.
        title = Span(source_at(project.entry, buffers))
        found = [replace(each, span=replace(each.span or title, source=title.source)) for each in failure.diagnostics]
        return Problems(found, SourceFiles({"": project.entry.parent}, {project.entry.name: b""}))
    findings, sources = examine(rules), rules.sources
    own = _OwnFiles(project, buffers, sources)
    return Problems([*map(own.show, [*findings.errors, *findings.warnings]), *project.remarks(buffers)], sources)


class _OwnFiles:
    def __init__(self, project: Project, buffers: Buffers, sources: SourceFiles) -> None:
        self._project, self._buffers, self._sources = project, buffers, sources
        self._files = included([project.entry, *filter(None, [project.stray])], buffers)

    def show(self, diagnostic: Diagnostic) -> Diagnostic:
        """A fault in a sheet, in the library, or in the game under a variant moves to the line that led to it."""
        span = diagnostic.span
        if span and self._holds(span):
            return diagnostic
        causes = [place for place, _ in diagnostic.related if self._holds(place)]
        home = next(iter([*causes, *self._mentions_of(span)]), None) or self._title()
        title = f"{span}: {diagnostic.title}" if span else diagnostic.title
        related = [(span, "it is here")] if span else []
        return replace(diagnostic, title=title, span=home, related=(*related, *diagnostic.related))

    def _holds(self, span: Span) -> bool:
        name, path = span.source.name, self._sources.path(span.source.name)
        is_the_games = not name.startswith("<") and name.endswith(".rules") and not self._project.variant
        return (is_the_games or path in self._files) and bool(path and (path in self._buffers or path.exists()))

    def _mentions_of(self, span: Span | None) -> Iterator[Span]:
        sheet = span and self._sources.path(span.source.file)
        for path in self._files if sheet and sheet.suffix != ".rules" else ():
            declarations = sound_declarations(source_at(path, self._buffers))
            sheets = (node for node in walk(declarations) if isinstance(node, nodes.Sheet))
            yield from (node.file.span for node in sheets if file_named(path, node.file) == sheet)

    def _title(self) -> Span:
        title = title_of(self._project.entry, self._buffers)
        return title.span if title else Span(source_at(self._project.stray or self._project.entry, self._buffers))
