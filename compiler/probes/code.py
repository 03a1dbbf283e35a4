"""Small pieces of woven code, and the means to put them into a game's routines."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ..diagnostics import Span
from ..model import Model, Routine
from ..sources import is_library
from ..tree import (
    YES,
    Block,
    Body,
    Call,
    Cond,
    Const,
    Do,
    Expr,
    Function,
    If,
    Node,
    Ref,
    Site,
    Stmt,
    is_op,
    map_children,
    number,
    op,
    walk,
)
from ..types import NOTHING, NUMBER, TRUTH, Field, Maybe, Type, Value


def count(span: Span, counter: int | Expr, amount: Expr | None = None) -> Stmt:
    return Do(span, op("count", NOTHING, number(counter) if isinstance(counter, int) else counter, amount or number(1)))


def plus(one: int | Expr, other: Expr) -> Expr:
    return op("add", NUMBER, number(one) if isinstance(one, int) else one, other)


def times(one: Expr, other: Expr) -> Expr:
    return op("fit", NUMBER, op("mul", NUMBER, one, other))


def ordinal(thing: Expr) -> Expr:
    """Counts things from 1, which leaves 0 for none."""
    if isinstance(thing.type, Maybe):
        return Cond(op("exists", TRUTH, thing), plus(1, op("present", thing.type.inner, thing)), number(0), NUMBER)
    return plus(1, thing)


def after(steps: Body, value: Expr) -> Expr:
    return Block(steps, value, value.type)


def together(span: Span, *steps: Stmt) -> Stmt:
    """Several statements in the place of one. Simplifying takes the wrapping off."""
    return If(span, YES, steps)


def own_state(model: Model, name: str, type_: Type, default: Value) -> Field:
    """A new field of the game, which only probes use."""
    model.state.append(column := Field(name, type_, model.span, default=default, is_assigned=True, is_internal=True))
    return column


def may_add(value: Expr) -> bool:
    """Whether a field that is given this value may then hold a thing that it did not."""
    if isinstance(value, Const):
        return value.value not in (None, ())
    return not is_op(value, "without", "difference")


def bodies(model: Model) -> Iterator[tuple[Function, Body]]:
    """All the game's logic, under the function that gives its result."""
    for routine in model.routines:
        yield routine.function, routine.body
        for trigger in routine.triggers:
            yield routine.function, trigger.function.body


def nodes_of(model: Model) -> Iterator[Node]:
    return walk(*(step for _, body in bodies(model) for step in body))


def nodes_under(model: Model, phase: Routine | None) -> Iterator[Node]:
    """All that a phase may run: what it calls, the triggers of that, and the actions that it offers."""
    routines = {routine.function: routine for routine in model.routines}
    reached = [*filter(None, [phase])]
    for routine in reached:
        following = [cost.routine for cost in routine.costs]
        for node in walk(*routine.body, *(step for trigger in routine.triggers for step in trigger.function.body)):
            yield node
            if isinstance(node, Call) and node.function in routines:
                following.append(routines[node.function])
            elif isinstance(node, Ref) and isinstance(site := node.target, Site) and site.sort == "action":
                following += [action for action in model.actions if site.phase in action.phases or not action.phases]
        reached += [other for other in dict.fromkeys(following) if other not in reached]


def rewrite(model: Model, change: Callable[[Any, Span, Node], Any]) -> None:
    """Replaces each node of the game's own steps, innermost first. What `change` adds is not visited.

    It is given the node with its parts replaced, its place, and the node as it was.
    """

    def visit(node: Any, span: Span) -> Any:
        span = node.span if isinstance(node, Stmt) else span
        return change(map_children(node, lambda child: visit(child, span)), span, node)

    for routine in model.routines:
        # A library's procedure that is given a pile moves the game's cards, as the game's own steps would.
        if routine.role not in ("value", "setting") and (routine.takes_piles or not is_library(routine.span)):
            routine.body = tuple(visit(step, step.span) for step in routine.body)
        for trigger in routine.triggers:
            trigger.function.body = tuple(visit(step, step.span) for step in trigger.function.body)
