"""Lays rules out in one style. It changes only blank space, and proves that on every file by parsing the result."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator

from ...compiler.diagnostics import CompileError, Source, Span, error
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import walk
from ...compiler.syntax.parser import parse_declarations, parse_file
from .columns import is_ruler, with_aligned_comments
from .lines import lay_out


def formatted(source: Source) -> str:
    """Raises `CompileError` if the source does not parse."""
    declarations = parse_file(source)
    rows = {
        row.span.line: [cell.text for cell in row.cells] for row in walk(declarations) if isinstance(row, nodes.Row)
    }
    text = "".join(f"{line}\n" for line in with_aligned_comments(lay_out(source.text, rows)))
    if text != source.text:
        _verify(source, declarations, Source(source.name, text, source.shown_as))
    return text


def saved_like(original: bytes, text: str) -> bytes:
    """Line ends and a byte-order mark are the business of the designer's editor, so they stay."""
    is_from_windows = original.partition(b"\n")[0].endswith(b"\r") and b"\n" in original
    mark = codecs.BOM_UTF8 if original.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if is_from_windows else text).encode()


def _verify(source: Source, declarations: tuple[nodes.Node, ...], result: Source) -> None:
    try:
        means_the_same = [*_meaning(parse_declarations(result.text, Span(result)))] == [*_meaning(declarations)]
    except CompileError:
        means_the_same = False
    if not means_the_same or _ink(result.text) != _ink(source.text):
        hint = "this is a fault in Rulewright, not in the file"
        raise error(f"formatting would change what {source.shown_as} means, so it is left as it is", None, hint)


def _meaning(declarations: tuple[nodes.Node, ...]) -> Iterator[object]:
    for declaration in declarations:
        # A blank line parts a paragraph from the rule below it.
        line, lines = declaration.span.line, declaration.span.source.lines
        yield declaration is not declarations[0] and not lines[line - 2].strip()
        yield _shape(declaration)


def _shape(part: object) -> object:
    match part:
        case nodes.Row() if is_ruler([cell.text for cell in part.cells]):
            return "ruler"
        case nodes.Node():
            return (type(part), *(_shape(child) for name, child in vars(part).items() if name != "span"))
        case tuple():
            return tuple(map(_shape, part))
    return part


def _ink(text: str) -> str:
    """What no syntax tree would miss, such as comments. Tables gain bars, rulers stretch and tags gain commas."""
    return re.sub(r"[\s|,-]+", "", text)
