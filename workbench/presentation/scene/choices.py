"""What a seat may choose, as part of a scene."""

from __future__ import annotations

from ...runtime import internals
from ...runtime.shapes import REFEREE
from ...runtime.state import State
from . import Choice, Ref


def choices_of(state: State, seat: int | None) -> list[Choice]:
    """The referee's viewpoint adds nothing here: a move's own text spells out every argument."""
    question, choices = internals.question(state, seat), []
    for move in state.moves(seat) if question else ():
        assert question is not None
        shapes = move.action.parameters.values() if move.action is not None else [question.site.answer]
        given = [*zip(shapes, move.arguments, strict=True)]
        arguments = (None if value is None else shape.show(value, REFEREE) for shape, value in given)
        pieces = (piece for shape, value in given if value is not None for piece in shape.pieces(value))
        targets = (Ref(family.name, family.describe(index)[0]) for family, index in pieces)
        action = None if move.action is None else move.action.name
        choices.append(Choice(str(move), action, tuple(arguments), tuple(targets)))
    return choices
