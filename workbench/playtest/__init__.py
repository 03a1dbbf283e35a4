"""Plays many games between bots, and counts what happens."""

from .bot_game import BotGame, play_bot_game
from .plan import Plan, play_all
from .tally import Tally

__all__ = ["BotGame", "Plan", "Tally", "play_all", "play_bot_game"]
