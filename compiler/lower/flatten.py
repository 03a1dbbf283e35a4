"""Turns queries and blocks into statements, and gives every call that changes anything a statement of its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..diagnostics import Span
from ..primitives import Effect
from ..tree import (
    NO,
    UNIT,
    YES,
    Assign,
    Block,
    Body,
    Break,
    Cond,
    Const,
    Do,
    Each,
    Expr,
    For,
    Function,
    If,
    Loop,
    Op,
    Query,
    Ref,
    Return,
    Stmt,
    Store,
    Test,
    Var,
    children,
    map_children,
    negation,
    nest,
    number,
    op,
)
from ..types import NOTHING, NUMBER, TRUTH, ListOf, Type, maybe
from .effects import Effects

_RESULT_NAMES = {"list": "found", "count": "count", "sum": "total", "min": "least", "max": "most", "all": "holds"}


class Flattener:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects

    def function(self, function: Function) -> None:
        function.body = self._block(function.body)

    def _block(self, body: Sequence[Stmt]) -> Body:
        out: list[Stmt] = []
        for step in body:
            self._statement(step, out)
        return tuple(out)

    def _statement(self, step: Stmt, out: list[Stmt]) -> None:
        span = step.span
        match step:
            case Assign() | Return(value=Expr()) | Do():
                assert step.value is not None
                value = self._outermost(step.value, span, out)
                if not isinstance(step, Do) or not isinstance(value, Const | Var):
                    out.append(replace(step, value=value))
            case Store():
                *keys, value = self._operands([*step.keys, step.value], span, out)
                out.append(Store(span, step.field, tuple(keys), value))
            case If():
                self._branch(step, out)
            case For():
                out.append(For(span, step.var, self._value(step.source, span, out), self._block(step.body)))
            case Loop():
                out.append(Loop(span, self._block(step.body)))
            case _:
                out.append(step)

    def _branch(self, step: If, out: list[Stmt]) -> None:
        match step:
            case If(test=Query(reducer="any") as query, then=(Return(),), otherwise=()):
                # Returning stops the search by itself.
                out += self._block(nest(step.span, [*query.clauses, *_unless_always(query.item)], step.then))
            case If(test=Op(name="and", operands=(left, right)), otherwise=()):
                # Nesting spares the flag that a right side with loops in it would need.
                test = self._value(left, step.span, out)
                inner = self._block([If(step.span, right, step.then)])
                if len(inner) == 1 and isinstance(inner[0], If):
                    test, inner = op("and", TRUTH, test, inner[0].test), inner[0].then
                out.append(If(step.span, test, inner))
            case _:
                test = self._value(step.test, step.span, out)
                out.append(If(step.span, test, self._block(step.then), self._block(step.otherwise)))

    def _value(self, expr: Expr, span: Span, out: list[Stmt]) -> Expr:
        """An expression that changes nothing, after the statements that this adds to `out`."""
        result = self._outermost(expr, span, out)
        return _stored(result, span, out) if self._effects.own(result) >= Effect.WRITES else result

    def _outermost(self, expr: Expr, span: Span, out: list[Stmt]) -> Expr:
        match expr:
            case Block():
                out += self._block(expr.body)
                return self._outermost(expr.result, span, out)
            case Query():
                steps, result = self._loops(expr, span)
                out += self._block(steps)
                return result
            case Cond() | Op(name="and" | "or"):
                return self._conditional(expr, span, out)
        operands = iter(self._operands([child for child in children(expr) if isinstance(child, Expr)], span, out))
        return map_children(expr, lambda _: next(operands))

    def _operands(self, operands: Sequence[Expr], span: Span, out: list[Stmt]) -> list[Expr]:
        results: list[Expr] = []
        for operand in operands:
            steps: list[Stmt] = []
            result = self._value(operand, span, steps)
            if steps and self._effects.of(*steps) >= Effect.WRITES:
                # Left to right: what came earlier is read before these steps change it.
                results = [
                    early if isinstance(early, Const | Var | Ref) else _stored(early, span, out) for early in results
                ]
            out += steps
            results.append(result)
        return results

    def _conditional(self, expr: Cond | Op, span: Span, out: list[Stmt]) -> Expr:
        first, *later = [child for child in children(expr) if isinstance(child, Expr)]
        test = self._value(first, span, out)
        steps: list[list[Stmt]] = [[] for _ in later]
        results = [self._value(part, span, own) for part, own in zip(later, steps, strict=True)]
        if not any(steps):
            parts = iter([test, *results])
            return map_children(expr, lambda _: next(parts))
        var = Var("result", expr.type)
        branches = [(*own, Assign(span, var, result)) for own, result in zip(steps, results, strict=True)]
        if isinstance(expr, Cond):
            out.append(If(span, test, *branches))
        else:
            out += [Assign(span, var, test), If(span, var if expr.name == "and" else negation(var), *branches)]
        return var

    def _loops(self, query: Query, span: Span) -> tuple[Body, Expr]:
        result = Var(_RESULT_NAMES.get(query.reducer, "found"), query.type)
        item = query.item

        def become(value: Expr) -> Assign:
            return Assign(span, result, value)

        match query.reducer:
            case "count" | "sum":
                total = op("add", NUMBER, result, item if query.reducer == "sum" else number(1))
                steps = (become(number(0)), *nest(span, query.clauses, (become(total),)))
                return steps, op("fit", NUMBER, result) if query.reducer == "sum" else result
            case "min" | "max":
                each = Var("number", NUMBER)
                update = If(span, _beats(query.reducer == "max", each, result), (become(each),))
                return (
                    become(_none(query.type)),
                    *nest(span, query.clauses, (Assign(span, each, item), update)),
                ), result
            case "any":
                return (become(NO), *_search(span, query, item, become(YES), result)), result
            case "all":
                return (become(YES), *_search(span, query, negation(item), become(NO), negation(result))), result
            case "first":
                found = op("exists", TRUTH, result)
                return (become(_none(query.type)), *_search(span, query, YES, become(item), found)), result
            case "highest" | "lowest":
                return _best(span, query, result), result
        return self._collected(span, query, result)

    def _collected(self, span: Span, query: Query, items: Var) -> tuple[Body, Expr]:
        lists = {items: query.item} | ({Var("keys", ListOf(query.key.type)): query.key} if query.key else {})
        # A list under construction must not be saved in a frame, which copies of the game would share.
        if waits := self._effects.of(query) == Effect.WAITS:
            start = [Assign(span, var, Const((), var.type)) for var in lists]
            add: list[Stmt] = [
                Assign(span, var, op("join", var.type, var, op("list", var.type, item))) for var, item in lists.items()
            ]
        else:
            start = [Assign(span, var, op("new_list", var.type)) for var in lists]
            add = [Do(span, op("append", NOTHING, var, item)) for var, item in lists.items()]
        done = [var if waits else op("freeze", var.type, var) for var in lists]
        steps = (*start, *nest(span, query.clauses, tuple(add)))
        return steps, op("sort_by", items.type, *done) if query.key else done[0]


def _stored(value: Expr, span: Span, out: list[Stmt]) -> Expr:
    if value.type == NOTHING:
        out.append(Do(span, value))
        return UNIT
    out.append(Assign(span, var := Var("value", value.type), value))
    return var


def _none(type_: Type) -> Const:
    return Const(None, type_)


def _beats(higher: bool, challenger: Expr, best: Expr) -> Expr:
    return op("or", TRUTH, negation(op("exists", TRUTH, best)), op("gt" if higher else "lt", TRUTH, challenger, best))


def _unless_always(condition: Expr) -> list[Test]:
    return [] if isinstance(condition, Const) and condition.value else [Test(condition)]


def _search(span: Span, query: Query, hit: Expr, record: Stmt, is_done: Expr) -> Body:
    """Loops that all stop at the first hit."""
    body: Body = (record,)
    loops = [clause for clause in query.clauses if isinstance(clause, Each) and isinstance(clause.source.type, ListOf)]
    body += (Break(span),) if loops else ()
    body = nest(span, _unless_always(hit), body)
    for clause in reversed(query.clauses):
        body = nest(span, [clause], body)
        if clause in loops[1:]:
            body += (If(span, is_done, (Break(span),)),)
    return body


def _best(span: Span, query: Query, leaders: Var) -> Body:
    assert query.key is not None
    key, best = Var("key", query.key.type), Var("best", maybe(query.key.type))
    nobody = Assign(span, leaders, Const((), leaders.type))
    joined = op("join", leaders.type, leaders, op("list", leaders.type, query.item))
    compare = (
        Assign(span, key, query.key),
        If(span, _beats(query.reducer == "highest", key, best), (Assign(span, best, key), nobody)),
        If(span, op("eq", TRUTH, key, best), (Assign(span, leaders, joined),)),
    )
    return (Assign(span, best, _none(best.type)), nobody, *nest(span, query.clauses, compare))
