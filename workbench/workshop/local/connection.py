"""One page's socket. Its first message is the link's key, and each one after that asks something or stops it."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from hmac import compare_digest

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..dispatch import refusal
from ..messages import WORKSHOP_ROUTES
from ..values import Failure
from .lanes import Lanes

WRONG_KEY, MALFORMED = 4401, 4400  # codes with which the socket is closed
_SECONDS_FOR_THE_KEY = 10


class _Envelope(msgspec.Struct):
    id: int
    request: msgspec.Raw = msgspec.Raw(b"{}")
    stop: bool = False


class _Tagged(msgspec.Struct):
    type: str


class Connection:
    def __init__(self, socket: WebSocket, lanes: Lanes) -> None:
        self._socket, self._lanes = socket, lanes
        self._stops: dict[int, asyncio.Event] = {}

    async def admit(self, key: str) -> bool:
        await self._socket.accept()
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_THE_KEY):
                given = (await self._socket.receive()).get("text") or ""
            if compare_digest(given.encode(), key.encode()):
                await self.tell(b'{"event":"ready"}')
                return True
        await self._close(WRONG_KEY)
        return False

    async def serve(self) -> None:
        """Until the page goes. What it has asked to be written is still written, and its other work is stopped."""
        async with asyncio.TaskGroup() as tasks:
            try:
                while (text := (await self._socket.receive()).get("text")) is not None:
                    envelope = msgspec.json.decode(text, type=_Envelope)
                    if not envelope.stop:
                        stop = self._stops[envelope.id] = asyncio.Event()
                        tasks.create_task(self._answer(envelope.id, bytes(envelope.request), stop))
                    elif envelope.id in self._stops:
                        self._stops[envelope.id].set()
            except (msgspec.DecodeError, RecursionError):
                await self._close(MALFORMED)
            for stop in self._stops.values():
                stop.set()

    async def tell(self, message: bytes) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The page has gone.
            await self._socket.send_text(message.decode())

    async def _answer(self, number: int, request: bytes, stop: asyncio.Event) -> None:
        async def on_progress(progress: bytes) -> None:
            await self.tell(b'{"id":%d,"progress":%b}' % (number, progress))

        tag = ""
        with suppress(msgspec.DecodeError):
            tag = msgspec.json.decode(request, type=_Tagged).type
        if tag in WORKSHOP_ROUTES:
            answer = await self._lanes.answer(tag, request, on_progress, stop)
        else:
            answer = refusal(Failure("The workshop does not know this request. Reload the page."))
        self._stops.pop(number, None)
        await self.tell(b'{"id":%d,"answer":%b}' % (number, answer))

    async def _close(self, code: int) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code)
