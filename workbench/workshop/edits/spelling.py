"""Values and words as the language writes them."""

from __future__ import annotations

import re

from ...compiler.syntax import nodes
from ...compiler.tables import identifier
from ...compiler.types import NUMBER, TEXT, Kind, ListOf, Pair, Type, bare
from ..values import Declined

INDENT = "    "
_BY_NAME = re.compile(r"\w+ *:")


def quoted(words: str) -> str:
    """A text of the language. Its holes stay holes, unlike those of `starters.quoted`."""
    escaped = re.sub(r'\\(?![{}])|"', lambda found: f"\\{found[0]}", words.strip())
    return '"' + escaped.replace("\n", "\\n") + '"'


def literal(words: str) -> str:
    """For words that go into a text, and have no holes."""
    return re.sub("(?=[{}])", r"\\", words)


def with_holes(text: nodes.Text) -> str:
    """Its words as a cell would hold them, so that `quoted` gives the same text again."""
    return "".join(literal(it) if isinstance(it, str) else f"{{{it.span.unwrapped}}}" for it in text.parts)


def as_cell(written: nodes.Cell | nodes.Expr) -> str:
    """What a table's cell would hold for it."""
    match written:
        case nodes.Cell():
            return written.text
        case nodes.Text():
            return with_holes(written)
        case nodes.ListLiteral(items=(_, *_)):
            return written.span.unwrapped[1:-1].strip()
    return written.span.unwrapped


def as_expression(cell: str, type_: Type) -> str:
    """What a cell of this type says, with the brackets and quotation marks that a cell does without."""
    cell, type_ = cell.strip(), bare(type_)
    if type_ == TEXT:
        return quoted(cell)
    if "\n" in cell or "#" in cell:
        raise Declined(f"“{cell[:40]}” does not belong in this column.")
    if type_ == NUMBER and not re.fullmatch(r"-?[0-9]+|.*[^\W\d].*", cell):
        raise Declined(f"This column takes a whole number, and “{cell[:40]}” is not one.")
    if _BY_NAME.match(cell):
        is_map = isinstance(type_, ListOf) and isinstance(type_.item, Pair)
        return f"[{cell}]" if is_map else f"({cell})"
    if isinstance(type_, ListOf) and not cell.startswith("["):
        items = cell.split(",") if isinstance(bare(type_.item), Kind) else [cell]
        return f"[{', '.join(_row_called(item.strip(), type_.item) for item in items)}]"
    return _row_called(cell, type_)


def _row_called(title: str, type_: Type) -> str:
    rows = kind.declared if isinstance(kind := bare(type_), Kind) else []
    name = identifier(title)
    fitting = [row.name for row in rows if row.name.casefold() == name.casefold()]
    return name if name in fitting else next(iter(fitting), title)
