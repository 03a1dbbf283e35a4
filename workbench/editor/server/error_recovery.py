"""Makes syntax trees of text that is still being typed. Whatever is kept stays at its line and column."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from lark import LarkError, Token
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...compiler.diagnostics import CompileError, Source, Span, error
from ...compiler.syntax import nodes
from ...compiler.syntax.builder import Builder
from ...compiler.syntax.parser import DECLARATION_START, parse_declarations, parse_file, read_tokens

_FILLER = '""'  # Prose may stand in nearly any block, so it keeps one from falling empty.
MADE_UP = "_"
_MOST_REPAIRS = 12
# What to make up for the rest of a declaration, most wanted first. Any other token is taken in its alphabetical turn.
_ENDINGS = {
    **dict.fromkeys(["_DEDENT", "RPAR", "RSQB", "_NL", "COLON", "_INDENT", "THEN", "ELSE", "EQUAL"], ""),
    **{"PROSE": _FILLER, "STRING": _FILLER, "NUMBER": "0", "NAME": MADE_UP, "MOVE": MADE_UP, "IN": "in"},
}
_LONGEST_ENDING = 200


def mended(source: Source) -> Source:
    """The source without the lines that keep it from parsing."""
    with suppress(CompileError):
        parse_file(source)
        return source
    return replace(source, text="".join(map(_mended_declaration, DECLARATION_START.split(source.text))))


def sound_declarations(source: Source) -> tuple[nodes.Node, ...]:
    return parse_file(mended(source))


@lru_cache(maxsize=1024)
def _mended_declaration(text: str) -> str:
    lines = text.split("\n")
    for _ in range(_MOST_REPAIRS):
        attempt = "\n".join(lines)
        try:
            parse_declarations(attempt, origin := Span(Source("", attempt, "")))
        except CompileError as failure:
            _strike(lines, (failure.diagnostics[0].span or origin).line)
        else:
            return attempt
    return "\n" * text.count("\n")


def _strike(lines: list[str], number: int) -> None:
    """Takes out the last line that is not blank, as far as this one, and all that is indented under it."""
    filled = [place for place, line in enumerate(lines) if line.strip()]
    struck = max((place for place in filled if place < number), default=0)
    margin = _margin(lines[struck])
    for place in (place for place in filled if place > struck):
        if _margin(lines[place]) <= margin:
            break
        lines[place] = ""
    lines[struck] = " " * margin + _FILLER if margin and lines[struck].strip() != _FILLER else ""


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


@dataclass(frozen=True)
class Reading:
    tree: Any
    terminals: set[str]  # what the grammar allows in the word's place


def readings(word: Span) -> Iterator[Reading]:
    """Ways to read the declaration that holds a word, as far as the word's line. The first takes fewest liberties."""
    lines = word.source.lines
    starts = (number for number in range(word.line, 0, -1) if DECLARATION_START.match(lines[number - 1]))
    origin = Span(word.source, next(starts, 1))
    above, rest = lines[origin.line - 1 : word.line - 1], "\n".join(lines[word.line - 1 :])
    repaired = _mended_declaration("\n".join([*above, ""])).split("\n")[:-1]
    if above and not repaired[0]:  # It may lack nothing but the block that the word starts.
        repaired = _mended_declaration("\n".join([*above, lines[word.line - 1]])).split("\n")[:-1]
    as_far_as_word = rest[: word.column - 1 + word.width]
    for start in dict.fromkeys("".join(f"{line}\n" for line in version) for version in (above, repaired)):
        for end in (rest, as_far_as_word, as_far_as_word + '}"'):
            with suppress(CompileError):
                yield _read(f"{start}{end}\n", origin, "file", len(start) + word.column - 1)


def unfinished_expression(text: str, origin: Span) -> nodes.Expr:
    expression: nodes.Expr = _read(text.replace("\n", " "), origin, "fragment", None).tree
    return expression


def _read(text: str, origin: Span, start: str, offset: int | None) -> Reading:
    """Takes tokens to the end of the line that has the offset, or to the first error, and makes up the rest."""
    parser, tokens = read_tokens(text, start)
    terminals: set[str] = set()
    last = Token("", "", 0, 1, 1, 1, 1, 0)
    with suppress(LarkError):
        for last in tokens:
            if last.start_pos == offset:
                terminals = parser.accepts()  # type: ignore[no-untyped-call]
            elif last.type == "_NL" and offset is not None and (last.start_pos or 0) > offset:
                break
    return Reading(Builder(origin, unfinished_expression).build(_finished(parser, last, origin)), terminals)


def _finished(parser: InteractiveParser, last: Token, origin: Span) -> Any:
    for _ in range(_LONGEST_ENDING):
        allowed = parser.accepts()  # type: ignore[no-untyped-call]
        if "$END" in allowed:
            return parser.feed_eof(last)  # type: ignore[no-untyped-call]
        terminal = next((terminal for terminal in _ENDINGS if terminal in allowed), min(allowed))
        # It stands on no line, so that no position leads to it.
        end = last.end_pos
        parser.feed_token(Token(terminal, _ENDINGS.get(terminal, terminal.lower()), end, -1, 1, -1, 1, end))
    raise error("this is nested too deeply to finish", origin)
