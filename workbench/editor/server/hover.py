"""Tells of a name in Markdown: how it is declared, its words, and what amends it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...compiler.check.builtins import BUILTINS
from ...compiler.syntax import nodes
from .index import Index
from .meanings import Meaning

_MOST_AMENDMENTS = 20


def described(meaning: Meaning, index: Index) -> str:
    return "\n\n".join(_paragraphs(meaning, index))


def words_of(meaning: Meaning, index: Index) -> list[str]:
    if meaning.sort == "function" and meaning.name in BUILTINS:
        return [BUILTINS[meaning.name].documentation]
    return [*dict.fromkeys(index.words.get(meaning.span, []))] if meaning.span else []


def _paragraphs(meaning: Meaning, index: Index) -> Iterator[str]:
    if meaning.signature:
        yield _code("\n".join([meaning.signature, *_cells(meaning, index)]), block=True)
    yield from map(_plain, words_of(meaning, index))
    amendments = [*dict.fromkeys(each for name in meaning.amended_as for each in index.amendments.get(name, []))]
    if amendments:
        lines = [f"- {_plain(each.by)}: {_code(each.logic)}" for each in amendments[:_MOST_AMENDMENTS]]
        lines += [f"- and {len(amendments) - len(lines)} more"] * (len(amendments) > len(lines))
        yield "**Amended by**"
        yield "\n".join(lines)


def _cells(meaning: Meaning, index: Index) -> Iterator[str]:
    rows = (row for rows in index.checker.things.rows.values() for row in rows) if meaning.sort == "row" else ()
    for row in (row for row in rows if row.thing.name == meaning.name and row.thing.kind is meaning.type):
        for column, cell in row.cells.items():
            if column != "text" and (text := cell.text if isinstance(cell, nodes.Cell) else cell.span.text):
                yield f"    {column}: {text}"


def _plain(text: str) -> str:
    """Rules come from strangers, so nothing in their words may become a link or a picture."""
    return re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", text)


def _code(text: str, *, block: bool = False) -> str:
    fence = "`" * max([3 if block else 1, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}rules\n{text}\n{fence}" if block else f"{fence}{text}{' ' * text.endswith('`')}{fence}"
