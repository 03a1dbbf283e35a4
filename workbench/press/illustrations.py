"""Plays the set-up and the printed examples on the real engine, and draws the positions that they reach."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..compiler.diagnostics import Report
from ..compiler.manual import Article, Paragraph
from ..compiler.model import Example, Model
from ..game import Game
from ..runtime import views
from ..runtime.edition import Edition
from ..runtime.errors import RulesError
from ..runtime.rehearsal import Rehearsal
from .document import Picture
from .drawing import draw_board
from .looks import Look

View = dict[str, Any]
Stage = Callable[[Mapping[str, str]], Edition]  # the engine, under an example's own settings

_SEED = 1
_MOST_SET_UP_MOVES = 500


@dataclass
class Scene:
    """A worked example. It prints in the section of `action`, the last one that it plays."""

    title: str
    action: str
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
    def __init__(self, model: Model, look: Look, stage: Stage, report: Report, *, low_ink: bool) -> None:
        self._model, self._look, self._stage, self._report, self._low_ink = model, look, stage, report, low_ink
        self._drawn = Illustrations()

    def illustrate(self, players: int) -> Illustrations:
        model, drawn = self._model, self._drawn
        drawn.cover = self._look.cover or (self._draw(None) if model.boards else "")
        if model.boards:
            drawn.set_up = self._set_up(players)
        examples = {example.title: example for example in model.examples if not example.superseded_by}
        for article in model.manual:
            is_chosen = article.sort == "example" and any("printed" in words.tags for words in article.paragraphs)
            if is_chosen and article.name in examples:
                drawn.scenes += self._scene(article, examples[article.name])
        return drawn

    def _set_up(self, players: int) -> Picture | None:
        try:
            state, random = Game(self._stage({})).start(players, _SEED), Random(_SEED)
            while "setup" in (view := state.view(None))["phases"] and len(state.history) < _MOST_SET_UP_MOVES:
                state.play(random.choice(state.moves()))
        except RulesError as failure:
            self._report.warn("the set-up is not drawn, because it does not run", None, _first_line(failure))
            return None
        chosen = "One way to set up" if state.history else "The start of a game"
        is_fixed = self._model.fewest_players == self._model.most_players
        return Picture(self._draw(view), f"{chosen}." if is_fixed else f"{chosen} for {players} players.")

    def _scene(self, article: Article, example: Example) -> Iterator[Scene]:
        """An example that no longer holds would teach the wrong rule, so it is left out."""
        try:
            if example.problems:
                raise RulesError(example.problems[0].title)
            before, after, moves = _rehearse(self._stage(example.settings), example.title)
        except RulesError as failure:
            title = "this example is left out of the rulebook, because it does not hold under these rules"
            self._report.warn(title, example.span, _first_line(failure))
            return
        pictures = []
        if self._model.boards:
            spaces = {space for board in self._model.boards.values() for space in board}
            involved = sorted(spaces & {*_differing(before, after), *(word for move in moves for word in move.split())})
            positions = {"Before": before, "After": after} if before["things"] != after["things"] else {"": before}
            pictures = [Picture(self._draw(view, involved), caption) for caption, view in positions.items()]
            if len({self._drawn.files[picture.file] for picture in pictures}) == 1:
                pictures = [Picture(pictures[0].file)] if involved else []
        actions = {action.name for action in self._model.actions}
        played = [verb for move in moves for verb in move.split()[:1] if verb in actions]
        paragraphs = [paragraph for paragraph in article.paragraphs if "note" not in paragraph.tags]
        yield Scene(example.title, played[-1] if played else "", paragraphs, pictures)

    def _draw(self, view: View | None, involved: list[str] | None = None) -> str:
        drawing = draw_board(
            self._model, self._look, view, highlight=involved or (), crop=bool(involved), low_ink=self._low_ink
        )
        return self._drawn.add(drawing)


def _rehearse(edition: Edition, title: str) -> tuple[View, View, list[str]]:
    """What a spectator sees before the first move and after the last, and the moves that were tried."""
    example = next(example for example in edition.program.examples if example.title == title)
    rehearsal, moves = Rehearsal(edition, example), []
    before = after = None
    for step in example.steps:
        is_move = step.sort in ("play", "refuse")
        if is_move and before is None:
            before = views.view(rehearsal.machine, None)
        rehearsal.step(step)
        if is_move:
            after = views.view(rehearsal.machine, None)
            moves.append(step.move)
    end = views.view(rehearsal.machine, None)
    return before or end, after or end, moves


def _differing(before: View, after: View) -> Iterator[str]:
    """The name of each thing that changed, and of whatever its fields held: a ship, and where it was and is."""
    for kind in before["things"].keys() | after["things"].keys():
        old, new = before["things"].get(kind, {}), after["things"].get(kind, {})
        for name in old.keys() | new.keys():
            if old.get(name) != new.get(name):
                yield name
                values = (*old.get(name, {}).values(), *new.get(name, {}).values())
                yield from (value for value in values if isinstance(value, str))


def _first_line(failure: Exception) -> str:
    return str(failure).partition("\n")[0].removeprefix("error: ")
