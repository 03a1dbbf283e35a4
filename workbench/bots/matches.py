"""One bot against another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..project import Game
from .lineup import Lineup
from .playing import MOST_DECISIONS, play_bot_game
from .trained import TrainedModel


class Result(NamedTuple):
    won: bool  # A win that all the seats share is a draw, unless one bot has them all.
    lost: bool  # Another seat won, and this one did not.
    decisions: int


def match(
    game: Game,
    bot: str,
    other: str,
    players: int,
    seeds: Iterable[int],
    model: TrainedModel | None = None,
    most_decisions: int = MOST_DECISIONS,
) -> Iterator[Result]:
    """`bot` has one seat, which goes round with the seed, and `other` has the rest.

    Where players are in teams, a win that it shares with some of the others is its own too.
    """
    for seed in seeds:
        seat = seed % players
        lineup = Lineup(dict.fromkeys(range(players), other) | {seat: bot}, seed, model=model)
        played = play_bot_game(game, seed, players, lineup, most_decisions=most_decisions)
        winners = played.state.winners if played.state and played.state.is_over else []
        is_shared_by_all = len(winners) == players and bot != other and players > 1
        yield Result(seat in winners and not is_shared_by_all, bool(winners) and seat not in winners, played.decisions)
