"""A game's loaded rules: the one object that every tool is handed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..compiler.sources import Request, SourceFiles
from ..runtime.edition import Edition, Origin
from .catalogue import Where, locate
from .engines import assemble, edition_of
from .game import Game

if TYPE_CHECKING:
    from ..compiler.model import Model
    from ..compiler.pipeline import Compiled
    from ..presentation.looks import Look
    from ..presentation.scene.plan import Plan


@dataclass(frozen=True)
class Snapshot:
    """Rules as plain data, for another process or a database. It needs no file on disk."""

    request: Request
    files: Mapping[str, bytes]
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    shown_as: Mapping[str, str] = field(default_factory=dict)  # what faults call each file

    def __hash__(self) -> int:
        return hash(frozenset(self.files.items()))


class Rules:
    """A game with any variants and settings. Each file is read once, so make a new one to see an edit.

    The model, the look and the engine are each made when first asked for, and raise `CompileError` or `RulesError`.
    An engine that is already compiled loads without importing the compiler's passes.
    """

    def __init__(self, request: Request, sources: SourceFiles, snapshot: Snapshot | None = None) -> None:
        self.request, self.sources, self._snapshot = request, sources, snapshot
        self._relatives: dict[str, Rules] = {}
        self._compiled: Compiled | None = None

    @staticmethod
    def find(
        game: Where,
        variants: Iterable[Where] = (),
        settings: Mapping[str, str] | None = None,
        *,
        examples: bool = False,
    ) -> Rules:
        """From a bundled name, a folder or a `.rules` file."""
        return Rules(*locate(game, variants, settings, examples=examples))

    @staticmethod
    def of(origin: Origin) -> Rules:
        """The rules that an edition or a saved game holds."""
        return Rules.restore(Snapshot(Request(origin.game, origin.variants, origin.settings), origin.files))

    @staticmethod
    @lru_cache(maxsize=12)  # A worker is sent the same rules with each piece of work.
    def restore(snapshot: Snapshot) -> Rules:
        return Rules(snapshot.request, SourceFiles({}, {**snapshot.files, **snapshot.pictures}), snapshot)

    def __reduce__(self) -> tuple[Callable[[Snapshot], Rules], tuple[Snapshot]]:
        return Rules.restore, (self.snapshot,)

    @cached_property
    def model(self) -> Model:
        from ..compiler.pipeline import analyse

        return analyse(self.request, self.sources)

    @cached_property
    def look(self) -> Look:
        from ..presentation.looks.reading import read_look

        return read_look(self.model, self.sources)

    @cached_property
    def marked(self) -> Rules:
        """The same rules, for pages whose numbers, rows and paragraphs lead back to their source."""
        from ..compiler.check.tracing import with_marks

        twin = Rules(self.request, self.sources, self._snapshot)
        twin.model, twin.look, twin._relatives = with_marks(self.model), self.look, self._relatives
        return twin

    @cached_property
    def scene_plan(self) -> Plan:
        from ..presentation.scene.planning import plan_of

        return plan_of(self.model, self.look)

    @cached_property
    def edition(self) -> Edition:
        if self._snapshot is None:
            return edition_of(self.request, self.sources)
        # Without the pictures, which would otherwise go into every saved game.
        edition = edition_of(self.request, SourceFiles({}, self._snapshot.files))
        return replace(edition, shown_as=self._snapshot.shown_as)

    @cached_property
    def game(self) -> Game:
        return Game(self.edition)

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is not None:
            return self._snapshot
        _ = self.model  # Checking the rules is what reads their files.
        files = dict(self.sources.files)
        return Snapshot(self.request, files, {}, {name: self.sources.shown_as(name) for name in files})

    def paths_read(self) -> set[Path]:
        """The files that have been read from disk so far, with the pictures and the folders that they lie in."""
        return {*filter(None, map(self.sources.path, [*self.sources.files, *self.sources.looked_at]))}

    def compile(self) -> Compiled:
        """Compiles once, past the disk's cache, so that the model also holds the warnings of the last passes."""
        from ..compiler.pipeline import compile_game

        if self._compiled is None:
            compiled = compile_game(self.request, self.sources)
            self.model, self.edition = compiled.model, assemble(compiled.files, self.request, self.sources)
            self._compiled = compiled
        return self._compiled

    def asking(self, request: Request) -> Rules:
        """The same files under another request, such as one with other settings."""
        if request == self.request:
            return self
        return self._relatives.setdefault(_key(request), Rules(request, self.sources, self._snapshot_for(request)))

    def reuse(self, relative: Rules) -> None:
        """Has `asking` give these, which were loaded earlier from files that have not changed since."""
        self._relatives[_key(relative.request)] = relative

    @property
    def base(self) -> Rules:
        """Without the variants and the settings."""
        return self.asking(replace(self.request, variants={}, settings={}))

    def _snapshot_for(self, request: Request) -> Snapshot | None:
        return self._snapshot and replace(self._snapshot, request=request)


def _key(request: Request) -> str:
    return repr(replace(request, settings=dict(sorted(request.settings.items()))))
