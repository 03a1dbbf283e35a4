"""The position and the rules as data, for programs that were written against release 0.1. The pages use none of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ...compiler.types import Field
from ...presentation.looks.mats import mats_of
from ...presentation.scene.building import boards_of
from ...presentation.scene.choices import choices_of
from ...project import Rules
from ...runtime import internals
from ...runtime.schema import Form, Shown
from ...runtime.shapes import REFEREE, TEXT, ListOf, Maybe, Record, Shape
from ...runtime.state import State
from ...words import title_of
from ..display.captions import Vocabulary, vocabulary_of
from ..replies import Legend
from .viewing import Viewing

_LOG_LINES = 150


def picture(viewing: Viewing) -> Mapping[str, object]:
    session, (skipped, lines) = viewing.session, viewing.lines(_LOG_LINES)
    boards = boards_of(session.rules.scene_plan, viewing.view, session.places)
    return {
        **viewing.standing(skipped),
        "may_undo": viewing.undoing(None)["why_not"] is None,
        "turn": _turn(viewing.state, viewing.decider) if viewing.is_deciding else None,
        "view": {**viewing.view, "log": [line for _, line in lines]},
        "boards": {board.name: layers for board, layers in zip(boards, viewing.layers(boards), strict=True)},
    }


def _turn(state: State, seat: int | None) -> Mapping[str, object] | None:
    if not (choices := choices_of(state, seat)):
        return None
    question, decision = internals.question(state, seat), state.decision(seat)
    assert question is not None
    site, listed = question.site, dict[str, list[list[Shown]]]()
    for choice in choices:
        listed.setdefault(choice.action or "", []).append([choice.move, *choice.arguments])
    offered = [(action.name, action.parameters, action.lists_all) for action in site.actions]
    if question.options is not None:
        offered.insert(0, ("", {"answer": site.answer}, True))
    actions = [
        {"name": name, "parameters": _forms(parameters), "lists_all": lists_all, "moves": listed.get(name, [])}
        for name, parameters, lists_all in offered
    ]
    return {"seat": seat, "prompt": decision["prompt"] if decision else None, "rule": site.rule, "actions": actions}


def with_fields(legend: Legend, rules: Rules) -> Mapping[str, object]:
    """A legend that also says how to read a view."""
    words, model, look = vocabulary_of(rules), rules.model, rules.look
    mats = [(kind.name, mat) for kind, mats in mats_of(model, look).items() for mat in mats]
    tracks = {(kind, mat.card.name): [*map(asdict, mat.tracks)] for kind, mat in mats if mat.card}

    def with_tracks(face: Any) -> Any:
        return face if "copy_of" in face else face | {"tracks": tracks.get((face["kind"], face["name"]), [])}

    kinds = {
        kind.name: {
            "title": look.title_of(kind),
            "sort": kind.sort,
            "lineage": [each.name for each in kind.lineage],
            "members": [] if kind.grows else [thing.name for thing in kind.things],
            "owner": words.plan.kinds[kind.name].owner,
            "place": words.plan.kinds[kind.name].place,
            "named_after": kind.named_after and kind.named_after.name,
            "fields": _fields(kind.all_fields, words),
        }
        for kind in model.kinds
    }
    return {
        **legend,
        "state": _fields(model.state, words),
        "kinds": kinds,
        "things": {kind: {name: with_tracks(own[name]) for name in own} for kind, own in legend["things"].items()},
        "mats": [asdict(mat) for _, mat in mats if not mat.card],
    }


def _fields(columns: list[Field], words: Vocabulary) -> Mapping[str, object]:
    return {
        column.name: {
            "label": title_of(words.look.unit_for("2", column.name.removeprefix("is_"))),
            "icon": words.style(column).icon,
            "colour": words.style(column).colour,
            "form": _form(field.shape),
            "key": field.key and field.key.kind,
            "is_secret": field.viewers is not None,
            "is_fixed": field.gives_name,
        }
        for column in columns
        if (field := words.stored.get(column)) and not field.is_internal
    }


def _forms(shapes: Mapping[str, Shape]) -> dict[str, Form]:
    return {name: _form(shape) for name, shape in shapes.items()}


def _form(shape: Shape) -> Form:
    """As in `State.decision`, but a record's form also has its defaults, and text has a form too."""
    match shape:
        case Maybe():
            return {**_form(shape.inner), "optional": True}
        case ListOf():
            return {"type": "list", "of": _form(shape.item)}
        case Record():
            defaults = {name: shape.parts[name].show(value, REFEREE) for name, value in shape.defaults.items()}
            return {"type": "record", "name": shape.name, "fields": _forms(shape.parts), "defaults": defaults}
    return {"type": "text"} if shape is TEXT else shape.form()
