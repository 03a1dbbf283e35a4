"""Plays one batch of a plan's games, and boils it down to what the playtest keeps."""

from __future__ import annotations

import os
import socket
from array import array
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..bots import History, play_bot_game
from ..simulation import COUNTERS, Closing, Engine, RandomGames
from .plan import Plan
from .random_picks import RandomPicking
from .tally import Tally

if TYPE_CHECKING:
    from .statistics.sums import Sums

_MOST_NUMBERS = 300_000  # in the rows of one batch, which sets how much memory a run takes


@dataclass
class Played:
    """What a worker sends back of a batch."""

    tally: Tally
    sums: Sums | None = None  # None without statistics
    lines: str = ""  # of the spreadsheet


@dataclass(frozen=True)
class Batches:
    """A plan as `Work` for an executor."""

    plan: Plan

    @property
    def games(self) -> int:
        return self.plan.games

    @property
    def largest_batch(self) -> int:
        return max(1, _MOST_NUMBERS // (COUNTERS + self.plan.layout.counters))

    def play(self, numbers: range) -> Played:
        return self.play_keeping_rows(numbers)[0]

    def play_keeping_rows(self, numbers: range) -> tuple[Played, RandomGames]:
        plan, seeds = self.plan, self.plan.seeds(numbers)
        histories: dict[int, History] = {}
        if plan.is_all_random:
            games = plan.simulator.random_games(plan.players, array("q", seeds), plan.most_decisions)
        else:
            games, histories = play_move_by_move(plan, seeds)
        played = Played(Tally.of(games, seeds, histories, plan.layout))
        played.tally.seconds[socket.gethostname(), os.getpid()] = games.seconds
        if plan.has_statistics:
            from .spreadsheet import lines_of
            from .statistics.games import Games
            from .statistics.sums import Sums

            table = Games(plan, games)
            played.sums = Sums.of(table, seeds)
            played.lines = lines_of(table, numbers, seeds) if plan.has_spreadsheet else ""
        return played, games


def play_move_by_move(plan: Plan, seeds: range) -> tuple[RandomGames, dict[int, History]]:
    """For any bots. It also gives the moves of each game that went wrong, since a search takes too long to repeat."""
    games, histories = RandomGames(COUNTERS + plan.layout.counters, array("q"), 0.0), {}
    # If the native engine could not be built, no game should try again.
    engine: Engine = "native" if plan.simulator.engine == "native" else "python"
    for seed in seeds:
        lineup = RandomPicking(
            dict(enumerate(plan.bots)), seed, engine, plan.layout.random_picks if plan.has_random_picks else {}
        )
        played = play_bot_game(plan.game, seed, plan.players, lineup, most_decisions=plan.most_decisions)
        games.rows.extend(played.row)
        games.seconds += played.seconds
        if played.closing in (Closing.FAULT, Closing.CAPPED):
            histories[seed] = played.moves
    return games, histories
