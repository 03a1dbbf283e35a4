"""Counts who held each card, whether it could be used, and how much of its coming was luck.

At each random draw the card that came up gains a surprise of 1, and all that might have share a loss of 1. A seat's
surprise at a card owes nothing to its skill or its position, so whatever goes with it is an effect of the card.
"""

from __future__ import annotations

from typing import Any

from ..components.usage import drawn_from
from ..counters import SURPRISE, CounterLayout
from ..diagnostics import Span
from ..model import Model
from ..tree import (
    Assign,
    Block,
    Body,
    Const,
    Do,
    Each,
    Expr,
    For,
    Function,
    If,
    New,
    Node,
    Op,
    Ref,
    Site,
    Stmt,
    Store,
    Var,
    call,
    conjunction,
    negation,
    nest,
    number,
    op,
    read,
)
from ..types import NOTHING, NUMBER, TRUTH, Field, Kind, ListOf, Maybe, Thing, bare, kind_in, maybe
from .code import after, count, may_add, own_state, plus, rewrite, times, together
from .decks import Decks
from .origins import holder_of
from .picks import Picks, is_drawable

_NUMBERS = ListOf(NUMBER)


class CardProbes:
    def __init__(self, model: Model, layout: CounterLayout, decks: Decks, picks: Picks) -> None:
        self._model, self._layout, self._decks, self._picks = model, layout, decks, picks
        self._table = number(model.most_players)
        self._slots, cards = model.most_players + 1, len(decks.cards) + 1
        layout.held, layout.got = layout.allot(cards * self._slots), layout.allot(cards * self._slots)
        layout.in_hand, layout.usable, layout.used = (layout.allot(cards) for _ in range(3))
        # The latest draw waits in these three until a player gets it, since that may happen in another rule.
        self._way = own_state(model, "first_surprise", NUMBER, 0)
        self._pool = own_state(model, "cards_drawn_from", _NUMBERS, ())
        self._drawn = own_state(model, "cards_drawn", _NUMBERS, ())
        self._surprise = self._surprise_function()

    def weave(self) -> set[Thing]:
        """Gives the cards that can be played."""
        rewrite(self._model, self._probed)
        for action in self._model.actions:
            for card in (param for param in action.function.params if param in self._picks.played):
                action.when_listed += (self._each(action.span, self._layout.usable, card),)
                action.when_made += (self._each(action.span, self._layout.used, card),)
        if play := self._model.play:
            play.body = (*self._holdings_at_first(), *play.body)
        types = [played.answer if isinstance(played, Site) else played.type for played in self._picks.played]
        return {card for type_ in types for card in self._decks.among(kind_in(type_))} - self._decks.called_by_name

    def _probed(self, node: Any, span: Span, written: Node) -> Any:
        match node:
            case Store() if may_add(node.value):
                return self._store(node, written)
            case New() if self._decks.among(node.type):
                return self._new(node, span, written)
            case Op(name="pick", operands=(site, items)) if self._decks.among(kind_in(node.type)):
                pool = Var("pool", items.type)
                return self._lottery(span, items, (Assign(span, pool, items),), pool, op("pick", node.type, site, pool))
            case Block() if (pile := drawn_from(node)) and holder_of(pile) in self._picks.origins.shuffled:
                if self._decks.among(kind_in(pile.type)):
                    pool = Var("pool", pile.type)
                    opening = (*node.body[:-2], Assign(span, pool, pile), *node.body[-2:])
                    return self._lottery(span, pile, opening, pool, node.result)
            case Assign(value=Op(name="ask", operands=(Op(operands=(Op(name="question") as question,)),))):
                return self._choice(node, question)
        return node

    # ---- Holding

    def _store(self, store: Store, written: Node) -> Stmt:
        column, span, stored = store.field, store.span, read(store.field, *store.keys)
        is_dealt, is_gained = (written, column) in self._picks.deals, (written, column) in self._picks.gains
        if column in self._decks.holdings and (is_dealt or is_gained or column not in self._decks.own_decks):
            before = Var("before", column.type)
            noting = self._holding(span, column, store.keys, is_dealt=is_dealt, before=before if is_gained else None)
            return together(span, *[Assign(span, before, stored)] * is_gained, store, *noting)
        if self._decks.is_on_table(column):
            return together(span, store, self._held(span, self._table, stored), *self._unclaimed(store))
        return together(span, store, *steps) if (steps := self._unclaimed(store)) else store

    def _unclaimed(self, store: Store) -> Body:
        """Cards that are drawn to a market go to nobody, and a player's next card must not be taken for that draw."""
        column = store.field
        is_shared = column not in self._decks.holdings and column not in self._picks.origins.shuffled
        is_of_cards = bool(self._decks.among(kind_in(column.type)) & self._decks.held)
        return (Store(store.span, self._drawn, (), Const((), _NUMBERS)),) * (is_shared and is_of_cards)

    def _new(self, new: New, span: Span, written: Node) -> Expr:
        thing = Var("thing", new.type)
        steps: list[Stmt] = [Assign(span, thing, new)]
        if self._decks.among(new.type) - self._decks.held:
            steps.append(self._held(span, self._table, thing))
        for column in (column for column in new.fields if column in self._decks.holdings):
            before = Const(None, maybe(column.type)) if (written, column) in self._picks.gains else None
            steps += self._holding(
                span, column, (thing,), is_dealt=(written, column) in self._picks.deals, before=before
            )
        return after(tuple(steps), thing)

    def _holding(
        self, span: Span, column: Field, keys: tuple[Expr, ...], *, is_dealt: bool = False, before: Expr | None = None
    ) -> Body:
        """`before` is what the field held, if this step may have brought a new card."""
        stored = read(column, *keys)
        player, things = (stored, keys[0]) if bare(column.type) is self._model.player else (keys[0], stored)
        seat = Var("seat", self._model.player)
        steps: Body = (self._held(span, seat, things),)
        if column in self._picks.stocks and is_drawable(kind_in(things.type)):  # A piece on the board is not in hand.
            steps += (self._each(span, self._layout.in_hand, things),)
        if is_dealt:
            claim = self._surprised(span, read(self._way), seat, read(self._pool), read(self._drawn))
            steps += (claim, Store(span, self._drawn, (), Const((), _NUMBERS)))
        if before:
            added = op("difference", things.type, things, before) if isinstance(things.type, ListOf) else things
            steps += (
                If(span, op("ne", TRUTH, stored, before), (self._for_seat(span, self._layout.got, seat, added),)),
            )
        if isinstance(player.type, Maybe):
            return nest(span, [Each(seat, player)], steps)
        return (Assign(span, seat, player), *steps)

    def _held(self, span: Span, seat: Expr, things: Expr) -> Stmt:
        return self._for_seat(span, self._layout.held, seat, things)

    def _holdings_at_first(self) -> list[Stmt]:
        """A field may start with cards in it."""
        span, steps = self._model.span, list[Stmt]()
        for column in (column for column in self._decks.holdings if column not in self._decks.own_decks):
            kinds = [kind for kind in (column.owner, column.key) if kind]
            keys = [Each(Var("each", kind), op("everything", ListOf(kind))) for kind in kinds]
            steps += nest(span, keys, self._holding(span, column, tuple(key.var for key in keys)))
        return steps

    # ---- Luck

    def _lottery(self, span: Span, pile: Expr, opening: Body, pool: Var, result: Expr) -> Expr:
        """Drawing from one's own cards is counted apart, since it may only turn up a card that one already has."""
        layout, origins = self._layout, self._picks.origins.of(pile)
        if origins and origins <= self._decks.holdings.keys():
            surprises = layout.drawn = layout.drawn or layout.allot(len(layout.held))
        else:
            surprises = layout.dealt = layout.dealt or layout.allot(len(layout.held))
        drawn = Var("drawn", result.type)
        draw = number(surprises.start), self._decks.numbers_of(pool), self._decks.numbers_of(drawn)
        waiting = zip((self._way, self._pool, self._drawn), draw, strict=True)
        noting: Body = tuple(Store(span, column, (), value) for column, value in waiting)
        if not self._decks.among(kind_in(pool.type)) & self._decks.held:
            noting = (self._surprised(span, draw[0], self._table, *draw[1:]),)
        return after((*opening, Assign(span, drawn, result), *noting), drawn)

    def _choice(self, asking: Assign, question: Op) -> Stmt:
        site, chooser, options, prompt = question.operands
        assert isinstance(site, Ref)
        if site.target not in self._picks.played or not self._decks.among(kind_in(options.type)):
            return asking
        span, answer, seat, listed = asking.span, asking.var, Var("seat", chooser.type), Var("listed", options.type)
        questions = op("list", ListOf(question.type), op("question", question.type, site, seat, listed, prompt))
        return together(
            span,
            Assign(span, seat, chooser),
            Assign(span, listed, options),
            self._each(span, self._layout.usable, listed),
            Assign(span, answer, op("ask", answer.type, questions)),
            If(span, negation(op("interrupted", TRUTH, answer)), (self._each(span, self._layout.used, answer),)),
        )

    def _surprised(self, span: Span, first: Expr, seat: Expr, pool: Expr, drawn: Expr) -> Stmt:
        return Do(span, call(self._surprise, first, seat, pool, drawn))

    def _surprise_function(self) -> Function:
        span, card, share = self._model.span, Var("card", NUMBER), Var("share", NUMBER)
        first, seat, pool, drawn = (
            Var("first", NUMBER),
            Var("seat", NUMBER),
            Var("pool", _NUMBERS),
            Var("drawn", _NUMBERS),
        )
        size, taken = op("length", NUMBER, pool), op("length", NUMBER, drawn)
        counter = self._slot(first, card, seat)
        steps = (
            # Gains and losses use the same rounded share, so that they cancel exactly.
            Assign(span, share, op("div", NUMBER, number(SURPRISE), size)),
            For(span, card, pool, (count(span, counter, times(share, op("sub", NUMBER, number(0), taken))),)),
            For(span, card, drawn, (count(span, counter, times(share, size)),)),
        )
        is_draw = conjunction(op("gt", TRUTH, length, number(0)) for length in (taken, size))
        return Function("count_surprise", [first, seat, pool, drawn], NOTHING, span, (If(span, is_draw, steps),))

    # ---- Counters

    def _slot(self, first: int | Expr, card: Expr, seat: Expr) -> Expr:
        return plus(plus(first, times(card, number(self._slots))), seat)

    def _for_seat(self, span: Span, counters: range, seat: Expr, things: Expr) -> Stmt:
        card = Var("card", NUMBER)
        return For(span, card, self._decks.numbers_of(things), (count(span, self._slot(counters.start, card, seat)),))

    def _each(self, span: Span, counters: range, things: Expr) -> Stmt:
        if isinstance(things.type, Kind):
            return count(span, plus(counters.start, self._decks.number_of(things)))
        card = Var("card", NUMBER)
        return For(span, card, self._decks.numbers_of(things), (count(span, plus(counters.start, card)),))
