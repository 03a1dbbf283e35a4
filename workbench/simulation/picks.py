"""Counts the cards that a playtest's bots were offered and took. `runtime/native/picks.h` does the same in C.

A move's mark is its counter in `CounterLayout.picked`, or 0 if it takes nothing. In setting up, marks are negative.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import ne

from ..compiler.counters import CHOSEN, OFFERED, SURPRISE
from ..runtime.program import Move
from ..runtime.world import World
from .interface import Luck

# A card that good players always take would look strong whatever it did. So in setting up all their picks are made by
# lot, and later one in this many is, which still lets them play their own game.
ONE_PICK_IN = 4
_OWN_STREAM = 1 << 62  # No game has such a seed, so the lots owe nothing to its chance or its bots.


def dice_for_lots(seed: int) -> Luck:
    return Luck(seed + _OWN_STREAM)


def note_offers(world: World, seat: int, advised: Sequence[Move], chosen: Move) -> bool:
    """Gives whether any of these moves has a mark."""
    marked = [(move, counter) for move in advised if (counter := abs(_mark_of(world, seat, move)))]
    for move, counter in marked:
        world.count(counter + CHOSEN, move == chosen)
        world.count(counter + OFFERED, 1)
    return bool(marked)


def note_surprise(world: World, seat: int, lots: Sequence[Move], chosen: Move) -> None:
    """Each of the `lots` was as likely. Gains and losses use the same rounded share, so that they cancel exactly."""
    for move in lots:
        if counter := abs(_mark_of(world, seat, move)):
            world.count(counter, SURPRISE // len(lots) * (len(lots) * (move == chosen) - 1))


def after_lots(world: World, seat: int, advised: Sequence[Move], thought: Move, dice: Luck) -> Move:
    """The move that a bot makes, given the one that it thought best. A lot changes nothing but which card it takes."""
    own = _mark_of(world, seat, thought)
    alike = [
        move
        for move in advised
        if move.action is thought.action and sum(map(ne, move.arguments, thought.arguments)) <= 1
    ]
    marks = [_mark_of(world, seat, move) for move in alike]
    lots = [move for move, mark in zip(alike, marks, strict=True) if move == thought or mark != own or mark < 0]
    if len(lots) < 2 or (min(own, *marks) >= 0 and dice.below(ONE_PICK_IN)):
        return thought
    note_surprise(world, seat, lots, chosen := dice.among(lots))
    return chosen


def _mark_of(world: World, seat: int, move: Move) -> int:
    source = move.action if move.action is not None else next(site for site, own, *_ in world.questions if own == seat)
    return source.pick(world, seat, *move.arguments) if source.pick else 0
