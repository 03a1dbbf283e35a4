"""Finds rules by their words, and tells for each what it is, what amends it and how a variant would change it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..compiler import tree
from ..compiler.constants import Evaluator, NotConstant, in_words
from ..compiler.diagnostics import did_you_mean, error
from ..compiler.manual import Edit
from ..compiler.model import Model, Routine
from ..compiler.syntax import nodes
from ..compiler.syntax.outline import as_typed, names_in, walk
from ..compiler.tree import call
from ..compiler.types import NUMBER, Field, Kind, ListOf, Record, Thing, bare, kind_in
from ..compiler.variants.editor import COMMAND_LINE
from ..words import spoken
from .facts import Fact, facts_of
from .literals import as_literal, as_text
from .uses import Uses

_USED_BY_NAME = ("setting", "state", "value", "procedure", "moment")
_SYNONYMS = {"price": "cost", "prices": "cost"}
_FILLER = {
    *("a", "an", "and", "for", "i", "in", "of", "the", "to"),
    *("are", "can", "do", "doe", "how", "is", "many", "much"),  # `doe` is the stem of `does`
}


@dataclass(frozen=True)
class Amendment:
    by: str  # a card, a rule or a variant
    logic: str


@dataclass(frozen=True)
class Explanation:
    sort: str
    name: str
    section: str
    place: str
    words: tuple[str, ...]
    value: str  # empty unless it is known before the game starts
    logic: str
    used_by: tuple[str, ...]
    amendments: tuple[Amendment, ...]
    paste: str  # compiles in a variant as it stands; empty if a variant has no name to hold it by


def explain(model: Model, query: str) -> list[Explanation]:
    """The rules that fit the words, best first. Raises `CompileError` if none does."""
    rules = explanations(model)
    wanted = _stems(query) - _FILLER or _stems(query)
    prices = _price_columns(model)
    scores = {rule: _score(rule, query, wanted, prices) for rule in rules}
    most = max(matched for matched, _ in scores.values())
    if not most:
        vocabulary = {word for rule in rules for word in re.findall(r"[\w.]+", " ".join([rule.name, *rule.words]))}
        hint = did_you_mean(query, sorted(vocabulary), "try a word from the rulebook, or the name of a move")
        raise error(f"no rule mentions “{query}”", None, hint)
    return sorted((rule for rule in rules if scores[rule][0] == most), key=lambda rule: -scores[rule][1])


def _score(rule: Explanation, query: str, wanted: set[str], prices: Mapping[str, bool]) -> tuple[int, float]:
    """How many of the words it has, then how much they say about it."""
    name, words = _stems(rule.name), _stems(" ".join(rule.words))
    column = rule.name.partition(".")[2] if rule.sort in ("cell", "field") else ""
    name |= {"cost"} if column in prices else set()
    matched = wanted & (name | words | _stems(rule.section))
    is_exact = rule.name.casefold() == "_".join(query.casefold().split())
    in_name = len(wanted & name) * (3 + 3 / max(1, len(name)))
    is_likeliest = rule.sort == "setting" or ("cost" in wanted and prices.get(column, False))
    return len(matched), 100 * is_exact + in_name + len(wanted & words) + is_likeliest


def _price_columns(model: Model) -> dict[str, bool]:
    """The columns that `cost` lines take their amounts from, whatever they are called.

    Each is True if it is the price of the row itself: an action that pays it has the player choose a row of that table,
    as `build(type)` does. `move(ship)` only looks up the row of something that the player already has.
    """
    uses, columns = Uses(model, ()), dict[str, bool]()
    for action in model.actions:
        amounts = [each for cost in action.costs for each in cost.arguments]
        amounts = [each for each in amounts if each.type == NUMBER or isinstance(each.type, Record)]
        bodies = [step for name in uses.values_behind(uses.named_in(amounts)) for step in uses.routines[name].body]
        chosen = (kind_in(parameter.type) for parameter in action.function.params[1:])
        tables = {ancestor for kind in chosen if kind for ancestor in kind.lineage}
        for column in (node.field for node in tree.walk(*amounts, *bodies) if isinstance(node, tree.Read)):
            if not column.is_state and not isinstance(bare(column.type), Kind):
                columns[column.name] = columns.get(column.name, False) or column.owner in tables
    return columns


def _stems(text: str) -> set[str]:
    """`colonies` finds `colony`, `moving` finds `move`, and `cost` finds `price`."""
    words = [_SYNONYMS.get(word, word) for word in re.findall(r"[^\W_]+", text.casefold())]
    return {re.sub(r"(?<=...)(?:ies|ing|ed|es|e|y|(?<!s)s)$", "", word) for word in words} | (set(words) & _FILLER)


def explanations(model: Model) -> list[Explanation]:
    """Every rule of the game, in the order of the rulebook."""
    explainer = _Explainer(model)
    return [explainer.explanation(fact) for fact in explainer.facts.values() if explainer.is_worth_telling(fact)]


def amendments_by_name(
    written: Iterable[tuple[nodes.Node, str | None]], edits: Iterable[Edit]
) -> dict[str, list[Amendment]]:
    """What amends each rule, from syntax alone. `written` has each declaration, and the variant that it is from."""
    found: dict[str, list[Amendment]] = {}

    def note(names: set[str], by: str, node: nodes.Node) -> None:
        first, *others = as_typed(node).split("\n")
        logic = " ".join([first, *map(str.strip, others)]) if len(others) < 2 else f"{first} ..."
        for name in names:
            found.setdefault(name, []).append(Amendment(by, logic))

    for node, variant in written:
        by, parts = f"variant {variant}", [node]
        if isinstance(node, nodes.Card | nodes.Rule):
            by, parts = f"{'card' if isinstance(node, nodes.Card) else 'rule'} {node.name.text}", [*node.body]
        for part in parts:
            if isinstance(part, nodes.Amendment):
                waived = f".{part.requirement.text}" if isinstance(part, nodes.Waiver) else ""
                for target in part.scope.targets:
                    note({target.name.text, target.name.text + waived}, by, part)
    for edit in edits:
        by = edit.variant if edit.variant == COMMAND_LINE else f"variant {edit.variant}"
        note({edit.path, edit.path.partition(".")[0]}, by, edit.node)
    return found


class _Explainer:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.facts = facts_of(model)
        self.routines = {routine.name: routine for routine in model.routines}
        self.fields = {str(field): field for field in model.fields}
        self.rows = {(kind.name, thing.name): thing for kind in model.kinds for thing in kind.numbered}
        self.users: dict[str, list[str]] = {}
        for fact in self.facts.values():
            for name in fact.uses | names_in(fact.node) if fact.sort != "requirement" else ():
                self.users.setdefault(name, []).append(fact.name)
        self.amendments = amendments_by_name(
            [(article.node, article.variant) for article in model.manual],
            [edit for article in model.manual for edit in article.edits],
        )

    def is_worth_telling(self, fact: Fact) -> bool:
        if fact.sort == "prose":
            return ("rule", fact.name) not in self.facts  # otherwise it is told with that rule
        if fact.sort in ("cell", "row"):
            is_in_table = self._row(fact).kind.sort in ("table", "kind")
            return is_in_table and fact.is_declared and fact.key[-1] != "copies"
        return fact.sort != "link"

    def explanation(self, fact: Fact) -> Explanation:
        is_number = fact.sort in ("setting", "state", "cell", "field")
        above = self.facts.get(("prose", fact.name))
        place = fact.spans[0]
        column = fact.key[-1] if fact.sort == "cell" else fact.name.partition(".")[2] * (fact.sort == "field")
        amendments = (*self.amendments.get(fact.name, ()), *self.amendments.get(column, ()))
        users = self.users.get(fact.name, []) if fact.sort in _USED_BY_NAME else []
        return Explanation(
            fact.sort,
            fact.name or fact.title,
            fact.section,
            str(place).removesuffix(f":{place.column}"),
            (above.words if above else ()) if is_number else fact.words,
            fact.words[0] if is_number else self._value(fact),
            fact.typed,
            tuple(dict.fromkeys(user for user in users if user != fact.name)),
            () if isinstance(fact.node, nodes.Amendment) else amendments,
            self._paste(fact),
        )

    def _row(self, fact: Fact) -> Thing:
        _, kind, name, *_ = fact.key
        return self.rows[kind, name]

    def _value(self, fact: Fact) -> str:
        if fact.key[0] == "thing":
            return next((line for line in fact.details if line.startswith(spoken(self._row(fact).kind.name))), "")
        routine = self.routines.get(fact.name)
        if fact.sort == "value" and routine and not routine.function.params:
            with suppress(NotConstant):
                return in_words(Evaluator(lambda _: None).value(call(routine.function), {}), routine.function.result)
        return ""

    def _paste(self, fact: Fact) -> str:
        name = fact.name
        match fact.node, fact.sort:
            case _, "setting":
                return f"set {name} = {as_literal(self.model.settings[name], self.routines[name].function.result)}"
            case _, "state" | "field":
                return self._paste_field(self.fields[name], fact)
            case _, "cell":
                return self._paste_cell(fact)
            case nodes.Require(), _:
                routine, _, requirement = name.partition(".")
                return f"remove {name}" if self._is_generic(routine) else f"waive {requirement} in {routine}"
            case nodes.Routine(), _:
                is_generic = self._is_generic(name)
                return f"replace {as_typed(fact.node)}" if is_generic else _amendment_of(self.routines[name])
            case nodes.Card(), _:
                return f"remove card {name}"
            case nodes.Rule() | nodes.Invariant(), _:
                return f"remove {name}"
            case _, "card" | "row":
                return f"set {name}.copies = {len(self._row(fact).copies)}"
            case _, "kind" | "table" | "board" | "players" | "record":
                return f"extend {name}:\n    my_{name.casefold()}_field: Number"
            case _, "game":
                model = self.model
                return f"replace game {as_text(model.title)} for {model.fewest_players} to {model.most_players} players"
        return ""

    def _is_generic(self, name: str) -> bool:
        """Amendments cannot name a routine that takes `any` type."""
        fact = self.facts.get(("rule", name))
        return any(isinstance(node, nodes.AnyType) for node in walk(fact and fact.node))

    def _paste_field(self, field: Field, fact: Fact) -> str:
        for cell in self.facts.values() if field.initial else ():
            if cell.sort == "cell" and fact.key in cell.parents and self.is_worth_telling(cell):
                return self._paste_cell(cell)
        return (
            f"set {field} = {as_literal(field.default, field.type)}" if field.has_default and fact.is_declared else ""
        )

    def _paste_cell(self, cell: Fact) -> str:
        field, thing = self.fields[cell.parents[-1][1]], self._row(cell)
        type_ = ListOf(field.type) if field.key else field.type
        return f"set {cell.name} = {as_literal(field.start_value(thing.index), type_)}"


def _amendment_of(routine: Routine) -> str:
    parameters = [var.name for var in routine.function.params[routine.role == "action" :]]
    target = routine.name + (f"({', '.join(parameters)})" if parameters else "")
    if routine.role == "value":
        return f"modify {target}: {'add 1' if routine.function.result == NUMBER else 'set to usual'}"
    if routine.role == "action":
        return f'add to {target} require my_rule: yes else "Say here why not."'
    return f'after {target}: say "Write here what happens next."'
