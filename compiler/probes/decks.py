"""Which of a game's things are cards, and in which fields a player or the table holds them.

A card is a row that play can put somewhere, in a table that has logic, words or a secret pile, or that players hold.
A made thing with a field that holds such a row, as in `new Unit(design)`, is a copy of that card.
"""

from __future__ import annotations

from functools import cached_property

from ..model import Model
from ..tree import Call, Cond, Const, Each, Expr, Function, Query, Return, Var, call, number, op, read
from ..types import NUMBER, TRUTH, Field, Kind, ListOf, Maybe, Thing, bare
from .code import kind_in, nodes_of, plus
from .origins import drawn_from, holder_of


class Decks:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._piles = {holder_of(pile) for node in nodes_of(model) if (pile := drawn_from(node))}
        self._numbering: dict[Kind, Function] = {}
        self._with_logic = {article.name for article in model.manual if article.sort == "card"}
        self._with_words = {
            row.name for table in model.manual for row in table.parts if row.sort == "row" and row.words
        }
        self.cards = [row for kind in model.kinds if self._is_deck(kind) for row in _rows(kind)]
        self.numbers = {card: place for place, card in enumerate(self.cards, 1)}
        self._kinds = {kind for card in self.cards for kind in card.kind.lineage}
        self.carriers = {
            kind: design
            for kind in model.kinds
            if kind.grows and kind not in self._kinds
            for design in [column for column in _columns(kind) if column.type in self._kinds and not column.key][:1]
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
        return self._is_in_play(column) and bool(self.among(kind_in(column.type)) - self.held)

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
        return [
            column
            for column in self._model.fields
            if (column.owner or column.key) is player and self._is_in_play(column)
        ]

    @cached_property
    def _owners(self) -> list[Field]:
        """A kind's first field that holds a player is taken to be its owner."""
        player = self._model.player
        return [
            column
            for kind in self._model.kinds
            for column in [own for own in _columns(kind) if bare(own.type) is player and own.is_state and not own.key][
                :1
            ]
        ]

    def _is_in_play(self, column: Field) -> bool:
        return column.is_state and column not in self._piles and not column.name.endswith("deck")

    def _is_deck(self, kind: Kind) -> bool:
        names = {row.name for row in _rows(kind)}
        if kind.sort not in ("table", "kind") or not names:
            return False
        homes = [column for column in self._model.fields if column.is_state and kind_in(column.type) in kind.lineage]
        return bool(
            names & self._with_logic
            or (homes and names & self._with_words)
            or any(column in self._piles or column in self._hands or column.viewers for column in homes)
            or any(column.owner in kind.lineage for column in self._owners)
        )


def _rows(kind: Kind) -> list[Thing]:
    return [thing for thing in kind.things if thing.kind is kind and thing is thing.copies[0]]


def _columns(kind: Kind) -> list[Field]:
    return [column for ancestor in reversed(kind.lineage) for column in ancestor.fields.values()]
