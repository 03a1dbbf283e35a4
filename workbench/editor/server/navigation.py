"""From a word to what it means, and from a meaning to every word that has it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...compiler.diagnostics import Span
from .candidates import meanings_at
from .error_recovery import sound_declarations
from .index import Index
from .meanings import Meaning
from .places import Place, trail_in, trail_to


def meanings_of(word: Span, index: Index) -> list[Meaning]:
    return meanings_at(Place(index, trail_to(word)[0], word))


def uses_of(meaning: Meaning, index: Index) -> Iterator[Span]:
    """In the files in play, and in the game's other variants. The declaration is among them."""
    spelling = re.compile(rf"\b{re.escape(meaning.name).replace('_', '[_ ]')}\b")
    for source in (source for source in index.sources if spelling.search(source.text)):
        declarations = sound_declarations(source)
        for number, line in enumerate(source.lines, 1):
            for found in spelling.finditer(line):
                holder = [node for node in declarations if node.span.line <= number][-1:]
                word = Span(source, number, found.start() + 1, len(found[0]))
                others = meanings_at(Place(index, trail_in(tuple(holder), word), word))
                if any(_identity(other, index) == _identity(meaning, index) for other in others):
                    yield word


def _identity(meaning: Meaning, index: Index) -> object:
    """A rule is the same rule after a variant has replaced it. Of locals, only the place tells."""
    span = meaning.span
    place = span and (index.files.path(span.source.name), span.line, span.column)
    return meaning.name, meaning.amended_as[:1] or place, meaning.sort == "row" and meaning.type
