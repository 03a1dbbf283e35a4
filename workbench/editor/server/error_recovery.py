"""Makes syntax trees of text that is still being typed. Whatever is kept stays at its line and column."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from lark import LarkError, Token, Tree
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...compiler.diagnostics import CompileError, Source, Span
from ...compiler.syntax import nodes
from ...compiler.syntax.builder import Builder
from ...compiler.syntax.outline import walk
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
    try:
        parse_file(source)
    except CompileError:
        return replace(source, text="".join(map(_mended_declaration, DECLARATION_START.split(source.text))))
    return source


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
    rest: Source  # without the word's declaration; it stays the same during typing, so it is parsed once
    declaration: nodes.Node | None  # the one that holds the word, unless no name can stand there
    terminals: set[str]  # what the grammar allows in the word's place

    def file(self) -> tuple[nodes.Node, ...]:
        found = [*sound_declarations(self.rest), *filter(None, [self.declaration])]
        return tuple(sorted(found, key=lambda node: node.span.line))


def with_word_finished(word: Span, name: str) -> Reading:
    """The file with `name` in the place of a word, and with whatever its declaration still lacks made up."""
    lines = [*word.source.lines]
    starts = [number for number, line in enumerate(lines) if DECLARATION_START.match(line)]
    lines[word.line - 1] = word.whole_line[: word.column - 1] + name + word.whole_line[word.column - 1 + word.width :]
    lines[word.line - 1] = _whole_row(lines[word.line - 1], lines[word.line - 2], name)
    is_first_line = DECLARATION_START.match(lines[word.line - 1])
    first = word.line - 1 if is_first_line else max((start for start in starts if start < word.line - 1), default=0)
    after = min((start for start in starts if start >= word.line), default=len(lines))
    origin = Span(replace(word.source, text="\n".join(lines)), first + 1)
    rest = replace(word.source, text="\n".join([*lines[:first], *[""] * (after - first), *lines[after:]]))
    terminals: set[str] = set()
    above, below = lines[first : word.line - 1], "\n".join(lines[word.line - 1 : after])
    for start, end in _versions(above, below, word.column - 1 + len(name)):
        tree, allowed = _read(f"{start}{end}\n", "file", len(start) + word.column - 1)
        terminals = terminals or allowed
        for declaration in _built(tree, origin):
            if any(name in each.text for each in walk(declaration) if isinstance(each, nodes.Name | nodes.Cell)):
                return Reading(rest, declaration, allowed)
    return Reading(rest, None, terminals)


def _whole_row(line: str, above: str, name: str) -> str:
    """A row of a table needs as many cells as the one above, and a hole in a cell its closing brace."""
    if not line.lstrip().startswith("|"):
        return line
    line = re.sub(rf"\{{[^{{}}|]*{name}(?![^{{|]*\}})", r"\g<0>}", line)
    return line + " |" * (above.count("|") - line.count("|"))


def _versions(above: list[str], rest: str, word_end: int) -> Iterator[tuple[str, str]]:
    """The declaration's text before the word's line, and from there on. The first takes fewest liberties."""
    repaired = _mended_declaration("\n".join([*above, ""])).split("\n")[:-1]
    if above and not repaired[0]:  # It may lack nothing but the block that the word starts.
        repaired = _mended_declaration("\n".join([*above, rest.partition("\n")[0]])).split("\n")[:-1]
    for start in dict.fromkeys("".join(f"{line}\n" for line in version) for version in (above, repaired)):
        yield from ((start, end) for end in (rest, rest[:word_end], rest[:word_end] + '}"'))


def _built(tree: Tree[Token] | None, origin: Span) -> tuple[nodes.Node, ...]:
    try:
        return Builder(origin, _unfinished_expression).build(tree) or ()
    except CompileError:  # A text with a stray brace, say. The next version leaves more out.
        return ()


def _unfinished_expression(text: str, origin: Span) -> nodes.Expr:
    tree, _ = _read(text.replace("\n", " "), "fragment", None)
    expression: nodes.Expr = Builder(origin, _unfinished_expression).build(tree) or nodes.Name(origin, MADE_UP)
    return expression


def _read(text: str, start: str, offset: int | None) -> tuple[Tree[Token] | None, set[str]]:
    """Takes tokens as far as the first error and makes up the rest. Also gives those that could stand at the offset."""
    parser, tokens = read_tokens(text, start)
    terminals: set[str] = set()
    last = Token("", "", 0, 1, 1, 1, 1, 0)
    with suppress(LarkError):  # That is where the text is unfinished.
        for last in tokens:
            if last.start_pos == offset:
                terminals = parser.accepts()  # type: ignore[no-untyped-call]
    return _finished(parser, last), terminals


def _finished(parser: InteractiveParser, last: Token) -> Tree[Token] | None:
    for _ in range(_LONGEST_ENDING):
        allowed = parser.accepts()  # type: ignore[no-untyped-call]
        if "$END" in allowed:
            tree: Tree[Token] = parser.feed_eof(last)  # type: ignore[no-untyped-call]
            return tree
        terminal = next((terminal for terminal in _ENDINGS if terminal in allowed), min(allowed))
        # It stands on no line, so that no position leads to it.
        end = last.end_pos
        parser.feed_token(Token(terminal, _ENDINGS.get(terminal, terminal.lower()), end, -1, 1, -1, 1, end))
    return None
