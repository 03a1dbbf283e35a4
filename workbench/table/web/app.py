"""The routes. Every request names its link in a header, so there is no cookie for another site to ride on."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hmac import compare_digest
from http import HTTPStatus
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from ...project import Address
from ...runtime.limits import SAVE_BYTES
from ...runtime.shapes import Json
from .. import limits
from ..errors import Declined, forbidden, unknown_link
from ..store import Store
from .guard import Meter, read_body, read_fields
from .live import Feed
from .rooms import House

_STATIC = Path(__file__).resolve().parent.parent / "static"
_PAGES = {"/": "lobby.html", "/table": "table.html", "/kit": "kit.html"}
# The jobs of `Desk` that a table's link may ask for, and their fields.
_QUESTIONS: dict[str, dict[str, Any]] = {
    "legend": {},
    "download": {},
    "why_not": {"seat": int | None, "move": str},
    "objections": {"seat": int, "action": str | None, "clicks": list[list[str]]},
}
_CHANGES: dict[str, dict[str, Any]] = {
    "play": {"version": int, "seat": int | None, "move": str},
    "undo": {"version": int},
    "rename": {"seat": int, "name": str},
    "adjust": {"version": int, "change": str},
    "reseat": {"seat": int, "player": str},
    "carry_on": {"version": int, "keep": int | None},
    "stop": {},
    "remove": {},
}
_CHOICE = {"game": int, "variants": list[str], "settings": dict[str, str]}
# A rulebook has its styles and pictures inside it, and no script.
_PRINTED = {
    "content-security-policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'"
}
_PDF = {"content-security-policy": "frame-ancestors 'self'"}
_RULEBOOKS_KEPT = 8


@dataclass(frozen=True)
class Offer:
    """What the command line puts in the lobby."""

    sources: Sequence[Address]
    is_first_chosen: bool = False
    players: int | None = None
    seed: int | None = None
    url: str | None = None  # where other people reach the server


def make_app(store: Store, database: Path, offer: Offer) -> Starlette:
    house = House(store, database)
    routes = _Routes(house, offer)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await house.open()
        yield
        await house.close()

    return Starlette(
        routes=[
            Route("/api/table/{job}", routes.table, methods=["POST"]),
            Route("/api/lobby/{job}", routes.lobby, methods=["POST"]),
            WebSocketRoute("/api/live", routes.live),
            Route("/rulebook/{key}", routes.rulebook),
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
    return JSONResponse({"text": declined.text, "rule": declined.rule}, declined.status)


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def _key_of(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def _not_found() -> Declined:
    return Declined("There is no such thing here.", HTTPStatus.NOT_FOUND)


class _Routes:
    def __init__(self, house: House, offer: Offer) -> None:
        self._house, self._store, self._offer = house, house.store, offer
        self._meter = Meter()
        self._rulebooks: dict[str, bytes] = {}

    async def live(self, socket: WebSocket) -> None:
        await Feed(socket, self._house, self._meter, self._offer.url).run()

    async def table(self, request: Request) -> Response:
        key, job = _key_of(request), request.path_params["job"]
        room = self._house.room(key)
        self._meter.charge(key)
        body = await read_body(request, limits.REQUEST_BYTES)
        if job in _QUESTIONS:
            return _json(await room.ask(job, key=key, **read_fields(body, _QUESTIONS[job])))
        if job in _CHANGES:
            return _json(await room.change(job, is_slow=job == "carry_on", key=key, **read_fields(body, _CHANGES[job])))
        if job != "kit":
            raise _not_found()
        if self._store.link(key).role != "host":
            raise forbidden("Only the host can do that.")
        if not (draft := self._house.draft(room)):
            raise Declined("An uploaded game has no files to print from.")
        return JSONResponse(await draft.kit())

    async def lobby(self, request: Request) -> Response:
        key, helpers, offer = _key_of(request), self._house.helpers, self._offer
        if not compare_digest(key.encode(), self._store.host_key().encode()):
            raise unknown_link()
        self._meter.charge(key)
        job = request.path_params["job"]
        body = await read_body(request, SAVE_BYTES if job == "upload" else limits.REQUEST_BYTES)
        match job:
            case "tables":
                return JSONResponse(
                    {"tables": self._tables(), "is_first_chosen": offer.is_first_chosen, "players": offer.players}
                )
            case "games":
                return _json(await helpers.run(None, "games", sources=[source.encode() for source in offer.sources]))
            case "options":
                source = self._chosen(**read_fields(body, _CHOICE))
                return _json(await helpers.run(source, "options", source=source))
            case "open":
                choice = read_fields(body, _CHOICE | {"seats": list[tuple[str, str]]})
                seats = choice.pop("seats")
                source = self._chosen(**choice)
                return _json(await helpers.run(source, "open", source=source, seats=seats, seed=offer.seed))
            case "upload":
                return _json(await helpers.run(None, "upload", save=body))
        raise _not_found()

    async def rulebook(self, request: Request) -> Response:
        key = request.path_params["key"]
        room = self._house.room(key)
        self._meter.charge(key)
        digest = self._store.table(room.table).rules
        page = self._rulebooks.pop(digest, None) or await self._house.helpers.run(digest, "rulebook", digest=digest)
        self._rulebooks = dict([*self._rulebooks.items(), (digest, page)][-_RULEBOOKS_KEPT:])
        return Response(page, media_type="text/html", headers=_PRINTED)

    async def printed(self, request: Request) -> Response:
        ticket, name = request.path_params["ticket"].encode(), request.path_params["name"]
        for draft in self._house.drafts.values():
            if compare_digest(draft.ticket.encode(), ticket) and name in draft.printed:
                kind, headers = ("application/pdf", _PDF) if name.endswith(".pdf") else ("text/html", _PRINTED)
                return Response(draft.printed[name], media_type=kind, headers=headers)
        raise _not_found()

    def _chosen(self, game: int, variants: list[str], settings: dict[str, str]) -> str:
        if game not in range(len(self._offer.sources)):
            raise Declined("There is no such game.")
        source = self._offer.sources[game]
        on_offer = source.variants_on_offer()
        if unknown := sorted({*variants} - on_offer.keys()):
            raise Declined(f"There is no variant “{unknown[0][:40]}”.")
        return Address(source.game, [on_offer[name] for name in sorted({*variants})], settings).encode()

    def _tables(self) -> list[Json]:
        with self._store.reading():
            return [
                {
                    "key": next(link.key for link in self._store.links(table.id) if link.role == "host"),
                    "title": table.title,
                    "seats": [seat._asdict() for seat in table.seats],
                    "is_finished": table.is_finished,
                    "changed_at": table.changed_at,
                }
                for table in map(self._store.table, self._store.table_ids())
            ]
