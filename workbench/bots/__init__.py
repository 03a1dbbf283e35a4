"""Bots, and the game's advice for them. Advice narrows what a bot tries; it never changes what is legal."""

from .advice import advised_moves, broken_invariants, verdicts
from .lineup import DEFAULT_OPPONENT, Lineup, RandomBot, UnknownBot, bot_named
from .playing import MOST_DECISIONS, BotPlay, History, play_bot_game

__all__ = [
    "DEFAULT_OPPONENT",
    "MOST_DECISIONS",
    "BotPlay",
    "History",
    "Lineup",
    "RandomBot",
    "UnknownBot",
    "advised_moves",
    "bot_named",
    "broken_invariants",
    "play_bot_game",
    "verdicts",
]
