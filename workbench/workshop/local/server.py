"""Serves the page, and tells it when another program changes a file."""

from __future__ import annotations

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from secrets import token_urlsafe
from zlib import crc32

import uvicorn
import watchfiles
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from ... import pages
from ...press.web_page import script_digest
from ...runtime.errors import RulesError
from ...table.web.guard import OriginCheck
from ...table.web.server import listening_socket
from .. import limits
from ..folder import sort_of
from .connection import Connection
from .lanes import Lanes

_ADDRESS = "127.0.0.1"
_USUAL_PORTS = range(20_000, 30_000)


def serve(folder: Path, port: int | None, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. `announce` is given the link, which holds a new secret each time."""
    with _listener(folder, port) as listener:
        key = token_urlsafe()
        config = uvicorn.Config(
            make_app(folder, key),
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=limits.REQUEST_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        announce(f"http://{_ADDRESS}:{listener.getsockname()[1]}/#{key}")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listener(folder: Path, port: int | None) -> socket.socket:
    """A folder keeps to one port if it can, since a browser files unsaved typing under the page's address."""
    if port is None:
        with suppress(RulesError):
            return listening_socket(_ADDRESS, _USUAL_PORTS[crc32(bytes(folder)) % len(_USUAL_PORTS)], "")
    return listening_socket(_ADDRESS, port or 0, "change --port, or leave it out")


def make_app(folder: Path, key: str) -> ASGIApp:
    lanes, connections = Lanes(folder), set[Connection]()

    async def connect(socket: WebSocket) -> None:
        if await (connection := Connection(socket, lanes)).admit(key):
            connections.add(connection)
            try:
                await connection.serve()
            finally:
                connections.discard(connection)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(_watch(folder, connections, stop := asyncio.Event()))
        yield
        stop.set()
        await asyncio.gather(watching, lanes.close())

    app = Starlette(routes=[WebSocketRoute("/socket", connect), *pages.routes({"/": "workshop"})], lifespan=lifespan)
    # A preview is a frame that the page makes itself, so it has the page's policy as well as its own stricter one.
    policy = (
        f"default-src 'none'; script-src 'self' 'sha256-{script_digest('reference')}'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; connect-src 'self'; frame-src blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
    return OriginCheck(app, {_ADDRESS, "localhost"}, (), any_address=False, policy=policy)


async def _watch(folder: Path, connections: set[Connection], stop: asyncio.Event) -> None:
    def matters(_: object, name: str) -> bool:
        """A folder that is moved in or out is the only sign of its files."""
        path = Path(name)
        is_hidden = any(part.startswith(".") for part in path.parts[len(folder.parts) :])
        return not is_hidden and (sort_of(name) is not None or not path.is_file())

    try:
        async for _ in watchfiles.awatch(folder, watch_filter=matters, stop_event=stop, ignore_permission_denied=True):
            await asyncio.gather(*(connection.tell(b'{"event":"changed"}') for connection in connections))
    except (OSError, RuntimeError) as failure:
        advice = "changes made in other programs will show when you go back to the page"
        print(f"warning: the folder cannot be watched: {failure}\n  {advice}", file=sys.stderr)
