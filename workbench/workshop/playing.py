"""A table at which to try a change at once. Its games are kept in memory alone."""

from __future__ import annotations

import json
import posixpath
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from ..compiler.sources import normalised
from ..project.catalogue import GAME_FILE
from ..runtime import internals
from ..runtime.errors import IllegalMove
from .context import Context
from .examples import example_of
from .protocol import TableMessage
from .values import Change, Declined

if TYPE_CHECKING:
    from ..table.direct import DirectHost


class _Tables:
    def __init__(self) -> None:
        from ..table.direct import DirectHost
        from ..table.offer import Offer

        self.host = DirectHost(Offer([]))
        self.digests: dict[str, str] = {}  # of the rules that each game is under, by its key


def _host(context: Context) -> DirectHost:
    return context.kept(_Tables).host


class NewGame(TableMessage):
    """Starts a game, and gives its key."""

    project: str
    players: int | None = None  # by default, the fewest
    others: Literal["bots", "me"] = "bots"  # who plays the seats after the first
    replacing: str | None = None  # the key of a game that is no longer wanted

    def answer(self, context: Context) -> str:
        from ..table import messages
        from ..table.errors import Declined as TableDeclined
        from ..table.referee.descriptions import bots_for
        from ..table.referee.rules import digest_of, rules_on_disk
        from ..table.tables import HOST

        tables, address = context.kept(_Tables), context.address(self.project)
        rules = rules_on_disk(address)
        fewest, most = rules.game.players
        other = next(iter(bots_for(rules))) if self.others == "bots" else HOST
        seats = [("", HOST), *[("", other)] * (min(max(self.players or 0, fewest), most) - 1)]
        try:
            key: str = json.loads(tables.host.ask(messages.Open(address.encode(), seats, None)))["key"]
        except TableDeclined as declined:
            raise Declined(declined.text, "rules") from None
        tables.digests[key] = digest_of(rules)
        if self.replacing and tables.digests.pop(self.replacing, None):
            tables.host.call("table/remove", self.replacing, b"")
        return key


class TableReply(Struct):
    status: int
    media_type: str
    body: bytes


class AtTable(TableMessage):
    """Carries one of the table's own calls."""

    route: str
    key: str
    body: bytes

    def answer(self, context: Context) -> TableReply:
        status, media_type, body = _host(context).call(self.route, self.key, self.body)
        if media_type == "application/json" and self.route == "look":
            body = context.plain(body.decode()).encode()
        return TableReply(status, media_type, body)


class CatchUp(TableMessage):
    """Has a game go on under the rules as they are now, if it loses no move. The reply is False if the game is gone."""

    project: str
    key: str

    def answer(self, context: Context) -> bool:
        from ..table import messages
        from ..table.errors import Declined as TableDeclined

        tables = context.kept(_Tables)
        if self.key not in tables.digests:
            return False
        context.loads += 1
        tables.host.files_changed()
        with suppress(TableDeclined):  # The table itself tells of a mistake, and asks before moves are lost.
            now = json.loads(tables.host.ask(messages.ReviewRules(context.address(self.project).encode())))["rules"]
            if now and now != tables.digests[self.key]:
                tables.digests[self.key] = now
                tables.host.ask(messages.CarryOn(key=self.key, version=0))
        return True


class SaveExample(TableMessage):
    """Adds the game so far to the project's examples, after making sure that it holds."""

    project: str
    key: str
    title: str
    at: int | None = None  # a number of moves

    def answer(self, context: Context) -> Change:
        from ..project.examples import failure_of
        from ..starters import quoted

        if self.key not in context.kept(_Tables).digests:
            raise Declined("That game is gone. Start a new one.")
        folder, rules = context.folder, context.rules(self.project)
        title = " ".join(normalised(self.title).split())
        if title in (titles := {example.title for example in rules.model.examples}):
            raise Declined("There is already an example with this title.")
        try:
            example = example_of(internals.record(_host(context).state(self.key, self.at)), rules, quoted(title))
        except IllegalMove:
            raise Declined("These moves cannot be made under the rules as they are now. Start a new game.") from None
        home, first = posixpath.split(self.project)
        path = posixpath.join(home, "examples/played.rules") if first == GAME_FILE else self.project
        text = f"{folder.text(path).rstrip()}\n\n{example}" if folder.has(path) else example
        changed = context.rules(self.project, {path: text})
        if path != self.project:
            files = {*(changed.request.examples or ()), "examples/played.rules"}
            changed = changed.asking(replace(changed.request, examples=tuple(sorted(files))))
        if failure := failure_of(changed, next(each for each in changed.model.examples if each.title not in titles)):
            raise Declined(f"This game cannot be written as an example.\n{failure}")
        return Change(f"Save the example “{title}”", [folder.edit(path, text)])
