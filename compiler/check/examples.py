"""Checks examples. Each line becomes a step that the workbench runs against the finished engine."""

from __future__ import annotations

import re

from ..diagnostics import did_you_mean, error
from ..gather import Declaration
from ..model import Example, Step
from ..syntax import nodes
from ..tree import Body, Const, Expr, Function, If, Op, Return, Store, conjuncts, negation, phrase, read
from ..types import NONE, NOTHING, TEXT, TRUTH, Field, Maybe, Type
from . import statements
from .context import Context, Scope, twice
from .expressions import typed

_REFUSING_RULE = re.compile(r"(?P<move>.*?)(?:\s+by\s+(?P<rule>\w+))?")


def check_examples(scope: Scope, declarations: list[Declaration]) -> None:
    model = scope.context.model
    defaults: nodes.Staging | None = None
    for declaration in declarations:
        match node := declaration.node:
            case nodes.ExampleDefaults():
                defaults = node.staging
            case nodes.Example():
                inherited = [defaults] if defaults and defaults.span.source is node.span.source else []
                model.examples.append(_example(scope, node, [*inherited, node.staging], declaration.variant))
    _supersede(scope.context, declarations)


def _supersede(context: Context, declarations: list[Declaration]) -> None:
    examples = context.model.examples
    by_title: dict[str, Example] = {}
    for example in examples:
        if (other := by_title.setdefault(example.title, example)) is not example:
            context.report.add(twice("two examples have this title", example.span, other.span))
    for declaration in declarations:
        for title in declaration.node.titles if isinstance(declaration.node, nodes.Supersedes) else ():
            if title.plain in by_title:
                by_title[title.plain].superseded_by = declaration.variant
            elif any(example.variant is None for example in examples):  # or the game's were left out
                context.report.add(error("there is no such example", title.span, did_you_mean(title.plain, by_title)))


def _example(scope: Scope, node: nodes.Example, stagings: list[nodes.Staging], variant: str | None) -> Example:
    context, model = scope.context, scope.context.model
    counts = [staging.players for staging in stagings if staging.players]
    changes = [change for staging in stagings for change in staging.settings or ()]
    settings = {change.name.text: change.value.span.text for change in changes}
    example = Example(
        node.title.plain, node.span, variant, counts[-1].value if counts else model.fewest_players, settings
    )
    scope = scope.but(rule=f"example_{len(model.examples) + 1}")
    with context.isolated() as report:
        if not model.fewest_players <= example.players <= model.most_players:
            report.add(error(f"this game is not for {example.players} players", counts[-1].span))
        for change in changes:
            with report.recovering():
                context.routine(change.name, "setting")
        with report.recovering():
            for line in node.body:
                scope = _step(scope, example, line)
            if not any(step.sort in ("expect", "refuse", "play") for step in example.steps):
                raise error("this example checks nothing", node.title.span, "add a move, `refuse` or `expect`")
    example.problems += report.errors
    return example


def _step(scope: Scope, example: Example, node: nodes.Node) -> Scope:
    def function(result: Type, body: Body) -> Function:
        return Function(f"{scope.rule}_line_{node.span.line}", [], result, node.span, body)

    match node:
        case nodes.Prose():
            pass
        case nodes.Undo():
            example.steps.append(Step("undo", node.span))
        case nodes.Play(seat=nodes.Name(text="chance")):
            example.steps.append(Step("chance", node.span, move=node.move.text))
        case nodes.Play():
            example.steps.append(Step("play", node.span, seat=_seat(scope, node.seat), move=node.move.text))
        case nodes.Refuse():
            parts = _REFUSING_RULE.fullmatch(node.move.text)
            assert parts is not None
            example.steps.append(
                Step("refuse", node.span, None, _seat(scope, node.seat), parts["move"], parts["rule"] or "")
            )
        case nodes.Expect():
            tests = conjuncts(typed(scope.unchanging("an expectation"), node.condition, TRUTH))
            checks = [
                If(node.span, negation(test), (Return(node.span, _finding(test, place, len(tests))),))
                for place, test in enumerate(tests, 1)
            ]
            body = (*checks, Return(node.span, Const(None, NONE)))
            example.steps.append(Step("expect", node.span, function(Maybe(TEXT), body)))
        case nodes.Let():
            # Steps are separate functions, so an example's names live in the state.
            var, value = statements.let(scope, node)
            slot = Field(f"{scope.rule}_{var.name}", var.type, node.span, is_assigned=True, is_internal=True)
            scope.context.model.state.append(slot)
            example.variables[var.name] = slot
            example.steps.append(Step("run", node.span, function(NOTHING, (Store(node.span, slot, (), value),))))
            return scope.with_name(var.name, read(slot))
        case _:
            example.steps.append(Step("run", node.span, function(NOTHING, statements.block(scope, (node,)))))
    return scope


def _finding(test: Expr, place: int, parts: int) -> Expr:
    """What was found instead."""
    which = f"in part {place}, " if parts > 1 else ""
    match test:
        case Op(name="eq" | "lt" | "le" | "gt" | "ge", operands=(left, right)):
            return phrase(f"{which}the left side is ", left, " and the right side is ", right)
        case (
            Op(name="contains", operands=(items, _))
            | Op(name="not", operands=(Op(name="contains", operands=(items, _)),))
        ):
            return phrase(f"{which}the list holds ", items)
        case Op(name="not", operands=(Op(name="exists", operands=(value,)),)):
            return phrase(f"{which}it is ", value)
    return phrase(f"{which}it does not hold")


def _seat(scope: Scope, name: nodes.Name) -> int:
    seats = {thing.name: thing.index for thing in scope.player.numbered}
    if name.text not in seats:
        raise scope.context.unknown("player", name, [*seats, "chance"])
    return seats[name.text]
