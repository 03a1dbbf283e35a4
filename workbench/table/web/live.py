"""The socket over which a page is kept up to date."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from .. import limits
from ..errors import Declined
from .guard import Meter, read_fields
from .rooms import House, Page, Room

_WISH = {"key": str, "seat": int | None, "at": int | None, "known": list[str] | None, "whole_log": bool | None}
_GREETING_SECONDS = 10


class Feed:
    """The page says what it wishes to see, first and whenever that changes. It is sent that after every change."""

    def __init__(self, socket: WebSocket, house: House, meter: Meter, url: str | None) -> None:
        self._socket, self._house, self._meter, self._url = socket, house, meter, url
        self._wish: dict[str, Any] = {}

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
        page, room = Page(self._wish["key"]), self._house.room(self._wish["key"])
        self._meter.charge(page.key)
        if (
            len(room.pages) >= limits.PAGES
            or sum(other.key == page.key for other in room.pages) >= limits.PAGES_FOR_A_LINK
        ):
            raise Declined("Too many pages are open at this table.", HTTPStatus.TOO_MANY_REQUESTS)
        room.pages.add(page)
        page.is_behind.set()
        room.wake_bots()
        tasks = [asyncio.create_task(self._listen(page)), asyncio.create_task(self._tell(page, room))]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            room.pages.discard(page)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _next_wish(self) -> dict[str, Any]:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return read_fields(message.get("text") or "", _WISH)

    async def _listen(self, page: Page) -> None:
        while True:
            earlier, self._wish = self._wish, await self._next_wish() | {"key": page.key}
            self._meter.charge(page.key)
            if self._wish["known"] == earlier["known"]:  # To say what it has is not to ask for anything.
                page.is_behind.set()

    async def _tell(self, page: Page, room: Room) -> None:
        """A page that is slow to read misses positions, and holds up nobody."""
        draft = self._house.draft(room)
        while await page.is_behind.wait():
            page.is_behind.clear()
            picture = await room.ask("look", **self._wish)
            news = {"review": draft and draft.review, "trouble": room.trouble, "url": self._url}
            await self._socket.send_text(f'{{"news":{json.dumps(news)},"picture":{picture.decode()}}}')
