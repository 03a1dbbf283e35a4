"""What a playtest is to play. A plan carries its rules, so any process on any machine can play a part of it."""

from __future__ import annotations

import os
import socket
from array import array
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256

from ..compiler.probes.legend import Legend
from ..compiler.sources import Request, SourceFiles
from ..project import Game
from ..project.engines import edition_of
from ..simulation import COUNTERS, Engine, RandomGames, Simulator, simulator_of
from .bot_game import History, play_bot_game
from .random_picks import Lots
from .tally import Tally

_MOST_NUMBERS = 300_000  # in the rows of one batch, which sets how much memory a run takes


@dataclass(frozen=True, eq=False)
class Rules:
    """A game with a playtest's counters woven in."""

    request: Request
    files: Mapping[str, bytes]
    shown_as: Mapping[str, str]
    legend: Legend

    def __hash__(self) -> int:
        return hash(self.request.game)

    def __eq__(self, other: object) -> bool:
        """So that a worker knows rules that it has compiled before."""
        return isinstance(other, Rules) and vars(self) == vars(other)


@lru_cache(maxsize=32)
def _loaded(rules: Rules, engine: Engine | None) -> tuple[Game, Simulator]:
    game = Game(replace(edition_of(rules.request, SourceFiles({}, rules.files)), shown_as=rules.shown_as))
    return game, simulator_of(game, engine)


@dataclass(frozen=True)
class Plan:
    rules: Rules
    bots: tuple[str, ...]  # by seat
    games: int
    seed: int
    most_decisions: int
    engine: Engine | None = None
    draws_lots: bool = True
    has_statistics: bool = True
    has_spreadsheet: bool = False

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def game(self) -> Game:
        return _loaded(self.rules, self.engine)[0]

    @property
    def simulator(self) -> Simulator:
        return _loaded(self.rules, self.engine)[1]

    @property
    def is_all_random(self) -> bool:
        return set(self.bots) == {"random"}

    @property
    def largest_batch(self) -> int:
        return max(1, _MOST_NUMBERS // (COUNTERS + self.rules.legend.counters))

    def seeds(self, numbers: range) -> range:
        """They start from a hash, so that playtests with neighbouring seeds share no games."""
        first = int.from_bytes(sha256(str(self.seed).encode()).digest()[:5])
        return range(first + numbers.start, first + numbers.stop)

    def play(self, numbers: range) -> Tally:
        return self.played(numbers)[0]

    def played(self, numbers: range) -> tuple[Tally, RandomGames]:
        seeds = self.seeds(numbers)
        games, histories = self._at_random(seeds) if self.is_all_random else self._at_a_table(seeds)
        tally = Tally.of(games, seeds, histories, self.rules.legend)
        tally.seconds[socket.gethostname(), os.getpid()] = games.seconds
        if self.has_statistics:
            from .spreadsheet import lines_of
            from .statistics.games import Games
            from .statistics.sums import Sums

            table = Games(self, games)
            tally.sums = Sums.of(table, seeds)
            tally.lines = lines_of(table, numbers, seeds) if self.has_spreadsheet else ""
        return tally, games

    def _at_random(self, seeds: range) -> tuple[RandomGames, dict[int, History]]:
        return self.simulator.random_games(self.players, array("q", seeds), self.most_decisions), {}

    def _at_a_table(self, seeds: range) -> tuple[RandomGames, dict[int, History]]:
        """Also gives the moves of each game that went wrong, since a search takes too long to repeat."""
        legend, histories = self.rules.legend, {}
        games = RandomGames(COUNTERS + legend.counters, array("q"), 0.0)
        # If the native engine could not be built, no game should try again.
        engine: Engine = "native" if self.simulator.engine == "native" else "python"
        for seed in seeds:
            lots = Lots(legend.lots if self.draws_lots else {}, seed)
            played = play_bot_game(
                self.game,
                seed,
                self.players,
                self.bots,
                most_decisions=self.most_decisions,
                engine=engine,
                lots=lots,
            )
            games.rows.extend(played.row(games.width))
            games.seconds += played.seconds
            if played.went_wrong:
                histories[seed] = played.moves
        return games, histories
