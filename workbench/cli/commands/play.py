"""`rulewright play`"""

from __future__ import annotations

from typing import Annotated

import typer

from ...game import load
from ..options import GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import show

NAME = "play"


def command(
    game: GameArgument,
    bots: Annotated[str, typer.Option("--bots")] = "all",
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
) -> None:
    """Play in the terminal."""
    from ...playtest import play_bot_game

    seen = []
    result = play_bot_game(
        load(game, variants or (), parse_settings(settings)), seed or 1, players, observe=seen.append
    )
    show("\n".join(seen[-1].view(None)["log"] if seen else ()))
    show(result.fault or result)
