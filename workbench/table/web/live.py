"""The socket over which a page is kept up to date."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from http import HTTPStatus

from msgspec.structs import replace
from starlette.websockets import WebSocket, WebSocketDisconnect

from .. import limits
from ..errors import Declined
from ..messages import Look
from ..reading import read_message
from ..replies import News
from .guard import RateLimiter
from .open_tables import OpenTable, OpenTables, Page

_GREETING_SECONDS = 10


class Feed:
    """The page says what it wishes to see, first and whenever that changes. It is sent that after every change."""

    def __init__(self, socket: WebSocket, tables: OpenTables, limiter: RateLimiter, url: str | None) -> None:
        self._socket, self._tables, self._limiter, self._url = socket, tables, limiter, url
        self._wish = Look()

    async def run(self) -> None:
        with suppress(WebSocketDisconnect, TimeoutError):
            await self._socket.accept()
            try:
                await self._serve()
            except Declined as declined:
                await self._socket.send_json({"declined": declined.text, "status": declined.status})
                await self._socket.close()

    async def _serve(self) -> None:
        self._wish = await asyncio.wait_for(self._next_wish(), _GREETING_SECONDS)
        page, table = Page(self._wish.key), self._tables.of_link(self._wish.key)
        self._limiter.charge(page.key)
        if (
            len(table.pages) >= limits.PAGES
            or sum(other.key == page.key for other in table.pages) >= limits.PAGES_FOR_A_LINK
        ):
            raise Declined("Too many pages are open at this table.", HTTPStatus.TOO_MANY_REQUESTS)
        table.pages.add(page)
        page.is_behind.set()
        table.wake_bots()
        tasks = [asyncio.create_task(self._listen(page)), asyncio.create_task(self._tell(page, table))]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            table.pages.discard(page)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _next_wish(self) -> Look:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return read_message(message.get("text") or "", Look)

    async def _listen(self, page: Page) -> None:
        while True:
            earlier, self._wish = self._wish, replace(await self._next_wish(), key=page.key)
            self._limiter.charge(page.key)
            if self._wish.known == earlier.known:  # To say what it has is not to ask for anything.
                page.is_behind.set()

    async def _tell(self, page: Page, table: OpenTable) -> None:
        """A page that is slow to read misses positions, and holds up nobody."""
        watcher = self._tables.watcher(table)
        is_host = self._tables.store.link(page.key).role == "host"
        while await page.is_behind.wait():
            page.is_behind.clear()
            picture = await table.ask(self._wish)
            review = watcher.review if watcher else None
            if review and review["errors"] and not is_host:  # They may name the host's folders.
                review = {**review, "errors": "The host has been shown what is wrong."}
            news: News = {"review": review, "trouble": table.trouble, "url": self._url}
            await self._socket.send_text(f'{{"news":{json.dumps(news)},"picture":{picture.decode()}}}')
