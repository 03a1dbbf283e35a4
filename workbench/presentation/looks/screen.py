"""Checks the hints that only the table reads, so that `check` reports their mistakes too."""

from __future__ import annotations

from ...compiler.components.hints import Subject
from ...compiler.diagnostics import CompileError, Span, did_you_mean, error
from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import variant_at
from ...compiler.tree import Var
from ...compiler.types import NUMBER, Kind, ListOf, Type, bare, describe, kind_in
from .hints import Style


def fits_the_rules(model: Model, subject: Subject, hint: Style, span: Span) -> bool:
    """`hint` holds what one line of a look gives. Raises `CompileError` for a mistake in it.

    A variant may take away something that its game's hint speaks of, and then the table does without that hint.
    """
    try:
        _check(model, subject if isinstance(subject, Kind) else None, hint, span)
    except CompileError:
        if variant_at(span) or not any(article.variant or article.edits for article in model.manual):
            raise
        return False
    return True


def _check(model: Model, kind: Kind | None, hint: Style, span: Span) -> None:
    figures = model.components.figures
    for _, figure in hint.status:
        figures.for_play(figure, kind)
    for (action, parameter), figure in hint.asks:
        me, *parameters = variables_of(model, action, figure.span)
        if parameter not in (names := [each.name for each in parameters]):
            raise error(f"`{action}` has no parameter `{parameter}`", figure.span, did_you_mean(parameter, names))
        figures.for_play(figure, None, [me])
    for action, figure in hint.paths:
        _expect_spaces(model, figure, variables_of(model, action, figure.span))
    if hint.highlight:
        _expect_spaces(model, hint.highlight, [])
    for name in hint.confirm:
        variables_of(model, name.text, name.span)
    fitting = [each.name for each in model.player.all_fields if each.key is kind and bare(each.type) == NUMBER]
    if hint.markers and hint.markers not in fitting:
        advice = did_you_mean(hint.markers, fitting, f"give the players a field such as `level[{kind}]: Number`")
        raise error(f"the players have no number `{hint.markers}` for each {kind}", span, advice)


def variables_of(model: Model, action: str, span: Span) -> list[Var]:
    """`me`, and then the action's parameters."""
    actions = {each.name: each for each in model.actions}
    if action not in actions:
        raise error(f"there is no action `{action}`", span, did_you_mean(action, actions))
    return [*actions[action].function.params]


def board_in(type_: Type) -> Kind | None:
    """The board of a space, or of a list of spaces. Any of them may be none."""
    kind = kind_in(inner.item if isinstance(inner := bare(type_), ListOf) else inner)
    return kind if kind and kind.sort == "board" else None


def _expect_spaces(model: Model, figure: nodes.Expr, variables: list[Var]) -> None:
    type_ = model.components.figures.for_play(figure, None, variables)[0].type
    if board_in(type_) is None:
        raise error(f"expected spaces of a board, but this is {describe(type_)}", figure.span)
