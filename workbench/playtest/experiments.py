"""Further games that each answer one question. They are played on fresh seeds, after a playtest's own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..compiler.counters import CountedCard
from ..runtime.errors import Fault
from ..simulation import Closing
from .batches import Batches, play_games, play_move_by_move
from .plan import Plan
from .random_picks import refuse
from .statistics.card_figures import gains
from .statistics.cards import CardFigures, Effect
from .statistics.columns import Column
from .statistics.games import Games
from .statistics.intervals import FEWEST_GAMES, RISK, Estimate, difference, ratio
from .statistics.moments import Moments
from .statistics.standing_out import standing_out
from .statistics.starts import FAMILY_RISK

_MOST_SUSPECTS = 2
_MOST_REFUSALS, _MOST_SKILLED_REFUSALS = 2_000, 200  # games for each
_SUSPICIOUS = 0.1  # holders win at least this much more often than the others
_MOST_SKILL_GAMES = 200
# Each has its own games, far beyond the last that a playtest can have.
_REFUSAL_GAMES, _SKILL_GAMES = 2 * 10**9, 3 * 10**9


@dataclass(frozen=True)
class Refusal:
    """Each game is played twice, and the second time one seat keeps off a card. The seats take turns at that."""

    plan: Plan
    card: CountedCard

    @property
    def games(self) -> int:
        return min(self.plan.games, _MOST_REFUSALS if self.plan.is_all_random else _MOST_SKILLED_REFUSALS)

    @property
    def largest_batch(self) -> int:
        return Batches(self.plan).largest_batch

    def play(self, numbers: range) -> Moments:
        plan, layout = self.plan, self.plan.layout
        seeds, card = plan.seeds(numbers, after=_REFUSAL_GAMES), layout.cards.index(self.card) + 1
        games = Games(plan, play_games(plan, seeds)[0])
        seats, got = [number % plan.players for number in numbers], gains(games, card, self.card)
        won = Column([games.won[seat].values[game] for game, seat in enumerate(seats)])
        took = Column([got[seat].values[game] > 0 for game, seat in enumerate(seats)])
        counters = layout.picked[card * (len(layout.seats) + 1) :]
        without = Column([seat in self._winners(seed, counters[seat]) for seed, seat in zip(seeds, seats, strict=True)])
        took *= games.finished
        return Moments.of(won, took, without * games.finished, took)

    def _winners(self, seed: int, refused: int) -> Sequence[int]:
        plan = self.plan
        if not plan.is_all_random:
            _, closing, winners, *_ = play_move_by_move(plan, range(seed, seed + 1), refused)[0].rows
            return [seat for seat in range(plan.players) if closing == Closing.ENDED and winners >> seat & 1]
        try:
            refuse(state := plan.game.start(plan.players, seed), refused)
            (position := plan.simulator.position(state)).playout(seed, plan.most_decisions)
            return position.winners() or ()
        except Fault:
            return ()

    def effect(self, moments: Moments) -> Effect | None:
        """The wins that refusing cost, for each game in which the seat would have got the card."""
        change = difference(moments, FAMILY_RISK / len(self.plan.layout.cards), is_share=True, is_paired=True)
        if change is None:
            return None
        wins, took, games = moments.sums[0], moments.sums[1], self.games
        decides = change.value**2 * took * (games - took) / (wins * (games - wins)) if 0 < wins < games else 0.0
        return Effect(change, "experiment", "refused", min(1.0, decides))


def refusals(plan: Plan, cards: Sequence[CardFigures]) -> Iterator[Refusal]:
    """For the cards that go most with winning, and that picks could not judge."""
    decks = defaultdict[str, list[tuple[int, Estimate]]](list)
    for place, card in enumerate(cards):
        decks[card.deck] += [(place, effect.change) for effect in card.effects if effect.way == "held"]
    gaps = {place: gap for deck in decks.values() for place, gap in deck if gap.value > 0 and gap.least >= _SUSPICIOUS}
    suspects = [
        place
        for deck in filter(None, decks.values())
        # Where all of a deck goes to the leaders, not even a decisive card stands out from the rest.
        for place in dict.fromkeys([max(deck, key=lambda own: own[1].low or 0)[0], *standing_out(deck)])
        if place in gaps and cards[place].offers and plan.layout.cards[place].is_refusable
        if not any(map(_settles, cards[place].effects))
    ]
    for place in sorted(suspects, key=lambda place: -gaps[place].least)[:_MOST_SUSPECTS]:
        yield Refusal(plan, plan.layout.cards[place])


def _settles(effect: Effect) -> bool:
    change = effect.change
    is_sharp = change.margin < _SUSPICIOUS or (change.high or 0) < _SUSPICIOUS or change.least > change.margin
    return effect.way == "taken" and effect.is_measured and is_sharp


@dataclass(frozen=True)
class Skill:
    """How often a bot that thinks wins, and how often one that plays at random does in its place."""

    bot: str
    wins: Estimate
    by_luck: Estimate
    edge: Estimate


@dataclass(frozen=True)
class SkillTest:
    """One bot that thinks, in each seat in turn, among random ones. In a cooperative game, all think and then none."""

    plan: Plan
    bot: str
    is_cooperative: bool

    @property
    def games(self) -> int:
        return max(2 * FEWEST_GAMES, min(self.plan.games // 2, _MOST_SKILL_GAMES))

    @property
    def largest_batch(self) -> int:
        return _MOST_SKILL_GAMES

    def play(self, numbers: range) -> Moments:
        rows = [*map(self._game, numbers, self.plan.seeds(numbers, after=_SKILL_GAMES))]
        return Moments.of(*(Column(own) for own in zip(*rows, strict=True)))

    def _game(self, number: int, seed: int) -> tuple[int, int, int, int]:
        """The wins and the seats that thought, and then the same for the others."""
        players = self.plan.players
        if self.is_cooperative:
            skilled, random = (self._play((bot,) * players, seed) for bot in (self.bot, "random"))
            return skilled.won[0].total, 1, random.won[0].total, 1
        seat = number % players
        game = self._play(tuple(self.bot if own == seat else "random" for own in range(players)), seed)
        won, finished = game.won[seat].total, game.finished.total
        return won, finished, game.all_won.total - won, (players - 1) * finished

    def _play(self, bots: tuple[str, ...], seed: int) -> Games:
        plan = replace(self.plan, bots=bots, has_random_picks=False)
        return Games(plan, play_games(plan, range(seed, seed + 1))[0])

    def skill(self, moments: Moments) -> Skill | None:
        wins, by_luck = (ratio(moments.part(*places), is_share=True) for places in ((0, 1), (2, 3)))
        edge = difference(moments, RISK, is_share=True)
        return Skill(self.bot, wins, by_luck, edge) if wins and by_luck and edge else None
