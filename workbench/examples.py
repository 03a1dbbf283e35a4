"""Runs a game's examples, each under the settings that it asks for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .compiler.diagnostics import CompileError
from .compiler.model import Example
from .compiler.pipeline import compile_game
from .compiler.sources import Request, Shelf
from .engines import assemble, compiling
from .runtime.edition import Edition
from .runtime.errors import RulesError
from .runtime.rehearsal import Rehearsal


@dataclass(frozen=True)
class Outcome:
    title: str
    variant: str | None  # the variant that it belongs to
    superseded_by: str | None
    failure: str | None  # None if it passed, or was superseded


def run_examples(request: Request, shelf: Shelf) -> Iterator[Outcome]:
    """`request` must ask for examples. An example's own settings beat the request's."""
    with compiling():
        compiled = compile_game(request, shelf)
    editions = {frozenset(request.settings.items()): assemble(compiled.files, request, shelf)}
    for example in compiled.model.examples:
        failure = None
        if example.problems and not example.superseded_by:
            failure = str(CompileError(*example.problems))
        elif not example.superseded_by:
            try:
                rehearsal(example, request, shelf, editions).run()
            except RulesError as error:
                failure = str(error)
        yield Outcome(example.title, example.variant, example.superseded_by, failure)


def rehearsal(
    example: Example, request: Request, shelf: Shelf, editions: dict[frozenset[tuple[str, str]], Edition]
) -> Rehearsal:
    """`editions` remembers what has been compiled, by its settings."""
    staged = replace(request, settings={**request.settings, **example.settings})
    key = frozenset(staged.settings.items())
    if key not in editions:
        with compiling():
            editions[key] = assemble(compile_game(staged, shelf).files, staged, shelf)
    edition = editions[key]
    return Rehearsal(edition, next(each for each in edition.program.examples if each.title == example.title))
