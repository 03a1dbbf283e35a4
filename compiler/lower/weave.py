"""Resolves amendments: each routine becomes straight-line code over the cards that can touch it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import networkx as nx

from ..diagnostics import Source, Span
from ..model import MOMENTS, Cost, Model, Requirement, Routine, Trigger
from ..sources import LIBRARY
from ..tree import (
    Assign,
    Bind,
    Body,
    Call,
    Clause,
    Cond,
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
    exists,
    joined_tests,
    negation,
    nest,
    op,
    variables,
    walk,
)
from ..types import INTERNAL, NONE, NOTHING, NUMBER, TEXT, TRUTH, Maybe
from .modifiers import ModifiedValue, amends

# A fault in the library is blamed on the line that called it, and so is a call that breaks a requirement.
_AT_THE_CALLER = Span(Source(f"{LIBRARY}requirements", "", ""))

Header = list[Bind | Requirement]


@dataclass
class Woven:
    """For each action and procedure: what must hold, costs included, and what happens if it does."""

    headers: dict[Routine, Header] = field(default_factory=dict)
    effects: dict[Routine, Function] = field(default_factory=dict)
    costs: dict[Routine, list[Cost]] = field(default_factory=dict)  # merged


def weave(model: Model) -> Woven:
    woven = Woven()
    for routine in model.routines:
        if routine.role in ("value", "setting"):
            routine.function.body = ModifiedValue(routine).body()
        else:
            name = f"do_{routine.name}"
            woven.effects[routine] = Function(name, routine.function.params, routine.function.result, routine.span)
    leavers = _may_be_left(model)
    has_causes = any(trigger.cause for routine in model.routines for trigger in routine.triggers)
    for routine, effect in woven.effects.items():
        costs = woven.costs[routine] = _merged(routine.costs)
        header = woven.headers[routine] = [*routine.header, *map(_affordable, costs)]
        routine.allowed.body, routine.refusal.body = _allowed(routine, header), _refusal(routine, header)
        steps = _effect(routine, costs, woven, may_be_left=routine in leavers, has_causes=has_causes)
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


# ---- Requirements


def holds(requirement: Requirement) -> Expr:
    return chain("or", [*reversed(requirement.waivers), requirement.condition])


def _holds_as_amended(requirement: Requirement) -> Expr:
    test = holds(requirement)
    return op("or", TRUTH, test, negation(amends(requirement.cause))) if requirement.cause else test


def _allowed(routine: Routine, header: Header) -> Body:
    clauses: list[Clause] = [step if isinstance(step, Bind) else Test(_holds_as_amended(step)) for step in header]
    return (Return(routine.span, exists(joined_tests(clauses))),)


def _refusal(routine: Routine, header: Header) -> Body:
    steps = [
        Assign(routine.span, step.var, step.value)
        if isinstance(step, Bind)
        else If(step.span, negation(_holds_as_amended(step)), (Return(step.span, step.refusal),))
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
                totals = tuple(_total(one, other, cost) if one.type == NUMBER else one for one, other in pairs)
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


def _total(amount: Expr, extra: Expr, cost: Cost) -> Expr:
    if cost.cause:
        extra = Cond(amends(cost.cause), extra, Const(0, NUMBER), NUMBER)
    if cost.guard:
        extra = Query("sum", cost.guard, extra, None, NUMBER)
    return op("fit", NUMBER, op("add", NUMBER, amount, extra))


def _affordable(cost: Cost) -> Requirement:
    unpayable = (*cost.guard, Test(negation(call(cost.routine.allowed, *cost.arguments))))
    why: Expr = call(cost.routine.refusal, *cost.arguments)
    if cost.guard:
        why = Query("first", unpayable, why, None, Maybe(TEXT))
    return Requirement("cost", cost.span, negation(exists(unpayable)), why, cause=cost.cause)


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


def _effect(routine: Routine, costs: list[Cost], woven: Woven, *, may_be_left: bool, has_causes: bool) -> Body:
    span, params = routine.span, routine.function.params
    before, instead, after = map(routine.triggers_at, MOMENTS)
    opening: list[Stmt] = []
    if routine.role == "phase":
        phase = Ref(routine.function)
        if has_causes:  # A card that starts a phase is not the cause of all that happens in it.
            opening.append(Do(span, op("end_causes", NOTHING)))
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
    steps = [*needed_lets(routine, steps), *steps]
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


def needed_lets(routine: Routine, steps: list[Stmt]) -> list[Stmt]:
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
        firing = Do(trigger.span, call(trigger.function, *trigger.function.params))
        yield from nest(trigger.span, trigger.guard, _with_its_cause(trigger, firing))


def _standing_in(triggers: list[Trigger]) -> Iterator[Stmt]:
    """The first `instead of` that applies is the only one."""
    for trigger in triggers:
        span, firing = trigger.span, call(trigger.function, *trigger.function.params)
        result = None if firing.type == NOTHING else Var("result", firing.type)
        step = Assign(span, result, firing) if result else Do(span, firing)
        yield from nest(span, trigger.guard, (*_with_its_cause(trigger, step), Return(span, result)))


def _with_its_cause(trigger: Trigger, firing: Stmt) -> Body:
    if trigger.cause is None or trigger.is_secret:
        return (firing,)
    span, card = trigger.span, trigger.cause.piece or Const(None, NONE)
    return Do(span, op("begin_cause", NOTHING, Ref(trigger), card)), firing, Do(span, op("end_cause", NOTHING))
