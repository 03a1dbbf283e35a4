"""Resolves a value's modifiers into straight-line code, which gives either the result or its parts in words."""

from __future__ import annotations

from ..model import STAGES, Cause, Modifier, Routine
from ..tree import (
    NO,
    YES,
    Assign,
    Body,
    Cond,
    Do,
    Expr,
    Function,
    If,
    Ref,
    Return,
    Stmt,
    Test,
    Var,
    call,
    conjunction,
    negation,
    nest,
    number,
    op,
    phrase,
    variables,
)
from ..types import NOTHING, NUMBER, TEXT, TRUTH, ListOf, Maybe

_ON_NUMBERS = dict(zip(STAGES[1:], ["add", "sub", "mul", "div", "max", "min"], strict=True))
_ON_LISTS = {"add": "join", "subtract": "difference"}


def amends(cause: Cause) -> Expr:
    """An amendment's last test. It is simply true, except in the copies that inquiries run."""
    return op("amends", TRUTH, Ref(cause))


class ModifiedValue:
    def __init__(self, routine: Routine) -> None:
        self._routine, self._span = routine, routine.span
        self._outcome = routine.outcome or Var("usual", routine.function.result)
        self._forbidden = Var("forbidden", TRUTH)

    def body(self) -> Body:
        routine, span = self._routine, self._span
        if not routine.modifiers:
            return routine.body
        # A result that is set outright is not worked out first: the base rule may have no answer for that case.
        is_set, work_out = Var("is_set", TRUTH), self._work_out()
        is_lazy = any(map(self._is_outright, routine.modifiers))
        catch_up = If(span, negation(is_set), work_out)
        steps = [*((Assign(span, is_set, NO),) if is_lazy else work_out), *self._opening()]
        for modifier in routine.modifiers_in_order:
            change = self._change(modifier)
            if is_lazy and modifier.operation == "set to":
                change = (*(() if self._is_outright(modifier) else (catch_up,)), *change, Assign(span, is_set, YES))
            elif is_lazy:
                steps.append(catch_up)
                is_lazy = False
            steps += nest(modifier.span, (*modifier.guard, Test(amends(modifier.cause))), change)
        if is_lazy:
            steps.append(catch_up)
        return (*steps, Return(span, self._result()))

    def _work_out(self) -> Body:
        routine, function = self._routine, self._routine.function
        usual = Function(f"usual_{routine.name}", function.params, function.result, self._span, routine.body)
        return (Assign(self._span, self._outcome, call(usual, *usual.params)),)

    def _opening(self) -> Body:
        return (Assign(self._span, self._forbidden, NO),) if self._outcome.type == TRUTH else ()

    def _change(self, modifier: Modifier) -> Body:
        span = modifier.span
        steps: list[Stmt] = [Assign(span, self._outcome, self._changed(modifier))]
        if self._outcome.type == TRUTH:  # A prohibition beats a permission.
            steps.append(If(span, negation(self._outcome), (Assign(span, self._forbidden, YES),)))
        if modifier.allowance:
            steps.append(Do(span, op("use", NOTHING, modifier.allowance)))
        return tuple(steps)

    def _result(self) -> Expr:
        return conjunction([self._outcome, negation(self._forbidden)]) if self._outcome.type == TRUTH else self._outcome

    def _is_outright(self, modifier: Modifier) -> bool:
        return modifier.operation == "set to" and self._outcome not in variables(modifier.amount)

    def _changed(self, modifier: Modifier) -> Expr:
        outcome = self._outcome
        if modifier.operation == "set to":
            return modifier.amount
        if isinstance(outcome.type, ListOf):
            return op(_ON_LISTS[modifier.operation], outcome.type, outcome, modifier.amount)
        so_far = op("present", NUMBER, outcome) if isinstance(outcome.type, Maybe) else outcome
        return op("fit", NUMBER, op(_ON_NUMBERS[modifier.operation], NUMBER, so_far, modifier.amount))


class ExplainedValue(ModifiedValue):
    """Gives a number as a text: `2 (1, +1 Hadron)`, or just `1` if nothing changed it. It spends no `once per`."""

    def __init__(self, routine: Routine) -> None:
        super().__init__(routine)
        self._parts, self._is_changed = Var("parts", TEXT), Var("is_changed", TRUTH)

    def _work_out(self) -> Body:
        return (*super()._work_out(), Assign(self._span, self._parts, phrase(self._outcome)))

    def _opening(self) -> Body:
        return (Assign(self._span, self._is_changed, NO),)

    def _change(self, modifier: Modifier) -> Body:
        span, outcome, name = modifier.span, self._outcome, modifier.cause.piece or modifier.cause.title
        change = Assign(span, outcome, self._changed(modifier))

        def note(*words: str | Expr) -> Body:
            return Assign(span, self._parts, phrase(*words)), Assign(span, self._is_changed, YES)

        if self._is_outright(modifier):
            return change, *note(outcome, " by ", name)
        before, gain = Var("before", NUMBER), Var("gain", NUMBER)
        sign = Cond(op("gt", TRUTH, gain, number(0)), phrase("+"), phrase(""), TEXT)
        return (
            Assign(span, before, outcome),
            change,
            Assign(span, gain, op("fit", NUMBER, op("sub", NUMBER, outcome, before))),
            If(span, op("ne", TRUTH, gain, number(0)), note(self._parts, ", ", sign, gain, " ", name)),
        )

    def _result(self) -> Expr:
        return Cond(self._is_changed, phrase(self._outcome, " (", self._parts, ")"), phrase(self._outcome), TEXT)
