"""A batch of games as columns."""

from __future__ import annotations

from functools import cached_property

from ...compiler.counters import CountedCard, Start
from ...simulation import COUNTERS, Closing, RandomGames
from ..plan import Plan
from .columns import Column, added


class Games:
    def __init__(self, plan: Plan, played: RandomGames) -> None:
        self.plan, self.layout, self._played = plan, plan.layout, played
        self.seats = [*self.layout.seats[: plan.players]]
        self._columns: dict[int, Column] = {}
        self.decisions, self.closing, self.winners, self.verdicts = map(self.counter, range(-COUNTERS, 0))
        self.every, self.none = Column([1] * len(self.decisions.values)), Column([0] * len(self.decisions.values))
        self.finished = self.closing.equals(Closing.ENDED)
        # What bots did in a game that they stopped is real play. One that ran to the cap would swamp the others.
        self.orderly = self.finished + self.closing.equals(Closing.STOPPED)
        self.won = [self.winners.map(int.__and__, 1 << seat).above(0) * self.finished for seat in range(plan.players)]
        self.ending = self.none if self.layout.ending is None else self.counter(self.layout.ending)
        self.rounds = self.counter(self.layout.rounds.counter) if self.layout.rounds else None

    @cached_property
    def lost(self) -> list[Column]:
        return [self.finished - won for won in self.won]

    @cached_property
    def all_won(self) -> Column:
        return added(self.won)

    @cached_property
    def all_seats(self) -> Column:
        return self.finished * len(self.seats)

    def counter(self, counter: int) -> Column:
        if counter not in self._columns:
            self._columns[counter] = Column(self._played.rows[COUNTERS + counter :: self._played.width].tolist())
        return self._columns[counter]

    def by_seat(self, counters: range, item: int = 0) -> list[Column]:
        first = item * len(self.layout.seats)
        return [*map(self.counter, counters[first : first + len(self.seats)])]

    def of_card(self, counters: range, card: int, offset: int = 0) -> list[Column]:
        """By seat, with the table last. Cards count from 1."""
        slots = counters[card * (len(self.layout.seats) + 1) :][: len(self.layout.seats) + 1]
        return [self.counter(counter + offset) for counter in (*slots[: len(self.seats)], slots[-1])]

    @property
    def cards(self) -> list[tuple[int, CountedCard]]:
        return [*enumerate(self.layout.cards, 1)]

    def with_start(self, start: Start) -> dict[str, list[Column]]:
        """For each value, and each seat: whether the seat had it in a finished game."""
        values = [*dict.fromkeys(start.values)]
        places = [*map(values.index, start.values)]
        seats = [own.map(places.__getitem__) for own in self.by_seat(start.counters)]
        seen = {place for own in seats for place in own.values}
        return {
            value: [own.equals(place) * self.finished if place in seen else self.none for own in seats]
            for place, value in enumerate(values)
        }
