"""What a designer wants of a game, and how near the games of one playtest come to it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from ...compiler.counters import CounterLayout
from ...compiler.diagnostics import did_you_mean, listing
from ...words import capitalised
from ..names import Names
from ..ranges import BadOption
from ..statistics.figures import LENGTH, ROUNDS
from ..statistics.intervals import Estimate, ratio
from ..statistics.moments import Moments
from ..statistics.starts import starts_of
from ..trial import Trial

EVEN_SEATS, EVEN_STARTS = "even-seats", "even-starts"
# An aim is met if each chance of winning is this near to an even one, and each average this near to its number.
SHARE_TOLERANCE, AMOUNT_TOLERANCE = 0.025, 0.05


@dataclass(frozen=True)
class Reading:
    """One figure that an aim wants near a target."""

    aim: str
    name: str
    figure: Estimate
    target: float
    tolerance: float
    is_share: bool

    @property
    def miss(self) -> float:
        """In tolerances, so that aims of any size weigh alike."""
        return (self.figure.value - self.target) / self.tolerance

    @property
    def doubt(self) -> float:
        return self.figure.margin / self.tolerance

    @property
    def is_met(self) -> bool:
        return abs(self.miss) <= 1 and self.doubt <= 2 and not self.figure.too_few

    @property
    def is_sure(self) -> bool:
        """Whether more games would hardly change `is_met`."""
        return not self.figure.too_few and abs(abs(self.miss) - 1) >= self.doubt


def loss_of(readings: Sequence[Reading]) -> float:
    return _size([(own.aim, own.miss) for own in readings])


def doubt_of(readings: Sequence[Reading]) -> float:
    """How far luck may have moved the loss."""
    return _size([(own.aim, own.doubt) for own in readings])


def _size(parts: Sequence[tuple[str, float]]) -> float:
    """Each aim counts once, however many figures it has."""
    aims = [aim for aim, _ in parts]
    return sqrt(sum(part**2 / aims.count(aim) for aim, part in parts))


@dataclass(frozen=True)
class Aim:
    text: str
    measure: tuple[str, str] | None = None  # its topic and name
    target: float = 0

    def readings(self, trial: Trial, risk: float) -> list[Reading]:
        """Empty if these games cannot tell, as when nobody ever wins."""
        figures = [*self._figures(trial)]
        is_share = self.measure is None
        tolerance = SHARE_TOLERANCE if is_share else AMOUNT_TOLERANCE * (abs(self.target) or 1)
        return [
            Reading(self.text, name, figure, target, tolerance, is_share)
            for name, item, target in figures
            if (figure := ratio(item, risk / len(figures), is_share=is_share))
        ]

    def _figures(self, trial: Trial) -> Iterator[tuple[str, Moments, float]]:
        topics, counts = trial.sums.topics, trial.counts
        if self.measure:
            topic, name = self.measure
            if item := topics[topic].get((name,)):
                yield name, item, self.target
        elif self.text == EVEN_SEATS:
            # Of the wins and not of the games, or a game that is nearly always drawn would pass for a fair one.
            for (seat,), item in topics["seats"].items():
                yield f"{seat}'s share of the wins", item.part(0, (0, 2)), 1 / len(counts.players)
        elif sum(counts.wins):
            usual = sum(counts.wins) / counts.finished / len(counts.players)
            for start in starts_of(trial.plan, trial.sums, Names(trial.plan.rules)):
                if not start.restates:
                    yield f"{start.title} wins", topics["starts"][start.field, start.value].part(0, 1), usual


def read_aim(text: str, layout: CounterLayout, players: int) -> Aim:
    word = re.sub(r"[\s_]+", "-", text.strip().casefold())
    if word == EVEN_SEATS and players < 2:
        raise BadOption("--aim", "one player has no seat to be even with; aim at a measure")
    if word == EVEN_STARTS and not layout.starts:
        raise BadOption(
            "--aim", f"this game's set-up gives the players nothing different to start with; try {EVEN_SEATS}"
        )
    if word in (EVEN_SEATS, EVEN_STARTS):
        return Aim(word)
    known = {LENGTH: ("length", LENGTH), **({ROUNDS: ("length", ROUNDS)} if layout.rounds else {})}
    known |= {own.label.casefold(): ("measures", own.label) for own in layout.measures}
    labels = [name for _, name in known.values()]
    name, equals, number = (part.strip() for part in text.rpartition("="))
    if not equals:
        advice = f'write {EVEN_SEATS}, {EVEN_STARTS} or "MEASURE=NUMBER", as in "{labels[-1]}=12"'
        raise BadOption("--aim", f"there is no aim {text!r}; {did_you_mean(word, [EVEN_SEATS, EVEN_STARTS], advice)}")
    if not (measure := known.get(name.casefold())):
        advice = f"choose {listing(labels)}, or give the game a `measure`"
        raise BadOption("--aim", f"there is no measure {name!r}; {did_you_mean(name, labels, advice)}")
    # In `1,500` the comma may stand for thousands or for a point.
    if not re.fullmatch(r"[-+]?([0-9]{1,15}(\.[0-9]{0,15})?|\.[0-9]{1,15})", number):
        raise BadOption("--aim", f"{number!r} is not a plain number, such as 12 or 7.5")
    return Aim(f"{capitalised(measure[1])}={number}", measure, float(number))
