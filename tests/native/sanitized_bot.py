"""Trains a bot on each game that it is given, and lets it search. Its C library is built with the sanitizers."""

import sys

from parity import SANITIZED

import rulewright
from rulewright.bots import Training, trained_games
from rulewright.bots.trained import library
from rulewright.simulation import Closing, simulator_of

sanitized = library.BotLibrary([*SANITIZED, "-O1"])
library.bot_library = lambda: sanitized

for name in sys.argv[1:]:
    model = Training(game := rulewright.load(name), games=3, players=2).finish()
    simulator = simulator_of(game, "native")
    decisions, closing, *_ = trained_games(game, simulator, model, ["trained:0", "trained:4"], [1], 30).rows
    assert (decisions, closing, simulator.handed_over) == (30, Closing.CAPPED, 0)
