"""What a seat may know of a move before making it: its label, its price, and whether it can be taken back.

All of it is worked out in games that only look like this one, so it tells nothing of secrets or of coming chance.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property, partial
from typing import NamedTuple

from . import limits, views
from .errors import Refusal
from .finality import Knowledge, likely_numbers, suppose
from .inquiry import FAILURES, with_causes
from .labels import capitalised, plain_label
from .machine import Machine
from .objections import objection
from .prices import Amounts, price_in
from .program import Cause, Move
from .sampling import lookalikes
from .schema import Payment
from .shapes import HIDDEN, TEXT, Value, Viewpoint
from .world import CHANCE

_SOMETHING_HIDDEN = Cause(HIDDEN, "something hidden may change this")


class Price(NamedTuple):
    items: list[Payment]
    because: tuple[Cause, ...]

    @property
    def words(self) -> str:
        """`4 charges (Surplus Hulls)`. Empty for a move that is free in the ordinary way."""
        paid = ", ".join(map(payment_in_words, self.items))
        causes = ", ".join(cause.title for cause in self.because)
        return f"{paid or 'free'} ({causes})" if causes else paid


def payment_in_words(payment: Payment) -> str:
    """Fields are mostly named in the plural, and one of `charges` is `1 charge`."""
    what = payment["what"].replace("_", " ")
    if payment["amount"] == 1:
        what = re.sub(r"^([a-z]+[^aeiosu ]|[a-z]+[^chisx ]e)s\b", r"\1", what)
    return f"{payment['amount']} {what}"


class Previewer:
    """For one seat in one position. The moves that it is given must be legal there."""

    def __init__(self, machine: Machine, seat: int) -> None:
        self._machine, self._seat = machine, seat

    @cached_property
    def _games(self) -> list[Machine]:
        return [*lookalikes(self._machine, self._seat)]

    def label(self, move: Move) -> str:
        if move.action is not None and move.action.label and len(own := self._own_labels(move)) == 1:
            return capitalised(own.pop())
        question = self._machine.opportunity(self._seat)
        assert question is not None
        return plain_label(move, question[0])

    def _own_labels(self, move: Move) -> set[str]:
        """There are several if the label quotes something that the seat cannot see."""
        assert move.action is not None and move.action.label is not None
        labels = set()
        for game in self._games:
            game.world.steps = limits.STEPS
            try:
                text = move.action.label(game.world, self._seat, *move.arguments)
                labels.add(TEXT.say(text, Viewpoint(1 << self._seat)))
            except FAILURES:
                return set()
        return labels

    def price(self, move: Move) -> Price:
        """If a secret may change it, this is the price with the fewest cards in it, and it says so."""
        if move.action is None or move.action.payment is None:
            return Price([], ())
        found = [self._price_in(game, move) for game in self._games]
        amounts, causes = min(filter(None, found), key=lambda each: len(each[1]), default=({}, []))
        if any(each != found[0] for each in found):
            causes = [*(c for c in causes if all(c in each[1] for each in found if each)), _SOMETHING_HIDDEN]
        return Price([{"what": what, "amount": amount} for what, amount in amounts.items()], tuple(causes))

    def _price_in(self, game: Machine, move: Move) -> tuple[Amounts, list[Cause]] | None:
        try:
            return with_causes(partial(price_in, game, self._seat, move))
        except FAILURES:
            return None

    def is_final(self, move: Move) -> bool:
        """Whether it uses chance, turns something face up, ends the game, or comes out as a secret decides."""
        if self._seat == CHANCE:
            return True
        seat, numbers, played = self._seat, likely_numbers(move), []
        for game in map(Machine.copy, self._games):
            suppose(game.world, seat, next(numbers))
            before, start = Knowledge.before(game.world, seat), game.world.log
            try:
                if move.action is not None and move.action.refusal(game.world, seat, *move.arguments) is not None:
                    continue
                game.answer(seat, move)
            except FAILURES:
                continue
            if game.world.game_over() or not game.world.waiting() or before.has_grown(game.world):
                return True
            played.append((game, start))
        if len(played) < 2:
            return False
        # Only the new lines of the log can differ, and a long game has very many old ones.
        first, *others = (
            (views.view(game, seat, with_log=False), views.log(game.world, 1 << seat, start)) for game, start in played
        )
        return any(other != first for other in others)

    def objection(self, action: str, given: Mapping[str, Value]) -> Refusal | None:
        """Why no move of this action has these arguments, by their parameters' names. None if one has."""
        return objection(self._machine, self._seat, action, given)
