"""Parses rules files, and the small expressions inside text, table cells and settings."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import Lock
from typing import Any

import lark
from lark import Lark, LarkError, Token, UnexpectedInput, UnexpectedToken
from lark.indenter import DedentError, Indenter
from lark.parsers.lalr_interactive_parser import InteractiveParser

from .. import limits
from ..cache import Cache
from ..diagnostics import Abandoned, CompileError, Report, Source, Span, error, past_limit
from . import mistakes, nodes
from .builder import Builder
from .parse_cache import cached_parse, parser_digest

DECLARATION_START = re.compile(r"^(?=[^\s#)\]|])", re.MULTILINE)
_LEXING = Lock()  # Lark's indenter keeps its count of brackets and margins in the one parser that all threads share.
_ONE_WORD = re.compile(r"[0-9]{1,18}|(?!(?:yes|no|none|nobody)$)[^\W\d]\w*")
_ONLY_AFTER_A_NAME = re.compile(r"\.| *[-+]?=(?!=)")
_OF = re.compile(r" +of\b")
# The builder measures nesting exactly. This spares parsing the whole of a file that is plainly past the limit.
_DEEPEST_STACK = 20 * limits.NESTING
_TABLES = Cache("parser", 8)


class _Layout(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["LPAR", "LSQB"]  # noqa: RUF012
    CLOSE_PAREN_types = ["RPAR", "RSQB"]  # noqa: RUF012
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4

    @property
    def always_accept(self) -> tuple[str, ...]:  # type: ignore[override]
        # Accepting NAME everywhere makes keywords match whole words only: `orbit` is not `or bit`.
        return (self.NL_type, "NAME")

    def handle_NL(self, token: Token) -> Iterator[Token]:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            raise _UnevenIndent(token) from None


class _UnevenIndent(LarkError):
    def __init__(self, newline: Token) -> None:
        self.newline = newline


def make_parser(**options: Any) -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    starts = ["file", "fragment"]
    return Lark(grammar, parser="lalr", start=starts, postlex=_Layout(), propagate_positions=True, **options)


@cache
def _parser() -> Lark:
    key = (lark.__version__, sys.version_info[:2], parser_digest())
    if (stored := _TABLES.read(key)) is not None:
        return Lark.load(BytesIO(stored))
    parser = make_parser()
    parser.save(tables := BytesIO())
    _TABLES.write(key, tables.getvalue())
    return parser


def parse_file(source: Source) -> tuple[nodes.Node, ...]:
    return _parse_file(source.name, source.text, source.shown_as)


@lru_cache(maxsize=64)  # Examples compile the same files under several settings.
def _parse_file(name: str, text: str, shown_as: str) -> tuple[nodes.Node, ...]:
    return cached_parse(Source(name, text, shown_as), _parse_whole)


def _parse_whole(source: Source) -> tuple[nodes.Node, ...]:
    text = source.text
    try:
        return parse_declarations(text, Span(source))
    except Abandoned:
        raise
    except CompileError as first_failure:
        # LALR cannot recover, so find the other errors by parsing each declaration alone.
        report, line = Report(), 1
        for chunk in DECLARATION_START.split(text):
            with report.recovering():
                parse_declarations(chunk, Span(source, line))
            line += chunk.count("\n")
            if len(report.errors) >= limits.ERRORS_SHOWN:
                break
        report.stop_on_errors()
        raise first_failure


def parse_declarations(text: str, origin: Span) -> tuple[nodes.Node, ...]:
    declarations: tuple[nodes.Node, ...] = _parse(text + "\n", origin, "file")
    return declarations


def parse_expression(text: str, origin: Span) -> nodes.Expr:
    if len(text) > limits.LINE_CHARACTERS:  # A cell or a setting comes from no rules file.
        raise error(f"this is over the limit of {limits.LINE_CHARACTERS:,} characters", origin)
    if _ONE_WORD.fullmatch(text):  # Most cells of a large table need no parser.
        return nodes.Number(origin, int(text)) if text.isdigit() else nodes.Name(origin, text)
    expression: nodes.Expr = _parse(text.replace("\n", " "), origin, "fragment")
    return expression


def read_tokens(text: str, start: str = "file") -> tuple[InteractiveParser, Iterator[Token]]:
    """A parser, and the tokens that it takes. Each is given just before it is taken, which may change its type."""
    parser = _parser().parse_interactive(text, start=start)
    return parser, _feed(parser, text)


def _feed(parser: InteractiveParser, text: str) -> Iterator[Token]:
    """Reads a keyword as a name wherever it cannot be a keyword: `card.owner = me`, `cost += 1`.

    Lark's lexer does most of this, but LALR merges states, so it takes some words for keywords too eagerly.
    """
    depth, previous = 0, ""
    for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
        is_keyword = token.type not in ("NAME", "MOVE") and token.isidentifier()
        depth += (token.type == "_INDENT") - (token.type == "_DEDENT")
        if is_keyword and _is_a_name(token, text, is_nested=depth > 1 or previous == "COLON"):
            token.type = "NAME"
        previous = token.type
        yield token
        try:
            parser.feed_token(token)
        except UnexpectedToken as failure:
            if not is_keyword or "NAME" not in failure.expected:
                raise
            token.type = "NAME"
            parser.feed_token(token)


def _is_a_name(keyword: Token, text: str, *, is_nested: bool) -> bool:
    """Goes by what follows it."""
    after = keyword.end_pos or 0
    if is_nested and keyword in ("expect", "refuse", "undo") and text.startswith(("(", "["), after):
        return True  # Inside an example's loop, `undo(Red)` calls the game's own rule.
    if keyword == "map":
        return not _OF.match(text, after)  # A kind may be called `map`.
    return bool(_ONLY_AFTER_A_NAME.match(text, after))


def _parse(text: str, origin: Span, start: str) -> Any:
    builder = Builder(origin, parse_expression)
    parser, tokens = read_tokens(text, start)
    token, stack = None, parser.parser_state.state_stack
    try:
        with _LEXING:
            for token in tokens:
                if len(stack) > _DEEPEST_STACK:
                    raise past_limit(f"this is nested more than {limits.NESTING} deep", builder.token_span(token))
        return builder.build(parser.feed_eof(token))  # type: ignore[no-untyped-call]
    except _UnevenIndent as failure:
        where = builder.span(failure.newline.end_line or 1, failure.newline.end_column or 1)
        hint = "start it directly under an earlier line of its block"
        raise error("this line's indentation matches no block above it", where, hint) from None
    except UnexpectedInput as failure:
        if isinstance(failure, UnexpectedToken):
            failure.interactive_parser = parser  # It works out what would have been accepted.
        raise mistakes.explain(failure, text, builder, _parser()) from None
