"""Checks the lines of an example. Each becomes a step, which a rehearsal takes on the finished engine.

A loop or `if` that holds moves or expectations is followed by the rehearsal too. Any other is one step.
"""

from __future__ import annotations

import re
from types import UnionType

from ..diagnostics import CompileError, Span, error
from ..model import Step
from ..syntax import nodes
from ..syntax.outline import lines_of
from ..tree import (
    Block,
    Body,
    Const,
    Expr,
    Function,
    If,
    Op,
    Read,
    Return,
    Store,
    Test,
    Var,
    conjuncts,
    negation,
    number,
    op,
    phrase,
    read,
    substitute,
)
from ..types import NONE, NOTHING, NUMBER, TEXT, TRUTH, Field, ListOf, Maybe, Type
from . import queries, recovery, statements
from .context import Scope
from .expressions import typed

_REFUSING_RULE = re.compile(r"(?P<move>.*?)(?:\s+by\s+(?P<rule>\w+))?")
_SCRIPTED = nodes.Play | nodes.Refuse | nodes.Expect | nodes.Undo
_CONTROL = "the first line of a loop or `if` that holds moves or expectations"


def script(scope: Scope, lines: nodes.Body) -> list[Step]:
    steps = []
    scope.context.reached.update(lines)
    for line in lines:
        try:
            if isinstance(line, nodes.Let):
                var, value = statements.let(scope, line)
                store = Store(line.span, _slot(scope, var, line.span), (), value)
                function = _function(scope, line.span, NOTHING, (store,))
                steps.append(Step("run", line.span, function, variables={var.name: store.field}))
                scope = scope.bind(line.name, read(store.field))
            elif not isinstance(line, nodes.Prose):
                steps.append(_step(scope, line))
        except CompileError as failure:
            scope = recovery.after_step(scope, line, failure, script)
    return steps


def _step(scope: Scope, node: nodes.Node) -> Step:
    span = node.span
    if isinstance(node, nodes.Play | nodes.Refuse):
        scope.index.visit(node.move, scope)
    match node:
        case nodes.Undo():
            return Step("undo", span)
        case nodes.Play(seat=nodes.Name(text="chance")):
            return Step("chance", span, None, node.move.text, variables=_named_in(scope, node.move))
        case nodes.Play():
            return Step("play", span, _seat(scope, node.seat), node.move.text, variables=_named_in(scope, node.move))
        case nodes.Refuse():
            parts = _REFUSING_RULE.fullmatch(node.move.text)
            assert parts is not None
            seat = _seat(scope, node.seat)
            return Step("refuse", span, seat, parts["move"], parts["rule"] or "", _named_in(scope, node.move))
        case nodes.Expect():
            tests = conjuncts(typed(scope.unchanging("an expectation"), node.condition, TRUTH))
            checks = [
                If(span, negation(test), (Return(span, _finding(test, place, len(tests))),))
                for place, test in enumerate(tests, 1)
            ]
            return Step("expect", span, _function(scope, span, Maybe(TEXT), (*checks, Return(span, Const(None, NONE)))))
        case nodes.BreakStatement() if scope.in_loop:
            return Step("break", span)
        case nodes.IfStatement() if _holds(node, _SCRIPTED) or (scope.in_loop and _holds(node, nodes.BreakStatement)):
            test = typed(scope.unchanging(_CONTROL), node.test, TRUTH)
            return _branch(scope, span, test, script(scope, node.then), script(scope, node.otherwise or ()))
        case nodes.ForStatement() if _holds(node, _SCRIPTED):
            return _for(scope, node)
        case nodes.Repeat() | nodes.WhileStatement() if _holds(node, _SCRIPTED):
            return _repeat(scope, node)
    return Step("run", span, _function(scope, span, NOTHING, statements.block(scope.but(in_loop=False), (node,))))


def _holds(node: nodes.Node, sort: type | UnionType) -> bool:
    return any(isinstance(line, sort) for line in lines_of(node))


def _branch(scope: Scope, span: Span, test: Expr, then: list[Step], otherwise: list[Step]) -> Step:
    return Step("if", span, _giving(scope, span, test), body=then, otherwise=otherwise)


def _for(scope: Scope, node: nodes.ForStatement) -> Step:
    span = node.span
    if node.at_once:
        raise error("an example's lines are taken one after another", span, "drop `at once`")
    var, clauses, key, _ = queries.binder(scope.unchanging(_CONTROL), node.binder)
    slot = _slot(scope, var, span)
    body = script(scope.standing_for(var, read(slot)).but(in_loop=True), node.body)
    if not key and isinstance(last := clauses[-1], Test):  # As in any `for`, it is tested as each item's turn comes.
        clauses, body = clauses[:-1], [_branch(scope, span, substitute(last.condition, {var: read(slot)}), body, [])]
    return Step(
        "loop", span, _giving(scope, span, queries.listed(clauses, var, key)), variables={var.name: slot}, body=body
    )


def _repeat(scope: Scope, node: nodes.Repeat | nodes.WhileStatement) -> Step:
    span, unchanging = node.span, scope.unchanging(_CONTROL)
    loop = Step("loop", span, body=script(scope.but(in_loop=True), node.body))
    if isinstance(node, nodes.WhileStatement):
        loop.body = [_branch(scope, span, typed(unchanging, node.test, TRUTH), loop.body, [Step("break", span)])]
    elif node.times:
        loop.function = _giving(
            scope, span, op("range", ListOf(NUMBER), number(1), typed(unchanging, node.times, NUMBER))
        )
    return loop


def _slot(scope: Scope, var: Var, span: Span) -> Field:
    """Steps are separate functions, so an example's names live in the state."""
    slot = Field(f"{scope.rule}_{var.name}", var.type, span, is_assigned=True, is_internal=True)
    scope.context.model.state.append(slot)
    return slot


def _named_in(scope: Scope, move: nodes.Cell) -> dict[str, Field]:
    meanings = {word: scope.names.get(word) for word in re.findall(r"\w+", move.text)}
    return {word: meaning.field for word, meaning in meanings.items() if isinstance(meaning, Read)}


def _seat(scope: Scope, name: nodes.Name) -> Function:
    seats = {thing.name: thing for thing in scope.player.numbered}
    if name.text in seats:
        scope.index.refer(name, seats[name.text])
        return _giving(scope, name.span, Const(seats[name.text].index, scope.player))
    if name.text in scope.names or scope.symbol(name.text):
        return _giving(scope, name.span, typed(scope.unchanging("the player who moves"), name, scope.player))
    raise scope.context.unknown("player", name, [*seats, "chance"])


def _giving(scope: Scope, span: Span, result: Expr) -> Function:
    return _function(scope, span, result.type, (Return(span, result),))


def _function(scope: Scope, span: Span, result: Type, body: Body) -> Function:
    return Function(f"{scope.rule}_line_{span.line}", [], result, span, body)


def _finding(test: Expr, place: int, parts: int) -> Expr:
    """What was found instead."""
    which = f"in part {place}, " if parts > 1 else ""
    match test:
        case Block():
            return Block(test.body, _finding(test.result, place, parts), TEXT)
        case Op(name="eq" | "le", operands=(Op(name="length", operands=(items,)), Const(value=0))):
            return phrase(f"{which}the list holds ", items)
        case Op(name="eq" | "lt" | "le" | "gt" | "ge", operands=(left, right)):
            return phrase(f"{which}the left side is ", left, " and the right side is ", right)
        case Op(name="contains", operands=(items, item)):
            return phrase(f"{which}it looked for ", item, ", and the list holds ", items)
        case Op(name="not", operands=(Op(name="contains", operands=(items, _)),)):
            return phrase(f"{which}the list holds ", items)
        case Op(name="not", operands=(Op(name="exists", operands=(value,)),)):
            return phrase(f"{which}it is ", value)
    return phrase(f"{which}it does not hold")
