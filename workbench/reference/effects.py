"""What each card, rule and variant does to the other rules, and the order in which they apply."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..compiler import tree
from ..compiler.diagnostics import Span
from ..compiler.manual import Article, Paragraph
from ..compiler.model import MOMENTS, Model, Routine
from ..compiler.syntax import nodes
from ..compiler.types import TRUTH


@dataclass(frozen=True, eq=False)
class Effect:
    """One amendment's hold on one rule."""

    source: Article  # a card, a `rule`, or an amendment that stands alone
    part: Article  # the amendment
    target: Routine
    how: str  # a modifier's operation, a trigger's moment, "require", "cost" or "waive"
    logic: tuple[tree.Node, ...]
    # What it is limited to, as in `after play(this)`: the name of a thing for each parameter or test.
    limits: Mapping[str, str]

    @property
    def requirement(self) -> str:
        """The one that it adds or waives, if any."""
        match self.part.node:
            case nodes.Waiver(requirement=name) | nodes.Addition(clause=nodes.Require(name=name)):
                return name.text
        return ""

    @property
    def words(self) -> list[Paragraph]:
        """Its own words, or else the paragraphs of its card that stand directly above it."""
        if self.part.words or not isinstance(bundle := self.source.node, nodes.Card | nodes.Rule):
            return self.part.words
        above: set[Span] = set()
        for line in reversed(bundle.body[: bundle.body.index(self.part.node)]):
            if isinstance(line, nodes.Prose):
                above.add(line.span)
            elif above:
                break
        return [paragraph for paragraph in self.source.paragraphs if paragraph.span in above]

    @property
    def is_always(self) -> bool:
        """Whether it stands alone in a variant, with nothing that limits it."""
        node = self.source.node
        limits = (
            (node.scope.when, *(each.patterns for each in node.scope.targets))
            if isinstance(node, nodes.Amendment)
            else [True]
        )
        return not any(limits)

    def can_meet(self, other: Effect) -> bool:
        """Two cards that each act when they themselves are played never act on one play."""
        return all(other.limits.get(subject, thing) == thing for subject, thing in self.limits.items())

    @property
    def is_permission(self) -> bool:
        """Whether it settles a yes or a no, where a no wins in any order."""
        return self.how == "set to" and self.target.function.result == TRUTH

    @property
    def may_allow(self) -> bool:
        """Of a permission: whether it ever gives a yes."""
        return not (isinstance(amount := self.logic[-1], tree.Const) and not amount.value)


def effects_of(model: Model) -> list[Effect]:
    """Rule by rule, and for each rule in the order in which the engine applies them."""
    things = {thing.name for kind in model.kinds for thing in kind.numbered}
    by_span: dict[Span, tuple[Article, Article]] = {}
    waivers: dict[str, list[Span]] = {}
    for source in model.manual:
        for part in (source, *source.parts):
            if isinstance(node := part.node, nodes.Amendment):
                by_span[node.clause.span if isinstance(node, nodes.Addition) else node.span] = source, part
                for target in node.scope.targets if isinstance(node, nodes.Waiver) else ():
                    waivers.setdefault(target.name.text, []).append(node.span)
    effects = []
    for routine in model.routines:
        for span, how, logic in _filed_under(routine, waivers.get(routine.name, [])):
            if span in by_span:
                source, part = by_span[span]
                effects.append(Effect(source, part, routine, how, logic, _limits(source, part, routine, things)))
    return effects


def _filed_under(routine: Routine, waivers: list[Span]) -> Iterator[tuple[Span, str, tuple[tree.Node, ...]]]:
    """The routine's own requirements and costs are among these."""
    yield from ((span, "waive", ()) for span in waivers)
    yield from ((each.span, "require", (each.condition,)) for each in routine.requirements)
    for cost in routine.costs:
        yield cost.span, "cost", (*cost.guard, tree.call(cost.routine.function, *cost.arguments))
    yield from ((each.span, each.operation, (*each.guard, each.amount)) for each in routine.modifiers_in_order)
    for moment in MOMENTS:
        yield from ((each.span, moment, (*each.guard, *each.function.body)) for each in routine.triggers_at(moment))


def _limits(source: Article, part: Article, routine: Routine, things: set[str]) -> dict[str, str]:
    assert isinstance(part.node, nodes.Amendment)
    scope = part.node.scope
    target = next(target for target in scope.targets if target.name.text == routine.name)
    parameters = [var.name for var in routine.function.params[routine.role == "action" :]]
    patterns = dict(zip(parameters, (pattern.text for pattern in target.patterns or ()), strict=False))
    renamed = {pattern: parameter for parameter, pattern in patterns.items()}
    named = [(parameter, pattern) for parameter, pattern in patterns.items() if pattern != parameter]
    for subject, name in _equalities(scope.when):
        head, dot, rest = subject.partition(".")
        if renamed.get(head, head) in parameters:
            named.append((renamed.get(head, head) + dot + rest, name))
    meant = ((subject, source.name if name == "this" else name) for subject, name in named)
    return {subject: name for subject, name in meant if name in things}


def _equalities(test: nodes.Expr | None) -> Iterator[tuple[str, str]]:
    match test:
        case nodes.Binary(operator="and"):
            yield from (*_equalities(test.left), *_equalities(test.right))
        case nodes.Binary(operator="==" | "is"):
            for one, other in ((test.left, test.right), (test.right, test.left)):
                if isinstance(other, nodes.Name):
                    yield one.span.text, other.text
