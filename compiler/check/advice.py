"""Checks advice for bots and measures for playtests. None of it changes what is legal."""

from __future__ import annotations

from ..model import Trigger, Verdict
from ..syntax import nodes
from ..tree import Do, Function, Return, Var, exists, negation, op
from ..types import NOTHING, NUMBER, TRUTH, Type
from .amendments import aims, reject_timing
from .bundles import Bundle
from .context import Scope, twice
from .expressions import constant, typed
from .requirements import allowance, is_unspent


def advise(bundle: Bundle, node: nodes.Advice) -> None:
    scope = bundle.scope.unchanging("a measure" if isinstance(node, nodes.Measure) else "advice for bots")
    model = scope.context.model
    match node:
        case nodes.Leaning():
            reject_timing(node.scope)
            for aim in aims(bundle, node.scope, ["action"]):
                aim.routine.leanings.append((node.word, exists(aim.guard)))
        case nodes.Limit():
            _limit(bundle, node)
        case nodes.Verdict():
            test = _function_of(scope, f"bots_{node.word}", [], node.condition, TRUTH)
            model.verdicts.append(Verdict(node.word == "stop", node.label.plain, test))
        case nodes.Score():
            if model.score and not bundle.of_variant:
                raise twice("there are two scores for bots", node.span, model.score.span)
            model.score = _function_of(
                scope, "bots_score", [scope.variable(node.player, scope.player)], node.value, NUMBER
            )
        case nodes.Measure():
            label = node.label.plain
            if (other := model.measures.get(label)) and not bundle.of_variant:
                raise twice(f"there are two measures called “{label}”", node.span, other.span)
            params = [scope.variable(node.player, scope.player)] if node.player else []
            model.measures[label] = _function_of(scope, "measure", params, node.value, NUMBER)


def _limit(bundle: Bundle, node: nodes.Limit) -> None:
    """The actions share one count for each player, which a trigger keeps."""
    most = constant(bundle.scope, node.most, NUMBER)
    shared = allowance(bundle.scope, node.phase, [])
    targets = tuple(nodes.Target(name.span, name, None) for name in node.actions)
    for aim in aims(bundle, nodes.Scope(node.span, targets, None, None, None), ["action"]):
        me = aim.routine.function.params[0]
        key = op(shared.name, shared.type, *shared.operands, me)
        counter = Function(
            f"count_{aim.routine.name}", [me], NOTHING, node.span, (Do(node.span, op("spend", NOTHING, key)),)
        )
        aim.routine.triggers.append(Trigger(node.span, (), "before", counter, 0, None))
        aim.routine.leanings.append(("avoid", negation(is_unspent(key, most))))


def _function_of(scope: Scope, name: str, params: list[Var], value: nodes.Expr, result: Type) -> Function:
    body = (Return(value.span, typed(scope.with_vars(*params), value, result)),)
    return Function(name, params, result, value.span, body)
