"""Teaches a model by self-play. The games and the arithmetic are in C; this sets their pace.

Nothing here reads a clock, so the same arguments give the same model, on any machine.
"""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple
from weakref import finalize

from msgspec.structs import replace

from ...project import Game
from ...runtime.chance import Generator
from ...runtime.errors import RulesError
from ...runtime.program import Program, Site
from ...runtime.shapes import NUMBER, Thing
from ...simulation import simulator_of
from ...simulation.native import NativeSimulator
from .aims import Outcome, aim_for, point_for
from .fitting import layout_for, parts_of
from .layout import MOST_COUNT
from .library import NativeBot, address
from .model import Heading, TrainedModel, decode, encode, score_fields
from .network import MOST_ROWS, ONE
from .weighing import SEEDS, Care

_RARELY = 2**16  # the unit of a chance
_BATCH = 256
_HOLDING_WORDS = 5
_ROUND = 1_024  # decisions between two spells of learning
_MOST_DECISIONS = 30_000  # in a game
_SURVEY_GAMES, _SURVEY_DECISIONS = range(30, 301), 200_000
# With no number of games given: about this many decisions.
_TRAINING_DECISIONS, _ADAPTING_DECISIONS = 2_000_000, 100_000
_FIRST_ROWS, _FURTHER_ROWS = 9_000, 1_000  # These keep a file under 1 MB.
_SIGHTINGS_FOR_A_ROW = 24

# Each pair is for the start and for the end of a model's training. Worths are in units of 1.
_RATE, _DENSE_RATE = (2.5e-4, 2e-5), (7e-4, 4e-5)
_DECAY = 0.2  # of the weights, as a share of the rate
# The noise added to the worth of a move: afresh for each decision, and once for a whole game.
_WHIM, _HABIT = (0.004, 0.0015), (0.012, 0.002)
_SPANS = (8, 14)  # A lesson looks ahead over about one in this many of its seat's decisions in a game.
_DISCOUNT, _MOST_DISCOUNT = 1.5, 0.015  # summed over a seat's decisions in a game, and for any one of them
_WINDOW, _LEAST_WINDOW = 0.2, 24_000  # It studies this share of its lessons, the latest, or at least so many.
_REUSE, _REUSE_IN_A_RACE = 4.0, 2.0  # how often each lesson is studied. In a race, more study gains nothing.
_WILD_MOVES = 0.6  # for each seat in a game
_WINDFALLS = (16, 8)  # for each seat, in every other game
_DEALT = 0.35  # the share of starts that are dealt at random
_CARE = Care(breadth=36, samples=2, contenders=4)
_STRICT = 0.5  # For this share of its training, a new model cannot yet judge when to go past a `bots limit`.
_MOST_MATURE = 0.8  # Further training starts no later in the schedule than this.
_OPENING = 110  # decisions for each seat, after which a long game may be cut short


class Untrainable(RulesError):
    """The rules go wrong in most games."""


@dataclass(frozen=True)
class Recent:
    """How the latest games went."""

    decisions: float  # in a game
    score: float | None  # a player's mean
    finished: float  # the share that reached an end, of those that were not cut short


class _Manner(NamedTuple):
    """How one game is played. `Practice` in `native/self_play.h` says what each part means."""

    most_decisions: int
    cut: int = -1
    is_strict: bool = False
    whim: float = 0
    habit: float = 0
    wild: float = 0
    dealt: float = 0
    carried: float = 0
    windfall: float = 0
    discount: float = 0

    def words(self) -> list[int]:
        noises = (round(each * ONE) for each in (self.whim, self.habit))
        shares = (round(each * _RARELY) for each in (self.wild, self.dealt, self.carried, self.windfall, self.discount))
        return [self.most_decisions, self.cut, self.is_strict, *_CARE, *noises, *shares]


class Training:
    """Raises `NoNativeEngine` where there is no C compiler. Without `players` it learns for every number of them."""

    def __init__(
        self,
        game: Game,
        *,
        games: int | None = None,
        players: int | None = None,
        seed: int = 0,
        model: TrainedModel | None = None,
        is_short: bool = False,
    ) -> None:
        simulator = simulator_of(game, "native")
        assert isinstance(simulator, NativeSimulator)
        self._program = program = simulator.edition.program
        self._layout, self._dice, self._earlier = layout_for(simulator.edition), Generator(seed), model
        self._counts = _player_counts(game, players)
        self._fields = score_fields(program)
        self._holdings = array("q", _holdings(program))
        self._is_start = array("q", [_is_start(program, site) for site in program.sites])
        self._bot = NativeBot(simulator, self._layout, model.network if model else None, spare_rows=MOST_ROWS)
        self.played = self.dropped = self._spoilt = self._counted = self._lessons = self._rounds = 0
        self._latest: deque[Outcome] = deque(maxlen=200)

        survey = self._survey()
        lengths = [each.decisions for each in survey]
        self._usual_decisions = sum(lengths) / sum(each.players for each in survey)  # of one seat
        self._most_decisions = max(200, min(3 * max(lengths), 8 * sum(lengths) // len(lengths)))
        self.aim = model.heading.aim if model else aim_for(survey, has_score=program.score is not None)
        self._bot.aim_at(self.aim)
        decisions = _ADAPTING_DECISIONS if is_short else _TRAINING_DECISIONS
        self.games = games or _rounded(decisions * len(survey) / max(1, sum(lengths)))

        library, known = self._bot.library, model.network.rows_for(self._layout.names) if model else []
        rows = max(_FIRST_ROWS, sum(height for _, height in known) + _FURTHER_ROWS * bool(model))
        weights = self._bot.network if model else 0
        self._learner = library.new_learner(len(self._layout.names), seed % SEEDS, rows, _SIGHTINGS_FOR_A_ROW, weights)
        if not self._learner:
            raise MemoryError
        finalize(self, library.free_learner, self._learner)

    def steps(self) -> Iterator[None]:
        """Yields after each game. `model` may be asked for at any of these points."""
        pending, first = 0, 4 * _ROUND
        if self._earlier:  # Fitting the first few games closely would undo more than it taught.
            first = 16 * _ROUND
        while self.played < self.games:
            self.played += 1
            # A game that goes wrong after a windfall may be no fault of the rules.
            has_windfalls = self.played % 2 == 0 and self._spoilt < 20 + self.played // 5
            if outcome := self._practise(has_windfalls=has_windfalls):
                if not has_windfalls:
                    self._latest.append(outcome)
                    self._counted += 1
                pending += outcome.decisions
            elif has_windfalls:
                self._spoilt += 1
            else:
                self.dropped += 1
            self._check_dropped(self.played)
            if pending >= (_ROUND if self._rounds else first) or (pending and self.played == self.games):
                self._learn(pending)
                pending = 0
            yield

    def finish(self) -> TrainedModel:
        """Plays all the games that are left, for a caller that shows no progress."""
        for _ in self.steps():
            pass
        return self.model()

    @property
    def has_learnt(self) -> bool:
        return self._rounds > 0

    def model(self) -> TrainedModel:
        if self._earlier and not self.has_learnt:
            return self._earlier
        games = self.played + (self._earlier.games if self._earlier else 0)
        heading = Heading(self._program.title, games, self.aim, parts_of(self._program))
        return decode(encode(heading, self._bot.read_network()))

    def recent(self) -> Recent:
        latest = [*self._latest][-(self._counted or len(self._latest)) :]  # The survey's games were only random.
        scores = [score for each in latest for score in each.scores.get(self.aim.score or "", ())]
        games, whole = max(1, len(latest)), [each for each in latest if not each.is_cut]
        return Recent(
            sum(each.decisions for each in latest) / games,
            sum(scores) / len(scores) if scores else None,
            sum(each.winners is not None for each in whole) / len(whole) if whole else 1,
        )

    # ---- Games

    def _survey(self) -> list[Outcome]:
        """Games at random, which tell how long a game is and what decides it."""
        outcomes, decisions = [], 0
        for tried in range(1, _SURVEY_GAMES.stop):
            if outcome := self._play(0, self._players(), _Manner(_MOST_DECISIONS)):
                outcomes.append(outcome)
                decisions += outcome.decisions
            self.dropped += outcome is None
            self._check_dropped(tried)
            if decisions > _SURVEY_DECISIONS and tried in _SURVEY_GAMES:
                break
        self.dropped = 0
        self._latest.extend(outcomes)
        return outcomes

    def _practise(self, *, has_windfalls: bool) -> Outcome | None:
        seats = sum(each.players for each in self._latest)
        decisions = max(1.0, sum(each.decisions for each in self._latest) / seats)  # of one seat
        is_new, players = not (self._rounds or self._earlier), self._players()
        manner = _Manner(
            self._most_decisions,
            cut=self._cut(players),
            is_strict=not self._earlier and self.played < _STRICT * self.games,
            whim=self._now(_WHIM),
            habit=self._now(_HABIT),
            wild=1 if is_new else min(0.1, _WILD_MOVES / decisions),
            dealt=1 if is_new else _DEALT,
            carried=max(0.6, min(1 - self._now(_SPANS) / decisions, 0.99)),
            windfall=min(0.25, self._now(_WINDFALLS) / decisions) if has_windfalls else 0,
            # In a race it would pay to take points early, at the cost of what earns more of them later.
            discount=0 if self.aim.is_race else min(_DISCOUNT / decisions, _MOST_DISCOUNT),
        )
        return self._play(self._learner, players, manner)

    def _players(self) -> int:
        return self._counts[self._dice.below(len(self._counts))]

    def _cut(self, players: int) -> int:
        """Where to stop a game, or -1. After a badly played opening, the rest of a long game teaches next to nothing.

        So a game's length is drawn at random, from a range that grows as the model matures. That needs a score that
        guides it meanwhile. A race is played out, since it is often decided at its end.
        """
        if not self.aim.score or self.aim.is_race or self._usual_decisions < 2 * _OPENING:
            return -1
        longest = self._now((0, 1)) ** 2 * self._usual_decisions
        return players * (_OPENING + self._dice.below(1 + round(longest)))

    def _play(self, learner: int, players: int, manner: _Manner) -> Outcome | None:
        """None if a rule went wrong, or the game outgrew the native engine. With no learner it is played at random."""
        fields, result = array("q", self._fields.values()), array("q", [0]) * (1 + players * (1 + len(self._fields)))
        practice = array("q", [learner, players, self._dice.below(SEEDS), *manner.words()])
        practice.extend([len(self._holdings) // _HOLDING_WORDS, address(self._holdings)])
        practice.extend([self._layout.setup, address(self._is_start), address(result), len(fields), address(fields)])
        decisions = self._bot.library.practise(self._bot.address, address(practice))
        if decisions < 0:
            return None
        return Outcome.read(players, decisions, result, self._fields)._replace(is_cut=decisions == manner.cut)

    def _check_dropped(self, tried: int) -> None:
        if tried >= _SURVEY_GAMES.start and (lost := self.dropped + self._spoilt) > 0.8 * tried:
            hint = "`rulewright playtest` finds the rule, and saves a game that shows it"
            raise Untrainable(f"error: a rule went wrong in {lost} of {tried} practice games\n  {hint}")

    # ---- Learning

    def _now(self, schedule: tuple[float, float]) -> float:
        earlier = self._earlier.games if self._earlier else 0
        start = min(_MOST_MATURE, earlier / (earlier + self.games))
        maturity = start + (1 - start) * self.played / self.games
        return schedule[0] + (schedule[1] - schedule[0]) * maturity

    def _learn(self, lessons: int) -> None:
        library = self._bot.library
        self._lessons, self._rounds = self._lessons + lessons, self._rounds + 1
        # A new model's early games are soon out of date.
        window = self._lessons if self._earlier else max(_LEAST_WINDOW, int(self._lessons * _WINDOW))
        rate, dense_rate = self._now(_RATE), self._now(_DENSE_RATE)
        # A feature that an earlier model never met, such as a new card, has to catch up.
        rates = array("d", [rate, 2 * _RATE[0] if self._earlier else rate, dense_rate, _DECAY])
        studied = lessons * (_REUSE_IN_A_RACE if self.aim.is_race else _REUSE)
        library.learn(self._learner, max(1, round(studied / _BATCH)), window, address(rates))
        if not self._earlier and self._rounds % 20 == 0 and self.played < 0.4 * self.games:
            self._keep_scale()
        # Play uses a running average of the weights over this many rounds, which is steadier than the latest ones.
        averaged = min(1 + (self._rounds + 1_000 * bool(self._earlier)) // 40, 100) if self._rounds > 1 else 1
        library.publish(self._learner, self._bot.network, ONE // averaged)

    def _keep_scale(self) -> None:
        """Scores spread out as the bot improves, so the worth of a point is set again."""
        if (point := point_for(self.aim, self._latest)) is None:
            return
        if not sqrt(0.5) < (factor := max(0.5, min(point / self.aim.point, 2))) < sqrt(2):
            self._bot.library.rescale(self._learner, round(factor * ONE))
            self.aim = replace(self.aim, point=max(1, round(self.aim.point * factor)))
            self._bot.aim_at(self.aim)


def adapted(
    model: TrainedModel, game: Game, *, players: int | None, seed: int, games: int | None = None
) -> TrainedModel:
    """The model after a short further training on these rules. For one that can be stopped, use `Training`."""
    return Training(game, games=games, players=players, seed=seed, model=model, is_short=True).finish()


def _player_counts(game: Game, players: int | None) -> list[int]:
    """To draw from. Each number of players gives about as many lessons."""
    if players is not None:
        game.start(players, 0)
        return [players]
    fewest, most = game.players
    return [count for count in range(fewest, most + 1) for _ in range(round(4 * most / count))]


def _holdings(program: Program) -> Iterator[int]:
    """The words of each `Holding` of `native/self_play.h`. Its range starts empty."""
    for place, field in enumerate(program.fields):
        if field.owner == program.player.shape and field.shape is NUMBER and not field.is_internal:
            for key in range(field.width):
                yield from (place, key, field.width, MOST_COUNT, -MOST_COUNT)


def _is_start(program: Program, site: Site) -> bool:
    """Whether it would be the choice of a faction, a deck or the like, if it came in the set-up."""
    return (
        site.sort == "choice"
        and isinstance(site.answer, Thing)
        and program.kinds_by_name[site.answer.kind].sort in ("table", "enum")
    )


def _rounded(games: float) -> int:
    return max(20, min(int(float(f"{games:.1g}")), 100_000))
