"""Checks the steps of a routine, carrying on after a step that is wrong."""

from __future__ import annotations

from ..diagnostics import CompileError, Span, error
from ..syntax import nodes
from ..tree import (
    Assign,
    Block,
    Body,
    Break,
    Call,
    Const,
    Do,
    Each,
    Expr,
    For,
    If,
    Loop,
    Read,
    Ref,
    Return,
    Stmt,
    Var,
    negation,
    nest,
    number,
    op,
    walk,
)
from ..types import NEVER, NONE, NOTHING, NUMBER, TRUTH, ListOf
from . import calls, decisions, expressions, maps, operators, queries, recovery, texts
from .builtins import BUILTINS
from .context import Scope, role_of
from .conversions import NO_RESULT, as_list, common_type, convert, held
from .places import storing


def block(scope: Scope, body: nodes.Body) -> Body:
    steps: list[Stmt] = []
    scope.context.reached.update(body)
    for node in body:
        try:
            if isinstance(node, nodes.Let):
                var, value = let(scope, node)
                steps.append(Assign(node.span, var, value))
                scope = scope.with_vars(var)
            else:
                steps += statement(scope, node)
        except CompileError as failure:
            scope = recovery.after_step(scope, node, failure, block)
    return tuple(steps)


def let(scope: Scope, node: nodes.Let, *, is_assignable: bool = True) -> tuple[Var, Expr]:
    name = node.name.text
    if isinstance(scope.names.get(name), Var):
        raise error(
            f"`{name}` already has a meaning here", node.name.span, "choose another name, or drop `let` to change it"
        )
    declared = node.type and scope.type(node.type)
    value = expressions.typed(scope, node.value, declared) if declared else expressions.check(scope, node.value)
    if value.type == NOTHING:
        raise error("this gives nothing to keep", node.value.span, NO_RESULT)
    if not declared and value.type in (NONE, ListOf(NEVER)):
        sample = "Player? = none" if value.type == NONE else "list of Player = []"
        raise error(f"what will `{name}` hold?", node.name.span, f"give its type, as in `let {name}: {sample}`")
    return scope.variable(node.name, declared or value.type, is_assignable=is_assignable), value


def statement(scope: Scope, node: nodes.Node) -> Body:
    span = node.span
    match node:
        case nodes.Prose():
            return ()
        case nodes.Assign():
            return _assign(scope, node)
        case nodes.Perform():
            return _perform(scope, node)
        case nodes.IfStatement():
            then, otherwise = block(scope, node.then), block(scope, node.otherwise or ())
            return (If(span, expressions.typed(scope, node.test, TRUTH), then, otherwise),)
        case nodes.ForStatement():
            return decisions.at_once(scope, node) if node.at_once else _for(scope, node)
        case nodes.Repeat(times=nodes.Expr() as times):
            rounds = op("range", ListOf(NUMBER), number(1), expressions.typed(scope, times, NUMBER))
            return (For(span, Var("time", NUMBER), rounds, block(scope.but(in_loop=True), node.body)),)
        case nodes.Repeat():
            return (_endless(span, block(scope.but(in_loop=True), node.body)),)
        case nodes.WhileStatement():
            body = block(scope.but(in_loop=True), node.body)
            return (
                _endless(span, (If(span, negation(expressions.typed(scope, node.test, TRUTH)), (Break(span),)), *body)),
            )
        case nodes.BreakStatement():
            if not scope.in_loop:
                raise error("`break` leaves a loop, but this is not in one", span, "use `return` or `end PHASE`")
            return (Break(span),)
        case nodes.ReturnStatement():
            return (_return(scope, node),)
        case nodes.Acts():
            return decisions.acts(scope, node)
        case nodes.Say():
            scope.allow_effect("write in the log", span)
            audience: Expr = Const(None, NONE)
            if node.audience:
                audience = op("seat_mask", NUMBER, _players(scope, node.audience))
            return (Do(span, op("say", NOTHING, texts.text(scope, node.text), audience)),)
        case nodes.Wins():
            scope.allow_effect("end the game", span)
            ending = texts.text(scope, node.ending) if node.ending else Const(None, NONE)
            return (Return(span, op("finish", NOTHING, _players(scope, node.who), ending)),)
        case nodes.End():
            scope.allow_effect("end a phase", span)
            return (Return(span, op("leave", NOTHING, Ref(scope.context.routine(node.phase, "phase").function))),)
    hint = "requirements and costs come first in an action or procedure, outside any `if` or loop"
    raise error("this cannot stand here", span, hint)


def _endless(span: Span, body: Body) -> Loop:
    return Loop(span, (Do(span, op("charge", NOTHING)), *body))


def _players(scope: Scope, node: nodes.Expr) -> Expr:
    return as_list(expressions.check(scope, node, scope.player), scope.player, node.span)


def _assign(scope: Scope, node: nodes.Assign) -> Body:
    target = assigned = expressions.check(scope, node.place)
    while isinstance(target, maps.Lookup):
        target = target.whole
    if isinstance(target, Read):
        scope.allow_effect("change the game", node.span)
        if any(kind.named_after is target.field for kind in scope.context.model.kinds):
            raise error(f"`{target.field}` cannot change, because things are named after it", node.place.span)
    elif isinstance(target, Call):
        title = f"`{target.function.name}` is a value or setting, so a step cannot change it"
        raise error(title, node.place.span, "declare it with `state`, or let a rule `modify` it")
    steps: list[Stmt] = []
    place, store = storing(assigned, node.place.span, steps)
    value = expressions.check(scope, node.value, place.type)
    if node.operator != "=":
        # The right side goes first: if it waits for a choice, the place may change meanwhile.
        if any(isinstance(part, Block | Call) for part in walk(value)):
            value = held(value, node.span, steps, "amount")
        value = operators.binary(node.operator[0], place, value, node.place.span, node.value.span)
    return (*steps, store(convert(value, place.type, node.value.span)))


def _perform(scope: Scope, node: nodes.Perform) -> Body:
    value = expressions.check(scope, node.call)
    if isinstance(node.call, nodes.Call):
        name = calls.callee_and_arguments(node.call)[0].text
        symbol = scope.symbol(name)
        if role_of(symbol) in ("procedure", "phase", "action") or (
            not symbol and BUILTINS[scope.unaliased(name)].effect
        ):
            return (Do(node.span, value),)
    elif isinstance(node.call, nodes.New):
        return (Do(node.span, value),)
    hint = "write `return` before it" if scope.pure else "use it in an `if`, or keep it with `let`"
    raise error("this works something out and then does nothing with it", node.span, hint)


def _for(scope: Scope, node: nodes.ForStatement) -> Body:
    var, clauses, key, inner = queries.binder(scope, node.binder)
    body = block(inner.but(in_loop=True), node.body)
    if not key and isinstance(clauses[0], Each) and isinstance(clauses[0].source.type, ListOf):
        return nest(node.span, clauses, body)
    return (For(node.span, var, queries.listed(clauses, var, key), body),)


def _return(scope: Scope, node: nodes.ReturnStatement) -> Return:
    result = scope.result
    if result is None:
        raise error("there is nothing to return from here", node.span)
    if node.value is None:
        if result.type != NOTHING:
            raise error("`return` needs a result here", node.span)
        return Return(node.span)
    if result.type == NOTHING:
        raise error("this rule gives no result", node.value.span, "a procedure declares one with `-> Type`")
    if result.is_declared:
        return Return(node.span, expressions.typed(scope, node.value, result.type))
    value = expressions.check(scope, node.value, result.type)
    result.type = common_type([result.type, value.type], node.value.span, "the results of this value")
    return Return(node.span, value)


def no_result(name: str, span: Span) -> CompileError:
    return error(f"`{name}` can finish without a result", span, "end every path with `return`")


def always_returns(body: Body) -> bool:
    for step in body:
        match step:
            case Return():
                return True
            case If() if always_returns(step.then) and always_returns(step.otherwise):
                return True
            case Loop() if not _breaks(step.body):
                return True
    return False


def _breaks(body: Body) -> bool:
    return any(isinstance(s, Break) or (isinstance(s, If) and _breaks((*s.then, *s.otherwise))) for s in body)
