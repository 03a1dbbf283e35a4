"""The build runs this under Pyodide, and keeps the cache that it fills and a list of the modules that it imports."""

from __future__ import annotations

from pathlib import Path

from ..project import Rules
from ..project.catalogue import starters


def warm_for_play() -> None:
    from ..press.kit import web_rulebook

    for folder in starters().values():
        rules = Rules.find(folder, examples=True)
        rules.game.start()
        web_rulebook(rules)


def warm_for_workshop() -> None:
    """Drawing the gallery's covers also parses every bundled game."""
    from ..workshop.context import Context
    from ..workshop.gallery import DrawCover, Gallery

    warm_for_play()
    context = Context(Path())
    for sample in Gallery().answer(context):
        DrawCover(sample.shelf, sample.name).answer(context)
