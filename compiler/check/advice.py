"""Checks advice for bots and measures for playtests. None of it changes what is legal."""

from __future__ import annotations

from ..diagnostics import error
from ..model import Trigger, Verdict
from ..syntax import nodes
from ..tree import Do, Function, Var, exists, negation, op
from ..types import NOTHING, NUMBER, TRUTH
from .amendments import Bundle, aims
from .expressions import constant
from .routines import allowance, function_of, is_unspent


def advise(bundle: Bundle, node: nodes.Advice) -> None:
    scope = bundle.scope.unchanging("a measure" if isinstance(node, nodes.Measure) else "advice for bots")
    model = scope.context.model
    match node:
        case nodes.Leaning():
            for aim in aims(bundle, node.scope, ["action"]):
                aim.routine.leanings.append((node.word, exists(aim.guard)))
        case nodes.Limit():
            _limit(bundle, node)
        case nodes.Verdict():
            test = function_of(scope, f"bots_{node.word}", [], node.condition, TRUTH)
            model.verdicts.append(Verdict(node.word == "stop", node.label.plain, test))
        case nodes.Score():
            if model.score and not bundle.of_variant:
                raise error("there are two scores for bots", node.span, "", (model.score.span, "the other one"))
            model.score = function_of(scope, "bots_score", [Var(node.player.text, scope.player)], node.value, NUMBER)
        case nodes.Measure():
            label = node.label.plain
            if (other := model.measures.get(label)) and not bundle.of_variant:
                raise error(f"there are two measures called “{label}”", node.span, "", (other.span, "the other one"))
            params = [Var(node.player.text, scope.player)] if node.player else []
            model.measures[label] = function_of(scope, "measure", params, node.value, NUMBER)


def _limit(bundle: Bundle, node: nodes.Limit) -> None:
    """The actions share one count for each player, which a trigger keeps."""
    most = constant(bundle.scope, node.most, NUMBER)
    shared = allowance(bundle.scope, node.phase, [])
    targets = tuple(nodes.Target(name.span, name, None) for name in node.actions)
    for aim in aims(bundle, nodes.Scope(node.span, targets, None, None, None), ["action"]):
        me = aim.routine.function.params[0]
        key = op("join", shared.type, shared, op("record", shared.type, me))
        counter = Function(
            f"count_{aim.routine.name}", [me], NOTHING, node.span, (Do(node.span, op("spend", NOTHING, key)),)
        )
        aim.routine.triggers.append(Trigger(node.span, (), "before", counter, 0))
        aim.routine.leanings.append(("avoid", negation(is_unspent(key, most))))
