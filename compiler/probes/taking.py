"""Marks each move with the card that it takes, so that the bots' loop can count what was offered and what was taken.

A mark is a counter of `CounterLayout.picked`, or 0 for a move that takes nothing. In setting up it is negative, and the
pick of a start that is no card has one too. It is worked out before the move, and so cannot favour a card. One that is
wrong only makes the measurement weaker, since the lab checks that the move does bring the card.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..components.usage import drawn_from
from ..counters import REFUSED, CounterLayout
from ..diagnostics import Span
from ..model import Model, Routine
from ..tree import (
    Assign,
    Bind,
    Block,
    Body,
    Call,
    Cond,
    Const,
    Do,
    Each,
    Expr,
    Function,
    If,
    New,
    Op,
    Read,
    Return,
    Store,
    Var,
    call,
    conjunction,
    nest,
    number,
    op,
    read,
    walk,
)
from ..types import NUMBER, TRUTH, Kind, ListOf, Maybe, Thing, bare, kind_in, maybe
from .code import own_state, plus, times
from .decks import Decks
from .picks import Picks

Known = dict[Var, Expr | None]  # locals, in terms of an action's parameters and the state before it


class Taking:
    def __init__(self, model: Model, layout: CounterLayout, decks: Decks, picks: Picks) -> None:
        self._model, self._layout, self._decks, self._picks = model, layout, decks, picks
        self._routines = model.components.usage.routines
        self._actions: dict[Routine, Expr] = {}
        for action in model.actions:
            known: Known = {param: param for param in action.function.params}
            unnamed = (card for card in self._given_outright(action, known, {action}) if card not in picks.played)
            if card := picks.actions.get(action) or next(unnamed, None):
                self._actions[action] = card
        self.by_action = self._cards_among([kind_in(card.type) for card in self._actions.values()])
        self.cards = self.by_action | self._cards_among([kind_in(site.answer) for site in picks.choices])

    def weave(self) -> None:
        layout, model, picks = self._layout, self._model, self._picks
        if not (self.cards or picks.start_choices or picks.start_actions) or not model.play:
            return
        layout.picked = layout.allot(3 * (len(self._decks.cards) + 1) * (model.most_players + 1))[::3]
        for action in self._actions:
            asked = [step.value if isinstance(step, Bind) else step.condition for step in action.header]
            reads = walk(*asked, *(argument for cost in action.costs for argument in cost.arguments))
            columns = (node.field for node in reads if isinstance(node, Read) and node.type == NUMBER)
            layout.prices |= {own.name for own in columns if not own.is_assigned and self._decks.among(own.owner)}
        sign = own_state(model, "sign_of_marks", NUMBER, -1)
        model.play.body = (Store(model.span, sign, (), number(1)), *model.play.body)
        refused = read(own_state(model, REFUSED, NUMBER, 0))

        def marking(name: str, span: Span, params: list[Var], card: Expr | None) -> Function:
            no_card = op(
                "min", NUMBER, number(0), times(read(sign), number(layout.picked[1]))
            )  # of the card numbered 0
            steps = self._marked(span, params[0], card, read(sign)) if card else ()
            return Function(name, params, NUMBER, span, (*steps, Return(span, number(0) if card else no_card)))

        for site in (site for site in model.sites if site in picks.choices or site in picks.start_choices):
            answer = Var("answer", maybe(site.answer) if site.is_optional else site.answer)
            card = answer if site in picks.choices else None
            site.pick = marking(f"pick_in_{site.rule}", site.span, [Var("seat", model.player), answer], card)
        for action in dict.fromkeys([*self._actions, *picks.start_actions.values()]):
            params = action.function.params
            action.pick = marking(f"pick_by_{action.name}", action.span, params, self._actions.get(action))
            is_refused = op("eq", TRUTH, times(read(sign), refused), call(action.pick, *params))
            action.leanings.append(("avoid", conjunction([op("ne", TRUTH, refused, number(0)), is_refused])))

    def _cards_among(self, kinds: list[Kind | None]) -> set[Thing]:
        return {card for kind in kinds for card in self._decks.among(kind)}

    def _marked(self, span: Span, seat: Var, card: Expr, sign: Expr) -> Body:
        """A move that names a card which is already the player's own takes nothing."""
        kind, picked = bare(card.type), self._layout.picked
        assert isinstance(kind, Kind)
        thing = Var("thing", kind)
        slot = plus(times(self._decks.number_of(thing), number(self._model.most_players + 1)), seat)
        steps: Body = (Return(span, times(sign, plus(picked.start, times(slot, number(picked.step))))),)
        if (owner := self._model.components.fields.owner(kind)) in self._decks.holdings:
            assert owner is not None
            steps = (If(span, op("ne", TRUTH, read(owner, thing), seat), steps),)
        return nest(span, [Each(thing, card) if isinstance(card.type, Maybe) else Bind(thing, card)], steps)

    # ---- An action whose card is no parameter, such as `buy_trophy`, `take_top_card` or `buy(slot: Number)`

    def _given_outright(self, routine: Routine, known: Known, inside: set[Routine]) -> Iterator[Expr]:
        """The open cards that it gives whatever happens. One that is given under a condition may be a prize."""
        costs = [
            Do(cost.span, call(cost.routine.function, *cost.arguments)) for cost in routine.costs if not cost.guard
        ]
        for step in (*routine.header, *costs, *routine.body):
            match step:
                case Assign() | Bind():
                    known[step.var] = self._beforehand(step.value, known)
                case Store() if (step, step.field) in self._picks.gains:
                    names_owner = bare(step.field.type) is self._model.player
                    card = self._beforehand(step.keys[0] if names_owner else step.value, known)
                    if card and isinstance(kind := bare(card.type), Kind) and self._decks.among(kind):
                        yield card
                case Do(value=Call() as called) if callee := self._routines.get(called.function):
                    if callee.role == "procedure" and callee not in inside:
                        arguments = [self._beforehand(argument, known) for argument in called.arguments]
                        given = dict(zip(called.function.params, arguments, strict=True))
                        yield from self._given_outright(callee, given, inside | {callee})

    def _beforehand(self, expr: Expr, known: Known) -> Expr | None:
        """What this step adds, as an expression that cannot fail before the move. None if there is no such thing."""
        if pile := drawn_from(expr):
            expr = op("head", maybe(kind_in(pile.type) or NUMBER), pile)
        match expr:
            case Var():
                return known.get(expr)
            case Const():
                return expr
            case Read() if not expr.field.viewers:
                keys = [self._beforehand(key, known) for key in expr.keys]
                sure = [key for key in keys if key and isinstance(key.type, Kind)]
                return read(expr.field, *sure) if len(sure) == len(keys) else None
            case New() if (design := self._decks.carriers.get(expr.type)) in expr.fields:
                return self._beforehand(expr.values[expr.fields.index(design)], known)
            case Block(body=()):
                return self._beforehand(expr.result, known)
            case Op(name="join", operands=(_, added)) | Op(name="list" | "present", operands=(added,)):
                return self._beforehand(added, known)
            case Op(name="head" | "item", operands=(listed, *rest)):
                items, place = self._beforehand(listed, known), self._beforehand(rest[0], known) if rest else number(1)
                if items and place and isinstance(items.type, ListOf) and place.type == NUMBER:
                    is_there = op("between", TRUTH, place, number(1), op("length", NUMBER, items))
                    found = maybe(items.type.item)
                    return Cond(is_there, op("item", items.type.item, items, place), Const(None, found), found)
        return None
