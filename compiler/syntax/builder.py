"""Turns lark's parse tree into syntax nodes, so that no later pass meets a `Tree` or a `Token`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from lark import Token, Tree

from .. import limits
from ..diagnostics import Span, error
from . import nodes

_SEQUENCES = {"block", "commas", "many", "some", "one", "empty", "nothing"}
_CLASSES = {
    re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower(): cls
    for name, cls in vars(nodes).items()
    if isinstance(cls, type) and issubclass(cls, nodes.Node)
}
_TEXT_PIECE = re.compile(r"\\(?P<escaped>.)|\{(?P<hole>[^{}]*)\}|(?P<stray>\{)|(?P<plain>[^\\{]+|\\)", re.DOTALL)
# The bar in a plural, `coin[|s]`, does not end its cell.
_CELL = re.compile(r"\| *((?:\[[^\[\]|]*(?<! )\|(?! )[^\[\]|]*\]|[^|])*)")
_LINE_BREAK = re.compile(r"(?<! ) *\n *")

ParseHole = Callable[[str, Span], nodes.Expr]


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
            case "STRING":
                return text_of(text[1:-1], _shifted(span, text, 1, len(text) - 2), self._parse_hole)
            case "PROSE":
                quoted, tags = text.rsplit("[", 1) if text.endswith("]") else (text, "")
                words = quoted.rstrip()[1:-1]
                body = text_of(words, _shifted(span, text, 1, len(words)), self._parse_hole)
                return nodes.Prose(span, body, tuple(re.findall(r"[^\s,\]]+", tags)))
            case "ROW":
                return nodes.Row(span, tuple(_cells(text, span)))
            case "MOVE":
                return nodes.Cell(span, text.rstrip())
        return text


def text_of(text: str, span: Span, parse_hole: ParseHole, *, typed_in_rules: bool = True) -> nodes.Text:
    """Splits text into words and `{holes}`. A spreadsheet's text keeps its line breaks and backslashes."""
    if len(text) > limits.TEXT_CHARACTERS:
        raise error(f"this text is over the limit of {limits.TEXT_CHARACTERS:,} characters", span, "split it up")
    parts: list[str | nodes.Expr] = [""]
    for piece in _TEXT_PIECE.finditer(text):
        if piece["hole"] is not None and not piece["hole"].strip():
            where = _shifted(span, text, piece.start(), len(piece[0]))
            raise error("there is nothing between these braces", where, "name what to show, as in `{me.coins}`")
        if piece["hole"] is not None:
            parts += [parse_hole(piece["hole"], _shifted(span, text, piece.start("hole"), len(piece["hole"]))), ""]
        elif piece["stray"]:
            where = _shifted(span, text, piece.start(), 1)
            raise error("this `{` is never closed", where, "add `}`, or write `\\{` for the character itself")
        elif piece["escaped"] and (typed_in_rules or piece["escaped"] in "{}"):
            parts[-1] = f"{parts[-1]}{piece['escaped'].replace('n', chr(10))}"
        else:
            parts[-1] = f"{parts[-1]}{_LINE_BREAK.sub(' ', piece[0]) if typed_in_rules else piece[0]}"
    return nodes.Text(span, tuple(part for part in parts if part != ""))


def _cells(row: str, span: Span) -> Iterator[nodes.Cell]:
    for cell in _CELL.finditer(row.rstrip().removesuffix("|")):
        text = cell[1].rstrip()
        yield nodes.Cell(_shifted(span, row, cell.start(1), len(text)), text)


def _shifted(span: Span, text: str, offset: int, width: int) -> Span:
    """The span of `width` characters at `offset` in `text`, which starts at `span`."""
    breaks = text.count("\n", 0, offset)
    column = offset - text.rfind("\n", 0, offset) if breaks else span.column + offset
    return Span(span.source, span.line + breaks, column, width)
