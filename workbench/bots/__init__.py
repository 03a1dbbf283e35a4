"""Bots, and the game's advice for them. Advice narrows what a bot tries; it never changes what is legal."""

from .advice import advised_moves, broken_invariants, verdicts
from .lineup import DEFAULT_OPPONENT, Lineup, RandomBot, UnknownBot, bot_named, default_opponent, needs_model
from .playing import MOST_DECISIONS, BotPlay, History, play_bot_game, trained_games
from .trained import TrainedModel, Training, UnusableModel, adapted, has_model, model_for, shipped_path

__all__ = [
    "DEFAULT_OPPONENT",
    "MOST_DECISIONS",
    "BotPlay",
    "History",
    "Lineup",
    "RandomBot",
    "TrainedModel",
    "Training",
    "UnknownBot",
    "UnusableModel",
    "adapted",
    "advised_moves",
    "bot_named",
    "broken_invariants",
    "default_opponent",
    "has_model",
    "model_for",
    "needs_model",
    "play_bot_game",
    "shipped_path",
    "trained_games",
    "verdicts",
]
