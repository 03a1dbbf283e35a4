"""Plays one batch of a plan's games, and boils it down to what the playtest keeps."""

from __future__ import annotations

import os
from array import array
from dataclasses import dataclass
from functools import partial

from ..bots import History, play_bot_game, trained_games
from ..simulation import COUNTERS, Closing, RandomGames
from ..simulation.native import NativeSimulator
from .plan import Plan
from .random_picks import RandomPicking
from .spreadsheet import lines_of
from .statistics.games import Games
from .statistics.sums import Figures, Sums, figures_of
from .tally import Tally

_MOST_NUMBERS = 1_000_000  # in the rows of one batch, which sets how much memory a run takes
_MOST_GAMES = 10_000
_MACHINE = os.urandom(8)  # With its id, this tells a process from every other in a cluster.


@dataclass
class Played:
    """What a worker sends back of a batch."""

    tally: Tally
    sums: Sums
    lines: str  # of the spreadsheet


@dataclass(frozen=True)
class Batches:
    """A plan as `Work` for an executor."""

    plan: Plan

    @property
    def games(self) -> int:
        return self.plan.games

    @property
    def largest_batch(self) -> int:
        return max(1, min(_MOST_GAMES, _MOST_NUMBERS // (COUNTERS + self.plan.layout.counters)))

    def play(self, numbers: range) -> Played:
        return self.play_keeping_figures(numbers)[0]

    def play_keeping_figures(self, numbers: range) -> tuple[Played, Figures]:
        plan, seeds = self.plan, self.plan.seeds(numbers)
        rows, histories = play_games(plan, seeds)
        tally, games = Tally.of(rows, seeds, histories, plan.layout), Games(plan, rows)
        tally.seconds[_MACHINE, os.getpid()] = rows.seconds
        figures, lines = figures_of(games), lines_of(games, numbers, seeds) if plan.has_spreadsheet else ""
        return Played(tally, Sums.of(games, figures, seeds), lines), figures


def play_games(plan: Plan, seeds: range) -> tuple[RandomGames, dict[int, History]]:
    if plan.is_all_random:
        return plan.simulator.random_games(plan.players, array("q", seeds), plan.most_decisions), {}
    if plan.model is None or not isinstance(plan.simulator, NativeSimulator):
        return play_move_by_move(plan, seeds)
    plan.simulator.library.draws_lots.value = plan.has_random_picks
    lineup_for, histories = partial(RandomPicking, plan), dict[int, History]()
    games = trained_games(plan.game, plan.simulator, plan.model, plan.bots, seeds, plan.most_decisions, lineup_for)
    for seed, closing in zip(seeds, games.rows[1 :: games.width], strict=True):
        if closing in (Closing.FAULT, Closing.CAPPED):
            histories |= play_move_by_move(plan, range(seed, seed + 1))[1]
    return games, histories


def play_move_by_move(plan: Plan, seeds: range, refused: int = 0) -> tuple[RandomGames, dict[int, History]]:
    """For any bots. It also gives the moves of each game that went wrong, since a search takes too long to repeat."""
    games, histories = RandomGames(COUNTERS + plan.layout.counters, array("q"), 0.0), {}
    for seed in seeds:
        lineup = RandomPicking(plan, seed, refused)
        played = play_bot_game(plan.game, seed, plan.players, lineup, most_decisions=plan.most_decisions)
        games.rows.extend(played.row)
        games.seconds += played.seconds
        if played.closing in (Closing.FAULT, Closing.CAPPED):
            histories[seed] = played.moves
    return games, histories
