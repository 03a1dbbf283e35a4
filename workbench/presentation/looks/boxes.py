"""Reads `boxes = (...)`: the sorts of box that a card's layout is made of, and the settings that each takes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ...compiler.components.hints import one_of, spelling
from ...compiler.diagnostics import Span, did_you_mean, error, listing
from ...compiler.syntax import nodes
from ..pictures import Album
from .values import is_worked_out, named_values, read_colour, read_fonts, read_icon, read_words

MOST_BOXES = 200
# What every card has, whatever its columns.
PARTS = (
    "title", "text", "type", "flavour", "figures", "notes", "picture", "icon", "deck", "game", "footer", "version",
)  # fmt: skip
# The colours that follow each card's own.
PALETTE = ("colour", "deep", "shade", "night", "light", "pale", "paper", "ink")
BOX_SHAPES = ("rectangle", "circle", "diamond", "hexagon", "shield")

Reader = Callable[[nodes.Expr, Album], Any]


@dataclass(frozen=True, eq=False)
class BoxHint:
    """One entry of `boxes`: a new box, new settings for one that is there, or its removal."""

    name: str
    span: Span
    sort: str | None  # None if it changes or removes a box
    shows: tuple[nodes.Expr | str, ...]  # a string is an icon or a picture that is the same on every card
    settings: Mapping[str, Any]
    spans: Mapping[str, Span]  # of each setting's name

    @property
    def removes(self) -> bool:
        return self.sort is None and not self.settings


def read_boxes(value: nodes.Expr, album: Album) -> tuple[BoxHint, ...]:
    entries = named_values(value, "(price: figure(cost, left: 3, top: 3, width: 10, height: 10))")
    if len(entries) > MOST_BOXES:
        raise error(f"a layout may have at most {MOST_BOXES} boxes", entries[MOST_BOXES].span)
    return tuple(_box(entry.name, entry.value, album) for entry in entries)


def part_named(value: nodes.Expr | str) -> str | None:
    word = value.text.replace("flavor", "flavour") if isinstance(value, nodes.Name) else None
    return word if word in PARTS else None


def check_settings(sort: str, spans: Mapping[str, Span]) -> None:
    allowed = [*_OF_ANY_BOX, *SORTS[sort].split()]
    for key, span in spans.items():
        if key not in allowed:
            advice = f"it takes {listing(allowed, 'and', most=40)}"
            raise error(f"a box of the sort `{sort}` has no `{key}`", span, did_you_mean(key, allowed, advice))


def _box(name: nodes.Name, value: nodes.Expr, album: Album) -> BoxHint:
    match value:
        case nodes.Literal(word="none"):
            return BoxHint(name.text, name.span, None, (), {}, {})
        case nodes.RecordLiteral():
            sort = None
        case nodes.Call():
            sort = one_of(value.callee, "sort of box", SORTS)
        case _:
            advice = "write a box such as `text(title, left: 3, ...)`, new settings such as `(size: 12)`, or `none`"
            raise error("this is not a box", value.span, advice)
    named = [each for each in value.arguments if isinstance(each, nodes.NamedArgument)]
    spans = {each.name.text: each.name.span for each in named}
    if sort:
        check_settings(sort, spans)
    settings = {}
    for each in named:
        if (key := each.name.text) not in _READERS:
            raise error(f"a box has no `{key}`", each.name.span, did_you_mean(key, _READERS))
        if key in settings:
            raise error(f"this box already has a `{key}`", each.name.span)
        settings[key] = _READERS[key](each.value, album)
    shown = [each for each in value.arguments if not isinstance(each, nodes.NamedArgument)]
    return BoxHint(name.text, name.span, sort, _shows(sort, shown, value.span, album), settings, spans)


def _shows(sort: str | None, shown: list[nodes.Expr], span: Span, album: Album) -> tuple[nodes.Expr | str, ...]:
    if sort in (None, "frame", "figures"):
        if shown:
            raise error("this box takes only settings", shown[0].span, "write a setting as `name: value`")
        return ()
    if not shown or (len(shown) > 1 and sort != "text"):
        example = {"text": "title", "figure": "cost"}.get(sort or "", sort)
        raise error(f"say which one {sort} this box shows", span, f"as in `{sort}({example}, left: 3, ...)`")
    if sort == "picture" and not is_worked_out(shown[0]):
        return (album.add(read_words(shown[0], album), shown[0].span),)
    if sort == "icon" and not is_worked_out(shown[0]):
        return (read_icon(shown[0], album),)
    return tuple(shown)


def _number(unit: str, least: float, most: float) -> Reader:
    def read(value: nodes.Expr, _: Album) -> float:
        if not isinstance(value, nodes.Number | nodes.Decimal) or not least <= value.value <= most:
            raise error(f"expected {unit}, from {least:g} to {most:g}", value.span)
        return value.value

    return read


def _choice(what: str, *choices: str) -> Reader:
    return lambda value, _: one_of(value, what, choices)


def _or_none(read: Reader) -> Reader:
    return lambda value, album: "" if spelling(value) == "none" else read(value, album)


def _answer(value: nodes.Expr, _: Album) -> bool:
    return one_of(value, "answer", ("yes", "no")) == "yes"


def _colour(value: nodes.Expr, album: Album) -> str:
    return read_colour(value, album, PALETTE)


def _box_names(value: nodes.Expr, _: Album) -> tuple[str, ...]:
    names = value.items if isinstance(value, nodes.ListLiteral) else (value,)
    return tuple(name for name in map(spelling, names) if name != "none")


_LENGTH, _POINTS = _number("millimetres", 0, 190), _number("a size in points", 3, 200)
_OF_ANY_BOX: dict[str, Reader] = {
    **dict.fromkeys(("left", "top", "right", "bottom", "width", "height", "radius", "border_width"), _LENGTH),
    **dict.fromkeys(("fill", "glow", "border"), _or_none(_colour)),
    **dict.fromkeys(("when", "unless"), lambda value, _: value),
    "opacity": _number("a percentage", 0, 100),
    "shape": _choice("shape", *BOX_SHAPES),
    "turn": lambda value, _: int(one_of(value, "turn", ("0", "90", "180", "270"))),
    "mirrored": _answer,
    "spreads_over": _box_names,
}
_READERS: dict[str, Reader] = {
    **_OF_ANY_BOX,
    **dict.fromkeys(("size", "smallest"), _POINTS),
    **dict.fromkeys(("padding", "gap"), _LENGTH),
    "each": _number("millimetres", 1, 190),
    **dict.fromkeys(("bold", "italic", "capitals"), _answer),
    "colour": _colour,
    "font": read_fonts,
    "align": _choice("alignment", "start", "left", "centre", "right"),
    "vertical": _choice("alignment", "top", "middle", "bottom"),
    "takes_from": _box_names,
    "icon": _or_none(read_icon),
    "label": _or_none(read_words),
    "most": _number("a number of figures", 1, 40),
    "fit": _choice("fit", "cover", "contain"),
}
# The settings that each sort takes, beyond those of any box.
SORTS = {
    "text": "size smallest colour font bold italic capitals align vertical padding takes_from",
    "figure": "size colour font icon label",
    "figures": "size colour font each gap most",
    "icon": "colour padding",
    "picture": "fit",
    "frame": "",
}
