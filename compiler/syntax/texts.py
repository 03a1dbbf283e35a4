"""Splits a text into words, `{holes}` and `{if test}passages{end}`."""

from __future__ import annotations

import re
from collections.abc import Callable

from .. import limits
from ..diagnostics import Span, error
from . import nodes

_PIECE = re.compile(r"\\(?P<escaped>.)|\{(?P<hole>[^{}]*)\}|(?P<stray>\{)|(?P<plain>[^\\{]+|\\)", re.DOTALL)
_LINE_BREAK = re.compile(r"(?<! ) *\n *")
# With a `then`, an `if` is an ordinary hole. `end` is an ordinary name, except inside a passage.
_IF = re.compile(r"\s*if\s+(?!.*\bthen\b)(?P<test>.+)", re.DOTALL)
_ELSE_OR_END = re.compile(r"\s*(?:else\s+if\s+(?P<test>.+)|(?P<else>else)\s*|end\s*)", re.DOTALL)
# A whole number that stands alone among words: not the 2 of `C2`, `1/2` or `2.5`.
NUMERAL = re.compile(r"(?<![\w.,/:])[0-9]{1,9}(?![\w/]|[.,:][0-9])")

ParseHole = Callable[[str, Span], nodes.Expr]


def text_of(text: str, span: Span, parse_hole: ParseHole, *, typed_in_rules: bool = True) -> nodes.Text:
    """A spreadsheet's text keeps its line breaks and backslashes."""
    if len(text) > limits.TEXT_CHARACTERS:
        raise error(f"this text is over the limit of {limits.TEXT_CHARACTERS:,} characters", span, "split it up")
    return _Reader(text, span, parse_hole, typed_in_rules).words(depth=0)[0]


class _Reader:
    def __init__(self, text: str, span: Span, parse_hole: ParseHole, typed_in_rules: bool) -> None:
        self._text, self._span = text, span
        self._parse_hole = parse_hole
        self._typed_in_rules = typed_in_rules
        self._pieces = _PIECE.finditer(text)
        self._end = 0  # of the last piece that was read

    def words(self, depth: int) -> tuple[nodes.Text, re.Match[str] | None]:
        """Reads to the end of the text or, inside a passage, to an `{else}` or `{end}`, which it also gives."""
        parts: list[str | nodes.Expr] = [""]
        start, closing = self._end, None
        for piece in self._pieces:
            self._end = piece.end()
            if piece["plain"] and self._typed_in_rules:
                parts[-1] = f"{parts[-1]}{self._joined(piece, start if depth else None)}"
            elif piece["hole"] is None:
                parts[-1] = f"{parts[-1]}{self._character(piece)}"
            elif depth and (closing := _ELSE_OR_END.fullmatch(self._text, *piece.span("hole"))):
                break
            else:
                parts += [self._hole(piece, depth), ""]
        return nodes.Text(self._span, tuple(part for part in parts if part != "")), closing

    def _joined(self, piece: re.Match[str], passage_start: int | None) -> str:
        """A line break is a space, except at either edge of a passage."""
        lines = _LINE_BREAK.split(piece[0])
        if len(lines) > 1 and passage_start is not None:
            following = _PIECE.match(self._text, piece.end())
            if not lines[-1] and following and _ELSE_OR_END.fullmatch(following["hole"] or ""):
                lines.pop()
            if not lines[0] and piece.start() == passage_start:
                lines.pop(0)
        return " ".join(lines)

    def _character(self, piece: re.Match[str]) -> str:
        if piece["stray"]:
            hint = "add `}`, or write `\\{` for the character itself"
            raise error("this `{` is never closed", self._between(*piece.span()), hint)
        if piece["escaped"] and (self._typed_in_rules or piece["escaped"] in "{}"):
            return piece["escaped"].replace("n", "\n")
        return piece[0]

    def _hole(self, piece: re.Match[str], depth: int) -> nodes.Expr:
        if not piece["hole"].strip():
            hint = "name what to show, as in `{me.coins}`"
            raise error("there is nothing between these braces", self._between(*piece.span()), hint)
        if opening := _IF.fullmatch(self._text, *piece.span("hole")):
            return self._passage(opening, depth + 1)
        return self._parse_hole(piece["hole"], self._between(*piece.span("hole")))

    def _passage(self, opening: re.Match[str], depth: int) -> nodes.Passage:
        where = self._between(*opening.span())
        if depth > limits.NESTING:
            raise error(f"this is nested more than {limits.NESTING} deep", where, "give its parts names")
        test = self._parse_hole(opening["test"], self._between(*opening.span("test")))
        then, closing = self.words(depth)
        otherwise = nodes.Text(self._span, ())
        if closing and closing["test"]:
            otherwise = nodes.Text(self._span, (self._passage(closing, depth + 1),))
        elif closing and closing["else"]:
            otherwise, closing = self.words(depth)
            if closing and (closing["test"] or closing["else"]):
                raise error("this `if` already has an `{else}`", self._between(*closing.span()), "write `{end}` here")
        if not closing:
            raise error("this `if` never ends", where, "write `{end}` after the words that depend on it")
        return nodes.Passage(self._between(opening.start(), self._end - 1), test, then, otherwise)

    def _between(self, start: int, end: int) -> Span:
        return shifted(self._span, self._text, start, end - start)


def numerals_in(text: nodes.Text) -> list[Span]:
    """The numbers that are typed among its words, and not in a hole or a passage."""
    typed, depth, found = text.span.whole_text, 0, []
    for piece in _PIECE.finditer(typed):
        if piece["plain"] and not depth:
            places = (each.span() for each in NUMERAL.finditer(piece[0]))
            found += [shifted(text.span, typed, piece.start() + start, end - start) for start, end in places]
        elif hole := piece["hole"]:
            depth += bool(_IF.fullmatch(hole)) - (depth > 0 and hole.strip() == "end")
    return found


def shifted(span: Span, text: str, offset: int, width: int) -> Span:
    """The span of `width` characters at `offset` in `text`, which starts at `span`."""
    breaks = text.count("\n", 0, offset)
    column = offset - text.rfind("\n", 0, offset) if breaks else span.column + offset
    return Span(span.source, span.line + breaks, column, width)
