"""Plays the set-up and the printed examples on the real engine, and draws the positions that they reach."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from ...compiler.diagnostics import Report
from ...compiler.manual import Article, Paragraph
from ...compiler.model import Example
from ...presentation.drawing import draw_board
from ...project import Game, Rules
from ...project.engines import compiling
from ...project.examples import script_of
from ...runtime import program, views
from ...runtime.edition import Edition
from ...runtime.errors import RulesError
from ...runtime.rehearsal import Rehearsal
from ...runtime.schema import View
from .document import Picture
from .outline import without_notes

_SEED = 1
_TRIALS = 8  # What this many set-ups agree on is taken to be the same in every game.
_SERIAL_NUMBER = re.compile(r"^\d+\. ")  # Only some examples print, so their numbers would have gaps.
_MOST_SET_UP_MOVES = 500


@dataclass
class Scene:
    """A worked example."""

    title: str
    section: str  # of a variant's example, which belongs with its variant
    rules: set[str]  # the actions and phases that it plays
    paragraphs: list[Paragraph]
    pictures: list[Picture]


@dataclass
class Illustrations:
    files: dict[str, bytes] = field(default_factory=dict)
    cover: str = ""
    set_up: Picture | None = None
    scenes: list[Scene] = field(default_factory=list)

    def add(self, drawing: str) -> str:
        """Gives the name by which pages refer to an SVG drawing."""
        self.files[name := f"figure-{len(self.files) + 1}.svg"] = drawing.encode()
        return name


class Illustrator:
    def __init__(self, rules: Rules, players: int, report: Report, *, low_ink: bool) -> None:
        self._model, self._look, self._rules, self._report = rules.model, rules.look, rules, report
        self._players, self._low_ink = players, low_ink
        self._drawn = Illustrations()

    @cached_property
    def laid_out_boards(self) -> list[list[View]]:
        """Set-ups to print a board or tiles from: first for these players, then for others, who may lay other tiles."""
        if not (self._some_board("laid_out") or self._some_board("tiles")):
            return []
        counts = range(self._model.fewest_players, self._model.most_players + 1) if self._some_board("tiles") else ()
        tried = (
            [*filter(None, (self._played_set_up(count, seed) for seed in range(_SEED, _SEED + _TRIALS)))]
            for count in dict.fromkeys([self._players, *counts])
        )
        return [*filter(None, tried)]

    def _some_board(self, hint: str) -> bool:
        return any(self._model.components.hints.says(kind, hint) for kind in self._model.kinds)

    def illustrate(self) -> Illustrations:
        model, drawn = self._model, self._drawn
        # A board that grows is nothing until something lies on it.
        grows = any(board.graph.get("grows") for board in model.boards.values())
        drawn.cover = self._look.cover or (
            self._draw(self._set_up if grows or self.laid_out_boards else None) if model.boards else ""
        )
        if model.boards and self._set_up:
            count = f" for {self._players} players" * (model.fewest_players < model.most_players)
            drawn.set_up = Picture(self._draw(self._set_up), f"The start of a game{count}.")
        examples = {example.title: example for example in model.examples if not example.superseded_by}
        for article in self._printed_examples:
            if article.name in examples:
                drawn.scenes += self._scene(article, examples[article.name])
        return drawn

    @cached_property
    def _printed_examples(self) -> list[Article]:
        examples = (article for article in self._model.manual if article.sort == "example")
        return [article for article in examples if any("printed" in words.tags for words in article.paragraphs)]

    @cached_property
    def _game(self) -> Game:
        """An engine that an example needs anyway can play the set-up too, unless the example changes settings."""
        printed = {article.name for article in self._printed_examples}
        is_needed = any(example.title in printed and not example.settings for example in self._model.examples)
        with compiling():
            return (
                self._rules.game if is_needed else self._rules.asking(replace(self._rules.request, examples=None)).game
            )

    @cached_property
    def _set_up(self) -> View | None:
        return self._played_set_up(self._players, _SEED)

    def _played_set_up(self, players: int, seed: int) -> View | None:
        try:
            state, random = self._game.start(players, seed), Random(seed)
            while "setup" in (view := state.view(None))["phases"] and len(state.history) < _MOST_SET_UP_MOVES:
                state.play(random.choice(state.moves()))
        except RulesError as failure:
            self._report.warn("the set-up is not drawn, because it does not run", None, failure.title)
            return None
        return view

    def _scene(self, article: Article, example: Example) -> Iterator[Scene]:
        """An example that no longer holds would teach the wrong rule, so it is left out."""
        try:
            if example.problems:
                raise RulesError(example.problems[0].title)
            seen, moves = _rehearse(*script_of(self._rules, example))
        except RulesError as failure:
            title = "this example is left out of the rulebook, because it does not hold under these rules"
            self._report.warn(title, example.span, failure.title)
            return
        pictures, before, after = [], seen[0], seen[-1]
        if self._model.boards:
            spaces = {space for board in self._model.boards.values() for space in board}
            involved = sorted(spaces & {*_differing(before, after), *(word for move in moves for word in move.split())})
            positions = {"Before": before, "After": after} if before["things"] != after["things"] else {"": before}
            pictures = [Picture(self._draw(view, involved), caption) for caption, view in positions.items()]
            if len({self._drawn.files[picture.file] for picture in pictures}) == 1:
                pictures = [Picture(pictures[0].file)] if involved or not moves else []
        rules = {verb for move in moves for verb in move.split()[:1]}
        rules.update(phase for view in seen for phase in view["phases"])
        title, section = _SERIAL_NUMBER.sub("", example.title), article.section if article.variant else ""
        yield Scene(title, section, rules, without_notes(article.paragraphs), pictures)

    def _draw(self, view: View | None, involved: list[str] | None = None) -> str:
        drawing = draw_board(
            self._model, self._look, view, highlight=involved or (), crop=bool(involved), low_ink=self._low_ink
        )
        return self._drawn.add(drawing)


def _rehearse(edition: Edition, example: program.Example) -> tuple[list[View], list[str]]:
    """What a spectator sees before the first move and after each, and the moves that were tried."""
    rehearsal, moves = Rehearsal(edition, example), []
    seen: list[View] = []
    for step in rehearsal.steps():
        is_move = step.sort in ("play", "refuse")
        if is_move and not seen:
            seen.append(views.view(rehearsal.machine, None))
        rehearsal.step(step)
        if is_move:
            seen.append(views.view(rehearsal.machine, None))
            moves.append(step.move)
    return seen or [views.view(rehearsal.machine, None)], moves


def _differing(before: View, after: View) -> Iterator[str]:
    """The name of each thing that changed, and of whatever its fields held: a ship, and where it was and is."""
    for kind in before["things"].keys() | after["things"].keys():
        old, new = before["things"].get(kind, {}), after["things"].get(kind, {})
        for name in old.keys() | new.keys():
            if old.get(name) != new.get(name):
                yield name
                values = (*old.get(name, {}).values(), *new.get(name, {}).values())
                yield from (value for value in values if isinstance(value, str))
