"""The code that answers a player's questions about a move: its label, its price, and which card forbids it.

Play never runs it. It has copies of the values that it needs, which consult the runtime before each amendment, so that
the runtime can find out what a card changes by leaving it out.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import networkx as nx

from ..model import Routine
from ..tree import (
    Assign,
    Call,
    Do,
    Function,
    Op,
    Return,
    Stmt,
    Test,
    Var,
    call,
    is_op,
    map_children,
    nest,
    op,
    phrase,
    walk,
)
from ..types import NOTHING, TEXT, Type
from .modifiers import amends
from .weave import Woven, needed_lets


@dataclass
class Inquiries:
    """About one action. Each takes the action's parameters."""

    label: Function | None
    payment: Function | None  # pays the costs, and does no more
    refusal: Function | None  # if any amendment bears on it

    @staticmethod
    def about(action: Routine, woven: Woven) -> Inquiries:
        label = payment = None
        if action.label:
            label = _function(f"label_of_{action.name}", action, TEXT, [Return(action.span, action.label)])
        if action.costs:
            payment = _function(f"payment_for_{action.name}", action, NOTHING, _paying(action, woven, (action,)))
        return Inquiries(label, payment, action.refusal)

    @property
    def functions(self) -> list[Function]:
        return [function for function in (self.label, self.payment, self.refusal) if function]


def _function(name: str, routine: Routine, result: Type, steps: list[Stmt]) -> Function:
    return Function(name, routine.function.params, result, routine.span, (*needed_lets(routine, steps), *steps))


def _paying(routine: Routine, woven: Woven, within: tuple[Routine, ...]) -> list[Stmt]:
    """As in play, every price is fixed before the first is paid.

    A procedure with `cost` lines of its own, such as one that builds a mine, stands for those. Any other is run.
    """
    fixing: list[Stmt] = []
    paying: list[Stmt] = []
    for cost in woven.costs[routine]:
        span, payee = cost.span, cost.routine
        prices = [Var("price", argument.type) for argument in cost.arguments]
        fixed = [Assign(span, price, argument) for price, argument in zip(prices, cost.arguments, strict=True)]
        steps: list[Stmt] = [*fixed] if cost.guard else []
        fixing += () if cost.guard else fixed
        if payee not in within and any(own.cause is None for own in payee.costs):
            inner = _paying(payee, woven, (*within, payee))
            steps += [Assign(span, param, price) for param, price in zip(payee.function.params, prices, strict=True)]
            steps += [*needed_lets(payee, inner), *inner]
        else:
            steps += [
                Do(span, op("note_payment", NOTHING, phrase(*prices))),
                Do(span, call(woven.effects[payee], *prices)),
            ]
        paying += nest(span, (*cost.guard, *([Test(amends(cost.cause))] if cost.cause else ())), tuple(steps))
    return [*fixing, *paying]


def trace_amendments(inquiries: list[Inquiries], calls: nx.DiGraph[Function]) -> None:
    """Points the payments and refusals at copies of all that an amendment can reach."""
    amended = [function for function in calls if any(is_op(node, "amends") for node in walk(*function.body))]
    reaching = {function for layer in nx.bfs_layers(calls.reverse(copy=False), amended) for function in layer}
    copies: dict[Function, Function] = {}

    def copy_of(function: Function) -> Function:
        if function not in copies:
            copies[function] = Function(f"traced_{function.name}", function.params, function.result, function.span)
            copies[function].body = tuple(map(traced, function.body))
        return copies[function]

    def traced(node: Any) -> Any:
        if isinstance(node, Do) and isinstance(node.value, Call):  # A payment is made as in play.
            return node
        node = map_children(node, traced)
        if isinstance(node, Call) and node.function in reaching:
            node.function = copy_of(node.function)
        elif isinstance(node, Op) and node.name == "amends":
            node.name = "consult"
        return node

    for each in inquiries:
        each.refusal = copy_of(each.refusal) if each.refusal in reaching else None
        if each.payment:
            each.payment.body = tuple(map(traced, each.payment.body))
