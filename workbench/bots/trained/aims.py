"""Works out what a bot should play for, from how some games turned out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from .model import DECLARED, MOST_POINT, Aim
from .network import ONE

_SPREAD = 0.5  # the worth of one standard deviation of the final scores
# What a win is worth: on top of a score that decides the game, beside one that only guides, and with none.
_WIN_BY_SCORE, _WIN_BESIDE_SCORE, _WIN_ALONE = 0.25, 1.5, 1.0
_FEWEST_RESULTS, _FEWEST_SCORES = 20, 8


class Outcome(NamedTuple):
    players: int
    decisions: int
    winners: int | None  # a mask of seats; None if the game was stopped
    scores: dict[str, Sequence[int]]  # each seat's `bots score`, and each of its numbers
    is_cut: bool = False  # it was stopped on purpose, to save time

    @staticmethod
    def read(players: int, decisions: int, words: Sequence[int], fields: Iterable[str]) -> Outcome:
        """From `Practice.outcome` in `native/self_play.h`."""
        starts = zip([DECLARED, *fields], range(1, len(words), players), strict=True)
        scores = {name: words[start : start + players] for name, start in starts}
        return Outcome(players, decisions, None if words[0] < 0 else words[0], scores)

    @property
    def has_losers_and_winners(self) -> bool:
        return 0 < (self.winners or 0) < 2**self.players - 1


def aim_for(outcomes: Sequence[Outcome], *, has_score: bool) -> Aim:
    """A number whose highest holder always wins is the game's own score, and so better than any advice."""
    contests = [each for each in outcomes if each.has_losers_and_winners]
    is_cooperative = not contests and all(len({*each.scores[DECLARED]}) == 1 for each in outcomes)
    names = [*outcomes[0].scores][1:] + [DECLARED] * has_score
    deciding = next((name for name in names if _decides(name, contests)), None)
    if not (score := deciding or (DECLARED if has_score else None)):
        return Aim(None, 0, round(_WIN_ALONE * ONE), is_cooperative, is_race=False)
    win = round((_WIN_BY_SCORE if deciding else _WIN_BESIDE_SCORE) * ONE)
    aim = Aim(score, 0, win, is_cooperative, is_race=bool(deciding))
    return replace(aim, point=point_for(aim, outcomes) or round(_SPREAD * ONE))


def point_for(aim: Aim, outcomes: Iterable[Outcome]) -> int | None:
    """The worth of a point that suits these games, unless their scores were all alike."""
    spread = _spread_of(aim, outcomes) if aim.score else 0
    return max(1, min(round(_SPREAD * ONE / spread), MOST_POINT)) if spread else None


def _decides(name: str, contests: Sequence[Outcome]) -> bool:
    def is_won_by_highest(outcome: Outcome) -> bool:
        scores = outcome.scores[name]
        return all(score == max(scores) for seat, score in enumerate(scores) if (outcome.winners or 0) >> seat & 1)

    unlevel = [each for each in contests if len({*each.scores[name]}) > 1]
    return (
        len(unlevel) >= max(_FEWEST_RESULTS, 0.7 * len(contests))
        and len({score for each in contests for score in each.scores[name]}) >= _FEWEST_SCORES
        and all(map(is_won_by_highest, contests))
    )


def _spread_of(aim: Aim, outcomes: Iterable[Outcome]) -> float:
    """The standard deviation of what the scores come to for a seat, among games with as many players."""
    by_players: defaultdict[int, list[float]] = defaultdict(list)
    for outcome in outcomes:
        scores, sharers = outcome.scores[aim.score or ""], aim.sharers(outcome.players)
        by_players[outcome.players] += [own - ((sum(scores) - own) / sharers if sharers else 0) for own in scores]
    means = {players: fsum(own) / len(own) for players, own in by_players.items()}
    errors = [each - means[players] for players, own in by_players.items() for each in own]
    return sqrt(fsum(error * error for error in errors) / len(errors))
