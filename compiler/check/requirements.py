"""Checks what must hold before an action or procedure runs: requirements, costs, and limits of once per phase."""

from __future__ import annotations

from collections.abc import Sequence

from ..diagnostics import CompileError, did_you_mean, error
from ..model import Cost, Requirement, Routine
from ..syntax import nodes
from ..tree import Bind, Expr, Op, Ref, call, number, op, phrase
from ..types import INTERNAL, NUMBER, TEXT, TRUTH, ListOf
from . import recovery, statements
from .calls import guarded_call
from .context import Scope, twice
from .expressions import typed
from .texts import text


def header_step(scope: Scope, routine: Routine, node: nodes.Node) -> Scope:
    """Checks one of the lines that come before the steps. Gives the scope of the next."""
    pure = scope.unchanging("a requirement")
    try:
        match node:
            case nodes.Let():
                early = scope.unchanging("a step before the last requirement")
                var, value = statements.let(early, node, is_assignable=False)
                routine.header.append(Bind(var, value))
                return scope.with_vars(var)
            case nodes.Require():
                add_requirement(routine, requirement(pure, node))
            case nodes.Cost():
                routine.costs.append(Cost(node.span, *guarded_call(pure, node.call)))
            case nodes.Suggest():
                params = {var.name: var for var in routine.function.params[1:] if routine.role == "action"}
                if (suggested := params.get(node.parameter.text)) is None:
                    scope.index.miss(node.parameter, params)
                    hint = did_you_mean(node.parameter.text, params)
                    raise error("only a parameter of an action has suggestions", node.parameter.span, hint)
                scope.index.refer_to_local(node.parameter, suggested)
                routine.suggestions[suggested] = typed(pure, node.options, ListOf(suggested.type))
            case nodes.Label():
                if routine.role != "action":
                    raise error("only an action has a label", node.span, "to write in the log, use `say`")
                if routine.label:
                    raise error(f"`{routine.name}` has two labels", node.span, "join them with `{if ...}`")
                routine.label = text(pure, node.text)
            case nodes.Prose():
                pass
            case _:
                hint = "requirements and costs are checked before anything happens, so move this below them"
                raise error("this step stands before a requirement or cost", node.span, hint)
    except CompileError as failure:
        return recovery.after_step(scope, node, failure, statements.block)
    return scope


def requirement(scope: Scope, node: nodes.Require) -> Requirement:
    name = node.name.text
    condition = typed(scope, node.condition, TRUTH)
    if node.refusal:
        refusal = text(scope, node.refusal, rule=name)
    elif isinstance(node.condition, nodes.Can):
        inner, arguments = guarded_call(scope, node.condition.call)
        refusal = op("present", TEXT, call(inner.refusal, *arguments))
    else:
        refusal = phrase(f"That is against the rule “{_spoken(name)}”.", rule=name)
    return Requirement(name, node.span, condition, refusal)


def add_requirement(routine: Routine, new: Requirement) -> None:
    for other in routine.requirements:
        if other.name == new.name:
            title = f"`{routine.name}` has two requirements called `{new.name}`"
            raise twice(title, new.span, other.span, "choose another name")
    routine.header.append(new)


def allowance(scope: Scope, period: nodes.Name, owners: Sequence[Expr]) -> Op:
    """The key under which something that works once per phase is counted."""
    context = scope.context
    context.allowances += 1
    if period.text not in context.symbols:
        scope.index.miss(period, ["game"])
    phase = None if period.text == "game" else context.routine(period, "phase").function
    return op("allowance", INTERNAL, Ref(phase), number(context.allowances), *owners)


def once_per(period: nodes.Name, key: Expr) -> Requirement:
    name = f"once_per_{period.text}"
    refusal = phrase(f"You can do that only once per {_spoken(period.text)}.", rule=name)
    return Requirement(name, period.span, is_unspent(key), refusal)


def is_unspent(key: Expr, most: Expr | None = None) -> Expr:
    return op("lt", TRUTH, op("times_spent", NUMBER, key), most or number(1))


def _spoken(name: str) -> str:
    return name.replace("_", " ")
