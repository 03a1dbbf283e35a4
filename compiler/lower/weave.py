"""Resolves amendments: each routine becomes straight-line code over the cards that can touch it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import networkx as nx

from ..diagnostics import Source, Span
from ..model import MOMENTS, STAGES, Cost, Model, Modifier, Requirement, Routine, Trigger
from ..sources import LIBRARY
from ..tree import (
    NO,
    YES,
    Assign,
    Bind,
    Body,
    Call,
    Clause,
    Const,
    Do,
    Expr,
    Function,
    If,
    Op,
    Query,
    Ref,
    Return,
    Stmt,
    Test,
    Var,
    call,
    chain,
    conjunction,
    exists,
    joined_tests,
    negation,
    nest,
    op,
    variables,
    walk,
)
from ..types import INTERNAL, NONE, NOTHING, NUMBER, TEXT, TRUTH, ListOf, Maybe

_ON_NUMBERS = dict(zip(STAGES[1:], ["add", "sub", "mul", "div", "max", "min"], strict=True))
_ON_LISTS = {"add": "join", "subtract": "difference"}

# A fault in the library is blamed on the line that called it, and so is a call that breaks a requirement.
_AT_THE_CALLER = Span(Source(f"{LIBRARY}requirements", "", ""))

Header = list[Bind | Requirement]


@dataclass
class Woven:
    """For each action and procedure: what must hold, costs included, and what happens if it does."""

    headers: dict[Routine, Header] = field(default_factory=dict)
    effects: dict[Routine, Function] = field(default_factory=dict)


def weave(model: Model) -> Woven:
    woven = Woven()
    for routine in model.routines:
        if routine.role in ("value", "setting"):
            routine.function.body = _modified(routine)
        else:
            name = f"do_{routine.name}"
            woven.effects[routine] = Function(name, routine.function.params, routine.function.result, routine.span)
    leavers = _may_be_left(model)
    for routine, effect in woven.effects.items():
        costs = _merged(routine.costs)
        header = woven.headers[routine] = [*routine.header, *map(_affordable, costs)]
        routine.allowed.body, routine.refusal.body = _allowed(routine, header), _refusal(routine, header)
        steps = _effect(routine, costs, woven, may_be_left=routine in leavers)
        if any(isinstance(step, Requirement) for step in header) or routine.role == "action":
            effect.body = steps
            insist = op("insist", NOTHING, call(routine.refusal, *effect.params))
            routine.function.body = (Do(_AT_THE_CALLER, insist), _passing_on(effect))
        else:
            routine.function.body, effect.body = steps, (_passing_on(routine.function),)
    return woven


def _passing_on(function: Function) -> Stmt:
    result = call(function, *function.params)
    return Do(function.span, result) if function.result == NOTHING else Return(function.span, result)


# ---- Values


def _modified(routine: Routine) -> Body:
    if not routine.modifiers or routine.outcome is None:
        return routine.body
    span, function, outcome = routine.span, routine.function, routine.outcome
    usual = Function(f"usual_{routine.name}", function.params, function.result, span, routine.body)
    work_out = Assign(span, outcome, call(usual, *usual.params))
    # A result that is set outright is not worked out first: the base rule may have no answer for that case.
    is_set = Var("is_set", TRUTH)
    is_lazy = any(_is_outright(modifier, outcome) for modifier in routine.modifiers)
    catch_up = If(span, negation(is_set), (work_out,))
    steps: list[Stmt] = [Assign(span, is_set, NO) if is_lazy else work_out]
    forbidden = Var("forbidden", TRUTH)
    if outcome.type == TRUTH:
        steps.append(Assign(span, forbidden, NO))
    for modifier in routine.modifiers_in_order:
        change: Body = (Assign(modifier.span, outcome, _changed(outcome, modifier)),)
        if is_lazy and modifier.operation == "set to":
            change = (*(() if _is_outright(modifier, outcome) else (catch_up,)), *change, Assign(span, is_set, YES))
        elif is_lazy:
            steps.append(catch_up)
            is_lazy = False
        if outcome.type == TRUTH:  # A prohibition beats a permission.
            change += (If(modifier.span, negation(outcome), (Assign(modifier.span, forbidden, YES),)),)
        if modifier.allowance:
            change += (Do(modifier.span, op("use", NOTHING, modifier.allowance)),)
        steps += nest(modifier.span, modifier.guard, change)
    if is_lazy:
        steps.append(catch_up)
    return (*steps, Return(span, conjunction([outcome, negation(forbidden)]) if outcome.type == TRUTH else outcome))


def _is_outright(modifier: Modifier, outcome: Var) -> bool:
    return modifier.operation == "set to" and outcome not in variables(modifier.amount)


def _changed(outcome: Var, modifier: Modifier) -> Expr:
    if modifier.operation == "set to":
        return modifier.amount
    if isinstance(outcome.type, ListOf):
        return op(_ON_LISTS[modifier.operation], outcome.type, outcome, modifier.amount)
    so_far = op("present", NUMBER, outcome) if isinstance(outcome.type, Maybe) else outcome
    return op("fit", NUMBER, op(_ON_NUMBERS[modifier.operation], NUMBER, so_far, modifier.amount))


# ---- Requirements


def holds(requirement: Requirement) -> Expr:
    return chain("or", [*reversed(requirement.waivers), requirement.condition])


def _allowed(routine: Routine, header: Header) -> Body:
    clauses: list[Clause] = [step if isinstance(step, Bind) else Test(holds(step)) for step in header]
    return (Return(routine.span, exists(joined_tests(clauses))),)


def _refusal(routine: Routine, header: Header) -> Body:
    steps = [
        Assign(routine.span, step.var, step.value)
        if isinstance(step, Bind)
        else If(step.span, negation(holds(step)), (Return(step.span, step.refusal),))
        for step in header
    ]
    return (*steps, Return(routine.span, Const(None, NONE)))


def _merged(costs: Sequence[Cost]) -> list[Cost]:
    """Two costs that differ only in their amounts are one cost: affording each alone is not enough."""
    merged: list[Cost] = []
    for cost in costs:
        for place, earlier in enumerate(merged):
            if earlier.routine is cost.routine and not earlier.guard and _differ_only_in_amounts(earlier, cost):
                pairs = zip(earlier.arguments, cost.arguments, strict=True)
                totals = tuple(_total(one, other, cost.guard) if one.type == NUMBER else one for one, other in pairs)
                merged[place] = Cost(earlier.span, cost.routine, totals)
                break
        else:
            merged.append(cost)
    return merged


def _differ_only_in_amounts(one: Cost, other: Cost) -> bool:
    return all(
        a.type == b.type == NUMBER or a is b or (isinstance(a, Const) and isinstance(b, Const) and a.value == b.value)
        for a, b in zip(one.arguments, other.arguments, strict=True)
    )


def _total(amount: Expr, extra: Expr, guard: tuple[Clause, ...]) -> Expr:
    return op("fit", NUMBER, op("add", NUMBER, amount, Query("sum", guard, extra, None, NUMBER) if guard else extra))


def _affordable(cost: Cost) -> Requirement:
    unpayable = (*cost.guard, Test(negation(call(cost.routine.allowed, *cost.arguments))))
    why: Expr = call(cost.routine.refusal, *cost.arguments)
    if cost.guard:
        why = Query("first", unpayable, why, None, Maybe(TEXT))
    return Requirement("cost", cost.span, negation(exists(unpayable)), why)


# ---- Effects


def _may_be_left(model: Model) -> set[Routine]:
    """The routines in the middle of which a phase may end: by `end`, by a call, or by an action that they offer."""
    owners = {routine.function: routine for routine in model.routines}
    leads_to: nx.DiGraph[Routine] = nx.DiGraph()
    leavers = set()
    for routine in model.routines:
        leads_to.add_edges_from((routine, cost.routine) for cost in routine.costs)
        for node in walk(*routine.body, *(step for trigger in routine.triggers for step in trigger.function.body)):
            if isinstance(node, Call) and node.function in owners:
                leads_to.add_edge(routine, owners[node.function])
            elif isinstance(node, Op) and node.name in ("leave", "ask", "ask_all"):
                leavers.add(routine)
    leads_to.add_nodes_from(leavers)
    return {routine for layer in nx.bfs_layers(leads_to.reverse(), [*leavers]) for routine in layer}


def _effect(routine: Routine, costs: list[Cost], woven: Woven, *, may_be_left: bool) -> Body:
    span, params = routine.span, routine.function.params
    before, instead, after = map(routine.triggers_at, MOMENTS)
    opening: list[Stmt] = []
    if routine.role == "phase":
        phase = Ref(routine.function)
        opening += [Do(span, op("renew", NOTHING, phase)), Do(span, op("enter", NOTHING, phase))]
    if routine.plain_line:
        opening.append(Do(span, op("say", NOTHING, routine.plain_line, Const(None, NONE))))
    steps = [
        *routine.when_made,
        *opening,
        *_paying(costs, woven),
        *_triggered(before),
        *_standing_in(instead),
        *routine.body,
    ]
    steps = [*_needed_lets(routine, steps), *steps]
    if not after:
        return tuple(steps)
    # A function of its own, so that `return` and `end` in the rule still lead to the triggers.
    itself = Function(f"{routine.name}_itself", params, routine.function.result, span, tuple(steps))
    inner = call(itself, *params)
    if inner.type == NOTHING and may_be_left:
        # `end` stops at a nameless phase, and hands over the name of the phase that is still to be left.
        itself.body = (Do(span, op("enter", NOTHING, Ref(None))), *steps)
        leaving = Var("leaving", Maybe(INTERNAL))
        go_on = If(span, op("exists", TRUTH, leaving), (Return(span, op("leave", NOTHING, leaving)),))
        return (Assign(span, leaving, inner), *_triggered(after), go_on)
    if inner.type == NOTHING:
        return (Do(span, inner), *_triggered(after))
    outcome = routine.outcome or Var("result", inner.type)
    return (Assign(span, outcome, inner), *_triggered(after), Return(span, outcome))


def _needed_lets(routine: Routine, steps: list[Stmt]) -> list[Stmt]:
    needed, lets = variables(*steps), []
    for step in reversed(routine.header):
        if isinstance(step, Bind) and step.var in needed:
            needed |= variables(step.value)
            lets.append(Assign(routine.span, step.var, step.value))
    return [*reversed(lets)]


def _paying(costs: list[Cost], woven: Woven) -> Iterator[Stmt]:
    """Every price is fixed before the first is paid. Only that first is sure to be affordable still."""
    payments: list[Stmt] = []
    for cost in costs:
        arguments = [*cost.arguments]
        if len(costs) > 1 and not cost.guard:
            arguments = [Var("price", argument.type) for argument in cost.arguments]
            for price, argument in zip(arguments, cost.arguments, strict=True):
                assert isinstance(price, Var)
                yield Assign(cost.span, price, argument)
        pay = cost.routine.function if payments or cost.guard else woven.effects[cost.routine]
        payments += nest(cost.span, cost.guard, (Do(cost.span, call(pay, *arguments)),))
    yield from payments


def _triggered(triggers: list[Trigger]) -> Iterator[Stmt]:
    for trigger in triggers:
        yield from nest(
            trigger.span, trigger.guard, (Do(trigger.span, call(trigger.function, *trigger.function.params)),)
        )


def _standing_in(triggers: list[Trigger]) -> Iterator[Stmt]:
    """The first `instead of` that applies is the only one."""
    for trigger in triggers:
        yield from nest(
            trigger.span, trigger.guard, (Return(trigger.span, call(trigger.function, *trigger.function.params)),)
        )
