"""Parses rules files, and the small expressions inside text, table cells and settings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, UnexpectedInput
from lark.indenter import DedentError, Indenter
from platformdirs import user_cache_path

from .. import limits
from ..diagnostics import CompileError, Report, Source, Span, error
from . import mistakes, nodes
from .builder import Builder

_DECLARATION_START = re.compile(r"^(?=[^\s#)\]|])", re.MULTILINE)
_ONE_WORD = re.compile(r"[0-9]{1,18}|(?!(?:yes|no|none|nobody)$)[^\W\d]\w*")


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


class _UnevenIndent(Exception):
    def __init__(self, newline: Token) -> None:
        self.newline = newline


def make_parser(**options: Any) -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    starts = ["file", "fragment"]
    return Lark(grammar, parser="lalr", start=starts, postlex=_Layout(), propagate_positions=True, **options)


@cache
def _parser() -> Lark:
    # Lark checks the cached tables against the grammar and its own version, and runs without them if it must.
    folder = user_cache_path("rulewright")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return make_parser(cache=str(folder / "grammar"))


def parse_file(source: Source) -> tuple[nodes.Node, ...]:
    return _parse_file(source.name, source.text, source.shown_as)


@lru_cache(maxsize=64)  # Examples compile the same files under several settings.
def _parse_file(name: str, text: str, shown_as: str) -> tuple[nodes.Node, ...]:
    source = Source(name, text, shown_as)
    try:
        return parse_declarations(text, Span(source))
    except CompileError as first_failure:
        # LALR cannot recover, so find the other errors by parsing each declaration alone.
        report, line = Report(), 1
        for chunk in _DECLARATION_START.split(text):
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
    if _ONE_WORD.fullmatch(text):  # Most cells of a large table need no parser.
        return nodes.Number(origin, int(text)) if text.isdigit() else nodes.Name(origin, text)
    expression: nodes.Expr = _parse(text.replace("\n", " "), origin, "fragment")
    return expression


def _parse(text: str, origin: Span, start: str) -> Any:
    builder = Builder(origin, parse_expression)
    try:
        return builder.build(_parser().parse(text, start=start))
    except _UnevenIndent as failure:
        where = builder.span(failure.newline.end_line or 1, failure.newline.end_column or 1)
        hint = "start it directly under an earlier line of its block"
        raise error("this line's indentation matches no block above it", where, hint) from None
    except UnexpectedInput as failure:
        raise mistakes.explain(failure, text, builder, _parser()) from None
