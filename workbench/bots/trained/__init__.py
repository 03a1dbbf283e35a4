"""The bot `trained`: a small neural network that says what a position is worth, taught by self-play.

features, paths, traits     choose and name what a seat can see of a game, as a `layout`
reading, network            count those features in a position, and give its worth
weighing, searching         choose a move by that; `player` does so on either engine
model, fitting              the file of what was learnt, and which games it fits
training, aims              self-play, and what it plays for
library, native/            the same reading, network and choosing in C, and the learner
"""

from .fitting import has_model, model_for, shipped_path
from .model import TrainedModel, UnusableModel
from .player import effort_of, player_for, trained_move
from .training import Training, adapted

__all__ = [
    "TrainedModel",
    "Training",
    "UnusableModel",
    "adapted",
    "effort_of",
    "has_model",
    "model_for",
    "player_for",
    "shipped_path",
    "trained_move",
]
