"""A playtest's plain counts, which need no statistics."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ..simulation import Closing
from .plan import Plan
from .tally import Tally, length_at


@dataclass(frozen=True)
class Counts:
    """Its fields are keys of the JSON that `playtest` prints."""

    game: str
    variants: list[str]
    settings: dict[str, str]
    players: list[str]
    bots: list[str]
    engine: str
    seed: int
    games: int
    unfinished: int
    decisions: int
    seconds: float
    wins: list[int]
    draws: int
    shared_wins: int
    is_cooperative: bool
    length: dict[str, int | None]
    rounds: dict[str, int | None] | None  # None if the game has no rounds
    endings: dict[str, int]
    stopped: dict[str, int]
    notes: dict[str, int]

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def changes(self) -> list[str]:
        return [*self.variants, *(f"{name} = {value}" for name, value in self.settings.items())]

    @property
    def title(self) -> str:
        return f"{self.game}, with {', '.join(self.changes)}" if self.changes else self.game


def counts_of(plan: Plan, tally: Tally) -> Counts:
    layout, request = plan.layout, plan.rules.request
    winners, endings, stopped, notes = Counter[int](), Counter[str](), Counter[str](), Counter[str]()
    for outcome, games in tally.outcomes.items():
        notes.update(dict.fromkeys(plan.labels_of(outcome.verdicts, stops=False), games))
        if outcome.closing == Closing.ENDED:
            winners[outcome.winners] += games
            endings[layout.endings[outcome.ending]] += games
        else:
            stopped[plan.cause_of_stop(outcome.closing, outcome.verdicts)] += games
    del endings[""]
    return Counts(
        game=plan.game.title,
        variants=[*request.variants],
        settings=dict(request.settings),
        players=[*layout.seats[: plan.players]],
        bots=[*plan.bots],
        engine=plan.simulator.engine,
        seed=plan.seed,
        games=tally.games,
        unfinished=stopped.total(),
        decisions=tally.decisions,
        # The processes play side by side, so the busiest one gives the time.
        seconds=max(tally.seconds.values(), default=0.0),
        wins=[sum(games for mask, games in winners.items() if mask >> seat & 1) for seat in range(plan.players)],
        draws=winners[0],
        shared_wins=sum(games for mask, games in winners.items() if mask.bit_count() > 1),
        is_cooperative=_is_cooperative(plan, winners),
        length=_spread(tally.lengths),
        rounds=_spread(tally.rounds) if layout.rounds else None,
        endings=_commonest_first(endings),
        stopped=_commonest_first(stopped),
        notes=_commonest_first(notes),
    )


def _is_cooperative(plan: Plan, winners: Counter[int]) -> bool:
    """Whether the players win or lose together. Good players may draw every game of a contest, so that is no proof."""
    all_or_none = {0, 2**plan.players - 1}
    if plan.players > 1 and plan.layout.may_have_losers:
        return winners.keys() == all_or_none
    return True


def _spread(lengths: Counter[int]) -> dict[str, int | None]:
    return {name: length_at(lengths, share) for name, share in {"least": 0, "median": 0.5, "most": 1}.items()}


def _commonest_first(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda count: (-count[1], count[0])))
