"""The build runs this under Pyodide, and keeps the cache that it fills and a list of the modules that it imports."""

from __future__ import annotations

from pathlib import Path

from ..press.kit import web_rulebook
from ..project import Address
from ..project.catalogue import GAME_FILE, starters
from ..table.direct import DirectHost
from ..table.offer import Offer
from ..table.referee.rules import rules_on_disk


def warm_for_play() -> None:
    for folder in starters().values():
        address, host = Address(str(folder / GAME_FILE)), DirectHost(Offer([]))
        web_rulebook(address.load(examples=True))
        rules = rules_on_disk(address)
        key = host.open(rules, [("", "random")] * rules.model.fewest_players)
        host.call("look", key, b"{}")


def warm_for_workshop() -> None:
    """Drawing the gallery's covers also parses every bundled game."""
    from ..workshop.context import Context
    from ..workshop.gallery import DrawCover, Gallery

    warm_for_play()
    context = Context(Path())
    for sample in Gallery().answer(context):
        DrawCover(sample.group, sample.name).answer(context)
