"""Counts who held each card, whether it could be used, and how much of its coming was luck.

At each random draw the card that came up gains a surprise of 1, and all that might have share a loss of 1. A seat's
surprise at a card owes nothing to its skill or its position, so whatever goes with it is an effect of the card.
"""

from __future__ import annotations

from typing import Any

from ..components.usage import drawn_from
from ..counters import PICK_IS_RANDOM, SURPRISE, CounterLayout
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
    Op,
    Query,
    Ref,
    Site,
    Stmt,
    Store,
    Test,
    Var,
    call,
    conjunction,
    negation,
    nest,
    number,
    op,
    read,
)
from ..types import NOTHING, NUMBER, TRUTH, Field, Kind, ListOf, Maybe, Thing, bare, kind_in
from .code import after, count, plus, rewrite, times, together
from .decks import Decks
from .origins import holder_of
from .picks import Picks

_NUMBERS = ListOf(NUMBER)


class CardProbes:
    def __init__(self, model: Model, layout: CounterLayout, decks: Decks, picks: Picks) -> None:
        self._model, self._layout, self._decks, self._picks = model, layout, decks, picks
        self._table = number(model.most_players)
        self._slots, cards = model.most_players + 1, len(decks.cards) + 1
        layout.held, layout.surprise = layout.allot(cards * self._slots), layout.allot(cards * self._slots)
        layout.in_hand, layout.usable, layout.used = (layout.allot(cards) for _ in range(3))
        self._is_random = self._state(Field(PICK_IS_RANDOM, TRUTH, model.span, default=True))
        # The latest draw waits in these two until a player gets it, since that may happen in another rule.
        self._pool = self._state(Field("cards_drawn_from", _NUMBERS, model.span, default=()))
        self._drawn = self._state(Field("cards_drawn", _NUMBERS, model.span, default=()))
        self._surprise = self._surprise_function()

    def weave(self) -> set[Thing]:
        """Gives the cards that can be played."""
        rewrite(self._model, self._probed)
        for action in self._model.actions:
            me, *params = action.function.params
            for card in (param for param in params if param in self._picks.played):
                action.when_listed += (self._each(action.span, self._layout.usable, card),)
                action.when_made += (self._each(action.span, self._layout.used, card),)
            if action in self._picks.actions and self._decks.among(kind_in(params[0].type)):
                option = Var("option", params[0].type)
                options = op("distinct", ListOf(option.type), self._picks.actions[action])
                legal = (Each(option, options), Test(call(action.allowed, me, option)))
                pool = Query("list", legal, self._decks.number_of(option), None, _NUMBERS)
                picked = self._surprised(action.span, me, pool, self._decks.numbers_of(params[0]))
                action.when_made += (If(action.span, read(self._is_random), (picked,)),)
        if play := self._model.play:
            play.body = (*self._holdings_at_first(), *play.body)
        types = [played.answer if isinstance(played, Site) else played.type for played in self._picks.played]
        return {card for type_ in types for card in self._decks.among(kind_in(type_))} - self._decks.called_by_name

    def _probed(self, node: Any, span: Span) -> Any:
        match node:
            case Store() if _may_add(node.value):
                return self._store(node)
            case New() if self._decks.among(node.type):
                return self._new(node, span)
            case Op(name="pick", operands=(site, items)) if self._decks.among(kind_in(node.type)):
                pool = Var("pool", items.type)
                return self._lottery(span, (Assign(span, pool, items),), pool, op("pick", node.type, site, pool))
            case Block() if (pile := drawn_from(node)) and holder_of(pile) in self._picks.origins.shuffled:
                if self._decks.among(kind_in(pile.type)):
                    pool = Var("pool", pile.type)
                    opening = (*node.body[:-2], Assign(span, pool, pile), *node.body[-2:])
                    return self._lottery(span, opening, pool, node.result)
            case Assign(value=Op(name="ask", operands=(Op(operands=(Op(name="question") as question,)),))):
                return self._choice(node, question)
        return node

    # ---- Holding

    def _store(self, store: Store) -> Stmt:
        column, span = store.field, store.span
        if column in self._decks.holdings:
            return together(span, store, *self._holding(span, column, store.keys, (column, span) in self._picks.deals))
        if self._decks.is_on_table(column):
            return together(span, store, self._held(span, self._table, read(column, *store.keys)))
        return store

    def _new(self, new: New, span: Span) -> Expr:
        thing = Var("thing", new.type)
        steps: list[Stmt] = [Assign(span, thing, new)]
        if self._decks.among(new.type) - self._decks.held:
            steps.append(self._held(span, self._table, thing))
        for column in (column for column in new.fields if column in self._decks.holdings):
            steps += self._holding(span, column, (thing,), (column, None) in self._picks.deals)
        return after(tuple(steps), thing)

    def _holding(self, span: Span, column: Field, keys: tuple[Expr, ...], is_dealt: bool) -> Body:
        stored = read(column, *keys)
        player, things = (stored, keys[0]) if bare(column.type) is self._model.player else (keys[0], stored)
        seat = Var("seat", self._model.player)
        steps: Body = (self._held(span, seat, things),)
        if column in self._picks.stocks:
            steps += (self._each(span, self._layout.in_hand, things),)
        if is_dealt:
            claim = self._surprised(span, seat, read(self._pool), read(self._drawn))
            steps += (claim, Store(span, self._drawn, (), Const((), _NUMBERS)))
        if isinstance(player.type, Maybe):
            return nest(span, [Each(seat, player)], steps)
        return (Assign(span, seat, player), *steps)

    def _held(self, span: Span, seat: Expr, things: Expr) -> Stmt:
        card = Var("card", NUMBER)
        return For(
            span, card, self._decks.numbers_of(things), (count(span, self._slot(self._layout.held, card, seat)),)
        )

    def _holdings_at_first(self) -> list[Stmt]:
        """A field may start with cards in it."""
        span, steps = self._model.span, list[Stmt]()
        for column in self._decks.holdings:
            kinds = [kind for kind in (column.owner, column.key) if kind]
            keys = [Each(Var("each", kind), op("everything", ListOf(kind))) for kind in kinds]
            steps += nest(span, keys, self._holding(span, column, tuple(key.var for key in keys), is_dealt=False))
        return steps

    # ---- Luck

    def _lottery(self, span: Span, opening: Body, pool: Var, result: Expr) -> Expr:
        drawn = Var("drawn", result.type)
        numbers = self._decks.numbers_of(pool), self._decks.numbers_of(drawn)
        noting: Body = (Store(span, self._pool, (), numbers[0]), Store(span, self._drawn, (), numbers[1]))
        if not self._decks.among(kind_in(pool.type)) & self._decks.held:
            noting = (self._surprised(span, self._table, *numbers),)
        return after((*opening, Assign(span, drawn, result), *noting), drawn)

    def _choice(self, asking: Assign, question: Op) -> Stmt:
        site, chooser, options, prompt = question.operands
        assert isinstance(site, Ref)
        is_pick, is_play = site.target in self._picks.choices, site.target in self._picks.played
        if not (is_pick or is_play) or not self._decks.among(kind_in(options.type)):
            return asking
        span, answer = asking.span, asking.var
        seat, listed, pool = Var("seat", chooser.type), Var("listed", options.type), Var("pool", _NUMBERS)
        questions = op("list", ListOf(question.type), op("question", question.type, site, seat, listed, prompt))
        steps: list[Stmt] = [Assign(span, seat, chooser), Assign(span, listed, options)]
        if is_pick:
            steps.append(Assign(span, pool, self._decks.numbers_of(op("distinct", listed.type, listed))))
            noting = self._surprised(span, seat, pool, self._decks.numbers_of(answer))
        else:
            steps.append(self._each(span, self._layout.usable, listed))
            noting = self._each(span, self._layout.used, answer)
        tests = [negation(op("interrupted", TRUTH, answer)), *[read(self._is_random)] * is_pick]
        ask = Assign(span, answer, op("ask", answer.type, questions))
        return together(span, *steps, ask, If(span, conjunction(tests), (noting,)))

    def _surprised(self, span: Span, seat: Expr, pool: Expr, drawn: Expr) -> Stmt:
        return Do(span, call(self._surprise, seat, pool, drawn))

    def _surprise_function(self) -> Function:
        span, card, share = self._model.span, Var("card", NUMBER), Var("share", NUMBER)
        seat, pool, drawn = Var("seat", NUMBER), Var("pool", _NUMBERS), Var("drawn", _NUMBERS)
        size, taken = op("length", NUMBER, pool), op("length", NUMBER, drawn)
        counter = self._slot(self._layout.surprise, card, seat)
        steps = (
            # Gains and losses use the same rounded share, so that they cancel exactly.
            Assign(span, share, op("div", NUMBER, number(SURPRISE), size)),
            For(span, card, pool, (count(span, counter, times(share, op("sub", NUMBER, number(0), taken))),)),
            For(span, card, drawn, (count(span, counter, times(share, size)),)),
        )
        is_draw = conjunction(op("gt", TRUTH, length, number(0)) for length in (taken, size))
        return Function("count_surprise", [seat, pool, drawn], NOTHING, span, (If(span, is_draw, steps),))

    # ---- Counters

    def _slot(self, counters: range, card: Expr, seat: Expr) -> Expr:
        return plus(plus(counters.start, times(card, number(self._slots))), seat)

    def _each(self, span: Span, counters: range, things: Expr) -> Stmt:
        if isinstance(things.type, Kind):
            return count(span, plus(counters.start, self._decks.number_of(things)))
        card = Var("card", NUMBER)
        return For(span, card, self._decks.numbers_of(things), (count(span, plus(counters.start, card)),))

    def _state(self, column: Field) -> Field:
        column.is_assigned = column.is_internal = True
        self._model.state.append(column)
        return column


def _may_add(value: Expr) -> bool:
    if isinstance(value, Const):
        return value.value not in (None, ())
    return not (isinstance(value, Op) and value.name in ("without", "difference"))
