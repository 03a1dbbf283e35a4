"""Finds and changes the hints in the designer's own `look` blocks."""

from __future__ import annotations

from ...compiler.syntax import nodes
from ...compiler.types import Kind, Thing
from .rewriting import Rewriter, last_line
from .spelling import INDENT


def own_hints(rewriter: Rewriter, subject: Kind | Thing, key: str) -> list[nodes.Hint]:
    written = rewriter.model.components.hints.written.get(subject, [])
    return [hint for hint in written if hint.name.text == key and rewriter.owns(hint.span)]


def set_hint(rewriter: Rewriter, subject: Kind | Thing, key: str, value: str) -> None:
    if hints := own_hints(rewriter, subject, key):
        rewriter.replace(hints[-1].value.span, value)
    else:
        add_hint(rewriter, subject, key, value)


def add_hint(rewriter: Rewriter, subject: Kind | Thing, key: str, value: str) -> None:
    written = rewriter.model.components.hints.written.get(subject, [])
    if last := next((hint for hint in reversed(written) if rewriter.owns(hint.span)), None):
        line = f"{key} = {value}"
        margin = " " * (last.span.column - 1)
        rewriter.add_below(last.span.source, last_line(last), margin + line.replace("\n", f"\n{margin}"))
        return
    names = [name for kind in rewriter.model.kinds for name in (kind.name, *(row.name for row in kind.numbered))]
    name = (
        f"{subject.kind}.{subject.name}"
        if isinstance(subject, Thing) and names.count(subject.name) > 1
        else subject.name
    )
    rewriter.add(f"look {name}:\n{INDENT}{key} = " + value.replace("\n", f"\n{INDENT}"))


def remove_hint(rewriter: Rewriter, hint: nodes.Hint) -> None:
    """A block goes with its only hint."""
    block = rewriter.declaration_at(hint.span.source.name, hint.span.line)
    rewriter.remove(block if isinstance(block, nodes.Look) and len(block.hints) == 1 else hint)
