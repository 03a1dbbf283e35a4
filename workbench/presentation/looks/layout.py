"""A card's layout: one of those that we ship, with the boxes that a look adds, changes and removes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from ...compiler.diagnostics import Source, Span, did_you_mean, error
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import walk
from ..pictures import Album
from .boxes import MOST_BOXES, BoxHint, check_settings, part_named, read_boxes

Size = tuple[float, float]

LAYOUTS = ("edge", "corners", "full_art", "text_only", "two_ended", "blank")
DEFAULT = "edge"
_DRAWN_FOR = (63, 88)  # the shipped layouts
_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_LENGTHS = {*_AXES[0], *_AXES[1], "radius", "border_width", "padding", "each", "gap"}
_SLACK = 0.001  # millimetres of rounding


class Rectangle(NamedTuple):
    """In millimetres from the top left corner of the card."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def spread_over(self, other: Rectangle) -> Rectangle:
        """With the side that faces `other` moved to the far side of it."""
        if other.right <= self.left + _SLACK or other.left >= self.right - _SLACK:
            return self._replace(left=min(self.left, other.left), right=max(self.right, other.right))
        return self._replace(top=min(self.top, other.top), bottom=max(self.bottom, other.bottom))


@dataclass(frozen=True, eq=False)
class LayoutBox:
    name: str
    span: Span
    sort: str
    shows: tuple[nodes.Expr | str, ...]
    settings: Mapping[str, Any]

    def place_on(self, card: Size) -> Rectangle:
        (left, right), (top, bottom) = (self._extent(axis, side) for axis, side in zip(_AXES, card, strict=True))
        return Rectangle(left, top, right, bottom)

    def _extent(self, axis: tuple[str, str, str], side: float) -> tuple[float, float]:
        """With only a length, it is centred. With none, it reaches the card's edge on any side that is not given."""
        before, after, length = map(self.settings.get, axis)
        if length is None:
            return before or 0, side - (after or 0)
        start = before if before is not None else (side - length) / 2 if after is None else side - after - length
        return start, start + length

    def scaled(self, zoom: float) -> LayoutBox:
        """Lettering changes less than the boxes do, so that a small card can still be read."""
        settings = {key: value * zoom if key in _LENGTHS else value for key, value in self.settings.items()}
        if "size" in settings:
            settings["size"] *= zoom**0.5
        return replace(self, settings=settings)


@dataclass(frozen=True, eq=False)
class Layout:
    boxes: tuple[LayoutBox, ...]  # from the lowest to the topmost
    size: Size
    is_default: bool = False  # the designer chose nothing, so a crowded card may be set another way

    @cached_property
    def expressions(self) -> list[nodes.Expr]:
        """What it shows or tests that is not a part of every card, and so must be worked out for each."""
        written = (each for box in self.boxes for each in (*box.shows, *map(box.settings.get, ("when", "unless"))))
        return [each for each in written if isinstance(each, nodes.Expr) and not part_named(each)]

    @cached_property
    def pictures(self) -> list[nodes.Expr]:
        """Those of its expressions that name a file."""
        shown = (box.shows[0] for box in self.boxes if box.sort == "picture")
        return [each for each in shown if isinstance(each, nodes.Expr) and not part_named(each)]


def names_in(value: nodes.Expr) -> Iterator[str]:
    return (node.text for node in walk(value) if isinstance(node, nodes.Name))


@lru_cache(maxsize=256)
def layout_of(name: str | None, hints: tuple[BoxHint, ...], size: Size) -> Layout:
    """The shipped layout is scaled to the card, and the hints are in the card's own millimetres."""
    zoom = _zoom(_DRAWN_FOR, size)
    boxes = _changed({box.name: box.scaled(zoom) for box in _shipped(name or DEFAULT)}, hints)
    written = {hint.name for hint in hints}
    for box in boxes:
        place = box.place_on(size)
        if min(place.width, place.height) <= 0:
            raise error(f"the box `{box.name}` has no room on a card of {size[0]:g} x {size[1]:g} mm", box.span)
        if min(place.left, place.top, size[0] - place.right, size[1] - place.bottom) < -_SLACK:
            raise error(f"the box `{box.name}` runs off a card of {size[0]:g} x {size[1]:g} mm", box.span)
    known = written | {box.name for box in boxes}
    for hint in hints:
        for key in ("spreads_over", "takes_from"):
            for other in hint.settings.get(key, ()):
                if other not in known:
                    raise error(f"there is no box `{other}`", hint.spans[key], did_you_mean(other, known))
    return Layout(boxes, size, is_default=name is None and not hints)


@lru_cache(maxsize=256)
def resized(layout: Layout, size: Size) -> Layout:
    if size == layout.size:
        return layout
    zoom = _zoom(layout.size, size)
    return replace(layout, boxes=tuple(box.scaled(zoom) for box in layout.boxes), size=size)


def crowded(size: Size) -> Layout:
    """All of a card's words in one box, for those that the default layout cannot hold."""
    return Layout(_shipped("crowded"), size)


def _zoom(old: Size, new: Size) -> float:
    return min(new[0] / old[0], new[1] / old[1])


def _changed(boxes: dict[str, LayoutBox], hints: Iterable[BoxHint]) -> tuple[LayoutBox, ...]:
    """A box that is replaced or changed keeps its place in the pile."""
    for hint in hints:
        if hint.sort:
            boxes[hint.name] = LayoutBox(hint.name, hint.span, hint.sort, hint.shows, _merged({}, hint))
        elif (old := boxes.get(hint.name)) is None:
            advice = f"its boxes are {', '.join(boxes)}" if boxes else "give the sort of a new box, as in `text(...)`"
            raise error(f"this layout has no box `{hint.name}`", hint.span, did_you_mean(hint.name, boxes, advice))
        elif hint.removes:
            del boxes[hint.name]
        else:
            check_settings(old.sort, hint.spans)
            boxes[hint.name] = replace(old, span=hint.span, settings=_merged(old.settings, hint))
        if len(boxes) > MOST_BOXES:
            raise error(f"a layout may have at most {MOST_BOXES} boxes", hint.span)
    return tuple(boxes.values())


def _merged(old: Mapping[str, Any], hint: BoxHint) -> dict[str, Any]:
    """Two measures fix a box along each axis. New ones displace old ones: a side first, and the length last."""
    settings = {**old, **hint.settings}
    for before, after, length in _AXES:
        if {before, after, length} <= settings.keys():
            spare = next((key for key in (after, before, length) if key not in hint.settings), None)
            if spare is None:
                raise error(f"give only two of `{before}`, `{after}` and `{length}`", hint.spans[length])
            del settings[spare]
    return settings


@cache
def _shipped(name: str) -> tuple[LayoutBox, ...]:
    if name == "blank":
        return ()
    from ...compiler.syntax.parser import parse_file

    text = (files(__package__) / "layouts" / f"{name}.rules").read_text(encoding="utf-8")
    [look] = parse_file(Source(f"<layouts>/{name}.rules", text, f"the layout {name}"))
    assert isinstance(look, nodes.Look)
    album = Album(SourceFiles({}))
    return _changed(
        {}, (box for hint in look.hints if hint.name.text == "boxes" for box in read_boxes(hint.value, album))
    )
