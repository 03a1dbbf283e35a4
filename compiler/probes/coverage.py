"""Gives each rule a counter that shows whether it fired. A card is used when one of its rules fires."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..counters import CounterLayout, Rule
from ..diagnostics import Span
from ..manual import Article
from ..model import Model, Routine
from ..sources import is_library
from ..syntax import nodes
from ..tree import NO, YES, Body, Op, Query, Test, op
from ..types import TRUTH, Thing
from .code import after, count
from .decks import Decks

Line = tuple[str, int]


class Coverage:
    def __init__(self, model: Model, layout: CounterLayout, decks: Decks) -> None:
        self._model, self._layout, self._decks = model, layout, decks
        self._cards = {card.name: card for card in decks.cards}
        self._counters: dict[Line, int] = {}
        self._with_logic: set[Thing] = set()
        # Each amendment and granted action, with the card or rule that it is part of.
        self._parts: dict[Line, tuple[Article, Article | None]] = {}
        self._waivers: defaultdict[tuple[str, str], list[Span]] = defaultdict(list)
        for part, bundle in _parts(model):
            self._parts[_line(part.node.span)] = part, bundle
            if isinstance(part.node, nodes.Addition):
                self._parts[_line(part.node.clause.span)] = part, bundle
            elif isinstance(part.node, nodes.Waiver):
                for target in part.node.scope.targets:
                    self._waivers[target.name.text, part.node.requirement.text].append(part.node.span)

    def weave(self) -> set[Thing]:
        """Gives the cards whose logic is watched."""
        for routine in self._model.routines:
            self._itself(routine)
            self._amendments(routine)
        self._layout.rules.sort(key=lambda rule: _in_reading_order(rule.place))
        return self._with_logic

    def _itself(self, routine: Routine) -> None:
        span, layout = routine.span, self._layout
        if routine.role == "action" and (card := self._card_at(span)):
            routine.when_listed += (count(span, layout.usable[card]),)
            routine.when_made += (count(span, layout.used[card]),)
        is_sure_to_run = routine in (self._model.setup, self._model.play)
        if routine.role in ("procedure", "phase") and not is_sure_to_run and not is_library(span):
            routine.body = (count(span, self._counter(span, f"{routine.role} {routine.name}")), *routine.body)

    def _amendments(self, routine: Routine) -> None:
        """One with no condition always applies, and a counter in it would stop a fixed value from being tabled."""
        for trigger in routine.triggers:
            trigger.function.body = (*self._fired(trigger.span), *trigger.function.body)
        for modifier in (modifier for modifier in routine.modifiers if modifier.guard):
            modifier.amount = after(self._fired(modifier.span), modifier.amount)
        for cost in (cost for cost in routine.costs if cost.guard):
            cost.guard += (Test(after(self._fired(cost.span), YES)),)
        for requirement in routine.requirements:
            match requirement.condition:
                case Op(name="not", operands=(Query(),)) if steps := self._fired(requirement.span):
                    requirement.condition = op("or", TRUTH, requirement.condition, after(steps, NO))
            # Waivers are filed in the order in which they are written.
            for place, span in enumerate(self._waivers[routine.name, requirement.name][: len(requirement.waivers)]):
                requirement.waivers[place] = op("and", TRUTH, requirement.waivers[place], after(self._fired(span), YES))

    def _fired(self, span: Span) -> Body:
        part, bundle = self._parts.get(_line(span), (None, None))
        if part is None or not isinstance(part.node, nodes.Amendment) or is_library(span):
            return ()
        owner = f"{bundle.sort} {bundle.name}" if bundle else f"variant {part.variant}"
        counters = [self._counter(part.node.span, f"{owner}: {part.sort} {part.name}")]
        if card := self._card_at(span):
            counters.append(self._layout.used[card])
        return tuple(count(span, counter) for counter in counters)

    def _card_at(self, span: Span) -> int | None:
        _, bundle = self._parts.get(_line(span), (None, None))
        if bundle is None or bundle.sort != "card" or bundle.name not in self._cards:
            return None
        self._with_logic.add(self._cards[bundle.name])
        return self._decks.numbers[self._cards[bundle.name]]

    def _counter(self, span: Span, label: str) -> int:
        """One line has one counter, though it may amend several rules or be checked for several types."""
        if (line := _line(span)) not in self._counters:
            self._counters[line] = self._layout.allot(1).start
            self._layout.rules.append(Rule(label, f"{span.source.name}:{span.line}", self._counters[line]))
        return self._counters[line]


def _parts(model: Model) -> Iterator[tuple[Article, Article | None]]:
    for article in model.manual:
        if isinstance(article.node, nodes.Card | nodes.Rule):
            yield from ((part, article) for part in article.parts)
        elif isinstance(article.node, nodes.Amendment):
            yield article, None


def _line(span: Span) -> Line:
    return span.source.name, span.line


def _in_reading_order(place: str) -> Line:
    file, _, line = place.rpartition(":")
    return file, int(line)
