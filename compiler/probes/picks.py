"""Sorts the decisions that name a card into plays, from one's own cards, and picks, which bring a new one."""

from __future__ import annotations

from collections.abc import Iterator

from ..components.usage import is_shuffle
from ..counters import Source
from ..model import Model, Routine
from ..sources import is_library
from ..tree import Call, Const, Expr, New, Op, Query, Read, Ref, Site, Store, Var, conjuncts, is_op, variables, walk
from ..types import Field, Kind, bare, kind_in
from .code import may_add, nodes_of, nodes_under
from .decks import Decks
from .origins import Origin, Origins


class Picks:
    def __init__(self, model: Model, decks: Decks, starts: list[Field]) -> None:
        self._model, self._decks = model, decks
        self.origins = Origins(model, decks.carriers.values())
        self._stores = [node for node in nodes_of(model) if isinstance(node, Store | New)]
        self._passed_round = {store.field for store in self._stores if isinstance(store, Store) and self._passes(store)}
        self._gained = {origin for column in decks.holdings for origin in self._origins_of_field(column)}
        # A game may keep a count of each card for a player, as in `me.owned[design] += 1`, in place of a pile.
        tallies = [store for store in self._stores if isinstance(store, Store) and self._adds_to_tally(store)]
        self._gained |= {origin for store in tallies for origin in self.origins.of(store.keys[1])}
        self._ownable = decks.held.union(*(decks.among(store.field.key) for store in tallies))
        self.stocks: set[Field] = set()  # the holdings that cards are played from
        self.played: set[Site | Var] = set()
        self.choices: list[Site] = []  # that take a card
        self.actions: dict[Routine, Var] = {}  # that take one, each with the parameter that names it
        for site, options in self._choices():
            self._sort_choice(site, self._stocks(options))
        for action in model.actions:
            self._sort_action(action)

        givings = {
            (store, column): origins
            for column in decks.holdings
            for store in self._stores
            if (origins := self._origins_of_store(store, column))
        }
        own = {*decks.holdings, *self.played}
        in_play = {*nodes_under(model, model.play)}
        # The steps that give a player what chance has just drawn, and those that bring a new card in another way.
        self.deals = {giving for giving, origins in givings.items() if all(map(self.origins.is_chance, origins))}
        self.gains = {
            (store, column)
            for (store, column), origins in givings.items()
            if (store, column) not in self.deals and origins - own
            if store in in_play or column not in decks.own_decks or origins & {*self.choices, *self.actions.values()}
        }

        chosen_starts = {origin for column in starts for origin in self._origins_of_field(column)} - self.played
        # The picks of a start that can be made at random.
        self.start_choices = {
            site for site, options in self._choices() if site in chosen_starts and is_drawable(site.answer)
            if not site.is_at_once and not self._stocks(options)
        }  # fmt: skip
        self.start_actions = {
            params[1]: action
            for action in model.actions
            if len(params := action.function.params) == 2 and params[1] in chosen_starts and _is_even(action, params[1])
        }

    def source_of(self, start: Field) -> Source:
        """A move that bots always avoid does not come into it."""
        shunned = {param for action in self._model.actions if _is_shunned(action) for param in action.function.params}
        if not (origins := self._origins_of_field(start) - shunned):
            return "other"
        if all(map(self.origins.is_chance, origins)):
            return "chance"
        return (
            "pick"
            if all(map(self.origins.is_chance, origins - {*self.start_choices, *self.start_actions}))
            else "other"
        )

    def _sort_choice(self, site: Site, stocks: list[Field]) -> None:
        if self._takes(site, site.answer, stocks):
            self.choices.append(site)
        # A choice among open cards, such as which tile to cover, is seldom a use of one.
        elif not site.is_at_once and any(column.viewers or column.name == "hand" for column in stocks):
            self.played.add(site)
            self.stocks.update(stocks)

    def _sort_action(self, action: Routine) -> None:
        me, *params = action.function.params
        cards = {card: self._stocks_of(action, me, card) for card in params if self._decks.among(kind_in(card.type))}
        if taken := [card for card, stocks in cards.items() if self._takes(card, card.type, stocks)]:
            self.actions[action] = taken[0]
        if played := [card for card, stocks in cards.items() if stocks and card not in taken]:
            self.played.add(played[0])
            self.stocks.update(cards[played[0]])

    def _takes(self, decision: Site | Var, type_: object, stocks: list[Field]) -> bool:
        """A card that no player ever holds, such as a tile to lay, is taken by any move that names it."""
        cards = self._decks.among(type_) if isinstance(type_, Kind) and is_drawable(type_) else set()
        return (
            bool(cards) and {*stocks} <= self._passed_round and (decision in self._gained or not cards & self._ownable)
        )

    def _adds_to_tally(self, store: Store) -> bool:
        is_more = is_op(store.value, "add", "fit") and any(is_op(node, "add") for node in walk(store.value))
        is_set = isinstance(store.value, Const) and store.value.value is True
        return (
            store.field.owner is self._model.player and bool(self._decks.among(store.field.key)) and (is_more or is_set)
        )

    def _passes(self, store: Store) -> bool:
        """Whether it hands one player's cards to another, as in a draft. Then they are not yet anyone's own."""
        reads = [node for node in walk(store.value) if isinstance(node, Read) and node.field is store.field]
        is_update = any(_same(node.keys, store.keys) for node in reads)
        return store.field in self._decks.holdings and not is_update and self.origins.of(store.value) == {store.field}

    def _origins_of_field(self, column: Field) -> set[Origin]:
        return {origin for store in self._stores for origin in self._origins_of_store(store, column)}

    def _origins_of_store(self, store: Store | New, column: Field) -> set[Origin]:
        """Where the thing comes from that a player gets by this step."""
        if isinstance(store, New):
            return self.origins.of(store) if column in store.fields else set()
        if store.field is not column or not may_add(store.value):
            return set()
        if isinstance(store.value, Call) and is_shuffle(store.value):  # Chance only puts these in order.
            return self.origins.of(store.value.arguments[0]) - {column}
        names_owner = bare(column.type) is self._model.player and column.owner
        return self.origins.of(store.keys[0] if names_owner else store.value) - {column}

    def _choices(self) -> Iterator[tuple[Site, Expr]]:
        for node in nodes_of(self._model):
            match node:
                case Op(name="question", operands=(Ref(target=Site(sort="choice") as site), _, options, _)):
                    if not is_library(site.span) and isinstance(site.answer, Kind):
                        yield site, options

    def _stocks(self, things: Expr) -> list[Field]:
        """The players' holdings that these things are taken from. To take a card from a deck is not to play it."""
        origins = self.origins.of(things)
        return [column for column in self._decks.holdings if column in origins and column not in self._decks.own_decks]

    def _stocks_of(self, action: Routine, me: Var, card: Var) -> list[Field]:
        """The holdings that the action's requirements, or those of its costs, take this parameter from."""
        asked = [(action, card)]
        for cost in action.costs:
            asked += [
                (cost.routine, own)
                for own, given in zip(cost.routine.function.params, cost.arguments, strict=True)
                if given is card
            ]
        for routine, param in asked:
            for test in (test for requirement in routine.requirements for test in conjuncts(requirement.condition)):
                match test:
                    case Op(name="contains", operands=(source, item)) if item is param and self._stocks(source):
                        return self._stocks(source)
                    case Op(name="eq", operands=(Read(keys=(item,)) as owner, player)) if item is card and player is me:
                        if owner.field in self._decks.holdings and card is action.function.params[1]:
                            return [owner.field]
        return []


def _same(keys: tuple[Expr, ...], others: tuple[Expr, ...]) -> bool:
    return all(
        one is other or (isinstance(one, Const) and isinstance(other, Const) and one.value == other.value)
        for one, other in zip(keys, others, strict=True)
    )


def _is_even(action: Routine, param: Var) -> bool:
    """Whether a random bot gives every legal option the same chance."""
    is_steered = action.suggestions or any(param in variables(test) for _, test in action.leanings)
    return is_drawable(param.type) and not is_steered


def is_drawable(type_: object) -> bool:
    """A place on the board is too much a matter of skill, and so is a piece that stands on one."""
    if not isinstance(type_, Kind) or type_.sort in ("board", "players"):
        return False
    fields = [column for kind in type_.lineage for column in kind.fields.values()] if type_.grows else []
    return not any((held := kind_in(column.type)) and held.sort == "board" for column in fields)


def _is_shunned(action: Routine) -> bool:
    return any(word == "avoid" and isinstance(test, Query) and not test.clauses for word, test in action.leanings)
