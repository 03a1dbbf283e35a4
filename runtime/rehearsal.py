"""Runs one example: sets its position, plays its moves, and compares what happens with what it expects."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import repeat
from typing import Any, NamedTuple

from . import limits
from .copies import telling_copies_apart
from .edition import Edition
from .errors import Fault, Refusal, RulesError
from .machine import Machine
from .program import Code, Example, Step
from .referee import judge
from .shapes import Value
from .world import WAIT, World

_SEED = 1


class Disagreement(RulesError):
    """The game did not do what an example says."""


class _Round(NamedTuple):
    """A loop's place is kept here and not in the game, where `undo` would take it back."""

    loop: Step
    number: int
    item: Value


class Rehearsal:
    def __init__(self, edition: Edition, example: Example) -> None:
        self._edition, self._example = edition, example
        self._before_moves: list[Machine] = []
        self._rounds: list[_Round] = []  # under way, the outermost first
        self._rounds_left = limits.EXAMPLE_ROUNDS
        self.machine = Machine(edition.program.state_class(example.players, _SEED))

    def run(self) -> None:
        """Raises a `RulesError` that quotes the first line that fails."""
        chances = []
        for step in self.steps():
            self.step(step)
            chances += [step] if step.sort == "chance" else []
        if unused := self.machine.world.fixed_chance:
            raise self._disagreement(chances[-1], f"chance never came to give “{unused[0]}”")

    def steps(self) -> Iterator[Step]:
        """The plain lines as their turns come, through loops and `if`s. Take each before asking for the next."""
        yield from self._block(self._example.steps)

    def _block(self, steps: tuple[Step, ...]) -> Generator[Step, None, bool]:
        """Gives whether it met a `break`."""
        for step in steps:
            match step.sort:
                case "break":
                    return True
                case "if":
                    if (yield from self._block(step.body if self._result(step) else step.otherwise)):
                        return True
                case "loop":
                    yield from self._loop(step)
                case _:
                    yield step
        return False

    def _loop(self, loop: Step) -> Iterator[Step]:
        for number, item in enumerate(self._result(loop) if loop.code else repeat(None), 1):
            self._rounds_left -= 1
            if self._rounds_left < 0:
                title = f"the loops in this example go round more than {limits.EXAMPLE_ROUNDS:,} times"
                raise self._disagreement(loop, title, "make sure that it can stop")
            self._rounds.append(_Round(loop, number, item))
            self._name_items()
            is_broken = yield from self._block(loop.body)
            self._rounds.pop()
            if is_broken:
                return

    def _name_items(self) -> None:
        for loop, _, item in self._rounds:
            for _, field in loop.variables:
                setattr(self.machine.world, field.slot, item)

    def _result(self, step: Step) -> Value:
        assert step.code is not None
        with self._taking(step):
            return step.code(self.machine.world)

    @contextmanager
    def _taking(self, step: Step) -> Iterator[None]:
        self.machine.world.steps = limits.STEPS
        try:
            yield
        except Exception as error:
            blamed = self._edition.blame(error)
            if isinstance(blamed, Fault) and blamed.place != self._edition.as_shown(step.place):
                during = self._edition.quote(step.place, "during this step")
                blamed = Fault(f"{blamed}\n{during}", blamed.code, blamed.place)
            raise blamed from None

    def step(self, step: Step) -> None:
        world = self.machine.world
        with self._taking(step):
            match step.sort:
                case "run" if step.code:
                    self._run(step.code)
                case "expect" if step.code:
                    if (finding := step.code(world)) is not None:
                        raise self._disagreement(step, "this is not so", telling_copies_apart(finding))
                case "chance":
                    world.fixed_chance += tuple(re.split(r"\s*,\s*", self._spelled_out(step)))
                case "undo":
                    if not self._before_moves:
                        raise self._disagreement(step, "there is no move to undo")
                    self.machine = self._before_moves.pop()
                    self._name_items()
                case _:
                    self._move(step)

    def _run(self, code: Code) -> None:
        """A step that waits becomes the game. One that does not leaves the game waiting where it was."""
        machine, world = self.machine, self.machine.world
        paused = (world.stack.copy(), world.questions, world.answers)
        world.stack[:], world.answers = [(_step_ends, ())], None
        world.used.clear()
        machine.start(code)
        if not world.questions and not world.game_over():
            world.stack[:], world.questions, world.answers = paused
            machine.run(WAIT)

    def _move(self, step: Step) -> None:
        world = self.machine.world
        if not world.questions and not world.game_over():
            raise self._disagreement(step, "nobody is being asked anything", "start a phase first, as in `play()`")
        assert step.code is not None
        seat = step.code(world)
        verdict = judge(self.machine, seat, self._spelled_out(step))
        if not isinstance(verdict, Refusal):
            if step.sort == "refuse":
                raise self._disagreement(step, "this move is allowed")
            self._before_moves.append(self.machine.copy())
            self.machine.answer(seat, verdict)
        elif step.sort == "play":
            raise self._disagreement(step, f"this move is refused by `{verdict.rule}`", verdict.text)
        elif verdict.rule != step.rule and (step.rule or verdict.code == "notation"):
            # A misspelt move is refused too, but shows nothing unless that is what the example is about.
            raise self._disagreement(step, f"this move is refused, but by `{verdict.rule}`", verdict.text)

    def _spelled_out(self, step: Step) -> str:
        """The move with the example's own names replaced. The first word may be an action's, so it stays."""

        def spell(word: re.Match[str]) -> str:
            field = dict(step.variables).get(word[0])
            is_action = word.start() == 0 and any(action.name == word[0] for action in self._edition.program.actions)
            return word[0] if field is None or is_action else field.shape.spell(getattr(self.machine.world, field.slot))

        return re.sub(r"\w+\b(?!:)", spell, step.move)

    def _disagreement(self, step: Step, title: str, note: str = "") -> Disagreement:
        quotes = [self._edition.quote(step.place, note)]
        quotes += [
            self._edition.quote(loop.place, f"in round {number} of this") for loop, number, _ in self._rounds[::-1]
        ]
        return Disagreement("\n".join([f"error: {title}", *quotes]))


def _step_ends(world: World, result: Value, saved: Any) -> object:
    world.questions = ()
    return WAIT
