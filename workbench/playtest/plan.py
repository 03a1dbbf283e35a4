"""What a playtest is to play, and the processes that play it."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from multiprocessing import Pool

from ..bots import MOST_DECISIONS
from ..game import Game, load
from .bot_game import BotGame, play_bot_game

_LARGEST_BATCH = 100


@dataclass(frozen=True)
class Plan:
    game: str
    variants: tuple[str, ...]
    settings: tuple[tuple[str, str], ...]
    players: int
    bots: tuple[str, ...]
    games: int
    seed: int
    most_decisions: int = MOST_DECISIONS

    def seed_of(self, number: int) -> int:
        """A hash, so that playtests with neighbouring seeds share no games."""
        return int.from_bytes(sha256(f"{self.seed}/{number}".encode()).digest()[:6])


@lru_cache(maxsize=1)
def game_of(plan: Plan) -> Game:
    return load(plan.game, plan.variants, dict(plan.settings))


def play_all(plan: Plan, jobs: int = 1) -> Iterator[tuple[int, BotGame]]:
    """Each game, after the process that played it. The games and their order do not depend on `jobs`."""
    numbers, jobs = range(plan.games), min(jobs, plan.games)
    if jobs == 1:
        yield from map(partial(_play, plan), numbers)
        return
    batch = max(1, min(_LARGEST_BATCH, plan.games // (jobs * 16)))
    # Ctrl-C reaches every process. Only this one should act on it.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play, plan), numbers, batch)


def _play(plan: Plan, number: int) -> tuple[int, BotGame]:
    seed = plan.seed_of(number)
    return os.getpid(), play_bot_game(game_of(plan), seed, plan.players, plan.bots, most_decisions=plan.most_decisions)
