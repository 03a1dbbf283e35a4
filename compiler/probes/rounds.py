"""Counts a game's rounds, and notes how the players stand after each.

A round is one pass of the outermost loop in which every player gets to decide.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..counters import MOST_ROUNDS, CounterLayout, Rounds, Standings
from ..diagnostics import Span
from ..model import Model, Routine
from ..tree import (
    Body,
    Call,
    Const,
    Each,
    Expr,
    For,
    If,
    Loop,
    Node,
    Op,
    Query,
    Read,
    Stmt,
    Store,
    Var,
    call,
    is_op,
    number,
    op,
    read,
    walk,
)
from ..types import NUMBER, TRUTH, Field, Kind, ListOf
from .code import count, nodes_of, own_state, plus, rewrite, times


class RoundProbes:
    def __init__(self, model: Model, layout: CounterLayout) -> None:
        self._model, self._layout, self._usage = model, layout, model.components.usage

    def weave(self) -> None:
        model, layout = self._model, self._layout
        if not model.play or not (loops := [*dict.fromkeys(self._loops(model.play.body, {model.play}))]):
            return
        place = loops[0].span
        layout.rounds = Rounds(layout.allot(1).start, f"{place.source.name}:{place.line}")
        steps = (count(place, layout.rounds.counter), *self._noting_standings(place))

        def probed(node: Any, span: Span, written: Node) -> Any:
            return replace(node, body=self._before_first_decision(node.body, steps)) if written in loops else node

        rewrite(model, probed)

    def _loops(self, body: Body, inside: set[Routine]) -> Iterator[For | Loop]:
        for step in body:
            if isinstance(step, For | Loop):
                if self._is_over_players(step):
                    continue
                yield from [step] if self._all_decide(step.body, inside) else self._loops(step.body, inside)
            elif isinstance(step, If):
                yield from self._loops((*step.then, *step.otherwise), inside)
            else:
                for routine in (own for own in self._usage.called_by(step) if own not in inside):
                    yield from self._loops(routine.body, inside | {routine})

    def _all_decide(self, body: Body, inside: set[Routine]) -> bool:
        """Whether these steps always come to one at which each player decides."""
        named = {seat for step in body if not isinstance(step, If) for seat in _seats_named(step)}
        if len(named) == self._model.most_players:
            return True
        for step in body:
            if isinstance(step, For | Loop):
                if self._asks(step) if self._is_over_players(step) else self._all_decide(step.body, inside):
                    return True
            elif not isinstance(step, If):
                called = [own for own in self._usage.called_by(step) if own not in inside]
                if any(is_op(node, "ask_all") for node in walk(step)):
                    return True
                if any(self._all_decide(routine.body, inside | {routine}) for routine in called):
                    return True
        return False

    def _is_over_players(self, step: Stmt) -> bool:
        return isinstance(step, For) and step.var.type is self._model.player

    def _asks(self, step: Stmt) -> bool:
        bodies = [routine.body for routine in self._usage.reached(self._usage.called_by(step))]
        return any(is_op(node, "ask", "ask_all") for body in [(step,), *bodies] for node in walk(*body))

    def _before_first_decision(self, body: Body, steps: Body) -> Body:
        """A game that ends at the top of a round, before anyone has moved, did not play that round."""
        place, first = next((place, step) for place, step in enumerate(body) if self._asks(step))
        if isinstance(first, For) and _is_over_all(first, self._model.player) and not self._asks(first.body[0]):
            at_first_seat = If(first.span, op("eq", TRUTH, first.var, Const(0, first.var.type)), steps)
            first = replace(first, body=self._before_first_decision(first.body, (at_first_seat,)))
            return (*body[:place], first, *body[place + 1 :])
        return (*body[:place], *steps, *body[place:])

    # ---- Standings

    def _noting_standings(self, span: Span) -> Body:
        """As each round begins, it notes how the one before left the players."""
        model, player = self._model, Var("player", self._model.player)
        standing: Expr
        if column := self._winning_number():
            name, standing = column.name, read(column, player)
        elif model.score and not self._may_spend(*model.score.body):
            name, standing = None, call(model.score, player)
        else:
            return ()
        counters = self._layout.allot(MOST_ROUNDS * model.most_players)
        self._layout.standings = Standings(name, counters)
        past = own_state(model, "rounds_past", NUMBER, 0)
        counter = plus(plus(counters.start - model.most_players, times(read(past), number(model.most_players))), player)
        noting = For(span, player, op("everything", ListOf(model.player)), (count(span, counter, standing),))
        is_kept = op("between", TRUTH, read(past), number(1), number(MOST_ROUNDS))
        return If(span, is_kept, (noting,)), Store(span, past, (), plus(1, read(past)))

    def _winning_number(self) -> Field | None:
        """The players' field, if every ending is like `highest(player in Player by player.points) win`."""
        found = {
            _ranked_by(node.operands[0])
            for node in nodes_of(self._model)
            if isinstance(node, Op) and node.name == "finish"
        }
        column = found.pop() if len(found) == 1 else None
        return column if column in self._usage.changed_in_play else None

    def _may_spend(self, *steps: Node) -> bool:
        """Whether working this out could use up a modifier that works once per phase, and so change the game."""
        pending, seen = [*steps], set[Routine]()
        for step in pending:
            for called in (node for node in walk(step) if isinstance(node, Call)):
                if (routine := self._usage.routines.get(called.function)) and routine not in seen:
                    seen.add(routine)
                    pending += routine.body
                    pending += [part for modifier in routine.modifiers for part in (*modifier.guard, modifier.amount)]
        return any(modifier.allowance for routine in seen for modifier in routine.modifiers)


def _is_over_all(loop: For, kind: Kind) -> bool:
    return loop.var.type is kind and is_op(loop.source, "everything")


def _seats_named(step: Stmt) -> set[int]:
    """The players whom this step asks by name, as in `Red acts`."""
    asked = [node.operands[1] for node in walk(step) if isinstance(node, Op) and node.name == "question"]
    return {seat.value for seat in asked if isinstance(seat, Const)}


def _ranked_by(winners: Expr) -> Field | None:
    match winners:
        case Query(reducer="highest", clauses=(Each(var=player), *_), key=Read(keys=(owner,)) as key):
            return key.field if owner is player and key.type == NUMBER else None
    return None
