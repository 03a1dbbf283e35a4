"""What a playtest is to play. A plan carries its rules, so any process on any machine can play a part of it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256

from ..bots import TrainedModel
from ..compiler.counters import CounterLayout
from ..project import Game, Rules
from ..runtime.program import Program
from ..simulation import Engine, Simulator, progress, simulator_of


def with_probes(rules: Rules) -> Rules:
    """A game's rules with a playtest's counters woven in."""
    return rules.asking(replace(rules.request, examples=None, probed=True))


@dataclass
class Plan:
    rules: Rules  # from `with_probes`
    bots: tuple[str, ...]  # by seat
    games: int
    seed: int
    most_decisions: int
    engine: Engine | None = None
    has_random_picks: bool = True
    model: TrainedModel | None = None  # of the trained bots
    has_spreadsheet: bool = False
    only_outcomes: bool = False  # wins, lengths and measures; the rest takes longer to sum
    layout: CounterLayout = field(init=False)  # It travels with the plan, so that no worker has to check the rules.

    def __post_init__(self) -> None:
        assert self.rules.model.counter_layout is not None
        self.layout = self.rules.model.counter_layout

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def game(self) -> Game:
        return self.rules.game

    @property
    def program(self) -> Program:
        return self.rules.edition.program

    @property
    def simulator(self) -> Simulator:
        return _simulator_of(self.game, self.engine)

    @property
    def is_all_random(self) -> bool:
        return set(self.bots) == {"random"}

    def seeds(self, numbers: range, after: int = 0) -> range:
        """They start from a hash, so that playtests with neighbouring seeds share no games."""
        first = int.from_bytes(sha256(str(self.seed).encode()).digest()[:5]) + after
        return range(first + numbers.start, first + numbers.stop)

    def cause_of_stop(self, closing: int, verdicts: int) -> str:
        return progress.cause_of_stop(self.program, closing, verdicts, self.most_decisions)

    def labels_of(self, verdicts: int, *, stops: bool) -> list[str]:
        return progress.labels_of(self.program, verdicts, stops=stops)


_simulator_of = lru_cache(maxsize=32)(simulator_of)  # A simulator cannot be pickled, so no plan holds one.
