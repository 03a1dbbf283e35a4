"""The database: a `TableStore` in one SQLite file."""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from http import HTTPStatus
from importlib.resources import files as package_files
from pathlib import Path
from typing import Any

from ..compiler.sources import Request
from ..project import Snapshot
from ..runtime.adjustments import Adjustment
from ..runtime.errors import RulesError
from ..runtime.records import Setup
from ..runtime.reveals import PlayedMove
from . import limits
from .errors import Declined, unknown_link
from .replies import Role
from .tables import LINK, Link, Note, Seat, Table, encode_request, new_key

SCHEMA_VERSION = 1
_APPLICATION = int.from_bytes(b"Rwrt")
_LONGEST_WAIT = 20  # seconds, for another process to finish writing
_DAMAGED = "The database of tables is damaged. Its host can put back a copy, or serve with another file as --data."
_OF_A_MOVE = "sort IN ('move', 'price')"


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
            marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {SCHEMA_VERSION}"
            db.executescript(f"BEGIN; {_script('schema.sql')}; {marks}; COMMIT")
        if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION,):
            raise RulesError(f"error: {path} is some other program's database\n  choose another file with --data")
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) != SCHEMA_VERSION:
            raise RulesError(f"error: {path} has schema version {version}, and this Rulewright reads {SCHEMA_VERSION}")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO host SELECT ? WHERE NOT EXISTS (SELECT * FROM host)", [new_key()])
        db.executescript(_script("notes.sql"))

    def close(self) -> None:
        self._db.close()

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[None]:
        """It is on the disk when this ends."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, opening: str) -> Iterator[None]:
        with _explaining_failures(), self._db:
            self._db.execute(opening)
            yield

    def _rows(self, query: str, *values: object) -> list[Any]:
        with _explaining_failures():
            return self._db.execute(query, values).fetchall()

    # ---- Links

    def host_key(self) -> str:
        return str(self._rows("SELECT key FROM host")[0][0])

    def link(self, key: str) -> Link:
        if not key.isascii() or not (rows := self._rows("SELECT * FROM links WHERE key = ?", key)):
            raise unknown_link()
        return Link(*rows[0])

    def links(self, table: int) -> list[Link]:
        return [Link(*row) for row in self._rows('SELECT * FROM links WHERE "table" = ?', table)]

    def add_link(self, table: int, role: Role, seat: int | None = None) -> str:
        key = new_key()
        self._db.execute("INSERT INTO links VALUES (?, ?, ?, ?)", [key, table, role, seat])
        return key

    # ---- Tables

    def table_ids(self) -> list[int]:
        return [number for (number,) in self._rows("SELECT id FROM tables ORDER BY changed_at DESC")]

    def table(self, number: int) -> Table:
        if not (rows := self._rows("SELECT * FROM tables WHERE id = ?", number)):
            raise unknown_link()
        _, title, source, rules, players, seed, version, settled, waiting, is_finished, notice, changed_at = rows[0]
        found = self._rows('SELECT name, player FROM seats WHERE "table" = ? ORDER BY seat', number)
        with _decoding():
            setup, due = Setup(players, None if seed is None else int(seed)), json.loads(waiting)
        progress = (version, settled, due, bool(is_finished), notice, changed_at)
        return Table(title, source, rules, setup, number, *progress, [Seat(*seat) for seat in found])

    def add_table(self, table: Table) -> None:
        players, seed = table.setup
        row = [table.title, table.source, table.rules, players, None if seed is None else str(seed)]
        added = self._db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, 0, 0, '[]', 0, '', 0)", row)
        table.id = added.lastrowid or 0

    def update(self, table: Table) -> bool:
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
        self._db.execute("REPLACE INTO seats VALUES (?, ?, ?, ?)", [table, number, *seat])
        self._db.execute('DELETE FROM links WHERE "table" = ? AND seat = ?', [table, number])
        return self.add_link(table, "seat", number) if seat.player == LINK else None

    def rename(self, table: int, number: int, name: str) -> None:
        self._db.execute('UPDATE seats SET name = ? WHERE "table" = ? AND seat = ?', [name, table, number])

    def keep_seats(self, table: int, count: int) -> None:
        self._db.execute('DELETE FROM seats WHERE "table" = ? AND seat >= ?', [table, count])
        self._db.execute('DELETE FROM links WHERE "table" = ? AND seat >= ?', [table, count])

    # ---- Moves

    def entries(self, table: int, start: int = 0) -> list[PlayedMove]:
        query = (
            'SELECT seat, move, is_adjustment, is_final FROM moves WHERE "table" = ? AND number >= ? ORDER BY number'
        )
        return [
            PlayedMove(seat, Adjustment(move) if is_adjustment else move, bool(is_final))
            for seat, move, is_adjustment, is_final in self._rows(query, table, start)
        ]

    def write_entries(self, table: int, start: int, entries: Sequence[PlayedMove]) -> None:
        self._db.execute('DELETE FROM moves WHERE "table" = ? AND number >= ?', [table, start])
        rows = [
            (table, number, seat, str(move), isinstance(move, Adjustment), is_final)
            for number, (seat, move, is_final) in enumerate(entries, start)
        ]
        self._db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", rows)
        end = start + len(entries)
        self._db.execute(f'DELETE FROM notes WHERE "table" = ? AND after > ? AND {_OF_A_MOVE}', [table, start])
        self._db.execute('UPDATE notes SET after = ? WHERE "table" = ? AND after > ?', [end, table, end])

    def notes(self, table: int, first: int, last: int) -> list[Note]:
        query = 'SELECT after, sort, text, reader FROM notes WHERE "table" = ? AND after BETWEEN ? AND ?'
        return [Note(*row) for row in self._rows(f"{query} ORDER BY after, id", table, first, last)]

    def add_note(self, table: int, note: Note) -> None:
        self._db.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?)", [table, *note])
        if not note.is_of_a_move:
            older = f'SELECT id FROM notes WHERE "table" = ? AND NOT {_OF_A_MOVE} ORDER BY id DESC LIMIT -1 OFFSET ?'
            self._db.execute(f"DELETE FROM notes WHERE id IN ({older})", [table, limits.NOTES])

    # ---- Rules

    def snapshot(self, digest: str) -> Snapshot:
        if not (rows := self._rows("SELECT request FROM rules WHERE digest = ?", digest)):
            raise unknown_link()
        query = "SELECT name, content FROM files WHERE rules = ? AND is_picture = ?"
        files, pictures = (dict(self._rows(query, digest, is_picture)) for is_picture in (False, True))
        with _decoding():
            return Snapshot(Request(**json.loads(rows[0][0])), files, pictures)

    def add_snapshot(self, digest: str, snapshot: Snapshot) -> None:
        request = encode_request(snapshot.request)
        if self._db.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", [digest, request]).rowcount:
            for is_picture, files in enumerate([snapshot.files, snapshot.pictures]):
                rows = [(digest, name, is_picture, content) for name, content in files.items()]
                self._db.executemany("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?)", rows)

    def remove_unused_rules(self) -> None:
        self._db.execute("DELETE FROM rules WHERE digest NOT IN (SELECT rules FROM tables)")


def _script(name: str) -> str:
    return (package_files(__package__) / name).read_text(encoding="utf-8")


@contextmanager
def _decoding() -> Iterator[None]:
    """SQLite does not notice damage inside a value."""
    try:
        yield
    except (ValueError, TypeError):
        raise Declined(_DAMAGED, HTTPStatus.SERVICE_UNAVAILABLE) from None


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as failure:
        is_damaged = getattr(failure, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        text = _DAMAGED if is_damaged else f"The database failed, so nothing has changed: {failure}."
        raise Declined(text, HTTPStatus.SERVICE_UNAVAILABLE) from None
