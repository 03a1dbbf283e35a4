"""`rulewright list`"""

from __future__ import annotations

from ...project import load
from ...project.catalogue import BUNDLED, bundled_games, variants_in
from ...words import player_count
from ..options import AsJson
from ..output import show, show_json

NAME = "list"


def command(as_json: AsJson = False) -> None:
    """List the bundled games and their variants."""
    games = [(name, load(name), [*variants_in(BUNDLED / name)]) for name in bundled_games()]
    if as_json:
        show_json(
            [
                {"name": name, "title": game.title, "players": game.players, "variants": variants}
                for name, game, variants in games
            ]
        )
        return
    width = max(len(name) for name, _, _ in games)
    for name, game, variants in games:
        show(f"{name:{width}}  {player_count(*game.players):14}  {game.title}")
        if variants:
            show(f"  variants: {', '.join(variants)}")
