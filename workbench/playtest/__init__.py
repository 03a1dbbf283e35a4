"""Plays many games between bots, and counts what happens."""

from .bot_game import BotGame, play_bot_game

__all__ = ["BotGame", "play_bot_game"]
