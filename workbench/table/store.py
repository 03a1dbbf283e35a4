"""The database. A position is never stored: it is the rules, the seed and the moves."""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.resources import files as package_files
from pathlib import Path
from secrets import token_urlsafe
from typing import NamedTuple

from ..compiler.sources import Request
from ..project import Snapshot
from ..runtime.adjustments import Adjustment
from ..runtime.errors import RulesError
from ..runtime.records import Setup
from ..runtime.reveals import PlayedMove
from .errors import unknown_link
from .messages import Role

SCHEMA_VERSION = 1
_APPLICATION = int.from_bytes(b"Rwrt")
_KEY_BYTES = 16
_LONGEST_WAIT = 20  # seconds, for another process to finish writing

HOST, LINK = "host", "link"  # who plays a seat, if no bot does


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


def encode_request(request: Request) -> str:
    return json.dumps({"game": request.game, "variants": dict(request.variants), "settings": dict(request.settings)})


def open_store(path: Path) -> Store:
    """Makes the database if there is none, and leaves alone any file that is not one of ours."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds every link and every seed.
        store = Store(path)
        store.prepare(path)
    except (OSError, sqlite3.Error) as failure:
        raise RulesError(f"error: cannot keep tables in {path}: {getattr(failure, 'strerror', failure)}") from None
    return store


class Store:
    """One connection. Each process has its own."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, timeout=_LONGEST_WAIT, isolation_level=None, check_same_thread=False)
        self._db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")

    def prepare(self, path: Path) -> None:
        db = self._db
        if db.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,):
            schema = (package_files(__package__) / "schema.sql").read_text(encoding="utf-8")
            marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {SCHEMA_VERSION}"
            db.executescript(f"BEGIN; {schema}; {marks}; COMMIT")
        if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION,):
            raise RulesError(f"error: {path} is some other program's database\n  choose another file with --data")
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) != SCHEMA_VERSION:
            raise RulesError(f"error: {path} has schema version {version}, and this Rulewright reads {SCHEMA_VERSION}")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO host SELECT ? WHERE NOT EXISTS (SELECT * FROM host)", [token_urlsafe(_KEY_BYTES)])

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """All that is read inside is of one moment."""
        with self._db:
            self._db.execute("BEGIN")
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and on the disk when it ends. Other writers wait, so no rules may run inside."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    # ---- Links

    def host_key(self) -> str:
        return str(self._db.execute("SELECT key FROM host").fetchone()[0])

    def link(self, key: str) -> Link:
        if not key.isascii() or not (row := self._db.execute("SELECT * FROM links WHERE key = ?", [key]).fetchone()):
            raise unknown_link()
        return Link(*row)

    def links(self, table: int) -> list[Link]:
        return [Link(*row) for row in self._db.execute('SELECT * FROM links WHERE "table" = ?', [table])]

    def add_link(self, table: int, role: Role, seat: int | None = None) -> str:
        key = token_urlsafe(_KEY_BYTES)
        self._db.execute("INSERT INTO links VALUES (?, ?, ?, ?)", [key, table, role, seat])
        return key

    # ---- Tables

    def table_ids(self) -> list[int]:
        """The last to change comes first."""
        return [number for (number,) in self._db.execute("SELECT id FROM tables ORDER BY changed_at DESC")]

    def table(self, number: int) -> Table:
        if not (row := self._db.execute("SELECT * FROM tables WHERE id = ?", [number]).fetchone()):
            raise unknown_link()
        _, title, source, rules, players, seed, version, settled, waiting, is_finished, notice, changed_at = row
        setup = Setup(players, None if seed is None else int(seed))
        found = self._db.execute('SELECT name, player FROM seats WHERE "table" = ? ORDER BY seat', [number])
        progress = (version, settled, json.loads(waiting), bool(is_finished), notice, changed_at)
        return Table(title, source, rules, setup, number, *progress, [Seat(*seat) for seat in found])

    def add_table(self, table: Table) -> None:
        players, seed = table.setup
        row = [table.title, table.source, table.rules, players, None if seed is None else str(seed)]
        added = self._db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, 0, 0, '[]', 0, '', 0)", row)
        table.id = added.lastrowid or 0

    def update(self, table: Table) -> bool:
        """Stores the next version. False if the one that `table` was read at is no longer the last."""
        updated = self._db.execute(
            "UPDATE tables SET version = version + 1, title = ?, rules = ?, settled = ?, waiting = ?, is_finished = ?,"
            " notice = ?, changed_at = ? WHERE id = ? AND version = ?",
            [
                *(table.title, table.rules, table.settled, json.dumps(table.waiting), table.is_finished),
                *(table.notice, time.time(), table.id, table.version),
            ],
        )
        table.version += 1
        return updated.rowcount == 1

    def remove_table(self, number: int) -> None:
        self._db.execute("DELETE FROM tables WHERE id = ?", [number])
        self.remove_unused_rules()

    def seat(self, table: int, number: int, seat: Seat) -> str | None:
        """Any link that the seat had stops working. Gives the new one, if it is to have one."""
        self._db.execute("REPLACE INTO seats VALUES (?, ?, ?, ?)", [table, number, *seat])
        self._db.execute('DELETE FROM links WHERE "table" = ? AND seat = ?', [table, number])
        return self.add_link(table, "seat", number) if seat.player == LINK else None

    def rename(self, table: int, number: int, name: str) -> None:
        self._db.execute('UPDATE seats SET name = ? WHERE "table" = ? AND seat = ?', [name, table, number])

    def keep_seats(self, table: int, count: int) -> None:
        self._db.execute('DELETE FROM seats WHERE "table" = ? AND seat >= ?', [table, count])
        self._db.execute('DELETE FROM links WHERE "table" = ? AND seat >= ?', [table, count])

    # ---- Moves

    def entries(self, table: int) -> list[PlayedMove]:
        query = 'SELECT seat, move, is_adjustment, is_final FROM moves WHERE "table" = ? ORDER BY number'
        return [
            PlayedMove(seat, Adjustment(move) if is_adjustment else move, bool(is_final))
            for seat, move, is_adjustment, is_final in self._db.execute(query, [table])
        ]

    def write_entries(self, table: int, start: int, entries: Sequence[PlayedMove]) -> None:
        """They replace all from the number `start` on."""
        self._db.execute('DELETE FROM moves WHERE "table" = ? AND number >= ?', [table, start])
        rows = [
            (table, number, seat, str(move), isinstance(move, Adjustment), is_final)
            for number, (seat, move, is_final) in enumerate(entries, start)
        ]
        self._db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", rows)

    # ---- Rules

    def snapshot(self, digest: str) -> Snapshot:
        if not (row := self._db.execute("SELECT request FROM rules WHERE digest = ?", [digest]).fetchone()):
            raise unknown_link()
        query = "SELECT name, content FROM files WHERE rules = ? AND is_picture = ?"
        files, pictures = (dict(self._db.execute(query, [digest, is_picture])) for is_picture in (False, True))
        return Snapshot(Request(**json.loads(row[0])), files, pictures)

    def add_snapshot(self, digest: str, snapshot: Snapshot) -> None:
        request = encode_request(snapshot.request)
        if self._db.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", [digest, request]).rowcount:
            for is_picture, files in enumerate([snapshot.files, snapshot.pictures]):
                rows = [(digest, name, is_picture, content) for name, content in files.items()]
                self._db.executemany("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?)", rows)

    def remove_unused_rules(self) -> None:
        self._db.execute("DELETE FROM rules WHERE digest NOT IN (SELECT rules FROM tables)")
