"""Finds the cards and rules that have words and no logic yet."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields

from ..compiler.manual import Article
from ..compiler.syntax import nodes

_TESTS = {"==", "!=", "in", "not in", "is", "is not"}


def unenforced(manual: Sequence[Article]) -> list[Article]:
    """Each is a `card`, a `rule`, or a row with text. Its `words` are what the players must apply themselves."""
    bundles = [article for article in manual if isinstance(article.node, nodes.Card | nodes.Rule)]
    rows = [part for article in manual for part in article.parts if isinstance(part.node, nodes.Entry)]
    logic = [
        node for article in manual if not isinstance(article.node, nodes.Example) for node in _logic_in(article.node)
    ]
    enforced = {bundle.name for bundle in bundles if bundle.parts} | {*_singled_out(logic)}
    columns_read = {node.text for node in logic if isinstance(node, nodes.Name)}
    enforced |= {row.name for row in rows if _quoted_columns(row) & columns_read}
    vouched = [article for article in manual if any("enforced" in words.tags for words in article.paragraphs)]
    enforced |= {part.name for table in vouched for part in table.parts}
    found = {article.name: article for article in [*rows, *bundles] if article.words and article.name not in enforced}
    return [*found.values()]


def _logic_in(node: object) -> Iterator[nodes.Node]:
    if isinstance(node, tuple):
        for part in node:
            yield from _logic_in(part)
    elif isinstance(node, nodes.Node) and not isinstance(
        node, nodes.Prose | nodes.Text | nodes.Entry | nodes.Field | nodes.Look | nodes.Force
    ):
        yield node
        yield from _logic_in(tuple(getattr(node, field.name) for field in fields(node)))


def _singled_out(logic: Sequence[nodes.Node]) -> Iterator[str]:
    """The names that some rule tests for or asks about. To put a card in a deck is not to enforce it."""
    for node in logic:
        is_test = isinstance(node, nodes.Binary) and node.operator in _TESTS
        if is_test or isinstance(node, nodes.Member | nodes.Index):
            yield from (name.text for name in _logic_in(node) if isinstance(name, nodes.Name))


def _quoted_columns(row: Article) -> set[str]:
    """Words such as `Gain {bonus} energy` are enforced by whatever reads the column `bonus`."""
    cells = row.node.cells.values() if isinstance(row.node, nodes.Entry) else ()
    holes = [hole for cell in cells for hole in re.findall(r"\{([^{}]*)\}", getattr(cell, "text", ""))]
    return {word for hole in holes for word in re.findall(r"\w+", hole)} & {*getattr(row.node, "cells", ())}
