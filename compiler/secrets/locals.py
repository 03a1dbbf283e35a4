"""The flows of a routine's local names, which change as cards are moved."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..tree import Expr, Op, Var
from ..types import Field
from .origins import PLAIN, Flow, Origin, Who, either, may_be_one

Flows = dict[Var, Flow]


def unwrapped(expr: Expr) -> Expr:
    """Without the checks that an optional exists or that a thing is of a kind, and without a list of one round it."""
    while isinstance(expr, Op) and (
        expr.name in ("present", "confirm") or (expr.name == "list" and len(expr.operands) == 1)
    ):
        expr = expr.operands[0]
    return expr


class Locals:
    def __init__(self, watch: Callable[[Var, Flow], None]) -> None:
        self.flows: Flows = {}
        self._watch = watch

    def __getitem__(self, var: Var) -> Flow:
        return self.flows.get(var, PLAIN)

    def __setitem__(self, var: Var, flow: Flow) -> None:
        self.flows[var] = flow
        self._watch(var, flow)

    def join(self, others: Iterable[Flows]) -> None:
        """Where paths through the routine meet."""
        for other in others:
            for var, flow in other.items():
                if (own := self.flows.setdefault(var, flow)) is not flow:
                    self.flows[var] = either([own, flow])

    def take_out(self, vars_: Iterable[Var], field: Field, owner: Who) -> None:
        """These have left the field. One that only points to a piece has not taken it from where it lies."""
        if field.is_pointer:
            return
        for var in [*vars_]:
            flow = self[var]
            self[var] = flow.holding(
                origin._replace(standing="out") if origin.field is field and may_be_one(origin.owner, owner) else origin
                for origin in flow.holds
            )

    def disturb(self, field: Field) -> None:
        """Something has left the field, and it may be any of those that were read from it."""
        for var, flow in [*self.flows.items()]:
            if any(origin.field is field and origin.standing == "in" for origin in flow.holds):
                self[var] = flow.holding(
                    origin._replace(standing="moved") if origin.field is field and origin.standing == "in" else origin
                    for origin in flow.holds
                )

    def follow(self, stored: Origin) -> None:
        """A value has been put in a field, so each copy of it may now lie there."""
        for var, flow in [*self.flows.items()]:
            if any(origin.source is stored.source for origin in flow.holds):
                self[var] = flow = flow.holding([*flow.holds, stored._replace(standing="moved")])
            if stored.is_secret and any(origin.source is stored.source for origin in flow.tells):
                self[var] = flow.telling(frozenset([stored.told(is_of_list=False)]))
