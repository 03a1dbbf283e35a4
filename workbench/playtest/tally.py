"""The counts kept of a playtest's games. Tallies add up exactly, so it does not matter how games are batched."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import repeat
from typing import NamedTuple

from ..bots import History
from ..compiler.counters import CounterLayout
from ..simulation import COUNTERS, Closing, RandomGames

# How many of the games that went wrong are kept, to be looked into.
_MOST_FAILURES = {Closing.FAULT: 100, Closing.CAPPED: 1}


class Outcome(NamedTuple):
    closing: int
    winners: int  # a mask
    verdicts: int  # a mask
    ending: int


class FailedGame(NamedTuple):
    decisions: int
    seed: int
    moves: History | None  # None if random bots played it, since they will play it again


@dataclass
class Tally:
    decisions: int = 0
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # of finished games
    rounds: Counter[int] = field(default_factory=Counter)  # likewise; all 0 if the game has no rounds
    failures: dict[Closing, list[FailedGame]] = field(default_factory=dict)  # the shortest first
    seconds: defaultdict[object, float] = field(default_factory=lambda: defaultdict(float))  # by process

    @classmethod
    def of(cls, games: RandomGames, seeds: range, histories: Mapping[int, History], layout: CounterLayout) -> Tally:
        tally, rows, width = cls(), games.rows, games.width
        columns = [rows[column::width] for column in range(COUNTERS)]
        endings = repeat(0) if layout.ending is None else rows[COUNTERS + layout.ending :: width]
        rounds = rows[COUNTERS + layout.rounds.counter :: width] if layout.rounds else repeat(0)
        for (played, decisions, *outcome), number in Counter(zip(rounds, *columns, endings, strict=False)).items():
            tally.decisions += decisions * number
            tally.outcomes[Outcome(*outcome)] += number
            if outcome[0] == Closing.ENDED:
                tally.lengths[decisions] += number
                tally.rounds[played] += number
        for closing, most in _MOST_FAILURES.items():
            if tally.closed(closing):
                found = zip(columns[0], columns[1], seeds, strict=True)
                failures = (
                    FailedGame(length, seed, histories.get(seed)) for length, own, seed in found if own == closing
                )
                tally.failures[closing] = sorted(failures)[:most]
        return tally

    def add(self, other: Tally) -> None:
        self.decisions += other.decisions
        self.outcomes.update(other.outcomes)
        self.lengths.update(other.lengths)
        self.rounds.update(other.rounds)
        for closing, failures in other.failures.items():
            self.failures[closing] = sorted([*self.failures.get(closing, ()), *failures])[: _MOST_FAILURES[closing]]
        for process, seconds in other.seconds.items():
            self.seconds[process] += seconds

    @property
    def games(self) -> int:
        return self.outcomes.total()

    def closed(self, closing: Closing) -> int:
        return sum(games for outcome, games in self.outcomes.items() if outcome.closing == closing)


def length_at(lengths: Counter[int], share: float) -> int | None:
    """The length that this share of the games does not pass."""
    left = share * lengths.total()
    for length, games in sorted(lengths.items()):
        if (left := left - games) <= 0:
            return length
    return None
