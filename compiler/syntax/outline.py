"""Looks at syntax without checking it: what a declaration is called, what it mentions, how it was typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from textwrap import dedent
from typing import Any, TypeVar

from ..diagnostics import Source, Span
from . import nodes

_Node = TypeVar("_Node", bound=nodes.Node)
_BLOCKS = ("body", "then", "otherwise")


def name_of(node: nodes.Node) -> str | None:
    """The name by which a variant refers to a declaration or to a part of one."""
    match node:
        case nodes.Game():
            return "game"
        case nodes.Players():
            return "Player"
        case nodes.State():
            return node.field.name.text
        case nodes.Cost():
            return callee_of(node.call)
        case nodes.Let() | nodes.Extend():
            return None
    name = getattr(node, "name", None)
    return name.text if isinstance(name, nodes.Name) else None


def variant_at(span: Span) -> str | None:
    """The variant whose files hold this place."""
    found = re.match(r"<variant (.*?)>/", span.source.name)
    return found[1] if found else None


def callee_of(call: nodes.Expr) -> str | None:
    """`pay`, whether it is called as `pay(me, 2)` or as `me.pay(2)`."""
    callee = call.callee if isinstance(call, nodes.Call) else call
    callee = callee.name if isinstance(callee, nodes.Member) else callee
    return callee.text if isinstance(callee, nodes.Name) else None


def walk(root: object, skipping: tuple[type[nodes.Node], ...] = ()) -> Iterator[nodes.Node]:
    """Every node in a node or a collection of them, parents first. What is skipped is not looked into."""
    pending = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, nodes.Node):
            if isinstance(item, skipping):
                continue
            yield item
            pending += reversed(vars(item).values())
        elif isinstance(item, (tuple, list)):
            pending += reversed(item)
        elif isinstance(item, dict):
            pending += reversed(item.values())


def names_in(root: object) -> set[str]:
    return {node.text for node in walk(root) if isinstance(node, nodes.Name)}


def logic_of(root: object) -> object:
    """Equal for two pieces of syntax that differ only in their place, layout and prose."""
    match root:
        case nodes.Require():
            return ("Require", root.name.text, logic_of(root.condition))
        case nodes.Node():
            return (type(root).__name__, *(logic_of(part) for name, part in vars(root).items() if name != "span"))
        case dict():
            return logic_of(tuple(root.items()))
        case tuple():
            return tuple(logic_of(part) for part in root if not isinstance(part, nodes.Prose))
    return root


def lines_of(node: nodes.Node) -> Iterator[nodes.Node]:
    """The lines of a declaration's own blocks, at any depth. What a card grants or amends keeps its lines."""
    for block in blocks_of(node).values():
        for line in block:
            yield line
            if not isinstance(line, nodes.Routine | nodes.Amendment):
                yield from lines_of(line)


def prose_of(node: nodes.Node) -> list[nodes.Prose]:
    return [line for line in (node, *lines_of(node)) if isinstance(line, nodes.Prose)]


def with_lines(node: _Node, change: Callable[[nodes.Node], nodes.Node | None]) -> _Node:
    """The node with its lines changed or dropped, at any depth. It is the same node if none of them is."""
    old = blocks_of(node)
    new: dict[str, Any] = {
        name: tuple(with_lines(line, change) for line in map(change, block) if line) for name, block in old.items()
    }
    return node if new == old else replace(node, **new)


def without_lines(node: _Node, unwanted: Callable[[nodes.Node], bool]) -> _Node:
    return with_lines(node, lambda line: None if unwanted(line) else line)


def blocks_of(node: nodes.Node) -> dict[str, nodes.Body]:
    return {name: block for name in _BLOCKS if isinstance(block := getattr(node, name, None), tuple)}


def as_edited(node: nodes.Node, unedited: nodes.Node | None) -> str:
    """`as_typed`, except that lines which variants took out or replaced say so. The file still has the old ones."""
    present = {line.span for line in walk(node)}
    written = next((old for old in walk(unedited) if old.span == node.span and type(old) is type(node)), None)
    lines = [line for line in walk(written) if isinstance(line, nodes.Perform | nodes.Cost | nodes.Require)]
    file = node.span.source.lines
    edited = [*file]
    for old in reversed([line for line in lines if line.span not in present]):
        first, *others = as_typed(old).split("\n")
        heirs = [new for new in lines_of(node) if isinstance(new, nodes.Require) and name_of(new) == name_of(old)]
        words = " ".join(as_typed(heirs[0]).split()) if heirs else f"(removed: {first})"
        row = old.span.line - 1
        edited[row : row + 1 + len(others)] = [file[row][: old.span.column - 1] + words]
    if edited == file:
        return as_typed(node)
    text = "\n".join(edited)
    width = node.span.width + len(text) - len(node.span.source.text)
    return as_typed(replace(node, span=replace(node.span, source=Source("", text, ""), width=width)))


def as_typed(node: nodes.Node) -> str:
    """The node's lines as they stand in its file, without their common indentation."""
    span = node.span
    rest = "\n".join(span.source.lines[span.line - 1 :])
    first, *others = rest[span.column - 1 :][: span.width].split("\n")
    margin = len(span.whole_line) - len(span.whole_line.lstrip())
    # A block's span runs on over the blank lines and comments below it.
    while others and others[-1].lstrip()[:1] in ("", "#"):
        others.pop()
    return dedent("\n".join([" " * margin + first, *others])).strip()
