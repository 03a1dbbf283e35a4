"""The sums from which every figure of a playtest is worked out."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...compiler.counters import SURPRISE
from .figures import Name, figures_of
from .games import Games
from .moments import Item, Moments, Table

# Surprises are rounded to parts of this size, which keeps their products within 64 bits.
UNIT = 2**12


@dataclass(frozen=True)
class Topic:
    """The sums of a family of figures, such as the wins of each seat."""

    names: list[Name]
    is_share: bool
    moments: Moments  # above and below, and then those of the rest if there is one

    def __add__(self, other: Topic) -> Topic:
        return Topic(self.names, self.is_share, self.moments + other.moments)

    def items(self) -> dict[Name, Item]:
        return {name: self.moments[place] for place, name in enumerate(self.names)}


@dataclass(frozen=True)
class Sums:
    topics: dict[str, Topic]
    luck: dict[str, Moments]  # by card, for `intervals.slope`
    games_with: Table  # by counter: the games in which it was above 0
    # By action and then card: the most that it was used in one game, and minus that game's seed.
    records: list[tuple[int, int]]

    @classmethod
    def of(cls, games: Games, seeds: range) -> Sums:
        topics = {
            topic: Topic(own.names, own.is_share, Moments.of(own.above, own.below, *(own.rest or ())))
            for topic, own in figures_of(games).items()
        }
        layout = games.layout
        uses = np.concatenate([games.by_seat(layout.made).max(axis=1), games.counters(layout.used)[1:]])
        records = [(int(line[best]), -seeds[best]) for line, best in zip(uses, uses.argmax(axis=1), strict=True)]
        games_with = np.count_nonzero(games.counters(range(layout.counters)), axis=1)
        return cls(topics, _luck(games) if layout.cards else {}, games_with, records)

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            {name: topic + other.topics[name] for name, topic in self.topics.items()},
            {name: moments + other.luck[name] for name, moments in self.luck.items()},
            self.games_with + other.games_with,
            [*map(max, self.records, other.records)],
        )

    def record_seeds(self) -> list[int]:
        """The games in which each action, and then each card, was used the most. Rare actions come first."""
        games = self.topics["action games"].moments.sums[:, 0].tolist() if "actions" in self.topics else []
        order = [*sorted(range(len(games)), key=games.__getitem__), *range(len(games), len(self.records))]
        return [*dict.fromkeys(-seed for uses, seed in map(self.records.__getitem__, order) if uses)]


def _luck(games: Games) -> dict[str, Moments]:
    slots = _rounded(games.by_card(games.layout.surprise), SURPRISE // UNIT) * games.finished
    by_seat, in_all = games.for_players(slots), slots.sum(axis=1)
    return {
        "wins": Moments.of(
            (by_seat * games.won).sum(axis=1), _rounded((by_seat**2).sum(axis=1), UNIT), by_seat.sum(axis=1)
        ),
        "length": Moments.of(in_all * games.decisions, _rounded(in_all**2, UNIT), in_all),
    }


def _rounded(table: Table, divisor: int) -> Table:
    rounded: Table = (table + divisor // 2) // divisor
    return rounded
