"""Games as bots play them: without a log or a history, on the Python engine or the native one."""

from __future__ import annotations

from typing import Literal

from ..game import Game
from .interface import COUNTERS, Closing, Luck, Position, RandomGames, Simulator
from .python import PythonSimulator

__all__ = ["COUNTERS", "Closing", "Engine", "Luck", "Position", "RandomGames", "Simulator", "simulator_of"]

Engine = Literal["python", "native"]


def simulator_of(game: Game, engine: Engine | None = None) -> Simulator:
    """With no `engine`, the fastest that works here."""
    return PythonSimulator(game._edition)
