"""A batch of games as arrays, whose last axis is the games."""

from __future__ import annotations

import numpy as np

from ...simulation import COUNTERS, Closing, RandomGames
from ..plan import Plan
from .moments import Table


class Games:
    def __init__(self, plan: Plan, played: RandomGames) -> None:
        self.plan, self.layout = plan, plan.layout
        self.seats = [*self.layout.seats[: plan.players]]
        columns = np.frombuffer(played.rows, dtype=np.int64).reshape(-1, played.width).T.copy()
        self.decisions, self.closing, self.winners, self.verdicts = columns[:COUNTERS]
        self._counters = columns[COUNTERS:]
        self.every = np.ones_like(self.decisions)
        self.finished = self.closing == Closing.ENDED
        # What bots did in a game that they stopped is real play. One that ran to the cap would swamp the others.
        self.orderly = self.finished | (self.closing == Closing.STOPPED)
        self.won = (self.winners >> np.arange(plan.players)[:, None] & 1).astype(bool)  # by seat
        self.ending = 0 * self.every if self.layout.ending is None else self._counters[self.layout.ending]
        self.is_held = np.array([card.is_held for card in self.layout.cards], dtype=bool)[:, None]  # by card

    def counters(self, counters: range) -> Table:
        return self._counters[counters.start : counters.stop]

    def by_seat(self, counters: range) -> Table:
        """By item and seat."""
        return self.counters(counters).reshape(-1, len(self.layout.seats), len(self.every))[:, : len(self.seats)]

    def by_card(self, counters: range) -> Table:
        """By card and seat, with the table last."""
        slots = self.counters(counters).reshape(len(self.layout.cards) + 1, -1, len(self.every))
        return slots[1:, [*range(len(self.seats)), -1]]

    def for_players(self, slots: Table) -> Table:
        """By card and seat. A card that comes into play for the table does so for every seat."""
        return np.where(self.is_held[:, None], slots[:, :-1], slots[:, -1:])
