"""Keeps out other sites, floods and malformed requests, before anything reaches a table."""

from __future__ import annotations

import time
from collections.abc import Collection
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from cachetools import LRUCache
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import limits
from ..errors import Declined
from ..reading import malformed

_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_MOST_CALLERS = 10_000


class OriginCheck:
    """Answers only to the server's own names, which defeats DNS rebinding, and only to its own pages."""

    def __init__(
        self, app: ASGIApp, names: Collection[str], origins: Collection[str], any_address: bool, policy: str = ""
    ) -> None:
        """`policy` takes the place of the table's content security policy."""
        self._headers = _HEADERS | ({"content-security-policy": policy} if policy else {})
        self._app, self._names, self._origins, self._any_address = app, names, origins, any_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        complaint = None if scope["type"] == "lifespan" else self._complaint(Headers(scope=scope))
        if complaint is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(complaint, HTTPStatus.FORBIDDEN)(scope, receive, send_with_headers)

    def _complaint(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_own(host):
            return "This table does not answer to that name. Its host can add one with --url."
        if origin is not None and origin not in (f"http://{host}", *self._origins):
            return "This table takes requests only from its own pages."
        return None

    def _is_own(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or (self._any_address and bool(ip_address(name)))
        except ValueError:
            return False


class RateLimiter:
    """Limits how often each caller may ask, with a bucket of tokens that refills at a steady rate."""

    def __init__(self) -> None:
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(_MOST_CALLERS)

    def charge(self, caller: str) -> None:
        now = time.monotonic()
        tokens, then = self._buckets.get(caller, (limits.BURST, now))
        tokens = min(limits.BURST, tokens + (now - then) * limits.REQUESTS_A_SECOND)
        self._buckets[caller] = (tokens - 1 if tokens >= 1 else tokens, now)
        if tokens < 1:
            raise Declined("That is too many requests at once. Wait a moment.", HTTPStatus.TOO_MANY_REQUESTS)


async def read_body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise Declined(f"That is over the limit of {most:,} bytes.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    except ClientDisconnect:
        raise malformed("it was cut short") from None
    return bytes(body)
