"""What the log keeps of the card or rule that made something happen. It is worded only when someone reads it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from .shapes import REFEREE, ListOf, Value, Viewpoint

if TYPE_CHECKING:
    from .program import Cause, Field, Program, Trigger

_MOST_CHANGES = 6  # in one line


class Firing(NamedTuple):
    """A trigger that is running."""

    outer: Firing | None
    trigger: Trigger
    open_to: int | None  # the seats that may know of it, if its card lies face down
    log: Value  # as it was when it began
    before: list[Value]  # the fields that it is watched for

    def unwatched(self) -> Firing:
        """For a sample, which must keep nothing of the real secrets."""
        return self._replace(outer=self.outer and self.outer.unwatched(), before=[])


class Caused(NamedTuple):
    """A text that was said while a trigger ran."""

    text: Value
    cause: Cause
    open_to: int | None

    def credited(self, line: str, viewpoint: Viewpoint) -> str:
        is_known = self.open_to is None or viewpoint.may_read(self.open_to)
        return f"{line} ({self.cause.title})" if is_known and self.cause.title not in line else line


class Changes:
    """What a card did without a word. Of a secret it tells only what everyone sees: the length of a list."""

    def __init__(self, program: Program, trigger: Trigger, before: list[Value], after: list[Value]) -> None:
        self._program, self._trigger, self._before, self._after = program, trigger, before, after

    @cached_property
    def lines(self) -> list[str]:
        """One, or none if nothing that players can see has changed."""
        fields = zip(self._trigger.watched, self._before, self._after, strict=True)
        changes = [change for field, old, new in fields if old != new for change in self._of_field(field, old, new)]
        if len(changes) > _MOST_CHANGES:
            changes[_MOST_CHANGES - 1 :] = [f"and {len(changes) - _MOST_CHANGES + 1} more changes"]
        title = self._trigger.cause.title
        return [f"{title[:1].upper()}{title[1:]}: {', '.join(changes)}."] if changes else []

    def _of_field(self, field: Field, before: Value, after: Value) -> Iterator[str]:
        piled = self._program.piled
        if field.is_internal:
            if field.holds and field.holds.family not in piled:  # It lists the things of a kind.
                yield from self._arrivals(field, before, after)
        elif not (field.owner and field.owner.family in piled):  # Which card changed could tell where it lies.
            # The cells of a thing that has just been made have no earlier values.
            for place, (old, new) in enumerate(
                zip(before, after, strict=False) if field.is_array else [(before, after)]
            ):
                if old != new and (words := self._of_cell(field, old, new)):
                    yield f"{cell_title(field, place)} {words}"

    def _arrivals(self, roster: Field, before: Value, after: Value) -> Iterator[str]:
        assert roster.holds is not None
        for thing in sorted({*before} ^ {*after}):
            if roster.holds.family.describe(thing)[2] == roster.holds.kind:
                yield f"{roster.holds.say(thing, REFEREE)} {'enters' if thing in after else 'leaves'} the game"

    def _of_cell(self, field: Field, old: Value, new: Value) -> str:
        is_list = isinstance(field.shape, ListOf)
        if is_list and len(old) != len(new):
            return f"{len(old)} → {len(new)}"
        if field.viewers:
            return ""
        pieces = [*field.shape.pieces(old), *field.shape.pieces(new)]
        if is_list or field.is_pointer or any(family in self._program.piled for family, _ in pieces):
            return "" if field.is_pointer else "changes"
        viewpoint = Viewpoint(-1)  # It may read no secret that a text quotes.
        return f"{field.shape.say(old, viewpoint)} → {field.shape.say(new, viewpoint)}"


def cell_title(field: Field, place: int) -> str:
    """`Red's stock (fish)`."""
    owner, key = divmod(place, field.width)
    words = field.name.replace("_", " ") + (f" ({field.key.say(key, REFEREE)})" if field.key else "")
    return f"{field.owner.say(owner, REFEREE)}'s {words}" if field.owner else words
