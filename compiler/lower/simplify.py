"""Folds constants and inlines tiny values, so that a setting that is off, or a card with no copies, costs nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from .. import limits
from ..constants import FOLDABLE, Evaluator, NotConstant
from ..primitives import Effect
from ..tree import (
    NO,
    UNIT,
    YES,
    Block,
    Body,
    Break,
    Call,
    Cond,
    Const,
    Do,
    Each,
    Expr,
    For,
    Function,
    If,
    Op,
    Query,
    Read,
    Return,
    Stmt,
    Test,
    Var,
    conjunction,
    conjuncts,
    is_op,
    map_children,
    negation,
    op,
    substitute,
    walk,
)
from ..types import NUMBER, TRUTH, Kind, Maybe, Value
from .effects import Effects
from .remember import COSTLY

_LARGEST_INLINED = 16
_LARGEST_GUARD = 5
_LARGEST_UNROLLED = 120
_LONGEST_FOLDED_LIST = 500
# Inlining one of these would report a fault at the caller's line.
_MAY_FAULT = {"div", "mod", "item", "present", "confirm", "range"}


class Simplifier:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._templates: dict[Function, Expr | None] = {}
        self._guards: dict[Function, Expr] = {}
        self._folding_steps = 0

    def function(self, function: Function) -> None:
        """Callees should come first: only a function that is already simplified is inlined."""
        function.body = self._block(function.body)
        self._templates[function] = self._template(function)
        match function.body:
            case (Return(value=Op(name="and") as tests),) if self._is_guard(first := conjuncts(tests)[0]):
                self._guards[function] = first

    def _is_guard(self, test: Expr) -> bool:
        """A first test that is worth making before the call, where it may spare the call or narrow a loop."""
        parts = [*walk(test)]
        is_plain = not any(isinstance(part, Query | Block | Call) or is_op(part, *_MAY_FAULT) for part in parts)
        return is_plain and len(parts) <= _LARGEST_GUARD and self._effects.of(test) == Effect.READS

    def _template(self, function: Function) -> Expr | None:
        match function.body:
            case (Return(value=Expr() as result),) if self._effects.of_function(function) <= Effect.READS:
                parts = [*walk(result)]
                called = [part.function for part in parts if isinstance(part, Call)]
                if any(callee not in self._templates for callee in called):
                    return None  # It is recursive.
                is_costly = called or any(is_op(part, *COSTLY) for part in parts)
                if is_costly and self._effects.of_function(function) == Effect.NONE:
                    return None  # It is better remembered whole.
                is_plain = not any(isinstance(p, Query | Block) or is_op(p, *_MAY_FAULT) for p in parts)
                return result if is_plain and len(parts) <= _LARGEST_INLINED else None
        return None

    def _block(self, body: Sequence[Stmt]) -> Body:
        steps: list[Stmt] = []
        for step in (new for old in body for new in self._statement(old)):
            steps.append(step)
            if isinstance(step, Return | Break):
                break
        return tuple(steps)

    def _statement(self, step: Stmt) -> Iterator[Stmt]:
        match step := self._children(step):
            case If(test=Const(value=holds)):
                yield from step.then if holds else step.otherwise
            case If(then=(If(otherwise=()) as inner,), otherwise=()):
                yield If(step.span, op("and", TRUTH, step.test, inner.test), inner.then)
            case For(source=Const(value=())) | Do(value=Const()):
                pass
            case For(source=Const(value=items)) if self._is_worth_unrolling(step, len(items)):
                for item in items:
                    yield from self._block([substitute(s, {step.var: Const(item, step.var.type)}) for s in step.body])
            case _:
                yield step

    def _is_worth_unrolling(self, loop: For, rounds: int) -> bool:
        """A short loop that waits need not keep its place in a frame, and one that lists moves gets them ready made."""
        parts = [*walk(*loop.body)]
        if rounds * len(parts) > _LARGEST_UNROLLED or any(isinstance(part, Break | For) for part in parts):
            return False
        return self._effects.of(loop) == Effect.WAITS or any(is_op(part, "move") for part in parts)

    def _children(self, node: Any) -> Any:
        node = map_children(node, lambda child: child if isinstance(child, Stmt) else self._visit(child))
        for name in ("body", "then", "otherwise"):
            if name in node.child_names and isinstance(body := getattr(node, name), tuple):
                setattr(node, name, self._block(body))
        return node

    def _visit(self, node: Any) -> Any:
        if not node.child_names:
            return node
        match node := self._children(node):
            case Op():
                return self._operation(node)
            case Call():
                return self._call(node)
            case Cond(test=Const(value=holds)):
                return node.then if holds else node.otherwise
            case Read() if not node.field.is_state and all(isinstance(key, Const) for key in node.keys):
                keys = _values(node.keys)
                return Const(node.field.start_value(*keys) if node.field.owner else node.field.default, node.type)
            case Block(body=()):
                return node.result
            case Query():
                return _query(node)
        return node

    def _call(self, call: Call) -> Expr:
        function = call.function
        if function not in self._templates:
            return call
        if self._is_fixed(call) and (folded := self._folded(call)):
            return folded
        template = self._templates[function] if function.body else UNIT
        pairs = dict(zip(function.params, call.arguments, strict=True))
        if template is None and function in self._guards and all(isinstance(a, Const | Var) for a in call.arguments):
            return op("and", TRUTH, substitute(self._guards[function], pairs), call)
        if template is None or self._effects.of(*call.arguments) > Effect.READS:
            return call
        uses = [*walk(template)]
        if any(uses.count(param) > 1 and not isinstance(value, Const | Var) for param, value in pairs.items()):
            return call
        result: Expr = self._visit(substitute(template, pairs))
        return result

    def _folded(self, call: Call) -> Const | None:
        if self._folding_steps > limits.CONSTANT_STEPS:  # The rest are worked out in play.
            return None
        evaluator = Evaluator()
        try:
            return Const(evaluator.value(call, {}), call.type)
        except (NotConstant, RecursionError):
            return None
        finally:
            self._folding_steps += evaluator.steps

    def _is_fixed(self, call: Call) -> bool:
        """A list is left to the table of remembered results, which does not make the module longer."""
        is_small = isinstance(call.type, Kind) or call.type in (NUMBER, TRUTH)
        return is_small and len(_values(call.arguments)) == len(call.arguments) and not self._effects.own(call)

    def _operation(self, node: Op) -> Expr:
        if node.name in FOLDABLE and all(isinstance(operand, Const) for operand in node.operands):
            with suppress(NotConstant):
                value = FOLDABLE[node.name](*_values(node.operands))
                if not isinstance(value, tuple) or len(value) <= _LONGEST_FOLDED_LIST:
                    return Const(value, node.type)
        match node.name, node.operands:
            case "and" | "or", (Const(value=first) as left, right):
                return left if first == (node.name == "or") else right
            case "and" | "or", (left, Const(value=second)) if second == (node.name == "and"):
                return left
            case "amends", _:
                return YES
            case "not", (inner,):
                return negation(inner)
            case "fit", (inner,) if is_op(inner, "min", "max") or not isinstance(inner, Op | Const):
                return inner
            case "add", (Const(value=0), other):
                return other
            case "confirm", (value, Const(value=True)):
                return value
            case "contains", (items, item) if self._effects.of(node) <= Effect.READS:
                return self._membership(items, item) or node
        return node

    def _membership(self, items: Expr, item: Expr) -> Expr | None:
        """Asks the question without building the list."""
        if isinstance(item.type, Maybe):
            return None
        match items:
            case Op(name="range", operands=(low, high)):
                return op("between", TRUTH, item, low, high)
            case Op(name="subsets", operands=(whole,)):
                return op("is_subset", TRUTH, item, whole)
            case Query(reducer="list", clauses=(Each() as each, *tests)) if (
                items.item is each.var
                and isinstance(item, Var | Const)
                and not isinstance(each.source.type, Maybe)
                and all(isinstance(test, Test) for test in tests)
            ):
                conditions = [substitute(test.condition, {each.var: item}) for test in tests if isinstance(test, Test)]
                result: Expr = self._visit(conjunction([op("contains", TRUTH, each.source, item), *conditions]))
                return result
        return None


def _values(constants: Sequence[Expr]) -> list[Value]:
    return [constant.value for constant in constants if isinstance(constant, Const)]


def _query(query: Query) -> Expr:
    clauses = [clause for clause in query.clauses if not _is_constant(clause, True)]
    if query.reducer == "any" and isinstance(query.item, Const) and query.item.value:
        if any(_is_constant(clause, False) for clause in clauses):
            return NO
        if all(isinstance(clause, Test) for clause in clauses):
            return conjunction(clause.condition for clause in clauses if isinstance(clause, Test))
    query.clauses = tuple(clauses)
    return query


def _is_constant(clause: object, value: bool) -> bool:
    return isinstance(clause, Test) and isinstance(clause.condition, Const) and clause.condition.value == value
