"""What the server holds for each table while it runs: the open pages, and the bots' turn to move."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

from .. import limits
from ..errors import Declined
from ..messages import Job, LinkJob, PlayForBot, Think
from ..replies import BotMove
from ..store import Store
from .watchers import RulesWatcher
from .workers import Referees

_Result = TypeVar("_Result")
# A bot's move takes at least this many seconds, so that people can follow the game.
_BOT_PACE = 0.4


@dataclass(eq=False)
class Page:
    key: str
    is_behind: asyncio.Event = field(default_factory=asyncio.Event)


class OpenTable:
    """A table that a page has asked about since the server started."""

    def __init__(self, tables: OpenTables, number: int) -> None:
        self._tables, self.number = tables, number
        self.pages: set[Page] = set()
        self.trouble: str | None = None  # why the bots have stopped
        self._turn = asyncio.Lock()  # One job at a time, so that no table can take up two referees.
        self._bots: asyncio.Task[None] | None = None
        self._changes = 0

    async def _send(self, job: Job) -> bytes:
        async def in_turn() -> bytes:
            async with self._turn:
                pool = self._tables.helpers if job.is_slow else self._tables.referees
                # A game's rules weigh far more than a table does, so all its tables go to one referee.
                return await pool.run(self._tables.store.table(self.number).rules, job)

        # A page that closes must not cut a job short: that would cost the worker.
        return await asyncio.shield(self._tables.launch(in_turn()))

    async def ask(self, job: Job) -> bytes:
        """Has a referee do a job at this table. After a change, it tells the pages and wakes the bots."""
        if not job.changes:
            return await self._send(job)
        try:
            answer = await self._send(job)
        except Declined as declined:
            # The pages may be out of date, and the host's is told of a fault.
            if declined.status >= 500 or declined.status == HTTPStatus.CONFLICT or "is_fault" in declined.reason:
                self.refresh()
            raise
        self._changes, self.trouble = self._changes + 1, None
        self.refresh(first=job.key if isinstance(job, LinkJob) else None)
        self.wake_bots()
        return answer

    def refresh(self, first: str | None = None) -> None:
        """`first` is the key of whoever made the change, and so is waiting to see it."""
        for page in sorted(self.pages, key=lambda page: page.key != first):
            page.is_behind.set()

    def wake_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and self._is_a_bot_due():
            self._bots = self._tables.launch(self._play_bots())

    def _is_a_bot_due(self) -> bool:
        """Bots that have a table to themselves play only while someone watches."""
        with suppress(Declined), self._tables.store.reading():
            table = self._tables.store.table(self.number)
            return bool(table.bots_due and (self.pages or not all(seat.is_bot for seat in table.seats)))
        return False

    async def _play_bots(self) -> None:
        while self._is_a_bot_due():
            changes = self._changes
            try:
                thinking = self._tables.thinkers.run(self.number, Think(self.number))
                thought, _ = await asyncio.gather(thinking, asyncio.sleep(_BOT_PACE))
                choice: BotMove | None = json.loads(thought)
                if choice:
                    await self.ask(PlayForBot(self.number, **choice))
            except Declined as declined:
                if changes == self._changes:
                    self.trouble = declined.text
                    return self.refresh()
        return None


class OpenTables:
    """Every open table, and the workers that they share. People's moves have the highest priority."""

    def __init__(self, store: Store, database: Path) -> None:
        self.store = store
        self.referees = Referees(database, 2, 4)
        self.helpers = Referees(database, 0, 2, niceness=5)  # compile rules
        self.thinkers = Referees(database, 0, 3, niceness=15)
        self._printers = Referees(database, 0, 1, niceness=10, seconds=limits.PRINT_SECONDS)
        self._open: dict[int, OpenTable] = {}
        self.watchers: dict[str, RulesWatcher] = {}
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

    def of_link(self, key: str) -> OpenTable:
        number = self.store.link(key).table
        if number not in self._open:
            self._open[number] = OpenTable(self, number)
        return self._open[number]

    def watcher(self, table: OpenTable) -> RulesWatcher | None:
        if (source := self.store.table(table.number).source) is None:
            return None
        if source not in self.watchers:
            self.watchers[source] = RulesWatcher(source, self.helpers, self._printers)
            self.launch(self.watchers[source].watch(self._closing))
        self.watchers[source].listeners.add(table.refresh)
        return self.watchers[source]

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
