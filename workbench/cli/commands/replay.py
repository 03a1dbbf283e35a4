"""`rulewright replay`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...project import resume
from ..options import AsJson
from ..output import show_json
from ..seats import BotNames, Bots, lineup_of, seat_named
from .play import SaveFile, play_on

NAME = "replay"


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    plays_on: Annotated[bool, typer.Option("--resume", help="Play on from where the game stopped.")] = False,
    bots: Bots = "none",
    bot: BotNames = None,
    save: SaveFile = None,
    seat: Annotated[str | None, typer.Option("--seat", metavar="SEAT", help="Show what this player knew.")] = None,
    as_json: AsJson = False,
) -> None:
    """Replay a saved game under the rules that it holds, or play on from it."""
    from ..terminal.position import Position
    from ..terminal.screen import Screen
    from ..terminal.session import outcome_of, summary, title_of

    if not plays_on and (save or bot or bots != "none"):
        raise typer.BadParameter("this needs --resume", param_hint="--save" if save else "--bot" if bot else "--bots")
    if plays_on and seat:
        raise typer.BadParameter("with --resume, --bots says who plays", param_hint="--seat")
    state = resume(file)
    if plays_on:
        play_on(state, lineup_of(state, bots, bot), save, as_json=as_json, resumed=file)
    viewer = None if seat is None else seat_named(seat, state.players, "--seat")
    if as_json:
        show_json(summary(state, viewer))
        return
    screen, view = Screen(state.players), state.view(viewer)
    screen.say(f"{title_of(state)}\n", "bold")
    for line in view["log"]:
        screen.say(line)
    position = Position(state, screen)
    screen.draw(position.picture(position.scene(viewer)))
    screen.say(f"\n{outcome_of(state)}", "bold")
