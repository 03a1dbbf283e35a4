"""`rulewright replay`"""

from __future__ import annotations

from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from ...project import replay
from ...runtime import records
from ...runtime.state import State
from ..options import AsJson
from ..output import counted, show_json
from ..seats import BotNames, Bots, ModelFile, seat_named
from .play import SaveFile, play_on

NAME = "replay"


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    plays_on: Annotated[bool, typer.Option("--resume", help="Play on from where the game stopped.")] = False,
    bots: Bots = "none",
    bot: BotNames = None,
    model: ModelFile = None,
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
    if model and not plays_on:
        raise typer.BadParameter("this needs --resume", param_hint="--model")
    if plays_on and seat:
        raise typer.BadParameter("with --resume, --bots says who plays", param_hint="--seat")
    record = records.read(file)
    commented, positions = {comment.after for comment in record.comments}, dict[int, State]()

    def keep(moves: int, state: State) -> None:
        if moves in commented:
            positions[moves] = state.copy()

    state = replay(record, file, keep)
    if plays_on:
        # Playing on would save over a tester's comments.
        play_on(state, bots, bot, model, save, as_json=as_json, resumed=None if record.comments else file)
    viewer = None if seat is None else seat_named(seat, state.players, "--seat")
    if as_json:
        show_json(summary(state, viewer) | {"comments": [comment._asdict() for comment in record.comments]})
        return
    screen, view = Screen(state.players), state.view(viewer)
    screen.say(f"{title_of(state)}\n", "bold")
    shown = 0
    for moves, text in sorted(record.comments, key=lambda comment: comment.after):
        then = positions[moves]
        had_joined = viewer is not None and viewer < len(then.players)
        lines = max(shown, len(then.view(viewer if had_joined else None)["log"]))
        for line in view["log"][shown:lines]:
            screen.say(line)
        when = f"after {counted(moves, 'move')}" if moves else "before the first move"
        screen.say(indent(f"Comment {when}: {text}", "> ", lambda _: True), "bold yellow")
        shown = lines
    for line in view["log"][shown:]:
        screen.say(line)
    position = Position(state, screen)
    screen.draw(position.picture(position.scene(viewer)))
    screen.say(f"\n{outcome_of(state)}", "bold")
