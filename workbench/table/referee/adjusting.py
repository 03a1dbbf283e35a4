"""What the host can change by hand, and the changes that must follow from making or deleting a thing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from ...bots.advice import broken_invariants
from ...compiler.types import Field, Kind, ListOf
from ...presentation.scene import Ref
from ...runtime import internals, shapes
from ...runtime.adjustments import Adjustment, Cell, fields_to_make, form_of
from ...runtime.errors import Fault
from ...runtime.schema import Shown
from ...runtime.shapes import HIDDEN
from ...runtime.sight import Sight
from ...runtime.state import State
from ...words import spoken
from ..display import Control
from ..display.captions import Captions, key_of, vocabulary_of
from ..display.decisions import control_for
from ..errors import Declined
from ..replies import Adjustable, AdjustableCell, AdjustableSubject
from .session import Session

_NEW = "new "
_ORDER = ("players", "kind", "table", "enum", "board")
_MOST_CELLS = 100  # of a field that may be a count


class Adjusting:
    """An adjustment can name only what a spectator sees. It goes by place in a list for all else."""

    def __init__(self, state: State, captions: Captions) -> None:
        self._world, self._captions, self._words = internals.world(state), captions, captions.vocabulary
        hidden = Sight(self._world, None).out_of_sight
        self._unnamed = {Ref(family.name, family.describe(index)[0]) for family, index in hidden}
        seen = (ref for ref in captions.seen if ref not in self._unnamed)
        self._things = sorted(seen, key=lambda ref: _ORDER.index(captions.kind(ref).sort))

    def of(self, subject: str) -> Adjustable:
        """`subject` is empty for the game, the key of a thing, or `new` and a kind."""
        captions, title_of = self._captions, self._words.look.title_of
        made = {f"{_NEW}{kind.name}": kind for kind in self._words.model.kinds if kind.is_created}
        subjects: list[AdjustableSubject] = [{"id": "", "title": "The game", "group": "The game"}]
        subjects += [
            {"id": name, "title": f"A new {title_of(kind).lower()}", "group": "Make a thing"}
            for name, kind in made.items()
        ]
        subjects += [
            {"id": key_of(ref), "title": captions.title(ref), "group": title_of(captions.kind(ref))}
            for ref in self._things
        ]
        if subject not in (each["id"] for each in subjects):
            raise Declined("That is no longer on the table.")
        kind, chosen = made.get(subject), next((ref for ref in self._things if key_of(ref) == subject), None)
        return {
            "subjects": subjects,
            "name": kind.name if kind else chosen.name if chosen else "",
            "cells": [] if kind else [*self._cells(chosen)],
            "lists": [*self._lists()],
            "can_delete": bool(chosen and captions.kind(chosen).sort == "kind" and captions.kind(chosen).grows),
            "making": self._making(kind) if kind else None,
            "homes": [str(ListOf(each)) for each in kind.lineage] if kind else [],
        }

    def _places(self, ref: Ref | None) -> Iterator[tuple[str, str, Field, Shown]]:
        """Each as an adjustment writes it, and then its label, its field and its value."""
        words, captions = self._words, self._captions
        for name, value in captions.fields(ref).items():
            column, written = (
                words.column(captions.kind(ref) if ref else None, name),
                f"{ref.name}.{name}" if ref else name,
            )
            if (stored := words.stored[column]).gives_name or stored.shape in (shapes.TEXT, shapes.Maybe(shapes.TEXT)):
                continue
            if stored.key and isinstance(value, dict):
                for key, part in value.items():
                    title = captions.title(words.ref(stored.key.kind, key))
                    yield f"{written}[{key}]", f"{words.label(column)}: {title}", column, part
            else:
                yield written, words.label(column), column, value

    def _cells(self, ref: Ref | None) -> Iterator[AdjustableCell]:
        for written, label, column, value in self._places(ref):
            shape, say = self._words.stored[column].shape, self._captions.words
            items = []
            if isinstance(value, list) and isinstance(shape, shapes.ListOf):
                items = ["A face-down one" if item == HIDDEN else say(item, shape.item) for item in value]
            yield {
                "written": written,
                "label": label,
                "words": say(value, shape),
                "type": str(column.type),
                "items": items,
                "control": self._control("value", shape, None if column.viewers else value),
            }

    def _lists(self) -> Iterator[tuple[str, str, str]]:
        for ref in [None, *self._things]:
            for written, label, column, _ in self._places(ref):
                if isinstance(column.type, ListOf):
                    yield written, f"{self._captions.title(ref)}: {label}" if ref else label, str(column.type)

    def _making(self, kind: Kind) -> Control:
        stored = self._world.program.kinds_by_name[kind.name]
        fields = [each for each in fields_to_make(self._world, stored) if each.shape is not shapes.TEXT]
        needed = [each for each in fields if not isinstance(each.shape, shapes.ListOf) and not each.viewers]
        return self._control(kind.name, form_of(stored, needed), None)

    def _control(self, name: str, shape: shapes.Shape, start: Shown) -> Control:
        return control_for(name, shape, self._captions, start=start, without=self._unnamed)


def adjust(session: Session, change: Adjustment) -> None:
    """Makes a change, and then any that keep the rules' own counts right. The host is told what is still amiss."""
    earlier, keeps_counts = _broken(session.state), change.split()[:1] in (["make"], ["delete"])
    left_behind = [*_owners_at_its_place(session, change)]
    following: Adjustment | None = change
    while following is not None:
        with session.playing(following, None, notice=""):
            pass
        wrong = _broken(session.state) - earlier
        following = _mend(session.state, wrong) if wrong and keeps_counts else None
    if wrong:
        names = ", ".join(f"“{spoken(name)}”" for name in sorted(wrong))
        session.tell_host(f"Something else needs adjusting to match. The rules expect: {names}.")
    for words in left_behind:
        session.tell_host(f"{words} Adjust that too, if it should change.")


def _owners_at_its_place(session: Session, change: Adjustment) -> Iterator[str]:
    """Where a thing is deleted, its place may go on naming its owner. Only the rules' author knows if it should."""
    if len(parts := change.split()) != 2 or parts[0] != "delete":
        return
    captions = Captions(words := vocabulary_of(session.rules), internals.view_without_log(session.state, None))
    for ref in (ref for ref in captions.seen if ref.name == parts[1]):
        plan = words.plan.kinds[captions.kind(ref).name]
        if (owner := captions.named_by(ref, plan.owner)) and (place := captions.named_by(ref, plan.place)):
            for name in (name for name, value in captions.fields(place).items() if value == owner.name):
                yield f"The {spoken(name).lower()} of {captions.title(place)} is still {captions.title(owner)}."


def _broken(state: State) -> set[str]:
    """The invariants that do not hold."""
    with suppress(Fault):
        return {*broken_invariants(state)}
    return set()


def _mend(state: State, wrong: set[str]) -> Adjustment | None:
    """A change of 1 to an open number that makes one of these invariants hold again, if no other change would.

    Rules often keep a count of their things, and say so in an invariant.
    """
    trial, found = state.copy(), []
    world, at_first = internals.world(trial), _broken(state)
    counts = [each for each in world.program.fields if each.shape is shapes.NUMBER and each.owner and not each.viewers]
    for field in (each for each in counts if not each.is_internal and len(getattr(world, each.slot)) <= _MOST_CELLS):
        assert field.owner is not None
        for (owner, place, value), change in product([*world.cells(field)], (-1, 1)):
            (cell := Cell(world, field, place)).set(value + change)
            if (left := _broken(trial)) < at_first and wrong - left:
                key = f"[{field.key.spell((place or 0) % field.width)}]" if field.key else ""
                written = f"{field.owner.spell(owner)}.{field.name}{key} {'+' if change > 0 else '-'}= 1"
                found.append((frozenset(at_first - left), Adjustment(written)))
            cell.set(value)
    ways = Counter(mended for mended, _ in found)
    return next((adjustment for mended, adjustment in found if ways[mended] == 1), None)
