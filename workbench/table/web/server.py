"""Listens, and runs the app until Ctrl-C."""

from __future__ import annotations

import socket
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from ...runtime.errors import RulesError
from .. import limits
from ..offer import Offer
from ..store import Store, open_store
from .app import make_app
from .guard import OriginCheck

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_SECONDS_KEPT_OPEN, _SECONDS_TO_CLOSE = 120, 2

Announce = Callable[[str, bool], None]  # It is given the host's link, and whether other machines can connect.


def serve(offer: Offer, database: Path, host: str, port: int, announce: Announce) -> None:
    """The table alone."""
    listen(
        lambda store, url: make_app(store, database, replace(offer, url=url)), database, host, port, offer.url, announce
    )


def listen(
    app_for: Callable[[Store, str | None], ASGIApp],
    database: Path,
    host: str,
    port: int,
    url: str | None,
    announce: Announce,
) -> None:
    """Runs an app behind the guard. `app_for` is given the database, and where other people reach the server."""
    with listening_socket(host, port) as listener, closing(open_store(database)) as store:
        address, port = listener.getsockname()[:2]
        bound = ip_address(address)
        name = socket.gethostname().lower() if bound.is_unspecified else host.lower()
        own = f"http://{f'[{name}]' if ':' in name else name}:{port}"
        names = {*_LOOPBACK, name, f"{name}.local", urlsplit(url or own).hostname or name}
        # On loopback, links are made from whatever address the host's browser used.
        url = url or (None if bound.is_loopback else own)
        app = OriginCheck(app_for(store, url), names, [url or own], bound.is_unspecified)
        config = uvicorn.Config(
            app,
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=limits.REQUEST_BYTES,
            ws_per_message_deflate=not bound.is_loopback or url is not None,
            timeout_keep_alive=_SECONDS_KEPT_OPEN,
            timeout_graceful_shutdown=_SECONDS_TO_CLOSE,
        )
        announce(f"{url or own}/#{store.host_key()}", not bound.is_loopback)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def listening_socket(host: str, port: int, advice: str = "change --port or --host") -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as failure:
        first = failure.__context__ or failure  # Python raises it again, with the address added.
        cause = getattr(first, "strerror", first)
        raise RulesError(f"error: cannot listen on {host}, port {port}: {cause}\n  {advice}") from None
    # Its connections inherit this. Without it, a reply in two parts waits some 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
