"""Turns lark's parse tree into syntax nodes, so that no later pass meets a `Tree` or a `Token`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from lark import Token, Tree

from .. import limits
from ..diagnostics import Span, error
from . import nodes
from .texts import ParseHole, shifted, text_of

_SEQUENCES = {"block", "commas", "many", "some", "one", "empty", "nothing"}
_CLASSES = {
    re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower(): cls
    for name, cls in vars(nodes).items()
    if isinstance(cls, type) and issubclass(cls, nodes.Node)
}
# The bar in a plural, `coin[|s]`, does not end its cell.
_CELL = re.compile(r"\| *((?:\[[^\[\]|]*(?<! )\|(?! )[^\[\]|]*\]|[^|])*)")


class Builder:
    """Builds the nodes of one piece of text, which starts at `origin`."""

    def __init__(self, origin: Span, parse_hole: ParseHole) -> None:
        self._origin = origin
        self._parse_hole = parse_hole

    def span(self, line: int, column: int, width: int = 1) -> Span:
        origin = self._origin
        return Span(origin.source, origin.line + line - 1, column + (origin.column - 1) * (line == 1), width)

    def token_span(self, token: Token) -> Span:
        return self.span(token.line or 1, token.column or 1, len(token))

    def build(self, tree: Tree[Token] | Token | None, depth: int = 0) -> Any:
        if not isinstance(tree, Tree):
            return None if tree is None else self._token(tree)
        rule, meta = str(tree.data), tree.meta
        span = self._origin if meta.empty else self.span(meta.line, meta.column, meta.end_pos - meta.start_pos)
        if depth > limits.NESTING:
            raise error(f"this is nested more than {limits.NESTING} deep", span, "give its parts names")
        parts = [self.build(child, depth + 1) for child in tree.children]
        if rule in _SEQUENCES:
            return tuple(parts)
        match rule:
            case "file" | "fragment" | "prose" | "row":
                return parts[0]
            case "formula":
                return (nodes.ReturnStatement(parts[0].span, parts[0]),)
            case "cell_path":
                return nodes.Path(span, parts[1], parts[2], table=parts[0])
            case "absent":
                return None
        return _CLASSES[rule](span, *parts) if rule in _CLASSES else " ".join(parts)

    def _token(self, token: Token) -> nodes.Node | str:
        span, text = self.token_span(token), str(token)
        match token.type:
            case "NAME":
                return nodes.Name(span, text)
            case "NUMBER":
                if len(text) > 19 or int(text) > limits.LARGEST_NUMBER:
                    raise error("this number is too large", span, f"the limit is {limits.LARGEST_NUMBER:,}")
                return nodes.Number(span, int(text))
            case "DECIMAL":
                return nodes.Decimal(span, float(text))
            case "STRING":
                return text_of(text[1:-1], shifted(span, text, 1, len(text) - 2), self._parse_hole)
            case "PROSE":
                quoted, tags = text.rsplit("[", 1) if text.endswith("]") else (text, "")
                words = quoted.rstrip()[1:-1]
                body = text_of(words, shifted(span, text, 1, len(words)), self._parse_hole)
                return nodes.Prose(span, body, tags_in(tags))
            case "ROW":
                return nodes.Row(span, tuple(_cells(text, span)))
            case "MOVE":
                return nodes.Cell(span, text.rstrip())
        return text


def _cells(row: str, span: Span) -> Iterator[nodes.Cell]:
    for cell in _CELL.finditer(row.rstrip().removesuffix("|")):
        text = cell[1].rstrip()
        yield nodes.Cell(shifted(span, row, cell.start(1), len(text)), text)


def cells_in(row: str) -> list[str]:
    return [cell.rstrip() for cell in _CELL.findall(row.rstrip().removesuffix("|"))]


def tags_in(written: str) -> tuple[str, ...]:
    """Commas or spaces part tags, except that the value of one such as `figure: old map.png` runs to the next comma."""
    # `figure: 3` refers to a source, and names no file.
    found = re.findall(
        r"(figure|form|rows|under|shade|arrow|show) *:(?<!figure:(?= *[0-9][0-9.]* *[,\]])) *([^,\]]*)|([^\s,\]]+)",
        written,
    )
    return tuple(f"{key}: {' '.join(value.split())}" if key else word for key, value, word in found)
