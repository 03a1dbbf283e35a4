"""Counts the cards that a playtest's bots were offered and took. `runtime/native/picks.h` does the same in C."""

from __future__ import annotations

from collections.abc import Sequence

from ..compiler.counters import CHOSEN, OFFERED, SURPRISE
from ..runtime.program import Move
from ..runtime.world import World


def counter_of(world: World, seat: int, move: Move) -> int:
    """The move's place in `CounterLayout.picked`, or 0 if it takes no card."""
    source = move.action if move.action is not None else next(site for site, own, *_ in world.questions if own == seat)
    return source.pick(world, seat, *move.arguments) if source.pick else 0


def note_pick(world: World, seat: int, offered: Sequence[Move], chosen: Move, *, is_random: bool) -> None:
    """With `is_random`, each move on offer was as likely. Gains and losses share one rounding, so they cancel."""
    share = SURPRISE // len(offered) if is_random else 0
    for move in offered:
        if counter := counter_of(world, seat, move):
            world.count(counter, share * (len(offered) * (move == chosen) - 1))
            world.count(counter + CHOSEN, move == chosen)
            world.count(counter + OFFERED, 1)
