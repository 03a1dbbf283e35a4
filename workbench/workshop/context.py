"""What a handler is given: the folder, the loaded rules, and a way to tell of its progress."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from cachetools import LRUCache

from ..compiler.diagnostics import Span
from ..compiler.sources import SourceFiles
from ..editor.server.projects import Project, project_of
from ..project import Address, Rules
from ..project.catalogue import BUNDLED
from .folder import Folder, sort_of
from .values import Declined, Place, Progress

_Kept = TypeVar("_Kept")
_MOST_LOADED = 6


class Context:
    """One worker's view of the workshop. All that it keeps can be made again from the files."""

    def __init__(self, root: Path, cores: int | None = None) -> None:
        self.folder, self.cores = Folder(root), cores
        self.on_progress: Callable[[Progress], bool] = lambda _: False  # It gives True to ask for a stop.
        self.loads = 0  # how often rules have been read afresh, each of which leaves the last as garbage
        self._loaded: LRUCache[object, tuple[object, Rules]] = LRUCache(_MOST_LOADED)
        self._kept: dict[object, object] = {}

    def project(self, name: str) -> Project:
        """`name` is that of its first file."""
        if sort_of(name) != "rules" or not self.folder.has(name):
            raise Declined(f"There is no game or variant at {name}.")
        found = project_of(path := self.folder.path(name), {})
        return found if found.entry == path else Project(path)  # Its title line is gone, as checking will tell.

    def address(self, name: str) -> Address:
        project = self.project(name)
        return Address(str(project.game), [str(project.variant)] if project.variant else [])

    def rules(self, name: str, changed: Mapping[str, str | bytes] | None = None) -> Rules:
        """Compiled, with their examples. They are the same object until one of their files changes.

        With `changed`, they are the rules that those contents would give, and are only checked when they are used.
        """
        project = self.project(name)
        if changed is not None:
            self.loads += 1
            unsaved = {
                self.folder.path(file): content.encode() if isinstance(content, str) else content
                for file, content in changed.items()
            }
            return Rules(*project.locate(unsaved))
        (rules := self.loaded(name)).compile()
        return rules

    def loaded(self, name: str, *, examples: bool = True) -> Rules:
        """As `rules`, but nothing is compiled yet."""
        project, others = self.project(name), self._other_files()
        rules = self._fresh(project, examples, others)
        if project.variant:
            rules.reuse(self._fresh(Project(project.game), False, others))
        return rules

    def keep_checked(self, name: str, rules: Rules) -> None:
        """Keeps rules, without examples, that were checked for a change. They serve once the files agree with them."""
        self._loaded[self.project(name), False] = self._other_files(), rules

    def place(self, span: Span, sources: SourceFiles) -> Place | None:
        """None if the page may not see the file."""
        from pygls.workspace import PositionCodec

        from ..editor.server.positions import Positions

        found = Positions({}, PositionCodec()).location(span, sources)
        if found is None or (name := self.folder.name_of(found[0])) is None:
            return None
        start, end = found[1].start, found[1].end
        return Place(name, start.line + 1, start.character, end.character)

    def progress(self, done: int, total: int, text: str) -> None:
        """Raises `KeyboardInterrupt` after Stop, so that a job ends as it would in a terminal."""
        if self.on_progress(Progress(done, total, text)):
            raise KeyboardInterrupt

    def kept(self, make: Callable[[], _Kept]) -> _Kept:
        """This worker's one result of `make`, for a handler's own cache."""
        if make not in self._kept:
            self._kept[make] = make()
        return self._kept[make]  # type: ignore[return-value]

    def plain(self, message: str) -> str:
        """Without the folders' own places on this machine, which tell a designer nothing."""
        for root in (self.folder.root, BUNDLED):
            message = message.replace(f"{root}{os.sep}", "")
        return message

    def _fresh(self, project: Project, examples: bool, others: object) -> Rules:
        were, rules = self._loaded.get((project, examples), (None, None))
        if rules is None or were != others or not rules.sources.is_current():
            rules = Rules.find(project.game, [project.variant] if project.variant else [], examples=examples)
            self._loaded[project, examples] = others, rules
            self.loads += 1
        return rules

    def _other_files(self) -> object:
        """What loaded rules depend on, apart from the files that they keep: which files exist, pictures and fonts."""
        stamps = self.folder.stamps()
        return {name: stamp if sort_of(name) in ("picture", "font") else None for name, stamp in stamps.items()}
