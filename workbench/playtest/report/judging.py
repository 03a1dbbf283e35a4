"""Which cards deserve a sentence, and which of those are too strong."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from statistics import median
from typing import NamedTuple

from ..names import Names
from ..results import Result
from ..statistics.cards import CardFigures, Effect
from ..statistics.intervals import Estimate
from ..statistics.standing_out import standing_out
from ..statistics.starts import Start

# A card is too strong if one copy adds this much to the chance of winning, and surely half as much,
_OVERWHELMING = 0.4
# or if it surely adds this much, decides this share of all the results, and is not much harder to get than the others.
_STRONG, _DECISIVE = 0.1, 0.2
_DEAR = 1.5  # times the usual price
_NOTICEABLE = 0.05  # A smaller effect is left to the table,
_NOTICEABLY_LONGER = 0.1  # and so is a smaller share of a game's length.
_WORTH_REFUSING = 0.5  # of the way from the usual chance of winning to a sure win
_FEWEST_PEERS = 3
_ROUGH = 0.2  # An effect whose margin is wider than this was not really measured.
_MOST_CARDS = 4  # that are named, unless more are too strong


class Judged(NamedTuple):
    card: CardFigures
    effect: Effect


def is_sharp(effect: Effect) -> bool:
    return effect.is_measured and effect.change.margin <= _ROUGH


class Judge:
    def __init__(self, result: Result, names: Names) -> None:
        self._result, self._names, self._cards = result, names, result.analysis.cards
        self._starts = defaultdict[str, list[Start]](list)
        for start in result.analysis.starts:
            self._starts[start.value] += [start] * (start.basis == "experiment")

    @cached_property
    def on_winning(self) -> list[Judged]:
        """Each card once, the strongest first."""
        measured = (Judged(card, effect) for card in self._cards for effect in card.effects)
        found = [own for own in _outstanding(measured) if self._is_worth_naming(*own)]
        found.sort(key=lambda own: not self.is_too_strong(*own))
        once: dict[tuple[str, str], Judged] = {}
        for own in found:
            if len(once) < _MOST_CARDS or self.is_too_strong(*own):
                once.setdefault((own.card.deck, own.card.name), own)
        return [*once.values()]

    @cached_property
    def on_length(self) -> list[Judged]:
        usual = self._result.analysis.mean_length
        found = _outstanding(Judged(card, card.length) for card in self._cards if card.length)
        least = _NOTICEABLY_LONGER * usual.value if usual else 0
        return [own for own in found if abs(own.effect.change.value) >= least and not self.is_faction(own.card)]

    def is_too_strong(self, card: CardFigures, effect: Effect) -> bool:
        least = effect.change.least if effect.change.value > 0 else 0
        is_decisive = least >= _STRONG and (effect.decides or 0) >= _DECISIVE
        is_overwhelming = min(effect.change.value, 2 * least) >= _OVERWHELMING
        return is_overwhelming or (is_decisive and not self.is_hard_to_get(card))

    def is_hard_to_get(self, card: CardFigures) -> bool:
        """A card that is dear, or seldom on offer, is meant to be better than the rest."""
        if not card.offers:
            return False
        deck = [own for own in self._cards if own.deck == card.deck and own.offers]
        row, rows = self._names.row(card.deck, card.name), [self._names.row(own.deck, own.name) for own in deck]
        prices = [column for column in row.kind.fixed_columns if column.name in self._result.plan.layout.prices]
        is_dear = any(
            price.start_value(row.index) > _DEAR * median(price.start_value(own.index) for own in rows)
            for price in prices
        )
        return is_dear or 2 * card.offers < median(own.offers for own in deck)

    def is_faction(self, card: CardFigures) -> bool:
        """Whether players are dealt it to start with. How they fare is then a matter of fairness, and is told there."""
        faction = self._result.plan.layout.faction
        return faction is not None and any(start.field == faction.name for start in self._starts[card.name])

    def _is_worth_naming(self, card: CardFigures, effect: Effect) -> bool:
        if abs(effect.change.value) < (self._least_refusal(card, effect) if effect.way == "refused" else _NOTICEABLE):
            return False
        # A card that is also got later in the game may be strong then, though starting with it makes no difference.
        is_told = any(
            effect.way == "dealt" or start.players == card.copies or (start.edge and start.edge.is_clear)
            for start in self._starts[card.name]
        )
        return not is_told or (self.is_too_strong(card, effect) and not self.is_faction(card))

    def _least_refusal(self, card: CardFigures, effect: Effect) -> float:
        """To refuse an ordinary card costs something too. Unless picks have shown how much, the loss must be large."""
        counts, deck = self._result.counts, [own for own in self._cards if own.deck == card.deck and own is not card]
        peers = [own.change.value for peer in deck for own in peer.effects if own.way == "taken" and is_sharp(own)]
        if len(peers) >= _FEWEST_PEERS:
            return max(_STRONG, median(peers) + effect.change.margin)
        return max(_STRONG, _WORTH_REFUSING * (1 - sum(counts.wins) / counts.finished / len(counts.players)))


def _outstanding(effects: Iterable[Judged]) -> list[Judged]:
    """A card is set beside those of its deck that are got in the same way. One that was refused stands alone."""
    groups = defaultdict[tuple[str, ...], list[tuple[Judged, Estimate]]](list)
    for own in (own for own in effects if own.effect.is_measured):
        groups[own.card.deck, own.effect.way, own.card.name * (own.effect.way == "refused")] += [
            (own, own.effect.change)
        ]
    found = [own for group in groups.values() for own in standing_out(group)]
    return sorted(found, key=lambda own: -own.effect.change.least)
