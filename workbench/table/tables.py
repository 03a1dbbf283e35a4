"""What is kept of each table. A position is never stored: it is the rules, the seed and the moves."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import NamedTuple, Protocol

from ..compiler.sources import Request
from ..project import Snapshot
from ..runtime.records import Setup
from ..runtime.reveals import PlayedMove
from .replies import LineSort, Role

HOST, LINK = "host", "link"  # who plays a seat, if no bot does
THE_HOST = -1  # as the reader of a note
_KEY_BYTES = 16


class Link(NamedTuple):
    key: str
    table: int
    role: Role
    seat: int | None


class Seat(NamedTuple):
    name: str
    player: str

    @property
    def is_bot(self) -> bool:
        return self.player not in (HOST, LINK)


class Note(NamedTuple):
    """A line of the log that the table wrote, and not the rules: a change of seats, say."""

    after: int  # so many moves
    sort: LineSort
    text: str
    reader: int | None = None  # the only seat that may read it, or THE_HOST

    @property
    def is_of_a_move(self) -> bool:
        """Then it goes when the move does."""
        return self.sort in ("move", "price")


@dataclass
class Table:
    """See schema.sql."""

    title: str
    source: str | None
    rules: str
    setup: Setup
    id: int = 0
    version: int = 0
    settled: int = 0
    waiting: list[int] = field(default_factory=list)
    is_finished: bool = False
    notice: str = ""
    changed_at: float = 0
    seats: list[Seat] = field(default_factory=list)

    @property
    def bots_due(self) -> list[int]:
        return [seat for seat in self.waiting if self.seats[seat].is_bot and not self.is_finished]


def new_key() -> str:
    return token_urlsafe(_KEY_BYTES)


def encode_request(request: Request) -> str:
    return json.dumps({"game": request.game, "variants": dict(request.variants), "settings": dict(request.settings)})


class TableStore(Protocol):
    """Where tables are kept. Asking for a link, table or snapshot that is not there raises `Declined`."""

    def __hash__(self) -> int:
        """Rules that were read from a store are kept, by store."""

    def reading(self) -> AbstractContextManager[None]:
        """All that is read inside is of one moment."""

    def writing(self) -> AbstractContextManager[None]:
        """All or nothing. Other writers wait, so no rules may run inside."""

    def link(self, key: str) -> Link: ...

    def links(self, table: int) -> list[Link]: ...

    def add_link(self, table: int, role: Role, seat: int | None = None) -> str: ...

    def table_ids(self) -> list[int]:
        """The last to change comes first."""

    def table(self, number: int) -> Table: ...

    def add_table(self, table: Table) -> None:
        """Gives it its `id`."""

    def update(self, table: Table) -> bool:
        """Stores the next version. False if the one that `table` was read at is no longer the last."""

    def remove_table(self, number: int) -> None: ...

    def seat(self, table: int, number: int, seat: Seat) -> str | None:
        """Any link that the seat had stops working. Gives the new one, if it is to have one."""

    def rename(self, table: int, number: int, name: str) -> None: ...

    def keep_seats(self, table: int, count: int) -> None: ...

    def entries(self, table: int, start: int = 0) -> list[PlayedMove]: ...

    def write_entries(self, table: int, start: int, entries: Sequence[PlayedMove]) -> None:
        """They replace all from the number `start` on, whose own notes go with them. Other notes stay in the log."""

    def notes(self, table: int, first: int, last: int) -> list[Note]:
        """Those that were written after from `first` to `last` moves, in order."""

    def add_note(self, table: int, note: Note) -> None:
        """Of the notes that are not of a move, only the latest `limits.NOTES` are kept."""

    def snapshot(self, digest: str) -> Snapshot: ...

    def add_snapshot(self, digest: str, snapshot: Snapshot) -> None: ...

    def remove_unused_rules(self) -> None: ...
