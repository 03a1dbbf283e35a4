"""Bots playing on a `State`. The terminal, the table and the lab all use this, so a seed gives one game everywhere."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from ..project import Game, edition_in
from ..runtime import internals
from ..runtime.errors import Fault
from ..runtime.program import Move
from ..runtime.state import State
from ..simulation import COUNTERS, Closing, RandomGames, Simulator
from ..simulation.native import NativeSimulator
from ..simulation.progress import Progress, cause_of_stop
from .lineup import Lineup, bot_named
from .trained import TrainedModel, effort_of, player_for

# Bots give up after this many decisions, in case a game cannot end and has no `bots stop` to say so.
MOST_DECISIONS = 100_000

History = list[tuple[int, str]]  # each move after its seat


class BotPlay:
    """The bots' part in one game: whether they go on, who moves next, and with what."""

    def __init__(self, state: State, lineup: Lineup, progress: Progress | None = None) -> None:
        self._state, self._lineup = state, lineup
        self._has_people = len(lineup.names) < len(state.players)
        self.progress = progress or Progress(MOST_DECISIONS)
        self.closing: Closing | None = None

    def goes_on(self) -> bool:
        """Raises `Fault` for a broken invariant. Neither that nor a `bots stop` ends a game with people in it."""
        if not self._has_people:
            self.closing = internals.evaluate(self._state, self.progress.closing)
        elif self._state.is_over:
            self.closing = Closing.ENDED
        elif self.progress.decisions >= self.progress.most_decisions:
            self.closing = Closing.CAPPED
        return self.closing is None

    def next_move(self, seats: Sequence[int]) -> tuple[int, Move]:
        """Which of these waiting bots moves, and how. The caller plays the move."""
        seat = self._lineup.quickest(seats)
        return seat, self._lineup.choose(self._state, seat)

    @property
    def stopped(self) -> str | None:
        """Why the bots gave up before the end, if they did."""
        if self.closing in (None, Closing.ENDED):
            return None
        progress = self.progress
        return cause_of_stop(internals.program(self._state), self.closing, progress.verdicts, progress.most_decisions)


@dataclass(frozen=True)
class BotGame:
    """A game that bots have played from its start."""

    closing: Closing
    state: State | None  # None after a fault in setting up
    moves: History  # a move that met a fault is the last
    row: list[int]  # as `Simulator.random_games` gives it
    seconds: float  # spent playing, without invariants and observers
    fault: Fault | None

    @property
    def decisions(self) -> int:
        return self.row[0]


def play_bot_game(
    game: Game,
    seed: int,
    players: int | None = None,
    lineup: Lineup | None = None,
    *,
    most_decisions: int = MOST_DECISIONS,
    observe: Callable[[State], None] | None = None,
) -> BotGame:
    """Without a `lineup`, the bots are random. `observe` sees every position, the first and the last too."""
    state, fault, moves, progress, started = None, None, History(), Progress(most_decisions), perf_counter()
    try:
        state = game.start(players, seed)
        bots = BotPlay(state, lineup or Lineup(dict.fromkeys(range(len(state.players)), "random"), seed), progress)
        while True:
            goes_on = bots.goes_on()
            if observe:
                paused = perf_counter()
                observe(state)
                started += perf_counter() - paused
            if not goes_on:
                break
            seat, move = bots.next_move(state.waiting)
            moves.append((seat, str(move)))
            state.play(move, seat)
            progress.decisions += 1
        assert bots.closing is not None
        closing, row = bots.closing, internals.evaluate(state, partial(progress.row, closing=bots.closing))
    except Fault as met:
        fault, closing, row = met, Closing.FAULT, progress.row_after_fault(edition_in(game).program)
    return BotGame(closing, state, moves, row, perf_counter() - started - progress.seconds_inspecting, fault)


def trained_games(
    game: Game,
    simulator: Simulator,
    model: TrainedModel,
    bots: Sequence[str],
    seeds: Iterable[int],
    most_decisions: int,
    lineup_for: Callable[[int], Lineup] | None = None,
) -> RandomGames:
    """The rows of `play_bot_game`, with a bot for each seat. Games between trained and random bots stay in C.

    `lineup_for` gives the bots of any other game, by its seed.
    """
    edition, efforts = edition_in(game), [effort_of(bot_named(name)) for name in bots]
    games = RandomGames(COUNTERS + edition.program.counters, array("q"), 0.0)
    can_stay = all(effort or name == "random" for effort, name in zip(efforts, bots, strict=True))
    for seed in seeds:
        started = perf_counter()
        if (
            can_stay
            and isinstance(simulator, NativeSimulator)
            and (row := player_for(edition, model).play_in_c(simulator, efforts, seed, most_decisions))
        ):
            games.rows.extend(row)
            games.seconds += perf_counter() - started - simulator.library.seconds_inspecting.value
        else:
            lineup = Lineup(dict(enumerate(bots)), seed, "python" if simulator.engine == "python" else None, model)
            lineup = lineup_for(seed) if lineup_for else lineup
            played = play_bot_game(game, seed, len(bots), lineup, most_decisions=most_decisions)
            games.rows.extend(played.row)
            games.seconds += played.seconds
    return games
