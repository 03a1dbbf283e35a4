"""Makes some of a search bot's picks at random. A card that good players always take would otherwise look strong."""

from __future__ import annotations

from collections.abc import Mapping

from ..bots import Lineup, advised_moves
from ..compiler.counters import PICK_IS_RANDOM, Pick
from ..runtime import internals
from ..runtime.program import Move
from ..runtime.shapes import Maybe, Thing
from ..runtime.state import State
from ..simulation import Engine, Luck

# In setting up, every pick is random. Later, one pick of a card in this many is, so that the bot still plays its game.
ONE_PICK_IN = 4
_OWN_STREAM = 1 << 62  # No game has such a seed, so these picks owe nothing to its chance or its bots.


class RandomPicking(Lineup):
    """Bots whose `picks` may be made at random. It tells the game's probes which moves were."""

    def __init__(self, names: Mapping[int, str], seed: int, engine: Engine, picks: Mapping[Pick, bool]) -> None:
        super().__init__(names, seed, engine)
        self._picks, self._dice = picks, Luck(seed + _OWN_STREAM)

    def choose(self, state: State, seat: int) -> Move:
        is_random = self.names[seat] == "random"
        _announce(state, is_random=is_random)
        if is_random or not self._picks:
            return super().choose(state, seat)
        is_setting_up = internals.status(state).phases[:1] not in (["play"], ["main"])
        moves = advised_moves(state, seat)
        picks = [_pick_of(state, seat, move) for move in moves]
        if is_setting_up and len(set(picks)) == 1 and picks[0] in self._picks:
            pick = picks[0]  # There is no need to think about it.
        else:
            move = super().choose(state, seat)
            pick = _pick_of(state, seat, move)
            if pick is None or pick not in self._picks:
                return move
            if not (is_setting_up or (self._picks[pick] and self._dice.below(ONE_PICK_IN) == 0)):
                return move
        _announce(state, is_random=True)
        return self._dice.among([move for move, own in zip(moves, picks, strict=True) if own == pick])


def _pick_of(state: State, seat: int, move: Move) -> Pick | None:
    if move.action is not None:
        return move.action.name
    question = internals.question(state, seat)
    if question is None or move.arguments[0] is None:
        return None
    site = question.site
    answer = site.answer.inner if isinstance(site.answer, Maybe) else site.answer
    return (*site.place, answer.kind) if isinstance(answer, Thing) else None


def _announce(state: State, *, is_random: bool) -> None:
    for field in internals.program(state).fields:
        if field.is_internal and field.name == PICK_IS_RANDOM:
            setattr(internals.world(state), field.slot, is_random)
