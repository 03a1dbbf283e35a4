"""Reads the options that name seats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

import typer

Bots = Annotated[
    str, typer.Option("--bots", metavar="SEATS", help="Who is a bot: all, none, or names or seats from 0, as in 1,2.")
]


def seats_named(text: str, players: Sequence[str], option: str) -> list[int]:
    words = text.replace(",", " ").split()
    if len(words) == 1 and words[0].casefold() in ("all", "none"):
        return [*range(len(players))] if words[0].casefold() == "all" else []
    return sorted({seat_named(word, players, option) for word in words})


def seat_named(word: str, players: Sequence[str], option: str) -> int:
    for seat, name in enumerate(players):
        if word.casefold() in (str(seat), name.casefold()):
            return seat
    known = ", ".join(f"{seat} ({name})" for seat, name in enumerate(players))
    raise typer.BadParameter(f"there is no seat {word!r}; the seats are {known}", param_hint=option)
