"""Plays the set-up and the printed examples on the real engine, and draws the positions that they reach."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from random import Random

from ...compiler.diagnostics import Report, did_you_mean, error
from ...compiler.manual import Article, Paragraph
from ...compiler.model import Example
from ...presentation.drawing import draw_board, places_of
from ...project import Game, Rules
from ...project.engines import compiling
from ...project.examples import script_of
from ...runtime import internals, program
from ...runtime.edition import Edition
from ...runtime.errors import RulesError
from ...runtime.rehearsal import Rehearsal
from ...runtime.schema import View
from ...runtime.state import State
from .diagrams import Position, Strips
from .document import Strip
from .outline import without_notes, without_serial_number
from .tags import check_tags

_SEED = 1
_TRIALS = 8  # What this many set-ups agree on is taken to be the same in every game.
_MOST_SET_UP_MOVES = 500


@dataclass
class Drawn:
    file: str  # empty if it has only strips
    caption: str = ""
    strips: list[Strip] = field(default_factory=list)


@dataclass(eq=False)
class DrawnExample:
    """A worked example or, with no paragraphs, the diagrams of one."""

    title: str
    section: str  # of a variant's example, which belongs with its variant
    under: str  # the rule or section that it asks to follow
    rules: set[str]  # the actions and phases that it plays
    paragraphs: list[Paragraph]
    pictures: list[Drawn]


@dataclass
class _Played:
    positions: list[Position] = field(default_factory=list)  # before the first move, and after each
    moves: list[str] = field(default_factory=list)  # all that were tried
    diagrams: list[tuple[Paragraph, Position]] = field(default_factory=list)


@dataclass
class Illustrations:
    files: dict[str, bytes] = field(default_factory=dict)
    cover: str = ""
    set_up: Drawn | None = None
    examples: list[DrawnExample] = field(default_factory=list)

    def add(self, drawing: str) -> str:
        """Gives the name by which pages refer to an SVG drawing."""
        self.files[name := f"figure-{len(self.files) + 1}.svg"] = drawing.encode()
        return name


class Illustrator:
    def __init__(self, rules: Rules, players: int, report: Report, *, low_ink: bool) -> None:
        self._model, self._look, self._rules, self._report = rules.model, rules.look, rules, report
        self._players, self._low_ink = players, low_ink
        self._drawn, self._strips = Illustrations(), Strips(rules.model, rules.look)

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

    def illustrate(self, *, only_variants: bool = False) -> Illustrations:
        """`only_variants` leaves out the examples of the base game."""
        model, drawn = self._model, self._drawn
        check_tags(model)
        # A board that grows is nothing until something lies on it.
        grows = any(board.graph.get("grows") for board in model.boards.values())
        drawn.cover = self._look.cover or (
            self._draw(self._set_up if grows or self.laid_out_boards else None) if model.boards else ""
        )
        if model.boards and self._set_up:
            drawn.set_up = self._set_up_picture(self._set_up)
        examples = {example.title: example for example in model.examples if not example.superseded_by}
        for article in self._printed_examples:
            if article.name in examples and (article.variant or not only_variants):
                drawn.examples += self._drawn_example(article, examples[article.name])
        return drawn

    def _set_up_picture(self, view: View) -> Drawn | None:
        """None if the set-up leaves the board bare."""
        look, has_choice = self._look, self._model.fewest_players < self._model.most_players
        if places_of(self._model, look, view) == places_of(self._model, look, None):
            return None
        words = "The start of a game for # players." if has_choice else "The start of a game."
        return Drawn(self._draw(view), look.standing(words, self._players))

    @cached_property
    def _printed_examples(self) -> list[Article]:
        examples = (article for article in self._model.manual if article.sort == "example")
        return [
            article for article in examples if any({"printed", "diagram"} & {*each.tags} for each in article.paragraphs)
        ]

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
            return self.after_set_up(players, seed).view(None)
        except RulesError as failure:
            self._report.warn("the set-up is not drawn, because it does not run", None, failure.title)
            return None

    def after_set_up(self, players: int, seed: int = _SEED) -> State:
        """Any choices in it are made at random."""
        state, random = self._game.start(players, seed), Random(seed)
        while "setup" in internals.world(state).phases() and len(state.history) < _MOST_SET_UP_MOVES:
            state.play(random.choice(state.moves()))
        return state

    def _drawn_example(self, article: Article, example: Example) -> Iterator[DrawnExample]:
        """An example that no longer holds would teach the wrong rule, so it is left out."""
        try:
            if example.problems:
                raise RulesError(example.problems[0].title)
            played = _rehearse(*script_of(self._rules, example), article.paragraphs)
        except RulesError as failure:
            title = "this example is left out of the rulebook, because it does not hold under these rules"
            self._report.warn(title, example.span, failure.title)
            return
        told = [words for words in without_notes(article.paragraphs) if "diagram" not in words.tags]
        told = told if any("printed" in words.tags for words in article.paragraphs) else []
        pictures = [*self._diagrams(played)] or self._before_and_after(played, told)
        rules = {verb for move in played.moves for verb in move.split()[:1]}
        rules.update(phase for position in played.positions for phase in position.view["phases"])
        title, section = without_serial_number(example.title), article.section if article.variant else ""
        under = next((name for paragraph in article.paragraphs for name in paragraph.given("under")), "")
        yield DrawnExample(title, section, under, rules, told, pictures)

    def _before_and_after(self, played: _Played, told: list[Paragraph]) -> list[Drawn]:
        before, after, files = played.positions[0], played.positions[-1], ["", ""]
        if self._model.boards:
            spaces = {space for board in self._model.boards.values() for space in board}
            named = (word for move in played.moves for word in move.split())
            involved = sorted(spaces & {*_differing(before.view, after.view), *named})
            if involved or not played.moves:
                files = [self._draw(position.view, involved) for position in (before, after)]
            if files[0] and self._drawn.files[files[0]] == self._drawn.files[files[1]]:
                files = [files[0]] * 2
            elif files[0] and (arrows := self._journeys(before.view, after.view)):
                files[1] = self._draw(after.view, involved, arrows)
        was = [strip for words in told for strip in self._strips.of(words, before)]
        now = [strip for words in told for strip in self._strips.of(words, after, before)]
        if files[0] == files[1] and was == now:
            return [Drawn(files[0], "", was)] if files[0] or was else []
        return [Drawn(files[0], self._look.standing("Before"), was), Drawn(files[1], self._look.standing("After"), now)]

    def _journeys(self, before: View, after: View) -> list[list[str]]:
        """Where each piece that has moved was, and is."""
        was, now = (self._whereabouts(view) for view in (before, after))
        journeys = ((was[name], place) for name, place in now.items() if was.get(name, place) != place)
        return [[*journey] for journey in dict.fromkeys(journeys)]

    def _whereabouts(self, view: View) -> dict[str, str]:
        """The place of each place, and of each piece that is in only one."""
        places = places_of(self._model, self._look, view)
        pieces = [(item.name, place.name) for place in places for item in place.items if item.sort == "piece"]
        counts = Counter(name for name, _ in pieces)
        return {name: at for name, at in pieces if counts[name] == 1} | {place.name: place.name for place in places}

    def _diagrams(self, played: _Played) -> Iterator[Drawn]:
        """They are all cropped alike, so that they can be compared."""
        arrows, lit = {}, {}
        for paragraph, position in played.diagrams:
            arrows[paragraph.span] = [self._places(words, paragraph, position) for words in paragraph.given("arrow")]
            lit[paragraph.span] = self._places(" ".join(paragraph.given("shade")), paragraph, position)
        crop = frozenset(chain(*lit.values(), *chain(*arrows.values())))
        earlier = None
        for paragraph, position in played.diagrams:
            strips, is_marked = (
                self._strips.of(paragraph, position, earlier),
                paragraph.given("shade") + paragraph.given("arrow"),
            )
            if not (strips or self._model.boards):
                raise error("this diagram has no board to draw", paragraph.span, "add a tag such as `show: Red.hand`")
            has_board = is_marked or not strips
            file = self._draw(position.view, lit[paragraph.span], arrows[paragraph.span], crop) if has_board else ""
            yield Drawn(file, paragraph.text, strips)
            earlier = position

    def _places(self, words: str, paragraph: Paragraph, position: Position) -> list[str]:
        whereabouts, names = self._whereabouts(position.view), position.named(words)
        for name in (name for name in names if name not in whereabouts):
            advice = "name a space, a piece on the board, or a `let` above this line"
            hint = did_you_mean(name, [*whereabouts, *position.lets], advice)
            raise error(f"`{name}` is not on the board in this diagram", paragraph.span, hint)
        return [whereabouts[name] for name in names]

    def _draw(
        self,
        view: View | None,
        lit: Sequence[str] = (),
        arrows: Sequence[Sequence[str]] = (),
        crop: frozenset[str] = frozenset(),
    ) -> str:
        drawing = draw_board(
            self._model, self._look, view, highlight=lit, crop=crop or bool(lit), low_ink=self._low_ink, arrows=arrows
        )
        return self._drawn.add(drawing)


def _rehearse(edition: Edition, example: program.Example, paragraphs: list[Paragraph]) -> _Played:
    """A diagram shows the position that the lines above it have reached."""
    rehearsal, played = Rehearsal(edition, example), _Played()
    lets: dict[str, program.Field] = {}
    waiting = [paragraph for paragraph in paragraphs if "diagram" in paragraph.tags]
    with_hands = any(paragraph.given("show") for paragraph in paragraphs)

    def position() -> Position:
        return Position.of(rehearsal.machine, lets, with_hands=with_hands)

    for step in rehearsal.steps():
        while waiting and waiting[0].span.line < step.place[1]:
            played.diagrams.append((waiting.pop(0), position()))
        is_move = step.sort in ("play", "refuse")
        if is_move and not played.positions:
            played.positions.append(position())
        rehearsal.step(step)
        lets.update(step.variables if step.sort == "run" else ())
        if is_move:
            played.positions.append(position())
            played.moves.append(step.move)
    played.diagrams += [(paragraph, position()) for paragraph in waiting]
    played.positions = played.positions or [position()]
    return played


def _differing(before: View, after: View) -> Iterator[str]:
    """The name of each thing that changed, and of whatever its fields held: a ship, and where it was and is."""
    for kind in before["things"].keys() | after["things"].keys():
        old, new = before["things"].get(kind, {}), after["things"].get(kind, {})
        for name in old.keys() | new.keys():
            if old.get(name) != new.get(name):
                yield name
                values = (*old.get(name, {}).values(), *new.get(name, {}).values())
                yield from (value for value in values if isinstance(value, str))
