"""A card as it will print, with the boxes of its layout, which can be moved, sized, added and taken away."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from ...compiler.diagnostics import CompileError
from ...compiler.markup import unmarked
from ...compiler.syntax import nodes
from ...compiler.types import NUMBER, Kind, Thing, bare
from ...presentation.looks.decks import decks_of
from ...presentation.looks.layout import DEFAULT, LAYOUTS, LayoutBox, Rectangle, names_in
from ...press.faces import CardFaces
from ..values import Declined
from .assignments import OUT_OF_DATE
from .looks import add_hint, own_hints, remove_hint, set_hint
from .rewriting import Rewriter
from .rows import filled_fields
from .spelling import INDENT
from .values import CardView, LayoutPart

_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_SMALLEST_BOX = 1  # millimetres


def card_view(rewriter: Rewriter, row: Thing) -> CardView | None:
    """None for a row that is not printed as a card."""
    marked, key = rewriter.rules.marked, (row.kind.name, row.name)
    faces = CardFaces.of(marked.model, marked.look)
    if key not in faces:
        return None
    layout, picture, problem = LayoutEditor(rewriter, row), "", ""
    try:
        picture = faces.svgs([key])[key].decode()
    except CompileError as failure:
        problem = ". ".join(filter(None, (failure.diagnostics[0].title, failure.diagnostics[0].hint))).replace("`", "")
    drawn = {box.name: box.place for box in reversed(faces.unfitted(key)[0].boxes)}
    shown = {
        name
        for box in layout.boxes.values()
        for part in box.shows
        if isinstance(part, nodes.Expr)
        for name in names_in(part)
    }
    return CardView(
        *(unmarked(layout.card.title), unmarked(layout.card.words), picture, problem),
        *layout.size,
        marked.look.style(row).layout or marked.look.game.layout or DEFAULT,
        [name for name in LAYOUTS if name != "blank"],
        [layout.part(box, drawn[name]) for name, box in layout.boxes.items() if name in drawn],
        [entry.name.text for _, entry in layout.entries() if isinstance(entry.value, nodes.Literal)],
        [
            field.name
            for field in filled_fields(row.kind)
            if not field.key and field.name not in (*shown, *layout.boxes)
        ],
    )


class LayoutEditor:
    """Changes the boxes of a card's whole deck, unless the card has a layout or boxes of its own."""

    def __init__(self, rewriter: Rewriter, row: Thing) -> None:
        decks = (deck for deck in decks_of(rewriter.model, rewriter.rules.look) if deck.name == row.kind.name)
        card = next((card for deck in decks for card in deck.cards if card.name == row.name), None)
        if not (card and card.layout):
            raise Declined(OUT_OF_DATE)
        self._rewriter, self._row, self.card, self.size = rewriter, row, card, card.layout.size
        self.boxes = {box.name: box for box in card.layout.boxes}
        is_special = {"layout", "boxes"} & rewriter.model.components.hints.own_keys(row)
        self._subject: Kind | Thing = row if is_special else row.kind

    def part(self, box: LayoutBox, drawn: Rectangle) -> LayoutPart:
        """A box is shown as it has spread on this card. A row of tiles is shown whole, however few it holds."""
        place = box.place_on(self.size) if box.sort == "figures" else drawn
        size = box.settings.get("size", 10) if box.sort == "text" else None
        left, top, width, height = (round(each, 2) for each in (place.left, place.top, place.width, place.height))
        entry = self._entry(box.name)
        is_changed = bool(entry) and isinstance(entry and entry.value, nodes.RecordLiteral)
        return LayoutPart(box.name, box.sort, left, top, width, height, size and round(size, 1), is_changed)

    def entries(self) -> Iterator[tuple[nodes.Hint, nodes.NamedArgument]]:
        for hint in own_hints(self._rewriter, self._subject, "boxes"):
            arguments = hint.value.arguments if isinstance(hint.value, nodes.RecordLiteral) else ()
            yield from ((hint, each) for each in arguments if isinstance(each, nodes.NamedArgument))

    def choose(self, layout: str) -> None:
        """Changes to the boxes of the old layout go with it. Boxes that were added stay."""
        if layout not in LAYOUTS:
            raise Declined(OUT_OF_DATE)
        rewriter, hints = self._rewriter, own_hints(self._rewriter, self._subject, "boxes")
        kept = [entry.span.whole_text for _, entry in self.entries() if isinstance(entry.value, nodes.Call)]
        if hints and not kept and not own_hints(rewriter, self._subject, "layout"):
            rewriter.patch(hints[0].span.source, hints[0].span.offset, _end(hints[0].value), f"layout = {layout}")
            hints = hints[1:]
        else:
            set_hint(rewriter, self._subject, "layout", layout)
        for hint in hints:
            self._drop(
                hint,
                [entry for own, entry in self.entries() if own is hint and not isinstance(entry.value, nodes.Call)],
            )

    def place(self, name: str, left: float, top: float, width: float, height: float) -> None:
        """It keeps to the card, and to the sides that the box is measured from."""
        box, entry, settings = self._box(name), self._entry(name), dict[str, str]()
        written = {each.name.text for each in _named(entry.value)} if entry else set()
        for axis, side, start, length in zip(_AXES, self.size, (left, top), (width, height), strict=True):
            if not math.isfinite(start + length):
                raise Declined("A box needs a place on the card.")
            length = round(min(max(length, _SMALLEST_BOX), math.floor(side * 10) / 10), 1)
            start = min(max(round(start, 1), 0), math.floor((side - length) * 10 + 1e-6) / 10)
            measures = dict(zip(axis, (start, side - start - length, length), strict=True))
            keys = sorted((axis[0], axis[2], axis[1]), key=lambda key: key not in written)[:2]
            settings |= {key: _measure(measures[key]) for key in keys}
        # Having been put somewhere by hand, it stays there.
        self._set(name, settings | {"spreads_over": "none"} if box.settings.get("spreads_over") else settings)

    def letter(self, name: str, size: float) -> None:
        self._box(name)
        if not 3 <= size <= 200:
            raise Declined("Words can be from 3 to 200 points.")
        self._set(name, {"size": _measure(size)})

    def add(self, column: str) -> None:
        """In the middle of the card, to be dragged from there."""
        if not (field := self._row.kind.find_field(column)) or column in self.boxes:
            raise Declined(OUT_OF_DATE)
        is_number = bare(field.type) == NUMBER
        sort, more = ("figure", "width: 11, height: 11") if is_number else ("text", "width: 30, height: 7, fill: paper")
        self._add_entry(f"{column}: {sort}({column}, {more})")

    def remove(self, name: str) -> None:
        self._box(name)
        if (entry := self._entry(name)) and isinstance(entry.value, nodes.Call):
            self.reset(name)
        elif entry:
            self._rewriter.replace(entry.value.span, "none")
        else:
            self._add_entry(f"{name}: none")

    def reset(self, name: str) -> None:
        for hint in own_hints(self._rewriter, self._subject, "boxes"):
            self._drop(hint, [entry for own, entry in self.entries() if own is hint and entry.name.text == name])

    def _box(self, name: str) -> LayoutBox:
        if name not in self.boxes:
            raise Declined(OUT_OF_DATE)
        return self.boxes[name]

    def _entry(self, name: str) -> nodes.NamedArgument | None:
        return next((entry for _, entry in reversed([*self.entries()]) if entry.name.text == name), None)

    def _set(self, name: str, settings: Mapping[str, str]) -> None:
        entry = self._entry(name)
        written = {each.name.text: each for each in _named(entry.value)} if entry else {}
        more = ", ".join(f"{key}: {value}" for key, value in settings.items() if key not in written)
        if not entry:
            self._add_entry(f"{name}: ({more})")
            return
        for key in settings.keys() & written.keys():
            self._rewriter.replace(written[key].value.span, settings[key])
        if more:
            arguments = getattr(entry.value, "arguments", ())
            end = _end(arguments[-1]) if arguments else _end(entry.value) - 1
            self._rewriter.patch(entry.span.source, end, end, f"{', ' * bool(arguments)}{more}")

    def _add_entry(self, text: str) -> None:
        if not (entries := [*self.entries()]):
            add_hint(self._rewriter, self._subject, "boxes", f"(\n{INDENT}{text}\n)")
            return
        last = entries[-1][1]
        starts_line = not last.span.whole_line[: last.span.column - 1].strip()
        gap = f"\n{' ' * (last.span.column - 1)}" if starts_line else " "
        self._rewriter.patch(last.span.source, _end(last), _end(last), f",{gap}{text}")

    def _drop(self, hint: nodes.Hint, doomed: list[nodes.NamedArgument]) -> None:
        entries = _named(hint.value)
        if len(doomed) == len(entries):
            remove_hint(self._rewriter, hint)
            return
        first_kept = next(place for place, entry in enumerate(entries) if entry not in doomed)
        for place, entry in ((place, entry) for place, entry in enumerate(entries) if entry in doomed):
            start, end = (
                (entry.span.offset, entries[place + 1].span.offset)
                if place < first_kept
                else (_end(entries[place - 1]), _end(entry))
            )
            self._rewriter.patch(entry.span.source, start, end, "")


def _named(value: nodes.Expr) -> list[nodes.NamedArgument]:
    return [each for each in getattr(value, "arguments", ()) if isinstance(each, nodes.NamedArgument)]


def _end(node: nodes.Node) -> int:
    return node.span.offset + node.span.width


def _measure(millimetres: float) -> str:
    return f"{max(0, round(millimetres, 2)):g}"
