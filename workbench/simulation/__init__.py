"""Games as bots play them: without a log or a history, on the Python engine or the native one."""

from __future__ import annotations

from typing import Literal

from ..project import Game, edition_in
from .building import NoNativeEngine, built
from .interface import COUNTERS, Closing, Luck, Position, RandomGames, Simulator
from .native import NativeSimulator
from .python import PythonSimulator

__all__ = ["COUNTERS", "Closing", "Engine", "Luck", "Position", "RandomGames", "Simulator", "simulator_of"]

Engine = Literal["python", "native"]


def simulator_of(game: Game, engine: Engine | None = None) -> Simulator:
    """With no `engine`, the fastest that works here."""
    edition = edition_in(game)
    if engine == "python":
        return PythonSimulator(edition)
    try:
        return NativeSimulator(edition, built(edition))
    except NoNativeEngine as failure:
        if engine == "native":
            raise
        return PythonSimulator(edition, f"Playing in Python, without the far faster native engine: {failure.reason}")
