"""Carries on after an error, so that one run shows the others and an editor still learns what the names mean.

An error must not breed more. So a local whose declaration failed stands for that failure, and a field or parameter has
the type `Invalid`. Using either raises the same error again, and a report holds each error once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields
from itertools import islice

from ..diagnostics import CompileError
from ..syntax import nodes
from ..syntax.outline import blocks_of, walk
from . import expressions, lookups
from .context import Context, Scope, Template

_NOT_OPERANDS = ("Name", "Name | None", "tuple[Name, ...]", "Node", "Node | None")


def after_step(
    scope: Scope, step: nodes.Node, failure: CompileError, check_block: Callable[[Scope, nodes.Body], object]
) -> Scope:
    """Reports a step's failure, and checks the blocks under it. Gives the scope of the next step."""
    scope.context.report.add(failure)
    scope.index.visit(step, scope)
    if isinstance(step, nodes.Let):
        return scope.bind(step.name, failure)
    for body in blocks_of(step).values():
        if body and body[0] not in scope.context.reached:
            check_block(_under(scope, step, failure).but(in_loop=True), body)
    return scope


def _under(scope: Scope, step: nodes.Node, failure: CompileError) -> Scope:
    """The step's first line may have been meant to introduce its loop's variable, or any name that is unknown."""
    bound = [name for name in walk(getattr(step, "binder", None)) if isinstance(name, nodes.Name)][:1]
    known = {meaning.name for meaning in lookups.visible(scope)}
    unknown = (name for name in walk([*_operands(step)]) if isinstance(name, nodes.Name) and name.text not in known)
    for name in unknown:
        scope = scope.with_name(name.text, failure)
    return scope.bind(bound[0], failure) if bound else scope


def index_the_rest(context: Context) -> None:
    """Checks, only for the index, what compiling leaves out: generic routines, and operands beside a faulty one."""
    with context.isolated(carries_on=True) as report:
        for symbol in [*context.standard.values(), *context.symbols.values()]:
            if isinstance(symbol, Template):
                with report.recovering():
                    symbol.instantiate(symbol.variables, symbol.span)
        context.check_pending()
        for node, around in [*context.index.surroundings.items()]:
            _index_operands(around.scope, node)
        _index_arguments(context, 0)


def index_expressions(scope: Scope, values: list[nodes.Expr]) -> None:
    """Checks as much of each as can be checked, only for the index."""
    with scope.context.isolated(carries_on=True):
        earlier_calls = len(scope.index.calls)
        for value in values:
            _index_expression(scope, value)
        _index_arguments(scope.context, earlier_calls)


def _index_arguments(context: Context, first_call: int) -> None:
    for call in islice(context.index.calls, first_call, None):  # The list grows as they are checked.
        for argument in call.arguments:
            if isinstance(argument, nodes.Expr):
                _index_expression(call.scope, argument)


def _index_expression(scope: Scope, node: nodes.Expr) -> None:
    if not any(part in scope.index.surroundings for part in walk(node)):
        with scope.context.report.recovering():
            expressions.check(scope, node)
    if not isinstance(node, nodes.Selection | nodes.Mapping | nodes.Call | nodes.New):  # These know better.
        _index_operands(scope, node)


def _index_operands(scope: Scope, node: nodes.Node) -> None:
    for operand in _operands(node):
        if operand is not getattr(node, "binder", None):
            _index_expression(scope, operand)


def _operands(node: nodes.Node) -> Iterator[nodes.Expr]:
    """A type is none, and neither is a part that can only be a name, as after `end` or a dot."""
    for part in (getattr(node, each.name) for each in fields(node) if each.type not in _NOT_OPERANDS):
        yield from (each for each in (part if isinstance(part, tuple) else [part]) if isinstance(each, nodes.Expr))
