"""The figures of each card: who had it, whether it was used, and what followed when luck brought it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from ...compiler.counters import CHOSEN, OFFERED, SURPRISE, CountedCard
from .columns import Column, added, paired
from .figures import Figure, Name, wins_with
from .games import Games

# How luck brings a card: by a move that a bot made at random, from a shared pile, or from the player's own.
Way = Literal["taken", "dealt", "drawn"]
WINS = "wins"


def cards(games: Games) -> Iterator[Figure]:
    for number, card in games.cards:
        yield from _Card(games, number, card).figures()


def holders(games: Games, number: int, card: CountedCard) -> list[Column]:
    """By seat. A card that comes into play for the table, and that no move takes, does so for every seat."""
    if card.is_picked and not card.is_held:
        return [own.above(0) for own in gains(games, number, card)]
    *seats, table = [own.above(0) for own in games.of_card(games.layout.held, number)]
    return seats if card.is_held else [table] * len(seats)


def gains(games: Games, number: int, card: CountedCard) -> list[Column]:
    """By seat: the copies that moves brought."""
    layout = games.layout
    return (games.of_card(layout.got, number) if card.is_held else games.of_card(layout.picked, number, CHOSEN))[:-1]


class _Card:
    def __init__(self, games: Games, number: int, card: CountedCard) -> None:
        self._games, self._layout, self._number, self._card = games, games.layout, number, card
        self._name: Name = card.deck, card.title

    def figures(self) -> Iterator[Figure]:
        games, layout, card, name, finished = self._games, self._layout, self._card, self._name, self._games.finished
        has = holders(games, self._number, card)
        used = games.counter(layout.used[self._number]).above(0) * games.orderly
        # A card's rules may be in force while nobody has it. One that nobody can have is in play when they fire.
        in_play = games.none if card.is_held else used + games.of_card(layout.held, self._number)[-1]
        drawn = (added(has) + in_play).above(0) * games.orderly
        used *= drawn
        yield "drawn", name, (drawn, games.orderly)
        # A card that came straight into play, and has no rules of its own, was never there to be used.
        at_hand = drawn if card.has_rules else (used + games.counter(layout.in_hand[self._number])).above(0) * drawn
        yield "used", name, (used, at_hand)
        yield "never usable", name, ((at_hand - used) * games.counter(layout.usable[self._number]).equals(0), at_hand)
        yield "card wins", name, wins_with(games, [own * finished for own in has])
        with_it, without = drawn * finished, finished - drawn * finished
        yield "card length", name, (games.decisions * with_it, with_it, games.decisions * without, without)

        ways: dict[Way, range] = {"dealt": layout.dealt, "drawn": layout.drawn}
        for way, counters in ways.items():
            yield from self._luck(way, games.of_card(counters, self._number), None) if counters else ()
        got = [own * finished for own in gains(games, self._number, card)] if card.is_held or card.is_picked else []
        if got:
            yield "copies", name, (added(got), games.all_seats, paired(got, got))
        if card.is_picked:
            offers = [own * games.orderly for own in games.of_card(layout.picked, self._number, OFFERED)[:-1]]
            offered = [own.above(0) for own in offers]
            chosen = [own.above(0) for own in games.of_card(layout.picked, self._number, CHOSEN)[:-1]]
            yield "offered", name, (added(offered).above(0), games.orderly)
            yield "offers", name, (added(offers),)
            yield "taken", name, (paired(offered, chosen), added(offered))
            yield from self._luck("taken", games.of_card(layout.picked, self._number), got)

    def _luck(self, way: Way, slots: list[Column], got: list[Column] | None) -> Iterator[Figure]:
        """For `intervals.slope`. Without `got`, each surprise is taken to be a copy gained or missed."""
        games, in_all = self._games, added(slots) * self._games.finished
        seats = slots[:-1] if self._card.is_held or got else slots[-1:] * len(games.seats)
        if not (present := added(own.map(bool) for own in seats) * games.finished):
            return
        seats, in_all = [own.where(present) for own in seats], in_all.where(present)
        squares, total = paired(seats, seats), added(seats)
        copies = [own.where(present) * SURPRISE for own in got] if got else seats
        gained = paired(seats, copies) if got else squares
        outcomes: dict[Name, list[Column]] = {(WINS,): games.won}
        outcomes |= {
            ("measure", own.label): games.by_seat(own.counters) for own in games.layout.measures if own.is_by_seat
        }
        for outcome, by_seat in outcomes.items():
            together = paired(seats, [own.where(present) for own in by_seat])
            yield "luck", (*self._name, way, *outcome), (together, total, gained, squares)
        gained = in_all * added(copies) if got else in_all * in_all
        lengths = in_all * games.decisions.where(present)
        yield "luck", (*self._name, way, "length"), (lengths, in_all, gained, in_all * in_all)
