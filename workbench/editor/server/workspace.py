"""The files that are open in the editor, and what has been worked out from them since they last changed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...compiler.diagnostics import CompileError, Diagnostic, Span
from ...compiler.sources import SourceFiles
from ...compiler.syntax.parser import DECLARATION_START
from .index import Index
from .problems import Problems, problems_of
from .projects import Project, no_game, project_of, source_at


class Workspace:
    def __init__(self) -> None:
        self.buffers: dict[Path, bytes] = {}
        self._indexes: dict[Path, Index] = {}
        self._problems: dict[Project, Problems] = {}

    def change(self, path: Path, text: str | None) -> None:
        """With no text, the file is closed, and what is on disk counts again."""
        if text is None:
            self.buffers.pop(path, None)
            self._indexes.pop(path, None)
        else:
            self.buffers[path] = text.encode(errors="replace")
        self._problems = {project: old for project, old in self._problems.items() if not old.depend_on(path)}

    def forget(self) -> None:
        """Some file on disk is not what it was. It may be one that was missing, so any result may be out of date."""
        self._indexes.clear()
        self._problems.clear()

    def index(self, path: Path) -> Index:
        if path not in self._indexes or self._indexes[path].buffers != self.buffers:
            project = no_game(path.parent, path)
            with suppress(CompileError):
                project = project_of(path, self.buffers)
            self._indexes[path] = Index.of(project, self.buffers)
        return self._indexes[path]

    def index_around(self, word: Span) -> Index:
        """It may lag behind the declaration that holds the word, so that typing there need not wait for a new one."""
        path = Path(word.source.name)
        if (old := self._indexes.get(path)) and {**old.buffers, path: b""} == {**self.buffers, path: b""}:
            lines, text = word.source.lines, source_at(path, old.buffers).text
            starts = [number for number, line in enumerate(lines) if DECLARATION_START.match(line)]
            first = max((start for start in starts if start < word.line), default=0)
            after = min((start for start in starts if start >= word.line), default=len(lines))
            if text.startswith("\n".join(lines[:first]).rstrip()) and text.endswith("\n".join(lines[after:])):
                return old
        return self.index(path)

    def diagnostics(self) -> Iterator[tuple[Diagnostic, SourceFiles]]:
        """Of each game and variant that has a file open. The source files know where a span's file is."""
        projects: dict[Project, None] = {}
        for path in self.buffers:
            try:
                projects[project_of(path, self.buffers)] = None
            except CompileError as failure:
                yield from ((diagnostic, SourceFiles({"": path.parent})) for diagnostic in failure.diagnostics)
        self._problems = {each: self._problems.get(each) or problems_of(each, self.buffers) for each in projects}
        for problems in self._problems.values():
            yield from ((diagnostic, problems.sources) for diagnostic in problems.diagnostics)
