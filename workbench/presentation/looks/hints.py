"""The keys of a `look` block that say how something is drawn: where each may stand, and what it takes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ...compiler.components.hints import KEYS as COMPONENT_KEYS
from ...compiler.components.hints import one_of, spelling
from ...compiler.diagnostics import Span, did_you_mean, error, listing
from ...compiler.syntax import nodes
from ..pictures import BOARD_PIXELS, CARD_PIXELS, COVER_PIXELS, Album
from .boxes import BoxHint, read_boxes
from .icons import SHAPES
from .layout import LAYOUTS
from .layout import Size as Size
from .titles import read_language, read_titles
from .values import is_worked_out, named_values, read_colour, read_fonts, read_icon, read_text, read_words

Tracks = tuple[tuple[str, tuple[nodes.Text, ...]], ...]  # a label, then a note and the words of each space
Prominence = Literal["top", "panel", "details", "nowhere"]
SIDES = ("top", "right", "bottom", "left")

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
_UNITS = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
_NUMBER, _UNIT = r"(?:\d+(?:\.\d+)?|\.\d+)", "|".join(_UNITS)
_SIDES = re.compile(
    rf"(?P<width>{_NUMBER}) *(?P<first>{_UNIT})? *[x×] *"
    rf"(?P<height>{_NUMBER}) *(?P<unit>(?(first)(?P=first)|(?:{_UNIT})?))"
)
_LENGTH = re.compile(rf" *(?P<number>[-+]?{_NUMBER})(?:/(?P<parts>[1-9]\d?))? *(?P<unit>{_UNIT})? *")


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
    picture_from: nodes.Expr | None = None  # names each card's own file
    back_from: nodes.Expr | None = None
    layout: str | None = None
    boxes: tuple[BoxHint, ...] = ()
    font: tuple[str, ...] = ()
    shape: str | None = None
    size: int | None = None
    reverse: str | None = None
    centre: str | None = None
    mat: Tracks = ()
    shared_mat: Tracks = ()
    language: str | None = None
    titles: tuple[tuple[str, str], ...] = ()  # a standing title in English, and in that language
    sides: tuple[tuple[str, str], ...] = ()  # one of SIDES, and its colour
    # These are for the table.
    screen: Prominence | None = None
    status: tuple[tuple[str, nodes.Expr], ...] = ()  # a label, and a figure to work out in play
    markers: str | None = None  # a field of the players
    highlight: nodes.Expr | None = None
    asks: tuple[tuple[tuple[str, str], nodes.Expr], ...] = ()  # an action and its parameter, and words for it
    paths: tuple[tuple[str, nodes.Expr], ...] = ()  # an action, and the spaces that its move goes through
    confirm: tuple[nodes.Name, ...] = ()  # actions


def read_hint(hint: nodes.Hint, sort: str, album: Album) -> dict[str, Any]:
    """The part of a `Style` that it gives, if any. `sort` is "game", "board", "kind", "row" or "field"."""
    key, allowed = hint.name.text, keys_for(sort)
    if key not in allowed:
        advice = f"it takes {listing(allowed, 'and', most=24)}"
        suggestion = advice if key in _KEYS | _PICTURE_KEYS | COMPONENT_KEYS else did_you_mean(key, allowed, advice)
        raise error(f"the look of a {sort} has no `{key}`", hint.name.span, suggestion)
    if key in _PICTURE_KEYS:
        return _picture(key, hint.value, sort, album)
    return {key: _KEYS[key][0](hint.value, album)} if key in _KEYS else {}


def keys_for(sort: str) -> list[str]:
    keys = {key: sorts for key, (_, sorts) in _KEYS.items()} | _PICTURE_KEYS | COMPONENT_KEYS
    return [key for key, sorts in keys.items() if sort in sorts.split()]


def card_size(written: str, span: Span | None = None) -> Size:
    """`poker`, millimetres as in `63x88`, or inches as in `2.5x3.5in`."""
    if size := CARD_SIZES.get(re.sub(r" *- *", "_", written.casefold())):
        return size
    if not (sides := _SIDES.fullmatch(written.casefold())):
        advice = f'choose {listing(CARD_SIZES)}, or give the sides as in "63x88" or "2.5x3.5in"'
        raise error(f"there is no card size `{written}`", span, did_you_mean(written, CARD_SIZES, advice))
    width, height = (round(float(side) * _UNITS[sides["unit"] or "mm"], 3) for side in sides.group("width", "height"))
    if not (min(width, height) >= _SHORTEST_SIDE and max(width, height) <= _LONGEST_SIDE):
        advice = f'for inches, write "{written}in"' if max(width, height) < 8 and not sides["unit"] else ""
        raise error(f"the sides of a card are from {_SHORTEST_SIDE} to {_LONGEST_SIDE} mm, not {written}", span, advice)
    return width, height


def length(written: str) -> float:
    """In millimetres, from `3`, `3mm`, `0.125in` or `1/8in`."""
    if not (found := _LENGTH.fullmatch(written.casefold())):
        raise error(f"`{written}` is not a length", None, "give millimetres as in 3, or inches as in 1/8in")
    return float(found["number"]) / int(found["parts"] or 1) * _UNITS[found["unit"] or "mm"]


def _pairs(value: nodes.Expr, example: str) -> list[tuple[str, nodes.Expr]]:
    return [(each.name.text.replace("_", " "), each.value) for each in named_values(value, example)]


def _picture(key: str, value: nodes.Expr, sort: str, album: Album) -> dict[str, Any]:
    """A file or, for cards, a figure that names each one's file."""
    if is_worked_out(value) and sort in ("kind", "row"):
        return {key: None, f"{key}_from": value}
    most_pixels = BOARD_PIXELS if sort == "board" else COVER_PIXELS if sort == "game" else CARD_PIXELS
    return {key: album.add(read_words(value, album), value.span, most_pixels), f"{key}_from": None}


def _icons(value: nodes.Expr, album: Album) -> tuple[tuple[str, str], ...]:
    return tuple((word, read_icon(icon, album)) for word, icon in _pairs(value, "(energy: bolt, gold: coin)"))


def _units(value: nodes.Expr, album: Album) -> tuple[tuple[str, tuple[str, str]], ...]:
    units = []
    for word, written in _pairs(value, '(vp: "VP", coins: ["coin", "coins"])'):
        forms = written.items if isinstance(written, nodes.ListLiteral) else (written, written)
        if len(forms) != 2:
            raise error('expected a singular and a plural, as in `["coin", "coins"]`', written.span)
        units.append((word, (read_words(forms[0], album), read_words(forms[1], album))))
    return tuple(units)


def _tracks(value: nodes.Expr, album: Album) -> Tracks:
    tracks = []
    for label, written in _pairs(value, '(rank: ["Start on the left.", "Cadet", "Captain"])'):
        if not isinstance(written, nodes.ListLiteral) or len(written.items) < 2:
            raise error('expected a note and then the spaces, as in `["", "Cadet", "Captain"]`', written.span)
        tracks.append((label, tuple(read_text(item, album) for item in written.items)))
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


def _sides(value: nodes.Expr, album: Album) -> tuple[tuple[str, str], ...]:
    sides = named_values(value, "(top: red, bottom: red)")
    return tuple((one_of(side.name, "side", SIDES), read_colour(side.value, album)) for side in sides)


def _by_name(value: nodes.Expr, example: str) -> tuple[tuple[str, nodes.Expr], ...]:
    return tuple((each.name.text, each.value) for each in named_values(value, example))


def _asks(value: nodes.Expr, _: Album) -> tuple[tuple[tuple[str, str], nodes.Expr], ...]:
    example = '(build: (number: "Colonies to put aboard"))'
    by_action = _by_name(value, example)
    return tuple(((action, name), words) for action, each in by_action for name, words in _by_name(each, example))


def _confirm(value: nodes.Expr, _: Album) -> tuple[nodes.Name, ...]:
    items = value.items if isinstance(value, nodes.ListLiteral) else (value,)
    if len(names := tuple(item for item in items if isinstance(item, nodes.Name))) < len(items):
        raise error("expected the names of actions, as in `[resign, scuttle]`", value.span)
    return names


def _millimetres(value: nodes.Expr, _: Album) -> int:
    if not isinstance(value, nodes.Number) or not 8 <= value.value <= 150:
        raise error("expected a size in millimetres, from 8 to 150", value.span)
    return value.value


_PICTURE_KEYS = {"picture": "game board kind row", "back": "game kind row"}
_KEYS: dict[str, tuple[Callable[[nodes.Expr, Album], object], str]] = {
    "title": (read_words, "board kind row field"),
    "colour": (read_colour, "game board kind row field"),
    "background": (read_colour, "game"),
    "icon": (read_icon, "game kind row field"),
    "icons": (_icons, "game"),
    "units": (_units, "game"),
    "show": (_show, "board kind row"),
    "text": (read_text, "kind row"),
    "card_size": (lambda value, _: card_size(spelling(value), value.span), "game kind"),
    "layout": (lambda value, _: one_of(value, "layout", LAYOUTS), "game kind row"),
    "boxes": (read_boxes, "game kind row"),
    "font": (read_fonts, "game kind row"),
    "shape": (lambda value, _: one_of(value, "shape", SHAPES), "kind row field"),
    "size": (_millimetres, "board kind row field"),
    "reverse": (read_words, "kind row field"),
    "centre": (read_words, "board"),
    "mat": (_tracks, "kind row"),
    "shared_mat": (_tracks, "kind"),
    "language": (lambda value, _: read_language(value), "game"),
    "titles": (lambda value, _: read_titles(value), "game"),
    "sides": (_sides, "board"),
    "screen": (lambda value, _: one_of(value, "place on the screen", get_args(Prominence)), "kind field"),
    "status": (_show, "game board kind"),
    "markers": (lambda value, _: spelling(value), "kind"),
    "highlight": (lambda value, _: value, "game"),
    "asks": (_asks, "game"),
    "paths": (lambda value, _: _by_name(value, "(sail: [ship.at, to])"), "game"),
    "confirm": (_confirm, "game"),
}
