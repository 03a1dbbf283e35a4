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

# Until their last importers have moved to Lineup.
BOTS = {"random": RandomBot}


def seated_bot(name, seed, seat):
    return RandomBot((seed or 0) * 8 + seat)


class Race(RandomBot):
    def quickest(self, seats):
        return self._luck.among(seats)
