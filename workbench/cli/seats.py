"""Reads the options that say who plays, and on which machines."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer

from ..bots import DEFAULT_OPPONENT, Lineup, UnknownBot, bot_named, model_for, needs_model
from ..project import Game
from ..runtime import internals
from ..runtime.state import State

Bots = Annotated[
    str, typer.Option("--bots", metavar="SEATS", help="Who is a bot: all, none, or names or seats from 0, as in 1,2.")
]
BotNames = Annotated[
    str | None,
    typer.Option(
        "--bot",
        metavar="NAME[,NAME...]",
        help="random, search[:N] or trained[:N], for all the bots or for each. By default, search if a person plays.",
    ),
]
ModelFile = Annotated[
    Path | None,
    typer.Option("--model", metavar="FILE", help="What `trained` has learnt; by default, the shipped model."),
]
Jobs = Annotated[
    int | None, typer.Option("--jobs", min=1, max=1024, metavar="N", help="How many processes; by default, one a core.")
]
Cluster = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
]


def lineup_of(state: State, who: str, which: str | None, model: Path | None = None) -> Lineup:
    seats = seats_named(who, state.players, "--bots")
    if model and not seats:
        raise typer.BadParameter("say who is a bot with --bots, as in --bots 1", param_hint="--model")
    if which is None and model:
        which = "trained"
    elif which is None:
        which = usual_bot(has_people=len(seats) < len(state.players))
    elif not seats:
        raise typer.BadParameter("say who is a bot with --bots, as in --bots 1", param_hint="--bot")
    names = bots_named(which)
    if len(names) not in (1, len(seats)):
        raise typer.BadParameter("name one bot, or one for each seat in --bots", param_hint="--bot")
    if model and not needs_model(names):
        raise typer.BadParameter("only the bot `trained` uses a model", param_hint="--model")
    trained = model_for(Game(internals.edition(state)), model) if needs_model(names) else None
    return Lineup(dict(zip(seats, cycle(names))), state.seed, model=trained)


def usual_bot(*, has_people: bool) -> str:
    """With nobody to oppose, bots play as in a playtest, so that a seed from one shows the same game here."""
    return DEFAULT_OPPONENT if has_people else "random"


def bots_named(text: str) -> tuple[str, ...]:
    try:
        return tuple(map(bot_named, text.split(",")))
    except UnknownBot as failure:
        raise typer.BadParameter(str(failure), param_hint="--bot") from None


def seats_named(text: str, players: Sequence[str], option: str) -> list[int]:
    words = text.replace(",", " ").split()
    if len(words) == 1 and words[0].casefold() in ("all", "none"):
        return [*range(len(players))] if words[0].casefold() == "all" else []
    return [*dict.fromkeys(seat_named(word, players, option) for word in words)]


def seat_named(word: str, players: Sequence[str], option: str) -> int:
    for seat, name in enumerate(players):
        if word.casefold() in (str(seat), name.casefold()):
            return seat
    known = ", ".join(f"{seat} ({name})" for seat, name in enumerate(players))
    raise typer.BadParameter(f"there is no seat {word!r}; the seats are {known}", param_hint=option)
