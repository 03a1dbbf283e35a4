"""A game's cards as a playtest counts them: their numbers, and the fields in which a player or the table holds them."""

from __future__ import annotations

from functools import cached_property

from ..model import Model
from ..tree import Call, Cond, Const, Each, Expr, Function, Query, Return, Var, call, number, op, read
from ..types import NUMBER, TRUTH, Field, Kind, ListOf, Maybe, Thing, kind_in
from .code import nodes_of, plus


class Decks:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._components = model.components
        self._numbering: dict[Kind, Function] = {}
        self.cards = model.components.cards
        self.numbers = {card: place for place, card in enumerate(self.cards, 1)}
        self._kinds = {kind for card in self.cards for kind in card.kind.lineage}
        # A made thing whose design is a card, as in `new Unit(design)`, is a copy of that card.
        self.carriers = {
            kind: design
            for kind in model.kinds
            if kind.grows and kind not in self._kinds
            if (design := model.components.fields.design(kind)) and design.type in self._kinds
        }

    def among(self, kind: Kind | None) -> set[Thing]:
        """The cards that a thing of this kind may be."""
        if kind in self.carriers:
            kind = kind_in(self.carriers[kind].type)
        return {card for card in self.cards if kind in card.kind.lineage} if kind in self._kinds else set()

    @cached_property
    def holdings(self) -> dict[Field, set[Thing]]:
        """The fields that give players cards: a player's own, or a card's `owner`."""
        fields = {column: self.among(kind_in(column.type)) for column in self._hands}
        fields |= {column: self.among(column.owner) for column in self._owners}
        return {column: cards for column, cards in fields.items() if cards}

    @cached_property
    def own_decks(self) -> set[Field]:
        """The holdings that are drawn from. The cards that a player starts with there are not yet held."""
        return self.holdings.keys() & self._components.usage.decks

    @cached_property
    def held(self) -> set[Thing]:
        return {card for cards in self.holdings.values() for card in cards}

    @cached_property
    def called_by_name(self) -> set[Thing]:
        """Cards that a rule hands to a procedure by name. It may use them where no probe sees it."""
        calls = [node.arguments for node in nodes_of(self._model) if isinstance(node, Call)]
        calls += [cost.arguments for routine in self._model.routines for cost in routine.costs]
        named = [argument for arguments in calls for argument in arguments if isinstance(argument, Const)]
        return {row.type.root.numbered[row.value] for row in named if isinstance(row.type, Kind)}

    def is_on_table(self, column: Field) -> bool:
        """Whether this field puts a card in play that no player ever holds."""
        is_in_play = column.is_state and column not in self._components.usage.decks
        return is_in_play and bool(self.among(kind_in(column.type)) - self.held)

    def numbers_of(self, things: Expr) -> Expr:
        """A list of card numbers, for a thing, an optional or a list."""
        kind = kind_in(things.type)
        assert kind is not None
        if isinstance(things.type, Kind):
            return op("list", ListOf(NUMBER), self.number_of(things))
        clauses = [Each(Var("thing", kind), things)]
        if isinstance(things.type, Maybe) and isinstance(things.type.inner, ListOf):
            clauses = [Each(listed := Var("things", things.type.inner), things), Each(clauses[0].var, listed)]
        return Query("list", tuple(clauses), self.number_of(clauses[-1].var), None, ListOf(NUMBER))

    def number_of(self, thing: Expr) -> Expr:
        """0 for a thing that is not a card."""
        kind = thing.type
        assert isinstance(kind, Kind)
        if kind in self.carriers:
            return self.number_of(read(self.carriers[kind], thing))
        if (root := kind.root) not in self._numbering:
            table = tuple(self.numbers.get(row.copies[0], 0) if row.copies else 0 for row in root.numbered)
            param = Var("thing", root)
            found: Expr = op("item", NUMBER, Const(table, ListOf(NUMBER)), plus(1, param))
            if root.grows:
                found = Cond(op("lt", TRUTH, param, number(len(table))), found, number(0), NUMBER)
            self._numbering[root] = Function(
                f"card_number_of_{root}", [param], NUMBER, root.span, (Return(root.span, found),)
            )
        return call(self._numbering[root], thing)

    @cached_property
    def _hands(self) -> list[Field]:
        player = self._model.player
        return [column for column in self._model.fields if (column.owner or column.key) is player and column.is_state]

    @cached_property
    def _owners(self) -> list[Field]:
        owners = map(self._components.fields.owner, self._model.kinds)
        return [column for column in dict.fromkeys(owners) if column and column.is_state]
