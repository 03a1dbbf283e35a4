"""Counts the results of a playtest as they come, without keeping the games."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass

from ..runtime.shapes import Json
from .bot_game import BotGame
from .plan import Plan, game_of


@dataclass
class RecurringFault:
    message: str
    seed: int  # of the game that met it soonest
    after: int  # decisions
    games: int = 0


class Tally:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._game = plan, game_of(plan)
        self.games = 0
        self.faults: dict[str, RecurringFault] = {}
        self._wins = [0] * plan.players
        self._draws = self._shared = 0
        self._lengths: Counter[int] = Counter()
        self._stops: Counter[str] = Counter()
        self._endings: Counter[str] = Counter()
        self._notes: Counter[str] = Counter()
        self._seconds: defaultdict[int, float] = defaultdict(float)  # by process

    def add(self, game: BotGame, process: int = 0) -> None:
        self._lengths[game.decisions] += 1
        self._seconds[process] += game.seconds
        self._notes.update(game.notes)
        if game.fault is not None:
            self._stops["a fault in the rules"] += 1
            fault = self.faults.setdefault(game.fault, RecurringFault(game.fault, game.seed, game.decisions))
            fault.after, fault.seed = min((fault.after, fault.seed), (game.decisions, game.seed))
            fault.games += 1
        elif game.stopped is not None:
            self._stops[game.stopped] += 1
        else:
            for seat in game.winners:
                self._wins[seat] += 1
            self._draws += not game.winners
            self._shared += len(game.winners) > 1
            self._endings.update(filter(None, [game.ending]))
        self.games += 1

    def as_json(self) -> dict[str, Json]:
        plan, player = self._plan, self._game._edition.program.player.shape
        return {
            "game": self._game.title,
            "variants": [*self._game._edition.origin.variants],
            "settings": dict(plan.settings),
            "players": [player.spell(seat) for seat in range(plan.players)],
            "bots": [plan.bots[seat % len(plan.bots)] for seat in range(plan.players)],
            "engine": "python",
            "seed": plan.seed,
            "games": self.games,
            "unfinished": self._stops.total(),
            "decisions": sum(length * games for length, games in self._lengths.items()),
            # The processes play side by side, so the busiest one gives the time.
            "seconds": max(self._seconds.values(), default=0.0),
            "wins": self._wins,
            "draws": self._draws,
            "shared_wins": self._shared,
            "length": {"least": self._quantile(0), "median": self._quantile(0.5), "most": self._quantile(1)},
            "endings": _commonest_first(self._endings),
            "stopped": _commonest_first(self._stops),
            "notes": _commonest_first(self._notes),
            "faults": [*map(asdict, self.faults.values())],
        }

    def _quantile(self, share: float) -> int:
        seen = 0
        for length, games in sorted(self._lengths.items()):
            if (seen := seen + games) >= share * self.games:
                return length
        return 0


def _commonest_first(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda count: (-count[1], count[0])))
