"""Bots, and the game's advice for them. Advice narrows what a bot tries; it never changes what is legal."""

from .advice import advised_moves, broken_invariants, verdicts
from .lineup import DEFAULT_OPPONENT, MOST_DECISIONS, Lineup, RandomBot, UnknownBot, bot_named

__all__ = [
    "DEFAULT_OPPONENT",
    "MOST_DECISIONS",
    "Lineup",
    "RandomBot",
    "UnknownBot",
    "advised_moves",
    "bot_named",
    "broken_invariants",
    "verdicts",
]
