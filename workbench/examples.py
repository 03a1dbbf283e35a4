"""Runs a game's examples, each under the settings that it asks for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from .compiler.diagnostics import CompileError
from .compiler.model import Example
from .compiler.pipeline import compile_game
from .compiler.sources import Request, SourceFiles
from .engines import assemble, compiling, edition_of
from .runtime import program
from .runtime.edition import Edition
from .runtime.errors import RulesError
from .runtime.rehearsal import Rehearsal


@dataclass(frozen=True)
class Outcome:
    title: str
    variant: str | None  # the variant that it belongs to
    superseded_by: str | None
    failure: str | None  # None if it passed, or was superseded


class Stage:
    """A game's engines, each compiled when it is first needed: an example may ask for settings of its own."""

    def __init__(self, request: Request, sources: SourceFiles, compiled: Edition | None = None) -> None:
        """`request` must ask for examples. `compiled` is its engine, if that is at hand."""
        self._request, self._sources = request, sources
        self._editions = {frozenset(request.settings.items()): compiled} if compiled else {}

    def under(self, settings: Mapping[str, str]) -> Edition:
        """These settings beat the request's."""
        settings = {**self._request.settings, **settings}
        if (key := frozenset(settings.items())) not in self._editions:
            with compiling():
                self._editions[key] = edition_of(replace(self._request, settings=settings), self._sources)
        return self._editions[key]

    def plain(self) -> Edition:
        """Without the examples, as `load` gives it, so that a bundled or cached engine serves."""
        return edition_of(replace(self._request, examples=None), self._sources)

    def script(self, example: Example) -> tuple[Edition, program.Example]:
        """What a `Rehearsal` takes."""
        edition = self.under(example.settings)
        return edition, next(each for each in edition.program.examples if each.title == example.title)


def run_examples(request: Request, sources: SourceFiles) -> Iterator[Outcome]:
    """`request` must ask for examples."""
    with compiling():
        compiled = compile_game(request, sources)
    stage = Stage(request, sources, assemble(compiled.files, request, sources))
    for example in compiled.model.examples:
        failure = None if example.superseded_by else _failure(example, stage)
        yield Outcome(example.title, example.variant, example.superseded_by, failure)


def _failure(example: Example, stage: Stage) -> str | None:
    if example.problems:
        return str(CompileError(*example.problems))
    try:
        Rehearsal(*stage.script(example)).run()
    except RulesError as failure:
        return str(failure)
    return None
