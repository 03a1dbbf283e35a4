"""Makes some of a skilled bot's picks at random. A card that good players always take would otherwise look strong."""

from __future__ import annotations

from operator import ne

from ..bots import Lineup, advised_moves
from ..compiler.counters import REFUSED, Pick
from ..runtime import internals
from ..runtime.program import Move
from ..runtime.shapes import Maybe, Thing
from ..runtime.state import State
from ..simulation import Luck
from ..simulation.picks import counter_of, note_pick
from .plan import Plan

# In setting up, every pick is random. Later, one pick of a card in this many is, so that the bot still plays its game.
ONE_PICK_IN = 4
_OWN_STREAM = 1 << 62  # No game has such a seed, so these picks owe nothing to its chance or its bots.


class RandomPicking(Lineup):
    """A plan's bots for one game. It counts each pick, as a simulator does for random bots."""

    def __init__(self, plan: Plan, seed: int, refused: int = 0) -> None:
        # If the native engine could not be built, no game should try again.
        super().__init__(dict(enumerate(plan.bots)), seed, "native" if plan.simulator.engine == "native" else "python")
        self._plan, self._dice, self._refused = plan, Luck(seed + _OWN_STREAM), refused

    def choose(self, state: State, seat: int) -> Move:
        if not self._plan.has_picks:
            return super().choose(state, seat)
        if self._refused:
            refuse(state, self._refused)
        moves, world = advised_moves(state, seat), internals.world(state)
        if self.names[seat] == "random":
            move, lots = super().choose(state, seat), moves
        else:
            move, lots = self._skilled(state, seat, moves)
        note_pick(
            world, seat, [own for own in moves if own not in lots] if lots is not moves else [], move, is_random=False
        )
        note_pick(world, seat, lots, move, is_random=bool(lots))
        return move

    def _skilled(self, state: State, seat: int, moves: list[Move]) -> tuple[Move, list[Move]]:
        """Its move, and those among which that was drawn by lot, if it was."""
        if not self._plan.has_random_picks:
            return super().choose(state, seat), []
        is_setting_up = internals.status(state).phases[:1] not in (["play"], ["main"])
        picks = [_pick_of(state, seat, move) for move in moves] if is_setting_up else []
        if len({*picks}) == 1 and picks[0] in self._plan.layout.start_picks:
            return self._dice.among(moves), moves  # There is no need to think about it.
        move, lots = super().choose(state, seat), []
        if is_setting_up and (pick := _pick_of(state, seat, move)) in self._plan.layout.start_picks:
            lots = [other for other, own in zip(moves, picks, strict=True) if own == pick]
        elif len(rivals := _rivals(state, seat, move, moves)) > 1 and (
            is_setting_up or not self._dice.below(ONE_PICK_IN)
        ):
            lots = rivals
        return self._dice.among(lots) if lots else move, lots


def refuse(state: State, counter: int) -> None:
    """From now on bots avoid the moves that count in this one of `CounterLayout.picked`."""
    [slot] = [field.slot for field in internals.program(state).fields if field.is_internal and field.name == REFUSED]
    setattr(internals.world(state), slot, counter)


def _rivals(state: State, seat: int, move: Move, moves: list[Move]) -> list[Move]:
    """The moves that differ from this one only in which card they take, if any. It is among them."""
    world = internals.world(state)
    alike = [own for own in moves if own.action is move.action and sum(map(ne, own.arguments, move.arguments)) <= 1]
    counter = counter_of(world, seat, move)
    others = [own for own in alike if counter_of(world, seat, own) != counter]
    return [own for own in alike if own == move or own in others] if others else []


def _pick_of(state: State, seat: int, move: Move) -> Pick | None:
    if move.action is not None:
        return move.action.name
    question = internals.question(state, seat)
    if question is None or move.arguments[0] is None:
        return None
    site = question.site
    answer = site.answer.inner if isinstance(site.answer, Maybe) else site.answer
    return (*site.place, answer.kind) if isinstance(answer, Thing) else None
