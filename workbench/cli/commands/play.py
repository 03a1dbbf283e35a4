"""`rulewright play`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...game import load
from ...runtime.state import State
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import show_json
from ..seats import Bots, seats_named

NAME = "play"
SaveFile = Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Keep the game saved in this file.")]


def command(
    game: GameArgument,
    bots: Bots = "none",
    save: SaveFile = None,
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, with people and bots in any seats."""
    play_on(load(game, variants or (), parse_settings(settings)).start(players, seed), bots, save, as_json=as_json)


def play_on(state: State, bots: str, save: Path | None, *, as_json: bool, resumed: Path | None = None) -> None:
    from ..terminal.keeper import Keeper
    from ..terminal.sitting import Sitting

    bot_seats = seats_named(bots, state.players, "--bots")
    keeper = Keeper(state._edition.program.title, resumed)
    if save:
        keeper.choose(save, state)
    sitting = Sitting(state, bot_seats, keeper, as_json=as_json)
    status = sitting.run()
    if as_json:
        show_json(sitting.result())
    raise typer.Exit(status)
