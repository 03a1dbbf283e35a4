"""A whole playtest or comparison, as the command line and the workshop run it.

job = Playtest(rules, Options(games=200))
for step in job.steps():
    show(step.doing, step.done, step.total)
job.result, job.page(), job.summary()
"""

from __future__ import annotations

import json
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, replace
from functools import partial, reduce
from pathlib import Path
from secrets import randbits
from typing import BinaryIO, Generic, NamedTuple, TypeVar

from ..bots import MOST_DECISIONS, TrainedModel, Training, bot_named, has_model, model_for, needs_model
from ..project import Rules, WrongPlayerCount
from ..runtime.files import replacing, writing_to
from ..simulation import Engine
from ..simulation.building import NoNativeEngine
from .comparison import Comparison
from .experiments import SkillTest, refusals
from .plan import Plan, with_probes
from .ranges import BadOption, read_range, value_of
from .report.page import page_of, page_of_comparison
from .report.summary import summary_of, summary_of_comparison
from .results import Compared, Result
from .running import Work, WorkersFailed, playing
from .statistics.intervals import FEWEST_GAMES
from .statistics.moments import Moments
from .trial import Trial

__all__ = ["BadOption", "Compare", "Job", "Options", "Playtest", "Step"]

_Batch = TypeVar("_Batch")
_Found = TypeVar("_Found")
_BASE = "the base"
_MOST_SWEPT = 25
_SKILLED = "search:30"  # stands for skill, where the playtest's own bots are random and no model is shipped


@dataclass(frozen=True)
class Options:
    """How the games are played."""

    games: int | None = None  # by default 1,000, or 100 with a bot that thinks
    bots: Sequence[str] = ("random",)  # one for all the seats, or one for each
    players: int | None = None
    seed: int | None = None
    engine: Engine | None = None
    most_decisions: int = MOST_DECISIONS
    has_random_picks: bool = True
    tests_skill: bool | None = None  # by default, if the bots think and there are games enough
    model: Path | None = None  # of the trained bots; by default, the shipped one
    jobs: int | None = 1  # None for a process on each core
    cluster: str | None = None


class Step(NamedTuple):
    """How far one stage of a job has got."""

    doing: str
    done: int
    total: int


class Job(Generic[_Found]):
    """Nothing is played until `steps` is run through. With a `folder`, it writes its files there at the end."""

    def __init__(self, sides: Sequence[Rules], options: Options, folder: Path | None) -> None:
        self.options, self.folder = options, folder
        self.seed = randbits(32) if options.seed is None else options.seed
        self.result: _Found | None = None  # It stays None if no game was finished.
        self.is_stopped = False
        self.failure: WorkersFailed | None = None
        self.remarks: list[str] = []
        self._bots = _seated(sides, options)
        if options.model and not needs_model(self._bots):
            raise BadOption("--model", "only a trained bot uses a model; add --bot trained:0")
        self._practice: int | None = None  # how many games a trained bot gets under each set of rules
        self._drafts = ExitStack()
        self._open: dict[Path, BinaryIO] = {}

    def steps(self) -> Iterator[Step]:
        """Earlier files in the folder are replaced only when all the new ones have been written."""
        with writing_to(self.folder) if self.folder else nullcontext(), self._drafts:
            yield from self._steps()
            if self.folder and self.result:
                for name, text in self._files_to_write(self.folder).items():
                    self._draft(self.folder / name).write(text.encode())
                for draft in self._open.values():
                    draft.flush()

    def stop(self) -> None:
        """`steps` then ends soon, with a result for the games that have finished."""
        self.is_stopped = True

    def files(self) -> dict[str, str]:
        """The report and the JSON, by name."""
        raise NotImplementedError

    def page(self) -> str:
        raise NotImplementedError

    def summary(self) -> str:
        raise NotImplementedError

    def _steps(self) -> Iterator[Step]:
        raise NotImplementedError

    def _files_to_write(self, folder: Path) -> Mapping[str, str]:
        return self.files()

    @property
    def found(self) -> _Found:
        """The result, which there must be."""
        assert self.result is not None
        return self.result

    @property
    def _is_over(self) -> bool:
        return self.is_stopped or self.failure is not None

    def _plan(self, rules: Rules, *, adapts: bool) -> Generator[Step, None, Plan]:
        """It builds the engine, so that this cannot fail after games have been played."""
        options = self.options
        games = options.games or (1000 if set(self._bots) == {"random"} else 100)
        plan = Plan(
            rules, self._bots, games, self.seed, options.most_decisions, options.engine, options.has_random_picks
        )
        self._remark(plan.simulator.remark)
        if needs_model(self._bots):
            plan.model = model_for(plan.game, options.model)
            if adapts:
                plan.model = yield from self._adapted(plan, plan.model)
        return plan

    def _adapted(self, plan: Plan, model: TrainedModel) -> Generator[Step, None, TrainedModel]:
        """Every set of rules gets the same practice, or a new card would look weak only because it is new."""
        try:
            training = Training(
                plan.game,
                games=self._practice,
                players=plan.players,
                seed=self.seed % 2**63,
                model=model,
                is_short=True,
            )
            self._practice = training.games
            for _ in training.steps():
                yield Step("The bot is practising", training.played, training.games)
                if self.is_stopped:
                    break
            return training.model()
        except NoNativeEngine as failure:
            self._remark(f"The trained bot cannot practise on changed rules, so it may misjudge them: {failure.reason}")
        except KeyboardInterrupt:
            self.stop()
        return model

    def _remark(self, text: str) -> None:
        if text and text not in self.remarks:
            self.remarks.append(text)

    def _trial(self, plan: Plan, folder: Path | None) -> Trial:
        return Trial(plan, partial(self._write_lines, folder / "games.csv") if folder else None)

    def _write_lines(self, path: Path, lines: str, is_first: bool) -> None:
        # Excel reads a CSV file as UTF-8 only if it starts with the byte-order mark.
        self._draft(path).write(lines.encode("utf-8-sig" if is_first else "utf-8"))

    def _draft(self, path: Path) -> BinaryIO:
        if path not in self._open:
            path.parent.mkdir(exist_ok=True)
            self._open[path] = self._drafts.enter_context(replacing(path))
        return self._open[path]

    def _play(self, doing: str, work: Work[_Batch], absorb: Callable[[_Batch], None]) -> Iterator[Step]:
        if self._is_over:
            return
        try:
            with closing(playing(work, absorb, jobs=self.options.jobs, cluster=self.options.cluster)) as progress:
                for played in progress:
                    yield Step(doing, played, work.games)
                    if self.is_stopped:
                        break
        except KeyboardInterrupt:
            self.stop()
        except WorkersFailed as failure:
            self.failure = failure

    def _follow_up(self, trial: Trial) -> Iterator[Step]:
        """Tests the cards that only go with winning. An experiment that is cut short is dropped."""
        for refusal in refusals(trial.plan, trial.analysis.cards):
            found = list[Moments]()
            yield from self._play(f"Testing {refusal.card.title}", refusal, found.append)
            if not self._is_over and (effect := refusal.effect(reduce(Moments.plus, found))):
                trial.add_effect(refusal.card, effect)


class Playtest(Job[Result]):
    def __init__(self, rules: Rules, options: Options, folder: Path | None = None) -> None:
        self._rules = with_probes(rules)
        super().__init__([self._rules], options, folder)

    def _steps(self) -> Iterator[Step]:
        yield Step("Getting ready", 0, 1)
        # A shipped model has never met a variant's cards. One that was given may have been trained on them.
        plan = yield from self._plan(self._rules, adapts=self._rules.base is not self._rules and not self.options.model)
        trial = self._trial(plan, self.folder)
        yield from self._play("Playing", trial.work, trial.absorb)
        if trial.tally.games:
            yield from self._follow_up(trial)
            yield from self._test_skill(trial)
            yield Step("Looking for flaws", 0, 1)
            self.result = trial.result()

    def _test_skill(self, trial: Trial) -> Iterator[Step]:
        plan, found = trial.plan, list[Moments]()
        skilled = [bot for bot in plan.bots if bot != "random"]
        is_usual = len(skilled) == plan.players and trial.counts.finished >= 3 * FEWEST_GAMES
        if is_usual if self.options.tests_skill is None else self.options.tests_skill:
            if not skilled and has_model(plan.game):
                plan, skilled = replace(plan, model=model_for(plan.game)), ["trained:0"]
            test = SkillTest(plan, [*skilled, _SKILLED][0], trial.counts.is_cooperative)
            yield from self._play("Testing skill", test, found.append)
            trial.skill = None if self._is_over else test.skill(reduce(Moments.plus, found))

    def files(self) -> dict[str, str]:
        return _files_of(self.found)

    def _files_to_write(self, folder: Path) -> Mapping[str, str]:
        _save_flaws(self.found, folder)
        return self.files()

    def page(self) -> str:
        return page_of(self.found)

    def summary(self) -> str:
        return summary_of(self.found)


class Compare(Job[Compared]):
    """Sets the plain game against these rules. With a `sweep`, it sets these rules against each of its values."""

    def __init__(
        self,
        rules: Rules,
        options: Options,
        folder: Path | None = None,
        *,
        sweep: str | None = None,
        is_paired: bool = True,
    ) -> None:
        rules, self._is_paired, self._swept = with_probes(rules), is_paired, None
        if sweep is not None:
            self._swept, self._sides, self._base = _swept(rules, sweep)
        elif is_paired and rules.base is rules:
            raise BadOption("", "say what to compare the game with: --variant, --set or --sweep")
        else:
            request = rules.request
            name = " + ".join([*request.variants, *(f"{name} = {value}" for name, value in request.settings.items())])
            self._sides, self._base = (
                {_BASE: rules.base, name if name not in ("", _BASE) else "the other side": rules},
                _BASE,
            )
        super().__init__([*self._sides.values()], options, folder)
        in_order = enumerate(sorted(self._sides, key=self._base.__ne__))
        self.folders = {name: "base" if name == self._base else f"variant-{place}" for place, name in in_order}

    def _steps(self) -> Iterator[Step]:
        trials: dict[str, Trial] = {}
        for name, rules in self._sides.items():
            yield Step("Getting ready", len(trials), len(self._sides))
            if self.is_stopped:
                return
            plan = yield from self._plan(rules, adapts=True)
            plan = replace(plan, seed=self.seed + (not self._is_paired and name != self._base))
            trials[name] = self._trial(plan, self.folder and self.folder / self.folders[name])
        comparison = Comparison(trials, self._base, self._swept)
        yield from self._play("Playing", comparison.work, comparison.absorb)
        if trials[self._base].tally.games:
            for name, trial in trials.items():
                yield from self._follow_up(trial) if name != self._base and not self._swept else ()
            yield Step("Looking for flaws", 0, 1)
            self.result = comparison.result()

    def files(self) -> dict[str, str]:
        return {"report.html": self.page(), "compare.json": as_file(self.found.as_json())}

    def _files_to_write(self, folder: Path) -> Mapping[str, str]:
        files: dict[str, str] = {}
        for side, result in self.found.results.items():
            _save_flaws(result, folder / self.folders[side])
            files |= {f"{self.folders[side]}/{name}": text for name, text in _files_of(result).items()}
        return files | self.files()

    def page(self) -> str:
        return page_of_comparison(self.found, {name: self.folders[name] for name in self._sides if self.folder})

    def summary(self) -> str:
        return summary_of_comparison(self.found)


def with_settings(rules: Rules, settings: Mapping[str, str]) -> Rules:
    """Unlike `Rules.asking`, it lets them go again, since a search may try hundreds."""
    request = replace(rules.request, settings={**rules.request.settings, **settings})
    return Rules.restore(replace(rules.snapshot, request=request))


def as_file(data: object) -> str:
    return json.dumps(data, indent=2) + "\n"


def _seated(sides: Sequence[Rules], options: Options) -> tuple[str, ...]:
    """By default: a player for each bot named, or else the fewest that all these rules allow."""
    bots, models = tuple(map(bot_named, options.bots)), [rules.model for rules in sides]
    players = options.players
    if players is None:
        players = len(bots) if len(bots) > 1 else max(model.fewest_players for model in models)
    if len(bots) not in (1, players):
        raise BadOption("--bot", f"name one bot, or one for each of the {players} seats")
    for model in models:
        if not (fewest := model.fewest_players) <= players <= (most := model.most_players):
            allowed = f"{fewest}{f' to {most}' * (most > fewest)}"
            raise WrongPlayerCount(f"error: {model.title} is for {allowed} players, not {players}")
    return bots * (players // len(bots))


def _swept(base: Rules, sweep: str) -> tuple[str, dict[str, Rules], str]:
    """The swept name, the sides and which is the base. If the base's own value is swept, it is played only once."""
    swept = read_range(sweep, "--sweep", _MOST_SWEPT)
    if swept.name in base.request.settings:
        raise BadOption("--sweep", f"`{swept.name}` is also given with --set")
    sides = {f"{swept.name} = {value}": with_settings(base, {swept.name: str(value)}) for value in swept.values}
    same = [
        name for name, side in sides.items() if value_of(side.model, swept.name) == value_of(base.model, swept.name)
    ]
    return (swept.name, sides, same[0]) if len(same) == 1 else (swept.name, {_BASE: base, **sides}, _BASE)


def _files_of(result: Result) -> dict[str, str]:
    return {"playtest.json": as_file(result.as_json()), "report.html": page_of(result)}


def _save_flaws(result: Result, folder: Path) -> None:
    for place, flaw in enumerate(result.flaws):
        if flaw.state:
            result.saves[place] = f"{flaw.sort}-{place + 1}.json"
            flaw.state.save(folder / result.saves[place])
