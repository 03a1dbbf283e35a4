"""The change in each figure from one set of rules to another, game by game.

Half of the 5% risk of a false claim goes to the results and the length, and half to all the details (Bonferroni).
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .analysis import telling_starts
from .figures import Figures, Name, figures_of
from .games import Games
from .intervals import RISK, Estimate, difference, ratio
from .moments import Item, Moments, Table
from .sums import Sums, Topic

Pairs = dict[str, Topic]  # by topic; the other rules' two numbers, and then the base's

_MAIN_TOPICS = ("seats", "results", "length")
# In these, what one set of rules lacks simply never happens there.
_EVENTS = ("endings", "stopped", "notes", "actions")
_TOPICS = (*_MAIN_TOPICS, "starts", "measures", *_EVENTS, "drawn", "card wins")


@dataclass(frozen=True)
class Difference:
    topic: str
    name: Name
    is_share: bool
    base: Estimate
    variant: Estimate
    change: Estimate

    @property
    def is_main(self) -> bool:
        return self.topic in _MAIN_TOPICS


def pairs_of(base: Games, other: Games) -> Pairs:
    before, after, pairs = figures_of(base), figures_of(other), {}
    for topic in _TOPICS:
        sides = [(games, figures.get(topic)) for games, figures in ((other, after), (base, before))]
        lists = [own.names if own else [] for _, own in sides]
        names = [
            name for name in dict.fromkeys(lists[1] + lists[0]) if topic in _EVENTS or all(name in own for own in lists)
        ]
        if topic == "seats":  # A variant may rename them.
            names, lists = lists[1], [lists[1], lists[1]]
        if names:
            present = next(own for _, own in sides if own)
            tables = [_aligned(own, listed, names, games) for (games, own), listed in zip(sides, lists, strict=True)]
            pairs[topic] = Topic(names, present.is_share, Moments.of(*tables[0], *tables[1]))
    return pairs


def _aligned(figures: Figures | None, listed: list[Name], names: list[Name], games: Games) -> tuple[Table, Table]:
    if figures is None:
        return np.zeros((len(names), len(games.every)), dtype=np.int64), games.finished
    places = [listed.index(name) if name in listed else -1 for name in names]
    above = np.concatenate([figures.above, 0 * games.every[None]])[places]
    return above, figures.below[places] if figures.below.ndim > 1 else figures.below


def differences_of(pairs: Sequence[Pairs], sums: Sequence[Sums]) -> list[list[Difference]]:
    starts = {name for own in sums for name in telling_starts(own)}
    tested = [[*_worth_testing(own, starts)] for own in pairs]
    sizes = Counter(topic in _MAIN_TOPICS for own in tested for topic, *_ in own)
    return [
        [
            Difference(topic, name, is_share, base, variant, change)
            for topic, name, is_share, item in own
            if (base := ratio(item.part(2, 3), is_share=is_share))
            and (variant := ratio(item.part(0, 1), is_share=is_share))
            and (change := difference(item, RISK / 2 / sizes[topic in _MAIN_TOPICS], is_share=is_share, is_paired=True))
        ]
        for own in tested
    ]


def _worth_testing(pairs: Pairs, starts: set[Name]) -> Iterator[tuple[str, Name, bool, Item]]:
    for topic, own in pairs.items():
        for name, item in own.items().items():
            above, below, base_above, base_below = item.sums
            occurs = above or base_above or topic in ("seats", "measures")
            if occurs and below and base_below and (topic != "starts" or name in starts):
                yield topic, name, own.is_share, item
