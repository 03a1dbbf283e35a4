"""The tables of a report. Their fields are keys of the JSON that `playtest` prints.

A plain figure has its own 95% interval. A difference may become a finding, so the differences share the 5% among
them: a quarter each for seats, starts, cards' wins and cards' lengths, divided again among their rows (Bonferroni).
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from ..counts import Counts
from ..plan import Plan
from .figures import LENGTH, Name
from .intervals import RISK, Estimate, difference, ratio, slope
from .moments import Item
from .sums import UNIT, Sums

Basis = Literal["experiment", "correlation"]
_FAMILY_RISK = RISK / 4


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str
    wins: Estimate | None
    edge: Estimate | None  # over the other seats


@dataclass(frozen=True)
class Start:
    field: str
    value: str
    players: int  # how many had it, in all the finished games
    wins: Estimate | None
    edge: Estimate | None  # over players with another value
    basis: Basis


@dataclass(frozen=True)
class Measure:
    name: str
    mean: Estimate | None
    winners: Estimate | None
    losers: Estimate | None


@dataclass(frozen=True)
class Action:
    name: str
    per_game: Estimate | None
    games: Estimate | None


@dataclass(frozen=True)
class Effect:
    change: Estimate
    basis: Basis


@dataclass(frozen=True)
class CardFigures:
    name: str
    deck: str
    has_logic: bool
    drawn: Estimate | None
    used: Estimate | None  # of the games in which it was drawn; None if its use cannot be seen
    never_usable: Estimate | None
    winning: Effect | None
    length: Effect | None


@dataclass(frozen=True)
class IdleRule:
    rule: str
    place: str


@dataclass(frozen=True)
class Analysis:
    seats: list[Seat]
    shares: dict[str, dict[str, Estimate]]  # of `results`, `endings`, `stopped` and `notes`
    mean_length: Estimate | None
    starts: list[Start]
    measures: list[Measure]
    actions: list[Action]
    cards: list[CardFigures]
    heat: dict[str, Estimate]
    never_tried: dict[str, list[str]]  # by bot: actions that were legal for it
    never_legal: list[str]
    never_fired: list[IdleRule]


def analyse(plan: Plan, counts: Counts, sums: Sums, without_logic: Collection[str]) -> Analysis:
    """`without_logic` names the cards that are only words."""
    tables, layout = _Tables(plan, counts, sums), plan.layout
    ratios = tables.ratios
    means, winners, losers = ratios("measures"), ratios("winners"), ratios("winners", of_rest=True)
    per_game, games = ratios("actions"), ratios("action games")
    legal = [*tables.by_bot(layout.listed or layout.made).values(), *tables.by_bot(layout.made).values()]
    return Analysis(
        seats=[*tables.seats()],
        shares={topic: tables.occurring(topic) for topic in ("results", "endings", "stopped", "notes")},
        mean_length=ratios("length")[LENGTH,],
        starts=[*tables.starts()],
        measures=[Measure(name[0], mean, winners.get(name), losers.get(name)) for name, mean in means.items()],
        actions=[Action(name[0], mean, games[name]) for name, mean in per_game.items()],
        cards=[*tables.cards(without_logic)],
        heat=tables.occurring("heat"),
        never_tried=tables.never_tried(),
        never_legal=[action for action in layout.actions if not any(action in own for own in legal)],
        never_fired=[IdleRule(rule.label, rule.place) for rule in layout.rules if not sums.games_with[rule.counter]],
    )


def telling_starts(sums: Sums) -> list[Name]:
    """The starts that some seat has in some games and not in others. The rest say no more than the seat does."""
    by_seat = sums.topics["start seats"].items() if "starts" in sums.topics else {}
    varying = {name[:2] for name, item in by_seat.items() if 0 < item.sums[0] < item.sums[1]}
    return [name for name in dict.fromkeys(name[:2] for name in by_seat) if name in varying and name[1] != "no"]


class _Tables:
    def __init__(self, plan: Plan, counts: Counts, sums: Sums) -> None:
        self._plan, self._counts, self._sums, self._layout = plan, counts, sums, plan.layout

    def _items(self, topic: str) -> dict[Name, Item]:
        return self._sums.topics[topic].items() if topic in self._sums.topics else {}

    def ratios(self, topic: str, *, of_rest: bool = False) -> dict[Name, Estimate | None]:
        return {
            name: ratio(item.part(2, 3) if of_rest else item.part(0, 1), is_share=self._sums.topics[topic].is_share)
            for name, item in self._items(topic).items()
        }

    def occurring(self, topic: str) -> dict[str, Estimate]:
        found = [(name, estimate) for (name,), estimate in self.ratios(topic).items() if estimate and estimate.value]
        return dict(sorted(found, key=lambda pair: -pair[1].value))

    def seats(self) -> Iterator[Seat]:
        wins, players = self.ratios("seats"), self._plan.players
        risk = _FAMILY_RISK / (players if players > 2 else 1)  # Two seats make one difference.
        for (name, item), bot in zip(self._items("seats").items(), self._plan.bots, strict=True):
            edge = None if self._counts.is_cooperative else difference(item, risk, is_share=True)
            yield Seat(name[0], bot, wins[name], edge)

    def starts(self) -> Iterator[Start]:
        items, wins, names = self._items("starts"), self.ratios("starts"), telling_starts(self._sums)
        are_picks_random = self._plan.has_random_picks or self._plan.is_all_random
        for start in self._layout.starts:
            is_random = start.source == "chance" or (start.source == "pick" and are_picks_random)
            own = [name for name in names if name[0] == start.name]
            for name in sorted(own, key=lambda name: -items[name].sums[0] / items[name].sums[1]):
                edge = difference(items[name], _FAMILY_RISK / len(names), is_share=True)
                basis: Basis = "experiment" if is_random else "correlation"
                yield Start(start.name, name[1], items[name].sums[1], wins[name], edge, basis)

    def cards(self, without_logic: Collection[str]) -> Iterator[CardFigures]:
        drawn, used, never_usable = map(self.ratios, ("drawn", "used", "never usable"))
        names = {card: (card.deck, card.title) for card in self._layout.cards}
        seen = {card for card, name in names.items() if (share := drawn[name]) and share.value}
        tested = {card for card in seen if card.name not in without_logic}
        risk = _FAMILY_RISK / max(1, len(tested))
        for place, (card, name) in enumerate(names.items()):
            # In a contest, a card that is there for everyone cannot change who wins.
            may_help = card in tested and (card.is_held or self._counts.is_cooperative)
            yield CardFigures(
                card.title,
                card.deck,
                card.name not in without_logic,
                drawn[name],
                used[name] if card.is_playable or card.has_rules else None,
                never_usable[name] if card.is_playable or card.has_rules else None,
                self._effect("wins", place, risk) if may_help else None,
                self._effect("length", place, risk) if card in tested else None,
            )

    def _effect(self, outcome: str, card: int, risk: float) -> Effect | None:
        """From the card's luck where there is enough of it, and otherwise from who had it."""
        topic = self._sums.topics[f"card {outcome}"]
        caused = slope(self._sums.luck[outcome][card], self._outcome(outcome), UNIT, risk, is_share=topic.is_share)
        associated = difference(topic.moments[card], risk, is_share=topic.is_share)
        if caused and not (caused.too_few and associated and not associated.too_few):
            return Effect(caused, "experiment")
        return Effect(associated, "correlation") if associated else None

    def _outcome(self, outcome: str) -> Item:
        if outcome == "length":
            return self._items("length")[LENGTH,]
        wins, seats = sum(self._counts.wins), self._counts.finished * self._plan.players
        return Item([wins, seats], [[wins, wins], [wins, seats]])

    def by_bot(self, counters: range) -> dict[str, set[str]]:
        """The actions whose counter some seat with that bot has raised."""
        layout, found = self._layout, {bot: set[str]() for bot in self._plan.bots}
        for place, action in enumerate(layout.actions):
            for seat, bot in enumerate(self._plan.bots):
                if self._sums.games_with[counters[place * len(layout.seats) + seat]]:
                    found[bot].add(action)
        return found

    def never_tried(self) -> dict[str, list[str]]:
        layout = self._layout
        listed, made = self.by_bot(layout.listed or layout.made), self.by_bot(layout.made)
        return {bot: [action for action in layout.actions if action in listed[bot] - made[bot]] for bot in made}
