"""A host with no server: each call is answered at once, by a referee in this process. It can run under Pyodide."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..compiler.diagnostics import CompileError
from ..project import Address, Rules, Snapshot
from ..runtime.errors import RulesError
from ..runtime.state import State
from . import messages
from .errors import Declined, not_found
from .memory import MemoryStore
from .offer import Offer
from .reading import read_message
from .referee.answers import answer
from .referee.handlers import RequestHandlers
from .referee.rules import digest_of, rules_on_disk
from .replies import News, Review
from .tables import Table

_JSON, _CHANGED = "application/json", HTTPStatus.RESET_CONTENT


class Reply(NamedTuple):
    status: int  # as in HTTP; 205 says that a table has changed, so that its pages must look again
    type: str
    body: bytes


class _Paper(Struct):
    about: str = ""
    deck: str = ""
    card: str = ""


class DirectHost:
    """The other end of the pages' `DirectTransport`."""

    def __init__(self, offer: Offer) -> None:
        self.offer, self._store = offer, MemoryStore()
        self._handlers = RequestHandlers(self._store)
        self._reviews: dict[str, Review] | None = None  # by address; None until a file has changed
        self._trouble: dict[int, tuple[int, str]] = {}  # by table: the version at which its bots stopped, and why

    def call(self, route: str, key: str, body: bytes) -> Reply:
        """The routes are the server's `table/…` and `lobby/…`, and these.

        `look` does what the server's socket does, and `bot` makes one move for a bot. `rulebook`, `reference` and
        `face` give those, and `paragraph` gives an anchor in the reference.
        """
        try:
            return self._call(route, key, bytes(body))
        except Declined as declined:
            return Reply(int(declined.status), _JSON, json.dumps(declined.reason).encode())

    def ask(self, job: messages.Job) -> bytes:
        """Raises `Declined`."""
        status, body = answer(self._handlers, job)
        if status != HTTPStatus.OK:
            raise Declined(json.loads(body), status)
        return body

    def open(
        self, rules: Rules, seats: Sequence[tuple[str, str]], seed: int | None = None, address: Address | None = None
    ) -> str:
        """A table of rules from a `Snapshot`, and its host's key. Each seat is a name and who plays it.

        No file is read, except for any model that `address` names.
        """
        return self._handlers.open_rules(rules, seats, seed, address.encode() if address else None)["key"]

    def state(self, key: str, at: int | None = None) -> State:
        """A copy of a table's game, secrets and all, after so many of its moves."""
        return self._handlers.state(key, at)

    def files_changed(self) -> None:
        """The next look at a table checks its rules again."""
        self._reviews = {}

    def dump(self) -> bytes:
        """The tables, without their rules."""
        return self._store.dump()

    def restore(self, data: bytes, *at_hand: Rules) -> None:
        """Brings back the tables of a `dump` whose rules are at hand, or are on disk and still the same."""
        given = {digest_of(rules): rules.snapshot for rules in at_hand}
        self._store.restore(data, lambda table: given.get(table.rules) or _snapshot_for(table))

    def _call(self, route: str, key: str, body: bytes) -> Reply:
        match route.split("/"):
            case ["lobby", "tables"]:
                return Reply(200, _JSON, json.dumps(self.offer.tables(self._store)).encode())
            case ["lobby", name]:
                return Reply(200, _JSON, self.ask(self.offer.job(name, body)))
            case ["table", name] if name in messages.LINK_JOBS:
                job = replace(read_message(body, messages.LINK_JOBS[name]), key=key)
                return Reply(int(_CHANGED if job.changes else 200), _JSON, self.ask(job))
            case ["look"]:
                return Reply(200, _JSON, self._look(replace(read_message(body, messages.Look), key=key)))
            case ["bot"]:
                self._move_a_bot(self._table(key))
                return Reply(int(_CHANGED), _JSON, b"null")
        return self._print(route, self._table(key), read_message(body, _Paper))

    def _table(self, key: str) -> Table:
        return self._store.table(self._store.link(key).table)

    def _look(self, wish: messages.Look) -> bytes:
        table = self._table(wish.key)
        version, why = self._trouble.get(table.id, (None, None))
        news: News = {"review": self._review(table), "trouble": why if version == table.version else None, "url": None}
        is_due = json.dumps(bool(table.bots_due) and not news["trouble"])
        return b'{"news":%b,"is_a_bot_due":%b,"picture":%b}' % (
            json.dumps(news).encode(),
            is_due.encode(),
            self.ask(wish),
        )

    def _review(self, table: Table) -> Review | None:
        if self._reviews is None or table.source is None:
            return None
        if table.source not in self._reviews:
            self._reviews[table.source] = json.loads(self.ask(messages.ReviewRules(table.source)))
        return self._reviews[table.source]

    def _move_a_bot(self, table: Table) -> None:
        try:
            if choice := json.loads(self.ask(messages.Think(table.id))):
                self.ask(messages.PlayForBot(table.id, **choice))
        except Declined as declined:
            self._trouble[table.id] = self._store.table(table.id).version, declined.text

    def _print(self, route: str, table: Table, paper: _Paper) -> Reply:
        jobs = {
            "rulebook": ("text/html", messages.WriteRulebook(table.rules)),
            "reference": ("text/html", messages.WriteReference(table.rules, table.source)),
            "paragraph": ("text/plain", messages.FindParagraph(table.rules, paper.about)),
            "face": ("image/svg+xml", messages.DrawFace(table.rules, paper.deck, paper.card)),
        }
        if route not in jobs:
            raise not_found()
        return Reply(200, jobs[route][0], self.ask(jobs[route][1]))


def _snapshot_for(table: Table) -> Snapshot | None:
    with suppress(CompileError, RulesError):
        if table.source and digest_of(rules := rules_on_disk(Address.decode(table.source))) == table.rules:
            return rules.snapshot
    return None
