"""The tables of a report. Their fields are keys of the JSON that `playtest` prints.

A plain figure has its own 95% interval. A difference may become a finding, so the differences share the 5% among
them: a quarter each for seats, starts, cards' wins and cards' lengths, divided again among their rows (Bonferroni).
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ..counts import Counts
from ..names import Names
from ..plan import Plan
from .cards import CardFigures, CardTable
from .figures import LENGTH, ROUNDS, Name
from .intervals import Estimate, difference, ratio
from .lead_figures import BEHIND, LAST, LEADER
from .starts import FAMILY_RISK, Habit, Start, habits_of, starts_of
from .sums import Sums, is_share


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str
    wins: Estimate | None
    edge: Estimate | None  # over the other seats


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
class Round:
    """How things stood after one round, in the games that went on."""

    round: int
    leader_wins: Estimate | None  # of the games in which one player led alone
    winners: Estimate | None  # their standing
    losers: Estimate | None


@dataclass(frozen=True)
class Lead:
    by: str | None  # the players' field that shows who leads; None for the `bots score`
    rounds: list[Round]
    # The last three are of the standings halfway through each game.
    leader_wins: Estimate | None
    comebacks: Estimate | None  # games won by a player who was behind
    from_last: Estimate | None


@dataclass(frozen=True)
class IdleRule:
    rule: str
    place: str


@dataclass(frozen=True)
class Analysis:
    seats: list[Seat]
    shares: dict[str, dict[str, Estimate]]  # of `results`, `endings`, `stopped` and `notes`
    mean_length: Estimate | None
    mean_rounds: Estimate | None
    lead: Lead | None
    starts: list[Start]
    measures: list[Measure]
    habits: list[Habit]
    actions: list[Action]
    cards: list[CardFigures]
    heat: dict[str, Estimate]
    never_tried: dict[str, list[str]]  # by bot: actions that were legal for it
    never_legal: list[str]
    never_fired: list[IdleRule]
    never_ended: list[str]  # the words of each `wins by` that no game reached


def analyse(plan: Plan, counts: Counts, sums: Sums, without_logic: Collection[str]) -> Analysis:
    """`without_logic` names the cards that are only words."""
    tables, layout, names = _Tables(plan, counts, sums), plan.layout, Names(plan.rules)
    per_game, games, habits = tables.ratios("actions"), tables.ratios("action games"), habits_of(sums)
    legal = [*tables.by_bot(layout.listed or layout.made).values(), *tables.by_bot(layout.made).values()]
    apart = {own.name: (own.winners, own.losers) for own in habits if own.sort == "measure"}
    reached = {words for words, own in layout.ending_lines if any(layout.endings[end] in counts.endings for end in own)}
    return Analysis(
        seats=[*tables.seats()],
        shares={topic: tables.occurring(topic) for topic in ("results", "endings", "stopped", "notes")},
        mean_length=tables.ratios("length")[LENGTH,],
        mean_rounds=tables.ratios("length").get((ROUNDS,)),
        lead=tables.lead(),
        starts=[*starts_of(plan, sums, names)],
        measures=[
            Measure(name, mean, *apart.get(name, (None, None))) for (name,), mean in tables.ratios("measures").items()
        ],
        habits=habits,
        actions=[Action(name[0], mean, games[name]) for name, mean in per_game.items()],
        cards=[*CardTable(plan, counts, sums, names, without_logic).rows()],
        heat=tables.occurring("heat"),
        never_tried=tables.never_tried(),
        never_legal=[action for action in layout.actions if not any(action in own for own in legal)],
        never_fired=[IdleRule(rule.label, rule.place) for rule in layout.rules if rule.counter not in sums.raised],
        never_ended=[words for words in dict(layout.ending_lines) if words not in reached],
    )


class _Tables:
    def __init__(self, plan: Plan, counts: Counts, sums: Sums) -> None:
        self._plan, self._counts, self._sums, self._layout = plan, counts, sums, plan.layout

    def ratios(self, topic: str, *, of_rest: bool = False) -> dict[Name, Estimate | None]:
        return {
            name: ratio(item.part(2, 3) if of_rest else item.part(0, 1), is_share=is_share(topic))
            for name, item in self._sums.topics[topic].items()
        }

    def occurring(self, topic: str) -> dict[str, Estimate]:
        found = [(name, estimate) for (name,), estimate in self.ratios(topic).items() if estimate and estimate.value]
        return dict(sorted(found, key=lambda pair: -pair[1].value))

    def seats(self) -> Iterator[Seat]:
        wins, players = self.ratios("seats"), self._plan.players
        risk = FAMILY_RISK / (players if players > 2 else 1)  # Two seats make one difference.
        for (name, item), bot in zip(self._sums.topics["seats"].items(), self._plan.bots, strict=True):
            edge = None if self._counts.is_cooperative else difference(item, risk, is_share=True)
            yield Seat(name[0], bot, wins[name], edge)

    def lead(self) -> Lead | None:
        if not (standings := self._layout.standings) or not (leaders := self.ratios("leader")):
            return None
        winners, losers, halfway = (
            self.ratios("standings"),
            self.ratios("standings", of_rest=True),
            self.ratios("halfway"),
        )
        rounds = [Round(int(name[0]), own, winners[name], losers[name]) for name, own in leaders.items()]
        return Lead(standings.field, rounds, *(halfway.get((name,)) for name in (LEADER, BEHIND, LAST)))

    def by_bot(self, counters: range) -> dict[str, set[str]]:
        """The actions whose counter some seat with that bot has raised."""
        layout, found = self._layout, {bot: set[str]() for bot in self._plan.bots}
        for place, action in enumerate(layout.actions):
            for seat, bot in enumerate(self._plan.bots):
                if counters[place * len(layout.seats) + seat] in self._sums.raised:
                    found[bot].add(action)
        return found

    def never_tried(self) -> dict[str, list[str]]:
        layout = self._layout
        listed, made = self.by_bot(layout.listed or layout.made), self.by_bot(layout.made)
        return {bot: [action for action in layout.actions if action in listed[bot] - made[bot]] for bot in made}
