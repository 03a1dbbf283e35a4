"""The change in each figure from one set of rules to another, game by game.

Half of the 5% risk of a false claim goes to the results and the length, and half to all the details (Bonferroni).
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .columns import Column
from .figures import Name
from .intervals import RISK, Estimate, difference, ratio
from .moments import Moments
from .starts import telling_starts
from .sums import Figures, Sums, Topics, is_share, summed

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


def pairs_of(base: Figures, other: Figures) -> Topics:
    """For each figure: the other rules' two numbers, and then the base's."""
    pairs = Figures(dict)
    for topic in _TOPICS:
        before, after = base[topic], other[topic]
        if topic == "seats":  # A variant may rename them.
            after = dict(zip(before, after.values(), strict=True))
        for name in before | after:
            if topic in _EVENTS or (name in before and name in after):
                sides: list[Column] = []
                for named, figures in ((after, other), (before, base)):
                    among = next(iter((named or figures["seats"]).values()))[1]
                    sides += named.get(name, (among * 0, among))[:2]
                pairs[topic][name] = tuple(sides)
    return summed(pairs)


def differences_of(pairs: Sequence[Topics], sums: Sequence[Sums]) -> list[list[Difference]]:
    starts = {name for own in sums for name in telling_starts(own)}
    tested = [[*_worth_testing(own, starts)] for own in pairs]
    sizes = Counter(topic in _MAIN_TOPICS for own in tested for topic, *_ in own)
    return [
        [
            Difference(topic, name, shares, base, variant, change)
            for topic, name, shares, item in own
            if (base := ratio(item.part(2, 3), is_share=shares))
            and (variant := ratio(item.part(0, 1), is_share=shares))
            and (change := difference(item, RISK / 2 / sizes[topic in _MAIN_TOPICS], is_share=shares, is_paired=True))
        ]
        for own in tested
    ]


def _worth_testing(pairs: Topics, starts: set[Name]) -> Iterator[tuple[str, Name, bool, Moments]]:
    for topic, named in pairs.items():
        for name, item in named.items():
            above, below, base_above, base_below = item.sums
            occurs = above or base_above or topic in ("seats", "measures")
            if occurs and below and base_below and (topic != "starts" or name in starts):
                yield topic, name, is_share(topic), item
