"""Readers for the values that several keys of a look take: words, colours, icons and fonts."""

from __future__ import annotations

import re
from collections.abc import Collection

from ...compiler.components.hints import one_of, spelling
from ...compiler.diagnostics import error
from ...compiler.sources import FONT_SUFFIXES
from ...compiler.syntax import nodes
from ..pictures import ICON_PIXELS, Album
from .colours import NAMED
from .icons import ICONS


def read_text(value: nodes.Expr, _: Album) -> nodes.Text:
    if not isinstance(value, nodes.Text):
        raise error("expected words in quotation marks", value.span)
    return value


def read_words(value: nodes.Expr, album: Album) -> str:
    return read_text(value, album).plain


def read_colour(value: nodes.Expr, _: Album, others: Collection[str] = ()) -> str:
    """As `#rrggbb`, unless it is one of `others`."""
    if code := re.fullmatch(r"#([0-9a-f]{6}|[0-9a-f]{3})", spelling(value).casefold()):
        return "#" + "".join(digit * (6 // len(code[1])) for digit in code[1])
    name = one_of(value, "colour", [*others, *NAMED], ', or write one as "#1c2f5c"')
    return NAMED.get(name, name)


def read_icon(value: nodes.Expr, album: Album) -> str:
    if isinstance(value, nodes.Text) and "." in value.plain:
        return album.add(value.plain, value.span, ICON_PIXELS)
    return one_of(value, "icon", ICONS, ", or name a picture file")


def read_fonts(value: nodes.Expr, album: Album) -> tuple[str, ...]:
    """Each is a file's name in the album, or else the name of a font on the machine."""
    written = value.items if isinstance(value, nodes.ListLiteral) else (value,)
    names = [(read_words(each, album), each.span) for each in written]
    return tuple(album.add_font(name, at) if name.casefold().endswith(FONT_SUFFIXES) else name for name, at in names)


def named_values(value: nodes.Expr, example: str) -> list[nodes.NamedArgument]:
    if not isinstance(value, nodes.RecordLiteral):
        raise error(f"expected something like `{example}`", value.span)
    return [argument for argument in value.arguments if isinstance(argument, nodes.NamedArgument)]


def is_worked_out(value: nodes.Expr) -> bool:
    """Whether it is a column or words with a hole, and so may differ from card to card."""
    return not isinstance(value, nodes.Text) or not all(isinstance(part, str) for part in value.parts)
