"""A `TableStore` that lasts as long as its process, for a host with no database."""

from __future__ import annotations

import time
from bisect import bisect_left, bisect_right, insort
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import count
from operator import attrgetter
from typing import Any

import msgspec

from ..project import Snapshot
from ..runtime.adjustments import Adjustment
from ..runtime.reveals import PlayedMove
from . import limits
from .errors import unknown_link
from .replies import Role
from .tables import LINK, Link, Note, Seat, Table, new_key

_AFTER = attrgetter("after")


@dataclass(frozen=True)
class _Kept:
    table: Table
    seats: tuple[Seat, ...] = ()
    links: tuple[Link, ...] = ()
    entries: tuple[PlayedMove, ...] = ()
    notes: tuple[Note, ...] = ()


class MemoryStore:
    """Nothing that it holds is changed in place, so a write that fails is undone by going back to the old values."""

    def __init__(self) -> None:
        self._kept: dict[int, _Kept] = {}
        self._snapshots: dict[str, Snapshot] = {}
        self._ids = count(1)

    def dump(self) -> bytes:
        """The tables, without their rules."""
        marked = [(kept, [isinstance(each.move, Adjustment) for each in kept.entries]) for kept in self._kept.values()]
        return msgspec.json.encode(marked, enc_hook=str.__str__)  # A move is a subclass of `str`.

    def restore(self, data: bytes, rules_of: Callable[[Table], Snapshot | None]) -> None:
        """Adds the tables of a `dump`, except those whose rules are not to be had."""
        for kept, marks in msgspec.json.decode(data, type=list[tuple[_Kept, list[bool]]]):
            if snapshot := rules_of(kept.table):
                pairs = zip(kept.entries, marks, strict=True)
                entries = (each._replace(move=Adjustment(each.move)) if mark else each for each, mark in pairs)
                self._kept[kept.table.id] = replace(kept, entries=tuple(entries))
                self._snapshots[kept.table.rules] = snapshot
        self._ids = count(max(self._kept, default=0) + 1)

    def reading(self) -> AbstractContextManager[None]:
        return nullcontext()

    @contextmanager
    def writing(self) -> Iterator[None]:
        before = dict(self._kept), dict(self._snapshots)
        try:
            yield
        except BaseException:
            self._kept, self._snapshots = before
            raise

    def link(self, key: str) -> Link:
        if not (found := [link for kept in self._kept.values() for link in kept.links if link.key == key]):
            raise unknown_link()
        return found[0]

    def links(self, table: int) -> list[Link]:
        return [*self._kept[table].links]

    def add_link(self, table: int, role: Role, seat: int | None = None) -> str:
        link = Link(new_key(), table, role, seat)
        self._change(table, links=(*self.links(table), link))
        return link.key

    def table_ids(self) -> list[int]:
        return sorted(self._kept, key=lambda number: -self._kept[number].table.changed_at)

    def table(self, number: int) -> Table:
        if not (kept := self._kept.get(number)):
            raise unknown_link()
        return replace(kept.table, seats=[*kept.seats])

    def add_table(self, table: Table) -> None:
        table.id = next(self._ids)
        self._kept[table.id] = _Kept(replace(table))

    def update(self, table: Table) -> bool:
        if self.table(table.id).version != table.version:
            return False
        table.version += 1
        self._change(table.id, table=replace(table, changed_at=time.time()))
        return True

    def remove_table(self, number: int) -> None:
        del self._kept[number]
        self.remove_unused_rules()

    def seat(self, table: int, number: int, seat: Seat) -> str | None:
        self._put_seat(table, number, seat)
        self._change(table, links=tuple(link for link in self.links(table) if link.seat != number))
        return self.add_link(table, "seat", number) if seat.player == LINK else None

    def rename(self, table: int, number: int, name: str) -> None:
        self._put_seat(table, number, self._kept[table].seats[number]._replace(name=name))

    def keep_seats(self, table: int, count: int) -> None:
        links = tuple(link for link in self.links(table) if (link.seat or 0) < count)
        self._change(table, seats=self._kept[table].seats[:count], links=links)

    def entries(self, table: int, start: int = 0) -> list[PlayedMove]:
        return [*self._kept[table].entries[start:]]

    def write_entries(self, table: int, start: int, entries: Sequence[PlayedMove]) -> None:
        kept, end = self._kept[table], start + len(entries)
        split = bisect_right(kept.notes, start, key=_AFTER)
        later = [note._replace(after=min(note.after, end)) for note in kept.notes[split:] if not note.is_of_a_move]
        self._change(table, entries=(*kept.entries[:start], *entries), notes=(*kept.notes[:split], *later))

    def notes(self, table: int, first: int, last: int) -> list[Note]:
        notes = self._kept[table].notes
        return [*notes[bisect_left(notes, first, key=_AFTER) : bisect_right(notes, last, key=_AFTER)]]

    def add_note(self, table: int, note: Note) -> None:
        notes = [*self._kept[table].notes]
        insort(notes, note, key=_AFTER)
        if not note.is_of_a_move and len(news := [each for each in notes if not each.is_of_a_move]) > limits.NOTES:
            notes.remove(news[0])
        self._change(table, notes=tuple(notes))

    def snapshot(self, digest: str) -> Snapshot:
        if digest not in self._snapshots:
            raise unknown_link()
        return self._snapshots[digest]

    def add_snapshot(self, digest: str, snapshot: Snapshot) -> None:
        self._snapshots.setdefault(digest, snapshot)

    def remove_unused_rules(self) -> None:
        self._snapshots = {kept.table.rules: self._snapshots[kept.table.rules] for kept in self._kept.values()}

    def _put_seat(self, table: int, number: int, seat: Seat) -> None:
        seats = self._kept[table].seats
        self._change(table, seats=(*seats[:number], seat, *seats[number + 1 :]))

    def _change(self, number: int, /, **parts: Any) -> None:
        self._kept[number] = replace(self._kept[number], **parts)
