"""The rules as they are on disk now, which may be ahead of any table's copy."""

from __future__ import annotations

import asyncio
import json
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from secrets import token_urlsafe

import watchfiles

from ...presentation.pictures import MEDIA_TYPES
from ...project import Address
from ...project.watching import is_source
from ..errors import Declined
from ..messages import PrintKit, ReviewRules
from ..replies import Kit, Printed, Review
from .workers import Referees

_PICTURES = {".jpeg", *(f".{suffix}" for suffix in MEDIA_TYPES)}


class RulesWatcher:
    """Checks the rules at one address again each time one of their files is saved."""

    def __init__(self, address: str, checkers: Referees, printers: Referees) -> None:
        self._address, self._checkers, self._printers = address, checkers, printers
        self.review: Review | None = None
        self.listeners: set[Callable[[], None]] = set()
        self.ticket = token_urlsafe()  # lets a frame, which can send no key, fetch the printed files
        self.printed: dict[str, bytes] = {}
        self.saves = 0
        self._kit: tuple[int, Kit] | None = None
        self._printing = asyncio.Lock()

    async def watch(self, stop: asyncio.Event) -> None:
        folders = [folder for folder in Address.decode(self._address).folders if folder.is_dir()]
        if not folders:
            return await self._look_again()
        # The first look waits for the watcher's first timeout, so that a file saved meanwhile is not missed.
        async for changes in watchfiles.awatch(
            *folders,
            watch_filter=_matters,
            stop_event=stop,
            step=200,
            rust_timeout=800,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if changes or self.review is None:
                self.saves += bool(changes)
                await self._look_again()
        return None

    async def _look_again(self) -> None:
        try:
            review: Review = json.loads(await self._checkers.run(self._address, ReviewRules(self._address)))
        except Declined as declined:
            review = {"rules": None, "errors": declined.text}
        self.review = {**review, "saves": self.saves}
        for listener in [*self.listeners]:
            listener()

    async def kit(self) -> Kit:
        """Prints the kit, unless no file has been saved since it last did."""
        async with self._printing:
            if self._kit is None or self._kit[0] != self.saves:
                saves = self.saves
                kit: Printed = json.loads(await self._printers.run(None, PrintKit(self._address)))
                self.printed = {name: b64decode(content) for name, content in kit["files"].items()}
                self._kit = (saves, {"files": [*self.printed], "warnings": kit["warnings"], "ticket": self.ticket})
            return self._kit[1]


def _matters(_: object, name: str) -> bool:
    return is_source(Path(name)) or Path(name).suffix.lower() in _PICTURES
