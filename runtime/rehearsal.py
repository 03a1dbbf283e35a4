"""Runs one example: sets its position, plays its moves, and compares what happens with what it expects."""

from __future__ import annotations

import re
from typing import Any

from . import limits
from .edition import Edition
from .errors import Fault, Refusal, RulesError
from .machine import Machine
from .program import Code, Example, Step
from .referee import judge
from .shapes import REFEREE, TEXT, Value
from .world import WAIT, World

_SEED = 1


class Disagreement(RulesError):
    """The game did not do what an example says."""


class Rehearsal:
    def __init__(self, edition: Edition, example: Example) -> None:
        self._edition, self._example = edition, example
        self._before_moves: list[Machine] = []
        self.machine = Machine(edition.program.state_class(example.players, _SEED))

    def run(self) -> None:
        """Raises a `RulesError` that quotes the first line that fails."""
        for step in self._example.steps:
            self.step(step)
        if unused := self.machine.world.fixed_chance:
            last = [step for step in self._example.steps if step.sort == "chance"][-1]
            raise self._disagreement(last, f"chance never came to give “{unused[0]}”")

    def step(self, step: Step) -> None:
        world = self.machine.world
        world.steps = limits.STEPS
        try:
            match step.sort:
                case "run" if step.code:
                    self._run(step.code)
                case "expect" if step.code:
                    if (finding := step.code(world)) is not None:
                        raise self._disagreement(step, "this is not so", TEXT.say(finding, REFEREE))
                case "chance":
                    world.fixed_chance += tuple(re.split(r"\s*,\s*", self._spelled_out(step.move)))
                case "undo":
                    if not self._before_moves:
                        raise self._disagreement(step, "there is no move to undo")
                    self.machine = self._before_moves.pop()
                case _:
                    self._move(step)
        except Exception as error:
            blamed = self._edition.blame(error)
            if isinstance(blamed, Fault) and blamed.place != self._edition.as_shown(step.place):
                during = self._edition.quote(step.place, "during this step")
                blamed = Fault(f"{blamed}\n{during}", blamed.code, blamed.place)
            raise blamed from None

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
        verdict = judge(self.machine, step.seat, self._spelled_out(step.move))
        if not isinstance(verdict, Refusal):
            if step.sort == "refuse":
                raise self._disagreement(step, "this move is allowed")
            self._before_moves.append(self.machine.copy())
            self.machine.answer(step.seat, verdict)
        elif step.sort == "play":
            raise self._disagreement(step, f"this move is refused by `{verdict.rule}`", verdict.text)
        elif verdict.rule != step.rule and (step.rule or verdict.code == "notation"):
            # A misspelt move is refused too, but shows nothing unless that is what the example is about.
            raise self._disagreement(step, f"this move is refused, but by `{verdict.rule}`", verdict.text)

    def _spelled_out(self, move: str) -> str:
        """The move with the example's own names replaced. The first word may be an action's, so it stays."""

        def spell(word: re.Match[str]) -> str:
            field = self._example.variables.get(word[0])
            is_action = word.start() == 0 and any(action.name == word[0] for action in self._edition.program.actions)
            return word[0] if field is None or is_action else field.shape.spell(getattr(self.machine.world, field.slot))

        return re.sub(r"\w+\b(?!:)", spell, move)

    def _disagreement(self, step: Step, title: str, note: str = "") -> Disagreement:
        return Disagreement(f"error: {title}\n{self._edition.quote(step.place, note)}")


def _step_ends(world: World, result: Value, saved: Any) -> object:
    world.questions = ()
    return WAIT
