"""The build runs this under Pyodide, and keeps the cache that it fills and a list of the modules that it imports."""

from __future__ import annotations

from ..project import Rules
from ..project.catalogue import starters


def warm_up() -> None:
    from ..press.kit import web_rulebook

    for folder in starters().values():
        rules = Rules.find(folder, examples=True)
        rules.game.start()
        web_rulebook(rules)
