"""Loading: finds a game's files, and gives all that the tools need of them as one object, `Rules`."""

from .address import Address
from .game import Game, WrongPlayerCount, edition_in
from .loading import load, replay, resume
from .rules import Rules, Snapshot

__all__ = ["Address", "Game", "Rules", "Snapshot", "WrongPlayerCount", "edition_in", "load", "replay", "resume"]
