"""The table of cards: how often each turns up, and what getting it does."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, get_args

from ...compiler.counters import SURPRISE, CountedCard
from ...compiler.tables import COPIES
from ...compiler.types import NUMBER
from ..counts import Counts
from ..names import Names
from ..plan import Plan
from .card_figures import WINS, Way
from .intervals import RISK, Estimate, difference, ratio, slope
from .starts import FAMILY_RISK, Basis
from .sums import Sums


@dataclass(frozen=True)
class Effect:
    change: Estimate
    basis: Basis
    way: Way | Literal["refused", "held"]  # the last is the correlation
    decides: float | None = None  # the share of the variance in winning that comes from who gets the card
    measures: dict[str, Estimate] = field(default_factory=dict)  # the change in each of the player's

    @property
    def is_measured(self) -> bool:
        return self.basis == "experiment" and not self.change.too_few


@dataclass(frozen=True)
class CardFigures:
    name: str
    deck: str
    title: str  # as it is printed
    has_logic: bool
    drawn: Estimate | None
    offered: Estimate | None  # the games in which a move could have taken it; None if no move ever can
    offers: int  # the moves that could have, in all
    taken: Estimate | None  # the players who took it, of those who could have
    copies: int  # that moves brought to players, in all the finished games
    used: Estimate | None  # of the games in which it was drawn; None if its use cannot be seen
    never_usable: Estimate | None
    winning: Effect | None  # the most telling of `effects`
    length: Effect | None
    effects: list[Effect]  # on winning, by each way that was measured


def most_telling(effects: list[Effect]) -> Effect | None:
    """A clear experiment, or else the sharpest one, or else the correlation."""
    return min(effects, key=_rank, default=None)


def _rank(effect: Effect) -> tuple[bool, bool, bool, float, float]:
    change = effect.change
    # Refusing a card can show that it matters. It cannot show that it does not, as bots may get the card after all.
    is_idle = effect.way == "refused" and not change.is_clear
    return is_idle, change.too_few, effect.basis == "correlation", -change.least, change.margin


class CardTable:
    def __init__(self, plan: Plan, counts: Counts, sums: Sums, names: Names, without_logic: Collection[str]) -> None:
        """`without_logic` names the cards that are only words."""
        self._layout, self._counts, self._topics, self._names = plan.layout, counts, sums.topics, names
        self._without_logic = without_logic
        self._gained = {deck for (deck, _), copies in sums.topics["copies"].items() if copies.sums[0]}
        self._gained |= {deck for deck, _, way, *_ in sums.topics["luck"] if way == "dealt"}
        seen = [card for card in plan.layout.cards if self._topics["drawn"][card.deck, card.title].sums[0]]
        self._ways = {card: self._ways_of(card) for card in seen if not self._is_blank(card)}
        self.risk = FAMILY_RISK / max(1, sum(len(ways) or 1 for ways in self._ways.values()))

    def rows(self) -> Iterator[CardFigures]:
        for card in self._layout.cards:
            may_help = card.is_held or card.is_picked or self._counts.is_cooperative
            effects = [*self._effects(card, WINS)] if may_help else []
            is_watched = card.is_playable or card.has_rules
            yield CardFigures(
                name=card.title,
                deck=card.deck,
                title=self._names.card(card.deck, card.title),
                has_logic=card.name not in self._without_logic,
                drawn=self._share("drawn", card),
                offered=self._share("offered", card),
                offers=self._total("offers", card),
                taken=self._share("taken", card),
                copies=self._total("copies", card),
                used=self._share("used", card) if is_watched else None,
                never_usable=self._share("never usable", card) if is_watched else None,
                winning=most_telling(effects),
                length=most_telling([*self._effects(card, "length")]),
                effects=effects,
            )

    def _is_blank(self, card: CountedCard) -> bool:
        """A card whose words have no logic may still have a price, or points."""
        row = self._names.row(card.deck, card.title)
        numbers = [own for own in row.kind.fixed_columns if own.type == NUMBER and own.name != COPIES]
        has_figures = any(own.start_value(row.index) for own in numbers)
        return card.name in self._without_logic and not (card.is_picked or has_figures)

    def _share(self, topic: str, card: CountedCard) -> Estimate | None:
        item = self._topics[topic].get((card.deck, card.title))
        return ratio(item, is_share=True) if item else None

    def _total(self, topic: str, card: CountedCard) -> int:
        item = self._topics[topic].get((card.deck, card.title))
        return item.sums[0] if item else 0

    def _ways_of(self, card: CountedCard) -> list[Way]:
        """Where players add to their decks, to draw a card from one says nothing of what it was worth to get it."""
        ways = [way for way in get_args(Way) if (card.deck, card.title, way, WINS) in self._topics["luck"]]
        return [way for way in ways if way != "drawn" or card.deck not in self._gained]

    def _effects(self, card: CountedCard, outcome: str) -> Iterator[Effect]:
        if card not in self._ways:
            return
        for way in self._ways[card]:
            # In a contest, a card that turns up for everyone cannot change who wins.
            is_for_all = outcome == WINS and way != "taken" and not (card.is_held or self._counts.is_cooperative)
            if not is_for_all and (change := self._slope(card, way, self.risk, outcome)):
                if outcome != WINS:
                    yield Effect(change, "experiment", way)
                    continue
                labels = [own.label for own in self._layout.measures if own.is_by_seat]
                changes = {label: self._slope(card, way, RISK / len(labels), "measure", label) for label in labels}
                measures = {label: own for label, own in changes.items() if own}
                yield Effect(change, "experiment", way, self._decides(card, way, change), measures)
        item = self._topics[f"card {outcome}"][card.deck, card.title]
        if change := difference(item, self.risk, is_share=outcome == WINS):
            yield Effect(change, "correlation", "held")

    def _slope(self, card: CountedCard, way: Way, risk: float, *outcome: str) -> Estimate | None:
        name, spread, copies = (card.deck, card.title), self._topics["spreads"][outcome], Fraction(0)
        if way == "taken":
            copies = Fraction(self._topics["copies"][name].sums[0], spread.sums[1])
        return slope(self._topics["luck"][*name, way, *outcome], spread, copies, risk, is_share=outcome == (WINS,))

    def _decides(self, card: CountedCard, way: Way, change: Estimate) -> float:
        name, (wins, seats, _) = (card.deck, card.title), self._topics["spreads"][WINS,].sums
        if way == "taken":
            copies, _, squares = self._topics["copies"][name].sums
            variance = squares / seats - (copies / seats) ** 2
        else:
            variance = self._topics["luck"][*name, way, WINS].sums[3] / SURPRISE**2 / seats
        return min(1.0, change.value**2 * variance * seats**2 / (wins * (seats - wins))) if 0 < wins < seats else 0.0
