"""The figures of who leads as a game goes on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...compiler.counters import MOST_ROUNDS
from .columns import Column, added, paired
from .figures import Figure
from .games import Games

LEADER, BEHIND, LAST = "the leader wins", "the winner was behind", "the winner was last"


def lead(games: Games) -> Iterator[Figure]:
    """The standings after a round count only in the games that went on from there, and that somebody won."""
    if (standings := games.layout.standings) is None or games.rounds is None or len(games.seats) < 2:
        return
    decided = games.all_won.above(0) * games.all_seats.above(games.all_won)
    by_round = []
    for past in range(1, MOST_ROUNDS + 1):
        if not (going := games.rounds.above(past) * decided):
            break
        by_round.append(scores := games.by_seat(standings.counters, past - 1))
        yield "leader", (str(past),), _leader_wins(games, scores, going)
        of_winners, winners = paired(scores, games.won), games.all_won * going
        of_others = (added(scores) - of_winners) * going
        yield "standings", (str(past),), (of_winners * going, winners, of_others, games.all_seats * going - winners)

    halfway = games.rounds.map(int.__floordiv__, 2)
    if going := halfway.above(0) * decided - halfway.above(MOST_ROUNDS) * decided:
        places = [*enumerate(((halfway - games.every) * going).values)]
        scores = [Column([own[past].values[game] for game, past in places]) for own in zip(*by_round, strict=True)]
        best, worst = scores[0].map(max, *scores[1:]), scores[0].map(min, *scores[1:])
        yield "halfway", (LEADER,), _leader_wins(games, scores, going)
        yield "halfway", (BEHIND,), (_winners_at(games, scores, best).equals(0) * going, going)
        yield "halfway", (LAST,), (_winners_at(games, scores, worst).above(0) * best.above(worst) * going, going)


def _leader_wins(games: Games, scores: Sequence[Column], going: Column) -> tuple[Column, Column]:
    """Of the games in which one player led alone."""
    best = scores[0].map(max, *scores[1:])
    leads = [score.equals(best) for score in scores]
    is_led = added(leads).equals(1) * going
    return paired(leads, games.won) * is_led, is_led


def _winners_at(games: Games, scores: Sequence[Column], level: Column) -> Column:
    return paired([score.equals(level) for score in scores], games.won)
