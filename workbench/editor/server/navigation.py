"""Finds every use of a name in a game and its variants, and renames them all."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ...compiler.diagnostics import Span
from ...compiler.sources import LIBRARY
from ...project.catalogue import variants_in
from ..keywords import LITERALS
from .analysis import Analysis, Place
from .definitions import Definition
from .projects import Project, included, source_at


class RenameRefused(Exception):
    """Its text tells the designer why."""


def analyses_mentioning(
    words: Iterable[str], own: Analysis, analyse: Callable[[Project], Analysis], elsewhere: Iterable[Project] = ()
) -> list[Analysis]:
    """The game, and each of its variants that has one of the words: in its own folder of them, or `elsewhere`."""
    game = own.project.game
    spelling = re.compile("|".join(re.escape(word).replace("_", "[_ ]") for word in words), re.IGNORECASE)
    variants = [
        Project(game, entry)
        for entry in [
            *variants_in(game.parent).values(),
            *(each.entry for each in elsewhere if each.variant and each.game == game),
        ]
        if any(spelling.search(source_at(file, own.buffers).text) for file in included([entry], own.buffers))
    ]
    projects = [Project(game) if own.project.variant else own.project, own.project, *variants]
    return [analyse(project) for project in dict.fromkeys(projects)]


def uses_of(definition: Definition, own: Analysis, analyses: list[Analysis]) -> dict[Place, tuple[Span, Analysis]]:
    """The declaration is among them. A rule is the same rule after a variant has replaced it."""
    found = [
        (analysis.place(each.span), analysis.identity(each.definition), each.span, analysis)
        for analysis in analyses
        for each in sorted(
            analysis.occurrences(lambda name: name.text == definition.name),
            key=lambda each: (
                [*analysis.syntax, None].index(_file_of(each.span, analysis)),
                each.span.line,
                each.span.column,
            ),
        )
    ]
    # One word may mean the game's rule in one analysis and its replacement in another, which ties the two together.
    meant, count = {own.identity(definition)}, 0
    while count < (count := len(meant)):
        places = {place for place, identity, *_ in found if identity in meant}
        meant |= {identity for place, identity, *_ in found if place in places}
    return {place: (span, analysis) for place, identity, span, analysis in found if identity in meant}


def _file_of(span: Span, analysis: Analysis) -> Path | None:
    return path if (path := analysis.place(span)[0]) in analysis.syntax else None


def renamed(definition: Definition, new: str, own: Analysis, analyses: list[Analysis]) -> list[tuple[Span, Analysis]]:
    """The words to replace. It checks the result, and refuses unless every name would mean what it means now."""
    old, span = definition.name, definition.span
    if not re.fullmatch(r"[^\W\d]\w*", new) or new in LITERALS:
        raise RenameRefused(f"`{new}` cannot be a name. Use letters, digits and `_`, and start with a letter.")
    if span is None or definition.sort == "file" or span.source.name.startswith(LIBRARY):
        raise RenameRefused(f"`{old}` is not declared by these rules.")
    if any(analysis.has_syntax_errors or analysis.context.report.errors for analysis in analyses):
        raise RenameRefused("Mend the errors in the game and its variants first, as they may hide a use of this name.")
    uses = uses_of(definition, own, analyses)
    texts: dict[Path, list[str]] = {}
    for (path, line, column), (use, analysis) in sorted(uses.items(), key=lambda use: -use[0][2]):
        if path not in analysis.syntax or use.source.name.startswith(LIBRARY):
            raise RenameRefused(f"`{old}` is also written at {use}, which cannot be changed from here.")
        lines = texts.setdefault(path, [*source_at(path, own.buffers).lines])
        lines[line - 1] = lines[line - 1][: column - 1] + new + lines[line - 1][column - 1 + use.width :]
    buffers = own.buffers | {path: "\n".join(lines).encode() for path, lines in texts.items()}
    for before in analyses:
        after = Analysis.of(before.project, buffers)
        if after.has_syntax_errors or after.context.report.errors or [*_shape(after)] != [*_shape(before)]:
            raise RenameRefused(f"Calling `{old}` `{new}` would change what the rules mean.")
    return [*uses.values()]


def _shape(analysis: Analysis) -> Iterator[int]:
    """For each name in the order of checking, the number of its definition. No renaming may change this."""
    numbers: dict[object, int] = {}
    yield len(analysis.declared)
    for _, meaning in analysis.context.index.uses:
        yield numbers.setdefault(meaning, len(numbers))
