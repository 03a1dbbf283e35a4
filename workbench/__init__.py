"""Write a board game's rules once; play them, vary them, test them and print them."""

from .project import Game, load, resume
from .runtime.errors import Fault, IllegalMove, Refusal, RulesError
from .runtime.state import State

__all__ = ["Fault", "Game", "IllegalMove", "Refusal", "RulesError", "State", "load", "resume"]
