"""What the server holds for each table while it runs: the open pages, and the bots' turn to move."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from .. import limits
from ..errors import Declined
from ..store import Store
from .drafts import Draft
from .workers import Referees

_Result = TypeVar("_Result")
# A bot's move takes at least this many seconds, so that people can follow the game.
_BOT_PACE = 0.4


@dataclass(eq=False)
class Page:
    key: str
    is_behind: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self, house: House, table: int) -> None:
        self._house, self.table = house, table
        self.pages: set[Page] = set()
        self.trouble: str | None = None  # why the bots have stopped
        self._turn = asyncio.Lock()  # One job at a time, so that no table can take up two referees.
        self._bots: asyncio.Task[None] | None = None
        self._changes = 0

    async def ask(self, job: str, *, is_slow: bool = False, **arguments: Any) -> bytes:
        async def in_turn() -> bytes:
            async with self._turn:
                pool = self._house.helpers if is_slow else self._house.referees
                return await pool.run(self.table, job, **arguments)

        # A page that closes must not cut a job short: that would cost the worker.
        return await asyncio.shield(self._house.launch(in_turn()))

    async def change(self, job: str, *, is_slow: bool = False, **arguments: Any) -> bytes:
        try:
            answer = await self.ask(job, is_slow=is_slow, **arguments)
        except Declined as declined:
            if declined.status >= 500 or declined.rule == "stale":  # The table may not be as the pages show it.
                self.refresh()
            raise
        self._changes, self.trouble = self._changes + 1, None
        self.refresh(first=arguments.get("key"))
        self.wake_bots()
        return answer

    def refresh(self, first: str | None = None) -> None:
        """`first` is the key of whoever made the change, and so is waiting to see it."""
        for page in sorted(self.pages, key=lambda page: page.key != first):
            page.is_behind.set()

    def wake_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and self._is_a_bot_due():
            self._bots = self._house.launch(self._play_bots())

    def _is_a_bot_due(self) -> bool:
        """Bots that have a table to themselves play only while someone watches."""
        with suppress(Declined), self._house.store.reading():
            table = self._house.store.table(self.table)
            return bool(table.bots_due and (self.pages or not all(seat.is_bot for seat in table.seats)))
        return False

    async def _play_bots(self) -> None:
        while self._is_a_bot_due():
            changes = self._changes
            try:
                thinking = self._house.thinkers.run(self.table, "think", table=self.table)
                thought, _ = await asyncio.gather(thinking, asyncio.sleep(_BOT_PACE))
                if choice := json.loads(thought):
                    await self.change("play_for_bot", table=self.table, **choice)
            except Declined as declined:
                if changes == self._changes:
                    self.trouble = declined.text
                    return self.refresh()
        return None


class House:
    """Every room, and the workers that they share. Work that can wait runs at a lower priority than people's moves."""

    def __init__(self, store: Store, database: Path) -> None:
        self.store = store
        self.referees = Referees(database, 2, 4)
        self.helpers = Referees(database, 0, 2, niceness=5)  # compile rules
        self.thinkers = Referees(database, 0, 3, niceness=15)
        self._printers = Referees(database, 0, 1, niceness=10, seconds=limits.PRINT_SECONDS)
        self._rooms: dict[int, Room] = {}
        self.drafts: dict[str, Draft] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closing = asyncio.Event()

    async def open(self) -> None:
        await self.referees.start()

    async def close(self) -> None:
        self._closing.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for pool in (self.referees, self.helpers, self.thinkers, self._printers):
            await pool.stop()

    def room(self, key: str) -> Room:
        table = self.store.link(key).table
        if table not in self._rooms:
            self._rooms[table] = Room(self, table)
        return self._rooms[table]

    def draft(self, room: Room) -> Draft | None:
        if (source := self.store.table(room.table).source) is None:
            return None
        if source not in self.drafts:
            self.drafts[source] = Draft(source, self.helpers, self._printers)
            self.launch(self.drafts[source].watch(self._closing))
        self.drafts[source].listeners.add(room.refresh)
        return self.drafts[source]

    def launch(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        # Whoever was to be told no may have left.
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Declined):
            raise error
