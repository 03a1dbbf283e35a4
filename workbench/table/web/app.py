"""The routes. Every request names its link in a header, so there is no cookie for another site to ride on."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from hmac import compare_digest
from http import HTTPStatus
from pathlib import Path

from cachetools import LRUCache
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from ...project import Address
from ...runtime.limits import SAVE_BYTES
from .. import limits, messages
from ..errors import Declined, forbidden, unknown_link
from ..store import Store
from .guard import RateLimiter, read_body, read_message
from .live import Feed
from .open_tables import OpenTables

_STATIC = Path(__file__).resolve().parent.parent / "static"
_PAGES = {"/": "lobby.html", "/table": "table.html", "/kit": "kit.html"}
# A rulebook has its styles and pictures inside it, and no script.
_PRINTED = {
    "content-security-policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'"
}
# A PDF needs no more, and a reference has a policy of its own, which admits its search and no other script.
_UNFRAMED = {"content-security-policy": "frame-ancestors 'self'"}
_KEPT_BYTES = 50_000_000  # of rulebooks, references and faces


@dataclass(frozen=True)
class Offer:
    """What the command line puts in the lobby."""

    addresses: Sequence[Address]
    is_first_chosen: bool = False
    players: int | None = None
    seed: int | None = None
    url: str | None = None  # where other people reach the server


def make_app(store: Store, database: Path, offer: Offer) -> Starlette:
    tables = OpenTables(store, database)
    routes = _Routes(tables, offer)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await tables.open()
        yield
        await tables.close()

    return Starlette(
        routes=[
            Route("/api/table/{job}", routes.table, methods=["POST"]),
            Route("/api/lobby/{job}", routes.lobby, methods=["POST"]),
            WebSocketRoute("/api/live", routes.live),
            Route("/rulebook/{key}", routes.rulebook),
            Route("/reference/{key}", routes.reference),
            Route("/face/{key}/{deck}/{card}", routes.face),
            Route("/printed/{ticket}/{name}", routes.printed),
            *(Route(path, _page) for path in _PAGES),
            Mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True)),
        ],
        exception_handlers={Declined: _declined},
        lifespan=lifespan,
    )


async def _page(request: Request) -> Response:
    return FileResponse(_STATIC / _PAGES[request.scope["path"]])


async def _declined(_: Request, declined: Exception) -> Response:
    assert isinstance(declined, Declined)
    return JSONResponse(declined.reason, declined.status)


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def _key_of(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def _not_found() -> Declined:
    return Declined("There is no such thing here.", HTTPStatus.NOT_FOUND)


class _Routes:
    def __init__(self, tables: OpenTables, offer: Offer) -> None:
        self._tables, self._store, self._offer = tables, tables.store, offer
        self._limiter = RateLimiter()
        self._made: LRUCache[str, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)

    async def live(self, socket: WebSocket) -> None:
        await Feed(socket, self._tables, self._limiter, self._offer.url).run()

    async def table(self, request: Request) -> Response:
        key, job = _key_of(request), request.path_params["job"]
        table = self._tables.of_link(key)
        self._limiter.charge(key)
        body = await read_body(request, limits.REQUEST_BYTES)
        if job in messages.LINK_JOBS:
            return _json(await table.ask(replace(read_message(body, messages.LINK_JOBS[job]), key=key)))
        if job != "kit":
            raise _not_found()
        if self._store.link(key).role != "host":
            raise forbidden("Only the host can do that.")
        if not (watcher := self._tables.watcher(table)):
            raise Declined("An uploaded game has no files to print from.")
        return JSONResponse(await watcher.kit())

    async def lobby(self, request: Request) -> Response:
        key, helpers, offer = _key_of(request), self._tables.helpers, self._offer
        if not compare_digest(key.encode(), self._store.host_key().encode()):
            raise unknown_link()
        self._limiter.charge(key)
        job = request.path_params["job"]
        body = await read_body(request, SAVE_BYTES if job == "upload" else limits.REQUEST_BYTES)
        match job:
            case "tables":
                return JSONResponse(
                    {"tables": self._summaries(), "is_first_chosen": offer.is_first_chosen, "players": offer.players}
                )
            case "games":
                return _json(await helpers.run(None, messages.ListGames([each.encode() for each in offer.addresses])))
            case "options":
                address = self._chosen(read_message(body, messages.GameChoice))
                return _json(await helpers.run(address, messages.ListOptions(address)))
            case "open":
                choice = read_message(body, messages.TableChoice)
                address = self._chosen(choice)
                return _json(await helpers.run(address, messages.Open(address, choice.seats, offer.seed)))
            case "upload":
                return _json(await helpers.run(None, messages.Upload(body)))
        raise _not_found()

    async def rulebook(self, request: Request) -> Response:
        page = await self._from_rules(request, messages.WriteRulebook)
        return Response(page, media_type="text/html", headers=_PRINTED)

    async def reference(self, request: Request) -> Response:
        """With `?about=`, it leads to the paragraph on that card, rule or refusal."""
        if subject := request.query_params.get("about"):
            anchor = await self._from_rules(request, partial(messages.FindParagraph, subject=subject))
            return RedirectResponse(f"{request.url.path}#{anchor.decode()}", HTTPStatus.SEE_OTHER)
        page = await self._from_rules(request, messages.WriteReference)
        return Response(page, media_type="text/html", headers=_UNFRAMED)

    async def face(self, request: Request) -> Response:
        """A page adds the rules' digest to the address, so that the browser may keep the picture."""
        job = partial(messages.DrawFace, deck=request.path_params["deck"], card=request.path_params["card"])
        headers = _PRINTED | {"cache-control": "private, max-age=86400"}
        return Response(await self._from_rules(request, job), media_type="image/svg+xml", headers=headers)

    async def _from_rules(self, request: Request, job_for: Callable[[str], messages.Job]) -> bytes:
        """Something that is made from a table's rules alone, and so is the same for all who ask."""
        key = request.path_params["key"]
        table = self._tables.of_link(key)
        self._limiter.charge(key)
        digest = self._store.table(table.number).rules
        name = repr(job := job_for(digest))
        made = self._made.get(name) or await self._tables.helpers.run(digest, job)
        if len(name) < len(made) <= _KEPT_BYTES:  # Only what is made is weighed, so a long name must not be kept.
            self._made[name] = made
        return made

    async def printed(self, request: Request) -> Response:
        ticket, name = request.path_params["ticket"].encode(), request.path_params["name"]
        for watcher in self._tables.watchers.values():
            if compare_digest(watcher.ticket.encode(), ticket) and name in watcher.printed:
                kind = "application/pdf" if name.endswith(".pdf") else "text/html"
                headers = _PRINTED if name == "rulebook.html" else _UNFRAMED
                return Response(watcher.printed[name], media_type=kind, headers=headers)
        raise _not_found()

    def _chosen(self, choice: messages.GameChoice) -> str:
        if choice.game not in range(len(self._offer.addresses)):
            raise Declined("There is no such game.")
        address, variants = self._offer.addresses[choice.game], sorted({*choice.variants})
        on_offer = address.variants_on_offer()
        if unknown := [name for name in variants if name not in on_offer]:
            raise Declined(f"There is no variant “{unknown[0][:40]}”.")
        return Address(address.game, [on_offer[name] for name in variants], choice.settings).encode()

    def _summaries(self) -> list[messages.TableSummary]:
        with self._store.reading():
            return [
                {
                    "key": next(link.key for link in self._store.links(table.id) if link.role == "host"),
                    "title": table.title,
                    "seats": [{"name": name, "player": player} for name, player in table.seats],
                    "is_finished": table.is_finished,
                    "changed_at": table.changed_at,
                }
                for table in map(self._store.table, self._store.table_ids())
            ]
