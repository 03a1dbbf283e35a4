"""The referee of a published game, inside the tester's browser. It holds one table at a time."""

from __future__ import annotations

import json
from http import HTTPStatus
from pathlib import Path

import msgspec

from ..bots import default_opponent
from ..project import Address, Rules, Snapshot
from ..runtime import internals, records
from ..runtime.errors import RulesError
from ..table.direct import DirectHost, Reply
from ..table.errors import Declined
from ..table.offer import Offer
from ..table.reading import read_message
from .messages import Progress, Resume, Start

RULES_FILE, MODEL_FILE = "rules.msgpack", "bot.model"


class PublishedTable:
    def __init__(self, folder: Path) -> None:
        self._rules = Rules.restore(msgspec.msgpack.decode((folder / RULES_FILE).read_bytes(), type=Snapshot))
        self._model = str(folder / MODEL_FILE) if (folder / MODEL_FILE).exists() else None
        self._host = DirectHost(Offer([]))

    def call(self, route: str, key: str, body: bytes) -> Reply:
        """The routes are those of `DirectHost`, and `SITE_ROUTES` under `site/`."""
        try:
            match route:
                case "site/prepare":
                    _ = self._rules.game, self._rules.look
                    return Reply(200, "application/json", b"null")
                case "site/start":
                    key = self._start(read_message(body, Start))
                case "site/resume":
                    key = self._resume(read_message(body, Resume))
                case "site/progress":
                    pass
                case _:
                    return self._host.call(route, key, body)
            return Reply(200, "application/json", msgspec.json.encode(self._progress(key)))
        except (Declined, RulesError) as failure:
            reason = failure.reason if isinstance(failure, Declined) else {"text": str(failure)}
            return Reply(HTTPStatus.UNPROCESSABLE_ENTITY.value, "application/json", json.dumps(reason).encode())

    def _start(self, start: Start) -> str:
        bot = default_opponent(self._rules.game, is_given_model=bool(self._model))
        seats = [("", bot if player == "bot" else player) for player in start.players]
        self._host = DirectHost(Offer([]))
        return self._host.open(self._rules, seats, address=Address("", model=self._model))

    def _resume(self, resume: Resume) -> str:
        self._host = DirectHost(Offer([]))
        try:
            self._host.restore(resume.table.encode(), self._rules)
        except msgspec.DecodeError:  # The site has since been published by another release.
            raise Declined("This game cannot be continued. You can still download its record.") from None
        return resume.key

    def _progress(self, key: str) -> Progress:
        state = self._host.state(key)
        record = internals.record(state)
        return Progress(
            key, self._host.dump().decode(), records.encode(record).decode(), len(record.moves), state.is_over
        )
