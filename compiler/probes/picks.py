"""Sorts the decisions that name a card into plays, from one's own cards, and picks, which bring a new one."""

from __future__ import annotations

from collections.abc import Iterator

from ..counters import Source
from ..model import Model, Routine
from ..sources import is_library
from ..tree import Bind, Expr, New, Op, Query, Read, Ref, Site, Store, Var, conjuncts, op, variables
from ..types import Field, Kind, ListOf, bare, fits, kind_in
from .code import nodes_of
from .decks import Decks
from .origins import Origin, Origins


class Picks:
    def __init__(self, model: Model, decks: Decks, starts: list[Field]) -> None:
        self._model, self._decks = model, decks
        self.origins = Origins(model, decks.carriers.values())
        self._stores = [node for node in nodes_of(model) if isinstance(node, Store | New)]
        gained = {origin for column in [*decks.holdings, *starts] for origin in self._origins_of_field(column)}
        # The steps that give a player what chance has just drawn.
        self.deals = {
            (column, store.span if isinstance(store, Store) else None)
            for column in decks.holdings
            for store in self._stores
            if (origins := self._origins_of_store(store, column)) and all(map(self.origins.is_chance, origins))
        }
        self.stocks: set[Field] = set()  # the holdings that cards are played from
        self.played: set[Site | Var] = set()
        self.choices: set[Site] = set()  # that can be made at random
        self.actions: dict[Routine, Expr] = {}  # that can be, each with a list that holds all its options
        for site, options in self._choices():
            # A choice among open cards, such as which tile to cover, is seldom a use of one.
            if any(column.viewers or column.name == "hand" for column in self._stocks(options)):
                self.played.add(site)
                self.stocks.update(self._stocks(options))
            elif site in gained and _is_drawable(site.answer) and not self._stocks(options):
                self.choices.add(site)
        for action in model.actions:
            me, *params = action.function.params
            for card in params:
                if self._decks.among(kind_in(card.type)) and (stocks := self._stocks_of(action, me, card)):
                    self.played.add(card)
                    self.stocks.update(stocks)
                    break
            if len(params) == 1 and params[0] in gained - self.played and self._is_even(action, params[0]):
                everything = op("everything", ListOf(params[0].type))
                self.actions[action] = next(_sources(action, params[0]), everything)

    def _origins_of_field(self, column: Field) -> set[Origin]:
        return {origin for store in self._stores for origin in self._origins_of_store(store, column)}

    def _origins_of_store(self, store: Store | New, column: Field) -> set[Origin]:
        """Where the thing comes from that a player gets by this step."""
        if isinstance(store, New):
            given = dict(zip(store.fields, store.values, strict=True))
            design = self._decks.carriers.get(store.type)
            return self.origins.of(given[design]) if column in given and design in given else set()
        if store.field is not column:
            return set()
        names_owner = bare(column.type) is self._model.player and column.owner
        return self.origins.of(store.keys[0] if names_owner else store.value) - {column}

    def source_of(self, start: Field) -> Source:
        """A move that bots always avoid does not come into it."""
        actions = {param: action for action in self._model.actions for param in action.function.params}
        shunned = {param for param, action in actions.items() if _is_shunned(action)}
        random_picks = self.choices | {param for param, action in actions.items() if action in self.actions}
        if not (origins := self._origins_of_field(start) - shunned):
            return "other"
        if all(map(self.origins.is_chance, origins)):
            return "chance"
        return "pick" if all(map(self.origins.is_chance, origins - random_picks)) else "other"

    def _choices(self) -> Iterator[tuple[Site, Expr]]:
        for node in nodes_of(self._model):
            match node:
                case Op(name="question", operands=(Ref(target=Site(sort="choice") as site), _, options, _)):
                    if not site.is_at_once and not is_library(site.span) and isinstance(site.answer, Kind):
                        yield site, options

    def _stocks(self, things: Expr) -> list[Field]:
        """The players' holdings that these things are taken from."""
        origins = self.origins.of(things)
        return [column for column in self._decks.holdings if column in origins]

    def _stocks_of(self, action: Routine, me: Var, card: Var) -> list[Field]:
        """The holdings that the action's requirements take this parameter from."""
        for test in _tests(action):
            match test:
                case Op(name="contains", operands=(source, item)) if item is card and (stocks := self._stocks(source)):
                    return stocks
                case Op(name="eq", operands=(Read(keys=(item,)) as owner, player)) if item is card and player is me:
                    if owner.field in self._decks.holdings and card is action.function.params[1]:
                        return [owner.field]
        return []

    def _is_even(self, action: Routine, param: Var) -> bool:
        """Whether a random bot gives every legal option the same chance, and a probe can safely list them again."""
        model = self._model
        is_sealed = any(
            site.sort == "action" and site.is_at_once and (site.phase in action.phases or not action.phases)
            for site in model.sites
        )
        is_steered = action.suggestions or any(param in variables(test) for _, test in action.leanings)
        # Working out a price for another option would spend a once-per modifier.
        may_spend = any(modifier.allowance for routine in model.routines for modifier in routine.modifiers)
        lets = {step.var for step in action.header if isinstance(step, Bind)}
        needs_lets = any(variables(source) & lets for source in _sources(action, param))
        return _is_drawable(param.type) and not (is_sealed or is_steered or may_spend or needs_lets)


def _is_drawable(type_: object) -> bool:
    """A place on the board is too much a matter of skill, and so is a piece that stands on one."""
    if not isinstance(type_, Kind) or type_.sort in ("board", "players"):
        return False
    fields = [column for kind in type_.lineage for column in kind.fields.values()] if type_.grows else []
    return not any((held := kind_in(column.type)) and held.sort == "board" for column in fields)


def _is_shunned(action: Routine) -> bool:
    return any(word == "avoid" and isinstance(test, Query) and not test.clauses for word, test in action.leanings)


def _tests(action: Routine) -> list[Expr]:
    return [test for requirement in action.requirements for test in conjuncts(requirement.condition)]


def _sources(action: Routine, param: Var) -> Iterator[Expr]:
    """The lists that the parameter must be in."""
    for requirement in action.requirements:
        for test in () if requirement.waivers else conjuncts(requirement.condition):
            match test:
                case Op(name="contains", operands=(source, item)) if item is param and param not in variables(source):
                    if fits(source.type, ListOf(param.type)):
                        yield source
