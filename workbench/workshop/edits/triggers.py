"""What can happen in a game, and what a card could do then: the two halves of a "when this happens" card."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ...compiler import tree
from ...compiler.manual import Article
from ...compiler.markup import unmarked
from ...compiler.model import Model, Routine
from ...compiler.sources import is_library
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import walk
from ...compiler.types import NUMBER, Field, Kind, Record, bare
from ...presentation.looks import Look
from ...press.book.prose import layout_of
from ...words import capitalised, title_of

_MOST_KEYS = 12


@dataclass(frozen=True)
class Rule:
    """A routine that a card can amend."""

    routine: Routine
    article: Article

    @property
    def name(self) -> str:
        return self.routine.name

    @property
    def title(self) -> str:
        headings = (each.text for each in self.article.words[:1] if "heading" in each.tags)
        return unmarked(next(headings, title_of(self.name)))

    @property
    def words(self) -> str:
        told = (each for each in self.article.words if not layout_of(each) or "step" in each.tags)
        return next((unmarked(each.text) for each in told if {"cost", "note"}.isdisjoint(each.tags)), "")

    def parameter(self, kind: Kind) -> str | None:
        """The first that can be a thing of this kind."""
        types = ((var.name, bare(var.type)) for var in self.routine.function.params)
        return next((name for name, type_ in types if type_ in kind.lineage), None)


def rules_of(model: Model) -> dict[str, Rule]:
    """The game's own. One that takes a pile or any type is many routines, and cannot be amended."""
    routines = {routine.name: routine for routine in model.routines}
    in_order = sorted(model.manual, key=lambda article: any("unlisted" in each.tags for each in article.words))
    return {
        article.name: Rule(routines[article.name], article)
        for article in in_order
        if isinstance(node := article.node, nodes.Routine) and article.name in routines and not is_library(node.span)
        if not is_generic(node)
    }


def is_generic(routine: nodes.Routine) -> bool:
    return any(isinstance(part, nodes.AnyType | nodes.PileType) for part in walk(routine.parameters))


@dataclass(frozen=True)
class Event:
    id: str
    title: str
    moment: str  # `before` or `after`
    rule: Rule
    player: str | None  # the parameter for the player to whom it happens
    is_about_card: bool = False

    def words(self, who: str) -> str:
        """`who` is "you" or "a player"."""
        title, role = f"“{self.rule.title}”", self.rule.routine.role
        if self.is_about_card:
            return f"After {title} with this card"
        if role == "action":
            return f"After {who} {'take' if who == 'you' else 'takes'} the action {title}"
        if role == "phase":
            whose = "" if not self.player else "your " if who == "you" else "each player’s "
            edge = "start" if self.moment == "before" else "end"
            return f"At the {edge} of {whose}{self.rule.title.lower() if whose else title}"
        return f"After {title}" + f" for {who}" * bool(self.player)


def events_of(rules: dict[str, Rule], model: Model, decks: list[Kind]) -> Iterator[Event]:
    """A procedure with no words is the rules' own plumbing, unless cards act on it already."""
    ranked = sorted(rules.values(), key=lambda rule: ("action", "phase", "procedure", "value").index(rule.routine.role))
    for rule in (each for each in ranked if each.routine.role != "value" and each.routine is not model.play):
        name, role, player = rule.name, rule.routine.role, rule.parameter(model.player)
        if role == "procedure" and not (rule.words or rule.routine.triggers or rule.article.sort == "moment"):
            continue
        if role == "phase" and rule.routine is not model.setup:
            yield Event(f"before {name}", f"{rule.title} starts", "before", rule, player)
        happens = {"action": f"A player takes the action {rule.title}", "phase": f"{rule.title} ends"}
        yield Event(f"after {name}", happens.get(role, rule.title), "after", rule, player)
        if any(map(rule.parameter, decks)):
            yield Event(f"after {name} this", f"{rule.title}, with this card", "after", rule, player, True)


@dataclass(frozen=True)
class Effect:
    """Something that a card can do. Its `step` and `words` have `{who}` for the player and `{n}` for the number."""

    id: str
    step: str
    words: str
    rule: Rule | None = None

    @property
    def title(self) -> str:
        return capitalised(self.words.replace("{n}", "…"))

    def said(self, number: int) -> str:
        words = self.words.replace("{n}", str(number))
        return words.removesuffix("s") if number == 1 and not words.endswith(("ss", "us", "is")) else words


def effects_of(rules: dict[str, Rule], model: Model, look: Look) -> Iterator[Effect]:
    """The game's own procedures come first, since they keep its limits and write in its log."""
    payers = {cost.routine for routine in model.routines for cost in routine.costs}
    for rule in sorted(rules.values(), key=lambda rule: (rule.routine in payers, not rule.name.startswith("gain"))):
        for id_, call, words in amounts_for(rule, model):
            has_terms = rule.routine.requirements or rule.routine.costs
            yield Effect(id_, f"if can {call}: {call}" if has_terms else call, words, rule)
    # A number that an invariant keeps equal to something else cannot change alone.
    equations = (part for each in model.invariants for part in tree.walk(*each.body) if tree.is_op(part, "eq"))
    tied = {part.field for part in tree.walk(*equations) if isinstance(part, tree.Read)}
    for column in (each for each in model.player.all_fields if each not in tied):
        for place, noun in _counters(column, look):
            yield Effect(f"gain {place}", f"{{who}}.{place} += {{n}}", f"gain {{n}} {noun}")
            step = f"{{who}}.{place} = max(0, {{who}}.{place} - {{n}})"
            yield Effect(f"lose {place}", step, f"lose {{n}} {noun}")


def amounts_for(rule: Rule, model: Model) -> Iterator[tuple[str, str, str]]:
    """For a procedure that takes a player and an amount: an id, the call and its words, for each sort of amount."""
    node, params = rule.article.node, rule.routine.function.params
    assert isinstance(node, nodes.Routine)
    needed = [each for each in node.parameters or () if not each.default]
    if node.role != "procedure" or len(params) < 2 or len(needed) > 2 or params[0].type is not model.player:
        return
    verb, _, rest = rule.name.replace("_", " ").partition(" ")
    if (amount := params[1].type) == NUMBER:
        yield rule.name, f"{rule.name}({{who}}, {{n}})", f"{verb} {{n}} {rest}".strip()
    elif isinstance(amount, Record) and amount.defaults.keys() == amount.parts.keys():
        for part in (name for name, type_ in amount.parts.items() if type_ == NUMBER):
            words = " ".join([verb, *rest.split(), "{n}", *part.split("_")])
            yield f"{rule.name}.{part}", f"{rule.name}({{who}}, {amount.name}({part}: {{n}}))", words


def _counters(column: Field, look: Look) -> Iterator[tuple[str, str]]:
    if column.type == NUMBER and column.is_assigned and not (column.is_internal or column.viewers):
        noun = column.name.replace("_", " ")
        if not column.key:
            yield column.name, noun
        elif len(keys := column.key.rows) <= _MOST_KEYS and column.key.sort != "players":
            yield from ((f"{column.name}[{key.name}]", f"{noun} ({look.title_of(key)})") for key in keys)


def leads_to(start: Routine, goal: Routine, model: Model) -> bool:
    """Whether one may run the other, by its own steps or by a card's."""
    routines = {routine.function: routine for routine in model.routines}
    reached = [start]
    for each in reached:  # It grows, breadth first.
        steps = [*each.body, *(step for trigger in each.triggers for step in trigger.function.body)]
        called = [routines.get(part.function) for part in tree.walk(*steps) if isinstance(part, tree.Call)]
        reached += [
            it for it in dict.fromkeys([*called, *(cost.routine for cost in each.costs)]) if it and it not in reached
        ]
    return goal in reached
