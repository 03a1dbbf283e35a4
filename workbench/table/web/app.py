"""The routes. Every request names its link in a header, so there is no cookie for another site to ride on."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hmac import compare_digest
from http import HTTPStatus
from pathlib import Path

from cachetools import LRUCache
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from ... import pages
from ...runtime.limits import SAVE_BYTES
from .. import limits, messages
from ..errors import Declined, forbidden, not_found, unknown_link
from ..offer import Offer
from ..reading import read_message
from ..store import Store
from ..tables import Table
from .guard import RateLimiter, read_body
from .live import Feed
from .open_tables import OpenTables

# A rulebook has its styles and pictures inside it, and no script.
_PRINTED = {
    "content-security-policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'"
}
# A PDF needs no more, and a reference has a policy of its own, which admits its search and no other script.
_UNFRAMED = {"content-security-policy": "frame-ancestors 'self'"}
_KEPT_BYTES = 50_000_000  # of rulebooks, references and faces


def make_app(store: Store, database: Path, offer: Offer) -> Starlette:
    """The table alone, with its lobby at the root."""
    tables = TableServer(store, database, offer)
    routes = [*tables.routes, *pages.routes({"/": "table"})]
    return Starlette(routes=routes, exception_handlers=EXCEPTION_HANDLERS, lifespan=lambda _: tables.running())


async def _declined(_: Request, declined: Exception) -> Response:
    assert isinstance(declined, Declined)
    return JSONResponse(declined.reason, declined.status)


EXCEPTION_HANDLERS = {Declined: _declined}


class TableServer:
    """The tables' part of an app, which takes its `routes` and `EXCEPTION_HANDLERS`, and runs inside `running()`."""

    def __init__(self, store: Store, database: Path, offer: Offer) -> None:
        self._tables, self._store, self._offer = OpenTables(store, database), store, offer
        self._limiter = RateLimiter()
        self._made: LRUCache[str, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        self.routes: list[BaseRoute] = [
            Route("/api/table/{job}", self._table, methods=["POST"]),
            Route("/api/lobby/{job}", self._lobby, methods=["POST"]),
            WebSocketRoute("/api/live", self._live),
            Route("/rulebook/{key}", self._rulebook),
            Route("/reference/{key}", self._reference),
            Route("/face/{key}/{deck}/{card}", self._face),
            Route("/printed/{ticket}/{name}", self._printed),
            *pages.routes({"/table": "table", "/kit": "table"}),
        ]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._tables.open()
        try:
            yield
        finally:
            await self._tables.close()

    def admit_host(self, request: Request) -> None:
        """Raises `Declined` unless the request bears the key of the link that the command printed."""
        if not compare_digest((key := _key_of(request)).encode(), self._store.host_key().encode()):
            raise unknown_link()
        self._limiter.charge(key)

    async def ask(self, job: messages.Job) -> bytes:
        """Has a referee do a job, and tells the pages of any change. Raises `Declined`."""
        if isinstance(job, messages.LinkJob):
            return await self._tables.of_link(job.key).ask(job)
        return await self._tables.helpers.run(getattr(job, "address", None), job)

    async def _live(self, socket: WebSocket) -> None:
        await Feed(socket, self._tables, self._limiter, self._offer.url).run()

    async def _table(self, request: Request) -> Response:
        key, job = _key_of(request), request.path_params["job"]
        table = self._tables.of_link(key)
        self._limiter.charge(key)
        body = await read_body(request, limits.REQUEST_BYTES)
        if job in messages.LINK_JOBS:
            return _json(await table.ask(replace(read_message(body, messages.LINK_JOBS[job]), key=key)))
        if job != "kit":
            raise not_found()
        if self._store.link(key).role != "host":
            raise forbidden("Only the host can do that.")
        if not (watcher := self._tables.watcher(table)):
            raise Declined("An uploaded game has no files to print from.")
        return JSONResponse(await watcher.kit())

    async def _lobby(self, request: Request) -> Response:
        self.admit_host(request)
        job = request.path_params["job"]
        body = await read_body(request, SAVE_BYTES if job == "upload" else limits.REQUEST_BYTES)
        if job == "tables":
            return JSONResponse(self._offer.tables(self._store))
        return _json(await self.ask(self._offer.job(job, body)))

    async def _rulebook(self, request: Request) -> Response:
        page = await self._print(messages.WriteRulebook(self._table_in(request).rules))
        return Response(page, media_type="text/html", headers=_PRINTED)

    async def _reference(self, request: Request) -> Response:
        """With `?about=`, it leads to the paragraph on that card, rule or refusal."""
        table = self._table_in(request)
        if subject := request.query_params.get("about"):
            anchor = await self._print(messages.FindParagraph(table.rules, subject))
            return RedirectResponse(f"{request.url.path}#{anchor.decode()}", HTTPStatus.SEE_OTHER)
        watcher = self._tables.watchers.get(table.source or "")
        page = await self._print(messages.WriteReference(table.rules, table.source, watcher.saves if watcher else 0))
        return Response(page, media_type="text/html", headers=_UNFRAMED)

    async def _face(self, request: Request) -> Response:
        """A page adds the rules' digest to the address, so that the browser may keep the picture."""
        job = messages.DrawFace(self._table_in(request).rules, request.path_params["deck"], request.path_params["card"])
        headers = _PRINTED | {"cache-control": "private, max-age=86400"}
        return Response(await self._print(job), media_type="image/svg+xml", headers=headers)

    def _table_in(self, request: Request) -> Table:
        """The one whose key is in the path."""
        link = self._store.link(request.path_params["key"])
        self._limiter.charge(link.key)
        return self._store.table(link.table)

    async def _print(self, job: messages.Printing) -> bytes:
        """Something that is made from a table's rules alone, and so is the same for all who ask."""
        made = self._made.get(name := repr(job)) or await self._tables.helpers.run(job.digest, job)
        if len(name) < len(made) <= _KEPT_BYTES:  # Only what is made is weighed, so a long name must not be kept.
            self._made[name] = made
        return made

    async def _printed(self, request: Request) -> Response:
        ticket, name = request.path_params["ticket"].encode(), request.path_params["name"]
        for watcher in self._tables.watchers.values():
            if compare_digest(watcher.ticket.encode(), ticket) and name in watcher.printed:
                kind = "application/pdf" if name.endswith(".pdf") else "text/html"
                headers = _PRINTED if name == "rulebook.html" else _UNFRAMED
                return Response(watcher.printed[name], media_type=kind, headers=headers)
        raise not_found()


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def _key_of(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")
