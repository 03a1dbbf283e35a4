"""How much one search may do. None of it is a time, so a seed gives the same move on any machine and engine."""

from __future__ import annotations

from math import inf

# With no number given, a search ends at whichever comes first: these simulations, or these simulated decisions.
_SIMULATIONS = 1_000
_DECISIONS_A_ROUND_WITH_SCORE = 1_200
_DECISIONS_A_ROUND_WITHOUT_SCORE = 10_000
# How many decisions ahead a simulation looks. With no score, only the end of the game tells anything.
_HORIZON_WITH_SCORE = 40
_HORIZON_WITHOUT_SCORE = 2_000
_MOST_FAULTS = 20  # each may be an endless loop, which is slow to find


def rounds_for(moves: int) -> int:
    """How many halvings leave one of them."""
    return (moves - 1).bit_length()


class Budget:
    def __init__(self, simulations: int | None, moves: int, *, has_score: bool) -> None:
        self.horizon = _HORIZON_WITH_SCORE if has_score else _HORIZON_WITHOUT_SCORE
        self.simulations = self.decisions = self.faults = 0
        a_round = _DECISIONS_A_ROUND_WITH_SCORE if has_score else _DECISIONS_A_ROUND_WITHOUT_SCORE
        self._most_simulations = simulations or _SIMULATIONS
        self._most_decisions = inf if simulations else a_round * rounds_for(moves)

    @property
    def spent(self) -> float:
        """The share that is gone."""
        return max(
            self.simulations / self._most_simulations, self.decisions / self._most_decisions, self.faults / _MOST_FAULTS
        )
