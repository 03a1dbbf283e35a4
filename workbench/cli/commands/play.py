"""`rulewright play`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...project import load
from ...runtime import internals
from ...runtime.state import State
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import show_json
from ..seats import BotNames, Bots, ModelFile, lineup_of

NAME = "play"
SaveFile = Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Keep the game saved in this file.")]


def command(
    game: GameArgument,
    bots: Bots = "none",
    bot: BotNames = None,
    model: ModelFile = None,
    save: SaveFile = None,
    variants: Variants = None,
    settings: Settings = None,
    players: Players = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, with people and bots in any seats."""
    state = load(game, variants or (), parse_settings(settings)).start(players, seed)
    play_on(state, bots, bot, model, save, as_json=as_json)


def play_on(
    state: State,
    bots: str,
    bot: str | None,
    model: Path | None,
    save: Path | None,
    *,
    as_json: bool,
    resumed: Path | None = None,
) -> None:
    from ..terminal.autosave import Autosave
    from ..terminal.session import Session

    lineup = lineup_of(state, bots, bot, model)
    autosave = Autosave(internals.program(state).title, resumed)
    if save:
        autosave.choose(save, state)
    session = Session(state, lineup, autosave, model=model, as_json=as_json)
    status = session.run()
    if as_json:
        show_json(session.result())
    raise typer.Exit(status)
