"""The keys of a `look` block that say how something is drawn: where each may stand, and what it takes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...compiler.components.hints import KEYS as COMPONENT_KEYS
from ...compiler.components.hints import one_of, spelling
from ...compiler.diagnostics import Span, did_you_mean, error, listing
from ...compiler.syntax import nodes
from ..pictures import Album
from .colours import NAMED
from .icons import ICONS, SHAPES
from .titles import read_language, read_titles

Size = tuple[float, float]
Tracks = tuple[tuple[str, tuple[nodes.Text, ...]], ...]  # a label, then a note and the words of each space

# In millimetres.
CARD_SIZES: dict[str, Size] = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "euro": (59, 92),
    "mini": (41, 63),
    "mini_euro": (44, 68),
    "tarot": (70, 120),
    "square": (70, 70),
}
_SHORTEST_SIDE, _LONGEST_SIDE = 35, 190


@dataclass(frozen=True)
class Style:
    """What the hints say about one subject. Pictures go by their names in the album."""

    title: str | None = None
    colour: str | None = None
    background: str | None = None
    icon: str | None = None  # one of ICONS, or a picture
    icons: tuple[tuple[str, str], ...] = ()  # a word, and its icon
    units: tuple[tuple[str, tuple[str, str]], ...] = ()  # a word, and how it reads after 1 and after other numbers
    picture: str | None = None
    show: tuple[tuple[str, nodes.Expr], ...] | None = None  # a label, and what to put beside it
    text: nodes.Text | None = None
    card_size: Size | None = None
    back: str | None = None
    shape: str | None = None
    size: int | None = None
    reverse: str | None = None
    centre: str | None = None
    mat: Tracks = ()
    shared_mat: Tracks = ()
    language: str | None = None
    titles: tuple[tuple[str, str], ...] = ()  # a standing title in English, and in that language


def read_hint(hint: nodes.Hint, sort: str, album: Album) -> dict[str, Any]:
    """The part of a `Style` that it gives, if any. `sort` is "game", "board", "kind", "row" or "field"."""
    key, allowed = hint.name.text, keys_for(sort)
    if key not in allowed:
        advice = f"it takes {listing(allowed, 'and', most=24)}"
        suggestion = advice if key in _KEYS or key in COMPONENT_KEYS else did_you_mean(key, allowed, advice)
        raise error(f"the look of a {sort} has no `{key}`", hint.name.span, suggestion)
    return {key: _KEYS[key][0](hint.value, album)} if key in _KEYS else {}


def keys_for(sort: str) -> list[str]:
    keys = {key: sorts for key, (_, sorts) in _KEYS.items()} | COMPONENT_KEYS
    return [key for key, sorts in keys.items() if sort in sorts.split()]


def card_size(written: str, span: Span | None = None) -> Size:
    """`poker`, or millimetres as in `63x88`."""
    if size := CARD_SIZES.get(re.sub(r" *- *", "_", written.casefold())):
        return size
    if not (sides := re.fullmatch(r"(\d+(?:\.\d+)?) *[xX×] *(\d+(?:\.\d+)?) *(?:mm)?", written)):
        advice = f'choose {listing(CARD_SIZES)}, or give millimetres as in "63x88"'
        raise error(f"there is no card size `{written}`", span, did_you_mean(written, CARD_SIZES, advice))
    width, height = map(float, sides.groups())
    if not (min(width, height) >= _SHORTEST_SIDE and max(width, height) <= _LONGEST_SIDE):
        raise error(f"the sides of a card are from {_SHORTEST_SIDE} to {_LONGEST_SIDE} mm, not {written}", span)
    return width, height


def _text(value: nodes.Expr, _: Album) -> nodes.Text:
    if not isinstance(value, nodes.Text):
        raise error("expected words in quotation marks", value.span)
    return value


def _words(value: nodes.Expr, album: Album) -> str:
    return _text(value, album).plain


def _colour(value: nodes.Expr, _: Album) -> str:
    if code := re.fullmatch(r"#([0-9a-f]{6}|[0-9a-f]{3})", spelling(value).casefold()):
        return "#" + "".join(digit * (6 // len(code[1])) for digit in code[1])
    return NAMED[one_of(value, "colour", NAMED, ', or write one as "#1c2f5c"')]


def _picture(value: nodes.Expr, album: Album) -> str:
    return album.add(_words(value, album), value.span)


def _icon(value: nodes.Expr, album: Album) -> str:
    if isinstance(value, nodes.Text) and "." in value.plain:
        return _picture(value, album)
    return one_of(value, "icon", ICONS, ", or name a picture file")


def _pairs(value: nodes.Expr, example: str) -> list[tuple[str, nodes.Expr]]:
    if not isinstance(value, nodes.RecordLiteral):
        raise error(f"expected something like `{example}`", value.span)
    named = [argument for argument in value.arguments if isinstance(argument, nodes.NamedArgument)]
    return [(argument.name.text.replace("_", " "), argument.value) for argument in named]


def _icons(value: nodes.Expr, album: Album) -> tuple[tuple[str, str], ...]:
    return tuple((word, _icon(icon, album)) for word, icon in _pairs(value, "(energy: bolt, gold: coin)"))


def _units(value: nodes.Expr, album: Album) -> tuple[tuple[str, tuple[str, str]], ...]:
    units = []
    for word, written in _pairs(value, '(vp: "VP", coins: ["coin", "coins"])'):
        forms = written.items if isinstance(written, nodes.ListLiteral) else (written, written)
        if len(forms) != 2:
            raise error('expected a singular and a plural, as in `["coin", "coins"]`', written.span)
        units.append((word, (_words(forms[0], album), _words(forms[1], album))))
    return tuple(units)


def _tracks(value: nodes.Expr, album: Album) -> Tracks:
    tracks = []
    for label, written in _pairs(value, '(rank: ["Start on the left.", "Cadet", "Captain"])'):
        if not isinstance(written, nodes.ListLiteral) or len(written.items) < 2:
            raise error('expected a note and then the spaces, as in `["", "Cadet", "Captain"]`', written.span)
        tracks.append((label, tuple(_text(item, album) for item in written.items)))
    return tuple(tracks)


def _show(value: nodes.Expr, _: Album) -> tuple[tuple[str, nodes.Expr], ...]:
    if not isinstance(value, nodes.ListLiteral):
        return tuple(_pairs(value, "[cost, rank]` or `(price: cost)"))
    labelled = []
    for item in value.items:
        if not isinstance(name := item.name if isinstance(item, nodes.Member) else item, nodes.Name):
            raise error("expected the name of a column", item.span, "to show a sum, label it: `(price: cost + 1)`")
        labelled.append((name.text.replace("_", " "), item))
    return tuple(labelled)


def _millimetres(value: nodes.Expr, _: Album) -> int:
    if not isinstance(value, nodes.Number) or not 8 <= value.value <= 150:
        raise error("expected a size in millimetres, from 8 to 150", value.span)
    return value.value


_KEYS: dict[str, tuple[Callable[[nodes.Expr, Album], object], str]] = {
    "title": (_words, "board kind row field"),
    "colour": (_colour, "game board kind row field"),
    "background": (_colour, "game"),
    "icon": (_icon, "game kind row field"),
    "icons": (_icons, "game"),
    "units": (_units, "game"),
    "picture": (_picture, "game board kind row"),
    "show": (_show, "board kind row"),
    "text": (_text, "kind row"),
    "card_size": (lambda value, _: card_size(spelling(value), value.span), "game kind"),
    "back": (_picture, "game kind"),
    "shape": (lambda value, _: one_of(value, "shape", SHAPES), "kind row field"),
    "size": (_millimetres, "board kind row field"),
    "reverse": (_words, "kind row field"),
    "centre": (_words, "board"),
    "mat": (_tracks, "kind row"),
    "shared_mat": (_tracks, "kind"),
    "language": (lambda value, _: read_language(value), "game"),
    "titles": (lambda value, _: read_titles(value), "game"),
}
