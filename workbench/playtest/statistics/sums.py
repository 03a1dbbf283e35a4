"""The sums from which every figure of a playtest is worked out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from . import figures
from .card_figures import cards
from .columns import Column, added, paired
from .figures import Figure, Name
from .games import Games
from .lead_figures import lead
from .moments import Moments

Figures = defaultdict[str, dict[Name, tuple[Column, ...]]]  # by topic
Topics = defaultdict[str, dict[Name, Moments]]

_AMOUNTS = ("length", "measures", "actions", "heat", "habits", "standings", "card length")


def is_share(topic: str) -> bool:
    return topic not in _AMOUNTS


def figures_of(games: Games) -> Figures:
    families = [figures.results, figures.starts, figures.measures]
    families += [] if games.plan.only_outcomes else [figures.activity, figures.habits, lead, cards, _spreads]
    found = Figures(dict)
    for topic, name, columns in chain.from_iterable(family(games) for family in families):
        found[topic][name] = columns
    return found


def _spreads(games: Games) -> Iterator[Figure]:
    """Of each outcome that a card may change: its sum, how many there were, and the sum of its squares."""
    finished = games.finished
    yield "spreads", ("wins",), (games.all_won, games.all_seats, games.all_won)
    if games.layout.cards:
        yield "spreads", ("length",), (length := games.decisions * finished, finished, length * length)
        for measure in (measure for measure in games.layout.measures if measure.is_by_seat):
            values = [own * finished for own in games.by_seat(measure.counters)]
            yield "spreads", ("measure", measure.label), (added(values), games.all_seats, paired(values, values))


def summed(found: Figures) -> Topics:
    return Topics(
        dict, {topic: {name: Moments.of(*own) for name, own in named.items()} for topic, named in found.items()}
    )


def add_to(topics: Topics, more: Topics) -> None:
    """A batch leaves out some figures that would be all 0 in it, so the order of names in a topic means nothing."""
    for topic, named in more.items():
        kept = topics[topic]
        for name, moments in named.items():
            kept[name] = kept[name].plus(moments) if name in kept else moments


@dataclass(frozen=True)
class Sums:
    topics: Topics
    raised: set[int]  # the counters of actions and rules that were above 0 in some game
    # By action and then card: the most that it was used in one game, and minus that game's seed.
    records: list[tuple[int, int]]

    @classmethod
    def of(cls, games: Games, found: Figures, seeds: range) -> Sums:
        layout = games.layout
        uses = [games.by_seat(layout.made, place) for place in range(len(layout.actions))]
        uses += [[games.counter(counter)] for counter in layout.used[1:]]
        records = [max((most := max(own.values), -seeds[own.values.index(most)]) for own in seats) for seats in uses]
        watched = chain(layout.made, layout.listed, (rule.counter for rule in layout.rules))
        return cls(summed(found), {counter for counter in watched if games.counter(counter)}, records)

    def add(self, other: Sums) -> None:
        add_to(self.topics, other.topics)
        self.raised.update(other.raised)
        self.records[:] = map(max, self.records, other.records)

    def record_seeds(self) -> list[int]:
        """The games in which each action, and then each card, was used the most. Rare actions come first."""
        games = [own.sums[0] for own in self.topics["action games"].values()]
        order = [*sorted(range(len(games)), key=games.__getitem__), *range(len(games), len(self.records))]
        return [*dict.fromkeys(-seed for uses, seed in map(self.records.__getitem__, order) if uses)]
