"""Tells of a name in Markdown: how it is declared, its words, and what amends it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .analysis import Analysis
from .definitions import Definition

_MOST_AMENDMENTS = 20


def described(definition: Definition, analysis: Analysis) -> str:
    return "\n\n".join(_paragraphs(definition, analysis))


def _paragraphs(definition: Definition, analysis: Analysis) -> Iterator[str]:
    if definition.signature:
        yield _code(definition.signature, block=True)
    words = analysis.definitions.words(definition)
    yield from words if definition.documentation else map(_plain, words)
    amendments = [*dict.fromkeys(each for path in definition.paths for each in analysis.amendments.get(path, []))]
    if amendments:
        lines = [f"- {_plain(each.by)}: {_code(each.logic)}" for each in amendments[:_MOST_AMENDMENTS]]
        lines += [f"- and {len(amendments) - len(lines)} more"] * (len(amendments) > len(lines))
        yield "**Amended by**"
        yield "\n".join(lines)


def _plain(text: str) -> str:
    """Rules come from strangers, so nothing in their words may become a link or a picture."""
    return re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", text)


def _code(text: str, *, block: bool = False) -> str:
    fence = "`" * max([3 if block else 1, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}rules\n{text}\n{fence}" if block else f"{fence}{text}{' ' * text.endswith('`')}{fence}"
