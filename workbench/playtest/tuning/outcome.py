"""What a search found: as data, in words, and as a variant file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field

from ...project import Rules
from ...project.catalogue import name_from
from ...words import capitalised
from ..counts import Counts
from ..report import charts
from ..report.page import render
from ..report.summary import aligned, wrapped
from ..report.words import BRACKETS, amount, counted, lineup, listed, percent, with_interval
from .aims import Reading, loss_of

Values = Mapping[str, int | str]
_MOST_CHARTED = 8


@dataclass
class Attempt:
    """One combination of values, and what its games showed."""

    values: Values
    games: int = 0
    readings: list[Reading] = field(default_factory=list)
    problem: str | None = None  # why the game does not work with these values

    @property
    def words(self) -> str:
        return ", ".join(f"{name} = {value}" for name, value in self.values.items())

    def as_json(self) -> dict[str, object]:
        readings = [{**asdict(own), "met": own.is_met} for own in self.readings]
        return {"values": self.values, "games": self.games, "readings": readings, "problem": self.problem}


@dataclass
class Tuned:
    rules: Rules  # before tuning
    counts: Counts  # of the last games that were played
    seed: int
    aims: list[str]
    before: Attempt | None  # the game as it is
    tried: list[Attempt]
    combinations: int
    answer: Attempt | None  # None if the game worked with none of the values
    is_confirmed: bool  # The answer's readings are from fresh games, which had no part in choosing it.
    saved: str | None = None  # the variant file

    @property
    def best(self) -> Values:
        return self.answer.values if self.answer else {}

    @property
    def met(self) -> bool:
        readings = self.answer.readings if self.answer and self.is_confirmed else []
        return bool(readings) and all(own.is_met for own in readings)

    @property
    def is_sure(self) -> bool:
        return self.answer is not None and self.is_confirmed and is_settled(self.answer.readings)

    @property
    def verdict(self) -> str:
        if (answer := self.answer) is None:
            return "The game does not work with any of the values tried."
        aims, fresh = listed([f"“{aim}”" for aim in self.aims]), counted(answer.games, "fresh game")
        if not self.is_confirmed:
            return f"The search was cut short. The best so far is {answer.words}, which has not been confirmed."
        if answer.problem:
            return f"The best was {answer.words}, but fresh games showed a problem: {answer.problem}"
        if self.met:
            return f"Use {answer.words}. " + (
                f"That meets {aims}, as {fresh} confirm."
                if self.is_sure
                else f"In {fresh} that met {aims}, but more games are needed to be sure."
            )
        if not self.is_sure:
            return f"The nearest is {answer.words}, but {fresh} did not show that it meets {aims}. More games may."
        if len(self.tried) < self.combinations:
            return f"No value tried will do. The nearest to {aims} is {answer.words}; more --trials may find better."
        return f"No value will do. The nearest to {aims} is {answer.words}; try wider ranges, or other numbers."

    @property
    def variant(self) -> str:
        """The text of a variant file that sets the best values, and any that were given with `--set`."""
        request, title = self.rules.request, self.rules.model.title
        lines = [
            f'variant "Tuned" of {name_from(title.partition(":")[0])}',
            *(f"requires {name}" for name in request.variants),
        ]
        bots, aims = listed([*dict.fromkeys(self.counts.bots)]), " ".join(listed(self.aims).split())
        how = "Tuned for" if self.met else "The nearest that was found to"
        lines += ["", f"# {how} {aims}, with {counted(len(self.counts.players), 'player')} and {bots} bots."]
        return "\n".join(
            [*lines, *(f"set {name} = {value}" for name, value in {**request.settings, **self.best}.items()), ""]
        )

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.counts.game,
            "players": self.counts.players,
            "bots": self.counts.bots,
            "seed": self.seed,
            "aims": self.aims,
            "best": self.best,
            "met": self.met,
            "sure": self.is_sure,
            "verdict": self.verdict,
            "variant": self.saved,
            "before": self.before and self.before.as_json(),
            "confirmation": self.answer.as_json() if self.answer and self.is_confirmed else None,
            "combinations": self.combinations,
            "tried": [attempt.as_json() for attempt in self.tried],
        }

    def summary(self) -> str:
        lines = [self.title, wrapped(self.conditions), "", wrapped(self.verdict)]
        if rows := [*self.rows()]:
            lines += ["", *aligned([("", "aim", "before", "after"), *rows])]
        failed = [attempt for attempt in self.tried if attempt.problem]
        if failed:
            text = f"{len(failed)} of the tries did not work. With {failed[0].words}: {failed[0].problem}"
            lines += ["", wrapped(text)]
        return "\n".join(lines)

    def page(self) -> str:
        ranked = sorted(self.tried, key=lambda attempt: (attempt.problem is not None, loss_of(attempt.readings)))
        names = [*dict.fromkeys(own.name for attempt in ranked for own in attempt.readings)]
        return render("tuning.html.jinja", tuned=self, ranked=ranked, names=names, all_charts=[*self._charts()])

    @property
    def title(self) -> str:
        return f"Tuning {self.counts.game}"

    @property
    def conditions(self) -> str:
        tries = f"Tried: {len(self.tried):,} of {counted(self.combinations, 'combination')}."
        return f"{tries} {lineup(self.counts)} Seed: {self.seed}. {BRACKETS}"

    def rows(self) -> Iterator[tuple[str, str, str, str]]:
        """For each figure: its name, the aim, and its value before and after."""
        before = {own.name: own.figure.value for own in self.before.readings} if self.before else {}
        for own in self.answer.readings if self.answer else ():
            unit = percent if own.is_share else amount
            aim = f"{unit(own.target - own.tolerance)} to {unit(own.target + own.tolerance)}"
            after = with_interval(own.figure, unit) + "  missed" * (abs(own.miss) > 1)
            yield capitalised(own.name), aim, unit(before[own.name]) if own.name in before else "–", after

    def _charts(self) -> Iterator[charts.Chart | None]:
        """Only one range can be an axis."""
        sound = [attempt for attempt in self.tried if attempt.readings]
        if len(self.best) == 1 and len(sound) > 1:
            [across] = self.best
            for aim in self.aims:
                figures = [{own.name: own for own in attempt.readings if own.aim == aim} for attempt in sound]
                lines = {name: [own[name].figure if name in own else None for own in figures] for name in figures[0]}
                if len(lines) <= _MOST_CHARTED:
                    values, is_share = [str(own.values[across]) for own in sound], "=" not in aim
                    yield charts.lines(aim, across, values, lines, is_share=is_share)


def is_settled(readings: list[Reading]) -> bool:
    """All are surely met, or one is surely missed."""
    return all(own.is_sure for own in readings) or any(own.is_sure and not own.is_met for own in readings)
