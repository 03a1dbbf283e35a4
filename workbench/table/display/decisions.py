"""What a seat may do, in words, and the forms for values that cannot all be listed."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from ...presentation.scene import Choice, Ref
from ...runtime import internals, shapes
from ...runtime.program import Action
from ...runtime.schema import Shown
from ...runtime.shapes import REFEREE, Shape
from ...runtime.state import State
from ...words import capitalised, spoken, title_of
from . import Control, Decision, Offered, Option, Question
from .captions import Captions, key_of
from .figures import Figures

AXES = ("column", "row")  # A click on a space also answers a parameter with one of these names.


def decision_of(
    state: State, seat: int | None, choices: Sequence[Choice], captions: Captions, figures: Figures
) -> Decision | None:
    question = internals.question(state, seat)
    if not choices or question is None:
        return None
    site, asked, actions = question.site, state.decision(seat), []
    by_action: dict[str | None, list[Choice]] = {}
    for choice in choices:
        by_action.setdefault(choice.action, []).append(choice)
    if None in by_action:
        answers = _offered("", [("", "", site.answer)], by_action[None], captions, has_form=False)
        actions.append(_with_done(answers) if site.is_optional else answers)
    for action in site.actions:
        parameters = [(name, _label(figures, action.name, name), shape) for name, shape in action.parameters.items()]
        has_form = not action.lists_all and any(not isinstance(shape, shapes.Thing) for *_, shape in parameters)
        offered = _offered(action.name, parameters, by_action.get(action.name, []), captions, has_form=has_form)
        actions.append(replace(offered, has_label=action.label is not None))
    return Decision(seat, captions.vocabulary.runs(asked["prompt"]) if asked else None, actions)


def form_for(action: Action, captions: Captions, figures: Figures) -> list[Control]:
    """A control for each parameter."""
    controls = []
    for name, shape in action.parameters.items():
        control = replace(control_for(name, shape, captions), label=_label(figures, action.name, name))
        words = figures.asking(action.name, name)
        controls.append(replace(control, captions=words) if isinstance(words, list) else control)
    return controls


def _label(figures: Figures, action: str, parameter: str) -> str:
    words = figures.asking(action, parameter)
    return words if isinstance(words, str) else spoken(parameter)


def _offered(
    action: str, parameters: list[tuple[str, str, Shape]], choices: list[Choice], captions: Captions, *, has_form: bool
) -> Offered:
    """Each parameter is its name, its label and its shape."""
    questions, picks = [], []
    for place, (name, label, shape) in enumerate(parameters):
        spellings = [_spell(choice.arguments[place]) for choice in choices]
        values = {spelled: choice.arguments[place] for spelled, choice in zip(spellings, choices, strict=True)}
        options = [_option(name, value, shape, captions) for value in values.values()]
        if has_form:
            options = [replace(option, value=values[option.spelled]) for option in options]
        questions.append(Question(label, _sort(shape, captions), options))
        order = {spelled: number for number, spelled in enumerate(values)}
        picks.append([order[spelled] for spelled in spellings])
    moves = [(choice.move, [each[at] for each in picks]) for at, choice in enumerate(choices)]
    return Offered(action, questions, moves, has_form)


def _with_done(answers: Offered) -> Offered:
    """Where a choice may be declined, that is called being done."""
    [question] = answers.questions
    options = [replace(each, words="Done") if each.spelled == "none" else each for each in question.options]
    return replace(answers, questions=[replace(question, options=options)])


def _option(parameter: str, value: Shown, shape: Shape, captions: Captions) -> Option:
    words, keys = captions.words(value, shape), [*map(key_of, captions.named(value, shape))]
    if parameter in AXES and _bare(shape) is shapes.NUMBER:
        keys = [f"{parameter}={value}"]
    is_a_name = isinstance(_bare(shape), shapes.Thing) and value is not None
    return Option(_spell(value), words if is_a_name else capitalised(words), keys)


def _sort(shape: Shape, captions: Captions) -> Literal["thing", "space", "number", "things", "other"]:
    match _bare(shape):
        case shapes.Thing(kind=kind):
            return "space" if captions.vocabulary.kinds[kind].sort == "board" else "thing"
        case shapes.ListOf(item=shapes.Thing()):
            return "things"
    return "number" if _bare(shape) is shapes.NUMBER else "other"


def _bare(shape: Shape) -> Shape:
    return shape.inner if isinstance(shape, shapes.Maybe) else shape


def _spell(value: Shown) -> str:
    """As it is written in a move."""
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case list():
            return f"[{', '.join(map(_spell, value))}]"
        case dict():
            return f"({', '.join(f'{name}: {_spell(part)}' for name, part in value.items())})"
    return str(value)


def control_for(
    name: str, shape: Shape, captions: Captions, *, start: Shown = None, without: Container[Ref] = ()
) -> Control:
    """`without` has the things not to offer."""
    control = partial(Control, name, spoken(name), is_optional=isinstance(shape, shapes.Maybe), start=start)
    part_for = partial(control_for, captions=captions, without=without)
    match inner := _bare(shape):
        case shapes.Thing():
            members = (ref for ref in _members_of(inner.kind, captions) if ref not in without)
            return control("thing", options=[_option(name, ref.name, inner, captions) for ref in members])
        case shapes.ListOf():
            noun = title_of(inner.item.name) if isinstance(inner.item, shapes.Record) else "Item"
            return control("list", parts=[part_for(noun, inner.item)])
        case shapes.Record():
            starts = {part: inner.parts[part].show(value, REFEREE) for part, value in inner.defaults.items()}
            return control("record", parts=[part_for(*part, start=starts.get(part[0])) for part in inner.parts.items()])
    return control("text" if inner is shapes.TEXT else inner.form()["type"])


def _members_of(kind: str, captions: Captions) -> Iterator[Ref]:
    """The things of a kind that the viewer can tell of."""
    words, wanted = captions.vocabulary, captions.vocabulary.kinds[kind]
    rows = (row for row in wanted.things if wanted.sort != "players" or row.name in captions.players)
    declared = [words.ref(kind, row.name) for row in rows]
    seen = [ref for ref, (own, _) in captions.seen.items() if wanted in own.lineage]
    yield from dict.fromkeys([*declared, *seen])
