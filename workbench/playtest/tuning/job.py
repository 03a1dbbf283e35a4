"""Tries combinations of values, plays off the best few, and confirms the winner on games that had no part in either."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from math import dist, prod
from pathlib import Path

from cachetools import LRUCache

from ...compiler.diagnostics import CompileError
from ...project import Rules
from ...runtime.errors import RulesError
from ...simulation import Closing
from ..counts import Counts
from ..jobs import Job, Options, Step, as_file, with_settings
from ..plan import Plan, with_probes
from ..ranges import BadOption, read_range, value_of
from ..statistics.intervals import RISK
from ..trial import Trial
from .aims import Reading, doubt_of, loss_of, read_aim
from .outcome import Attempt, Tuned, is_settled
from .search import Places, candidates, check_installed

TRIES_FOR_EACH_RANGE = 30
_PLANS_KEPT = 8
_MOST_VALUES, _MOST_RANGES = 1_000_000, 12
# How many go on to each play-off, and how many times the usual games they play there. Slow bots play only the first.
_PLAY_OFFS = ((5, 4), (3, 16))
_CONFIRMATIONS = (1, 4, 16)  # times the usual games. It stops at the first that settles the matter.


class Tune(Job[Tuned]):
    """`vary` and `aims` are written as on the command line."""

    def __init__(
        self,
        rules: Rules,
        options: Options,
        folder: Path | None = None,
        *,
        vary: Sequence[str],
        aims: Sequence[str],
        trials: int | None = None,
    ) -> None:
        self._plain, self._rules = rules, with_probes(rules)
        super().__init__([self._rules], options, folder)
        self._ranges = [read_range(text, "--vary", _MOST_VALUES) for text in vary]
        names = [own.name for own in self._ranges]
        if not 1 <= len(names) <= _MOST_RANGES:
            raise BadOption("--vary", f"name 1 to {_MOST_RANGES} settings or cells, as in --vary steps=1..4")
        for name in names:
            if names.count(name) > 1 or name in rules.request.settings:
                raise BadOption("--vary", f"`{name}` is given twice")
        layout = self._rules.model.counter_layout
        assert layout is not None
        self._aims = [*dict.fromkeys(read_aim(text, layout, len(self._bots)) for text in aims)]
        if not self._aims:
            raise BadOption("--aim", 'say what to aim for: even-seats, even-starts or "MEASURE=NUMBER"')
        self._sizes = [len(own.values) for own in self._ranges]
        self._trials = trials or TRIES_FOR_EACH_RANGE * len(names)
        check_installed(self._sizes, self._trials)
        self._present = self._present_places()
        self._counts: Counts | None = None
        self._plans = LRUCache[str, Plan](_PLANS_KEPT)  # The best few are played again, and need not be prepared again.

    def _present_places(self) -> list[int | None]:
        """Where the game's own values are in the ranges. On the way, it has the compiler check each name."""
        places: list[int | None] = []
        for own in self._ranges:
            ends = [with_settings(self._rules, {own.name: str(value)}) for value in (own.values[-1], own.values[0])]
            try:
                _ = ends[0].model
            except CompileError:
                _ = ends[1].model
            value = value_of(self._rules.model, own.name)
            value = (
                value if isinstance(own.values, range) else {"True": "yes", "False": "no"}.get(str(value), str(value))
            )
            places.append(own.values.index(value) if value in own.values else None)
        return places

    def _steps(self) -> Iterator[Step]:
        attempts: dict[Places, Attempt] = {}
        tried: dict[Places, Sequence[Reading] | None] = {}
        yield from self._try(before := Attempt({}), "Playing the game as it is", self.seed)
        if None not in self._present and not self._is_over:
            present = tuple(place or 0 for place in self._present)
            attempts[present], tried[present] = (
                replace(before, values=self._attempt(present).values),
                before.readings or None,
            )
        most = min(self._trials, prod(self._sizes))
        for places in candidates(self._sizes, self._trials, self.seed, tried):
            attempt = self._attempt(places)
            yield from self._try(attempt, f"Try {len(tried) + 1} of {most}: {attempt.words}", self.seed)
            if self._is_over:
                break
            attempts[places], tried[places] = attempt, attempt.readings or None

        best = yield from self._play_off(attempts)
        answer = attempts[best] if best else None
        is_confirmed = False
        for stage, times in enumerate(_CONFIRMATIONS[: 2 + self._is_quick] if best else ()):
            assert best is not None
            yield from self._try(
                fresh := self._attempt(best), "Confirming on fresh games", self.seed + 10 + stage, times
            )
            if self._is_over:
                break
            answer, is_confirmed = fresh, True
            if is_settled(fresh.readings):
                break
        if self._counts and (attempts or not self._is_over):
            aims, as_it_is = [aim.text for aim in self._aims], before if before.readings else None
            self.result = Tuned(
                self._plain,
                self._counts,
                self.seed,
                aims,
                as_it_is,
                [*attempts.values()],
                prod(self._sizes),
                answer,
                is_confirmed,
            )
            if self.folder and answer:
                self.result.saved = str(self.folder / "variant.rules")

    def _play_off(self, attempts: dict[Places, Attempt]) -> Generator[Step, None, Places | None]:
        """The best of many tries flatters itself, so those that luck alone may have put behind it play again."""
        ranked = self._ranked(attempts)
        for stage, (most, times) in enumerate(_PLAY_OFFS[: 1 + self._is_quick] if ranked else (), 1):
            readings = [own.readings for _, own in ranked]
            worst = loss_of(readings[0]) + doubt_of(readings[0])
            close = [places for places, own in ranked[:most] if loss_of(own.readings) - doubt_of(own.readings) < worst]
            again = {places: self._attempt(places) for places in close if len(close) > 1}
            for attempt in again.values():
                yield from self._try(attempt, f"Playing off the best: {attempt.words}", self.seed + stage, times)
            ranked = ranked if self._is_over else self._ranked(again) or ranked
        return ranked[0][0] if ranked else None

    def _ranked(self, attempts: dict[Places, Attempt]) -> list[tuple[Places, Attempt]]:
        """Of equally good ones, that which changes the game least comes first."""

        def rank(places: Places) -> tuple[float, float]:
            present = [own if now is None else now for own, now in zip(places, self._present, strict=True)]
            return round(loss_of(attempts[places].readings), 9), dist(places, present)

        return [
            (places, attempts[places])
            for places in sorted((own for own in attempts if attempts[own].readings), key=rank)
        ]

    @property
    def _is_quick(self) -> bool:
        return set(self._bots) == {"random"}

    def _attempt(self, places: Places) -> Attempt:
        return Attempt({own.name: _plain(own.values[place]) for own, place in zip(self._ranges, places, strict=True)})

    def _try(self, attempt: Attempt, doing: str, seed: int, times: int = 1) -> Iterator[Step]:
        """Fills in the attempt. All the tries of one stage have one seed, so that they meet the same luck."""
        yield Step(doing, 0, 1)
        if self._is_over:
            return
        try:
            if attempt.words not in self._plans:
                rules = with_settings(self._rules, {name: str(value) for name, value in attempt.values.items()})
                plan = yield from self._plan(rules, adapts=True)
                self._plans[attempt.words] = plan
            plan = self._plans[attempt.words]
        except (CompileError, RulesError) as failure:
            if not attempt.values:
                raise
            attempt.problem = str(failure).partition("\n")[0].removeprefix("error: ")
            return
        trial = Trial(replace(plan, games=plan.games * times, seed=seed, only_outcomes=True))
        yield from self._play(doing, trial.work, trial.absorb)
        if self._is_over:
            return
        self._counts, attempt.games = trial.counts, trial.counts.games
        readings = [aim.readings(trial, RISK / len(self._aims)) for aim in self._aims]
        attempt.problem = _problem(trial, [aim.text for aim, own in zip(self._aims, readings, strict=True) if not own])
        attempt.readings = [] if attempt.problem else [reading for own in readings for reading in own]

    def files(self) -> dict[str, str]:
        variant = {"variant.rules": self.found.variant} if self.found.answer else {}
        return {"report.html": self.page(), "tune.json": as_file(self.found.as_json()), **variant}

    def page(self) -> str:
        return self.found.page()

    def summary(self) -> str:
        return self.found.summary()


def _plain(value: int | str) -> int | str:
    return int(value) if str(value).removeprefix("-").isdecimal() else value


def _problem(trial: Trial, unmeasured: Sequence[str]) -> str | None:
    counts = trial.counts
    if faults := trial.tally.closed(Closing.FAULT):
        return f"{faults:,} of {counts.games:,} games met a fault; `playtest` with --set shows it."
    if 2 * counts.unfinished > counts.games:
        return f"{counts.unfinished:,} of {counts.games:,} games did not finish ({next(iter(counts.stopped))})."
    return f"the games gave nothing to judge “{unmeasured[0]}” by." if unmeasured else None
