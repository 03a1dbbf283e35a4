"""One field of a view as a part of a panel: some counters, some things, or some words."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from ...compiler.types import Field
from ...presentation.scene import Ref
from ...presentation.scene.words import is_empty
from ...runtime import shapes
from ...runtime.schema import Shown
from ...runtime.shapes import HIDDEN
from ...words import capitalised
from . import Counter, Counters, Entry, Lines, Prominence, Things
from .captions import Captions, key_of

_MOST_ZEROS = 8  # A longer row of counters leaves out those at 0.
_LONGEST_ROW = 8  # In a longer pile, copies are counted together wherever they lie.


class Entries:
    def __init__(self, captions: Captions) -> None:
        self._captions, self._words = captions, captions.vocabulary
        self.named: set[Ref] = set()  # every thing in the entries so far

    def of(self, column: Field, value: Shown, *, keeps_zero: bool) -> Entry | None:
        """None if it goes without saying."""
        words = self._words
        field, label = words.stored[column], words.label(column)
        if field.key and isinstance(value, dict):
            return self._keyed(label, column, value)
        if _is_number(field.shape) and value is not None:
            is_shown = value or keeps_zero or words.style(column).icon
            return Counters("", "panel", [self.counter(column, value)]) if is_shown else None
        if is_empty(value) and not (keeps_zero and field.viewers and column in words.model.components.piles):
            return None
        if field.holds:
            refs = [*self._captions.named(value, field.shape)]
            entry = self.things(label, "panel", sorted(refs, key=refs.index) if field.viewers else refs)
            face_down = (value if isinstance(value, list) else [value]).count(HIDDEN)
            return replace(entry, face_down=face_down, is_secret=field.viewers is not None)
        if value is True:
            return Lines(label, "panel", [])
        if isinstance(value, list) and isinstance(field.shape, shapes.ListOf) and _is_record(field.shape.item):
            return Lines(label, "panel", [capitalised(self._captions.words(each, field.shape.item)) for each in value])
        return Lines(label, "panel", [self._captions.words(value, field.shape)])

    def counter(self, column: Field, value: Shown) -> Counter:
        style, amount = self._words.style(column), value if isinstance(value, int) else None
        icon = style.icon or self._words.look.icon_for(column.name)
        return Counter(self._words.label(column), "?" if amount is None else str(amount), amount, icon, style.colour)

    def things(self, label: str, prominence: Prominence, refs: Iterable[Ref]) -> Things:
        self.named.update(refs := [*refs])
        faces = (self._words.rows.get(self._captions.design(ref) or ref) for ref in refs)
        are_cards = any(row and self._words.has_a_face(row) for row in faces)
        keys = [*map(key_of, refs)]
        runs = Tally(keys).items() if len(keys) > _LONGEST_ROW else ((key, len([*run])) for key, run in groupby(keys))
        return Things(label, prominence, [*runs], are_cards=are_cards)

    def _keyed(self, label: str, column: Field, values: dict[str, Shown]) -> Entry | None:
        words, captions, field = self._words, self._captions, self._words.stored[column]
        assert field.key is not None
        parts = [(words.ref(field.key.kind, name), value) for name, value in values.items()]
        parts = [(ref, value) for ref, value in parts if ref.kind != "Player" or ref.name in captions.players]
        if not _is_number(field.shape):
            said = [(captions.title(ref), value) for ref, value in parts if not is_empty(value)]
            lines = [
                title if value is True else f"{title}: {captions.words(value, field.shape)}" for title, value in said
            ]
            return Lines(label, "panel", lines) if lines else None
        keeps_zero, counters = len(parts) <= _MOST_ZEROS and column.owner in (None, words.model.player), []
        for ref, value in parts:
            if value or (value is not None and keeps_zero):
                own, style = self.counter(column, value), words.style(words.rows[ref])
                looks = {"icon": style.icon or own.icon, "colour": style.colour or own.colour}
                counters.append(replace(own, label=captions.title(ref), key=key_of(ref), **looks))
        return Counters(label, "panel", counters) if counters else None


def _is_number(shape: shapes.Shape) -> bool:
    return shape in (shapes.NUMBER, shapes.Maybe(shapes.NUMBER))


def _is_record(shape: shapes.Shape) -> bool:
    return isinstance(shape, shapes.Record)
