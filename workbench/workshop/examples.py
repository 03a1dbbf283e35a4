"""Runs a project's examples, and writes a game that was played as a new one."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import wrap

from msgspec import Struct

from ..compiler.markup import unmarked
from ..compiler.model import Model
from ..compiler.types import NUMBER
from ..project import Rules
from ..project.examples import Status, judged_examples
from ..project.game import start_as
from ..runtime import internals, records, views
from ..runtime.adjustments import Adjustment
from ..runtime.state import State
from ..words import spoken
from .context import Context
from .protocol import RulesMessage
from .values import Place

_WIDTH = 100
_MOST_PLACED = 50  # Finding a place reads its file, and a new deck may have thousands of such cards.
_MOST_EXPECTED = 6  # numbers of the game, and of each player


class ExampleResult(Struct):
    title: str
    status: Status
    is_own: bool  # and not one of the game that this variant changes
    detail: str  # why it does not hold
    place: Place | None


class RunExamples(RulesMessage):
    project: str

    def answer(self, context: Context) -> list[ExampleResult]:
        rules = context.rules(self.project)
        spans = {example.title: example.span for example in rules.model.examples}
        return [
            ExampleResult(
                outcome.title,
                status,
                bool(outcome.variant or not rules.request.variants),
                context.plain(outcome.failure or "").removeprefix("error: "),
                context.place(spans[outcome.title], rules.sources),
            )
            for status, outcome in judged_examples(rules)
        ]


class Unenforced(Struct):
    title: str
    words: str
    place: Place | None


class ListUnenforced(RulesMessage):
    """The cards and rules that have words and no logic."""

    project: str

    def answer(self, context: Context) -> list[Unenforced]:
        from ..reference.unenforced import unenforced

        rules = context.rules(self.project)
        return [
            Unenforced(
                spoken(article.name),
                " ".join(unmarked(paragraph.text) for paragraph in article.words),
                context.place(article.node.span, rules.sources) if number < _MOST_PLACED else None,
            )
            for number, article in enumerate(unenforced(rules.model.manual))
        ]


def example_of(record: records.Record, rules: Rules, quoted_title: str) -> str:
    """An example with the same moves and luck, which expects the numbers that they lead to. Raises `IllegalMove`."""
    state = start_as(rules.game, record.setup)
    settings = ", ".join(f"{name} = {value}" for name, value in record.origin.settings.items())
    staging = f" for {record.setup.players} player{'s' * (record.setup.players > 1)}"
    lines = [*_steps(state, record, rules.model), *_expectations(state, rules.model)]
    heading = f"example {quoted_title}{staging}{f' with {settings}' * bool(settings)}:\n"
    return heading + "".join(f"    {line}\n" for line in lines)


def _steps(state: State, record: records.Record, model: Model) -> Iterator[str]:
    """Luck must be fixed before the step that meets it, so each move is played before it is written."""
    told, has_begun = 0, False

    def luck() -> Iterator[str]:
        nonlocal told
        outcomes = internals.record(state).outcomes
        # An outcome may have spaces, and a line must not break there.
        joined = " ".join(f"{outcome.replace(' ', chr(0))}," for outcome in outcomes[told:])
        told = len(outcomes)
        for line in wrap(joined, _WIDTH, break_long_words=False, break_on_hyphens=False):
            yield f"chance: {line.replace(chr(0), ' ').removesuffix(',')}"

    def beginning() -> Iterator[str]:
        nonlocal has_begun
        if model.play and not has_begun and "setup" not in internals.world(state).phases():
            has_begun = True
            yield f"{model.play.name}()"

    yield from luck()
    yield from ["setup()"] * bool(model.setup)
    yield from beginning()
    for seat, move in record.moves:
        state.play(move, seat)
        yield from luck()
        yield move if isinstance(move, Adjustment) or seat is None else f"{state.players[seat]}: {move}"
        yield from beginning()


def _expectations(state: State, model: Model) -> Iterator[str]:
    position = views.position(internals.world(state), None)
    numbers = [field for field in model.fields if field.type == NUMBER and not (field.key or field.is_internal)]
    of_game = [field.name for field in numbers if field.owner is None and field.name in position["state"]]
    of_players = [field.name for field in numbers if field.owner is model.player]
    yield from (f"expect {name} == {position['state'][name]}" for name in of_game[:_MOST_EXPECTED])
    for player, fields in position["things"].get(model.player.name, {}).items():
        if tests := [f"{player}.{name} == {fields[name]}" for name in of_players[:_MOST_EXPECTED] if name in fields]:
            yield f"expect {' and '.join(tests)}"
    if not state.is_over:
        yield "expect not game_over"
    elif state.winners:
        yield f"expect winners == [{', '.join(state.players[seat] for seat in state.winners)}]"
    else:
        yield "expect game_over and no(winners)"
