"""The files that are open in the editor, and what has been worked out from them since they last changed."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ...compiler.diagnostics import CompileError, Diagnostic
from ...compiler.sources import SourceFiles
from .analysis import Analysis
from .problems import Problems, problems_of
from .projects import Project, no_game, project_of


class Workspace:
    def __init__(self) -> None:
        self.buffers: dict[Path, bytes] = {}
        self._analyses: dict[Project, Analysis] = {}
        self._problems: dict[Project, Problems] = {}

    def change(self, path: Path, text: str | None) -> None:
        """With no text, the file is closed, and what is on disk counts again."""
        if text is None:
            self.buffers.pop(path, None)
        else:
            self.buffers[path] = text.encode(errors="replace")
        self._analyses.clear()
        self._problems = {project: old for project, old in self._problems.items() if not old.depend_on(path)}

    def forget(self) -> None:
        """Some file on disk is not what it was. It may be one that was missing, so any result may be out of date."""
        self._analyses.clear()
        self._problems.clear()

    def project(self, path: Path) -> Project:
        try:
            return project_of(path, self.buffers)
        except CompileError:  # It is a variant without a game, as `diagnostics` tells.
            return no_game(path.parent, path)

    def analysis(self, project: Project) -> Analysis:
        if project not in self._analyses:
            self._analyses[project] = Analysis.of(project, self.buffers)
        return self._analyses[project]

    def folders(self) -> set[Path]:
        """Those that the checked games and variants are read from."""
        return {folder for problems in self._problems.values() for folder in problems.sources.folders.values()}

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
