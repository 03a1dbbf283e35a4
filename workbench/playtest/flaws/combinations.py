"""Looks for moves that a player can repeat without end, and gain by each time.

A bot seldom does so, but it stumbles on one round, and along its way each pair of actions is tried as well. Whenever
a few moves in a row cost a player nothing and gain something, they are played over and over on a copy of the game.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from ...bots import History, play_bot_game
from ...runtime import internals
from ...runtime.errors import Fault
from ...runtime.shapes import NUMBER
from ...runtime.state import State
from ...runtime.world import World, phase_ends
from ..plan import Plan
from .flaw import Flaw, position_after, replayed, shortened

_LONGEST = 6  # moves in one round
_ROUNDS = 100  # that count as endless
_ROUNDS_TO_WIN = 10  # that count too, if they win the game with no help from chance
_ROUNDS_SAVED = 3
_MOST_TRIES = 3  # of the same moves
_MOST_FOUND = 3
_MOVES_FOR_PAIRS = 3_000
_DECISIONS, _DECISIONS_A_GAME = 4_000, 1_000


class _Mark(NamedTuple):
    """A moment at which a seat is to move."""

    turn: object
    own: dict[str, int]  # the seat's numbers
    others: dict[str, int]


def combinations_in(plan: Plan, seeds: Iterable[int]) -> list[Flaw]:
    search, budget = _Search(plan), _DECISIONS
    for seed in seeds:
        if budget <= 0 or len(search.found) >= _MOST_FOUND:
            break
        most = min(budget, _DECISIONS_A_GAME, plan.most_decisions)
        game = play_bot_game(plan.game, seed, plan.players, most_decisions=most, observe=search.watch)
        budget -= game.decisions + 1
        if game.fault:  # It may have been a costly one, and there is a report on it already.
            budget -= _DECISIONS_A_GAME
    return [*search.found.values()]


class _Search:
    """Watches random games, and collects the endless combinations that it finds in them."""

    def __init__(self, plan: Plan) -> None:
        self.found: dict[frozenset[str], Flaw] = {}  # by the actions in it
        self._plan = plan
        self._tries = Counter[tuple[str, ...]]()
        # The latest moves, while one seat makes them all. Each comes after the mark from before it.
        self._run: deque[tuple[_Mark, str]] = deque(maxlen=_LONGEST)
        self._marks: dict[int, _Mark] = {}
        self._seat: int | None = None
        self._menus: set[object] = set()  # the sets of actions that each seat has been offered in each game
        self._pairs = Counter[frozenset[str]]()
        self._moves_for_pairs = _MOVES_FOR_PAIRS

    def watch(self, state: State) -> None:
        seat, move = internals.last_move(state) or (None, "")
        if seat != self._seat or seat is None:
            self._run.clear()
        before, self._seat = self._marks, seat
        self._marks = {waiting: _mark(internals.world(state), waiting) for waiting in state.waiting}
        for waiting, mark in self._marks.items():
            self._try_pairs(state, waiting, mark)
        if seat is None:
            return
        self._run.append((before[seat], str(move)))
        for start in reversed(range(len(self._run) if seat in self._marks else 0)):
            if _gains(self._run[start][0], self._marks[seat]):
                self._try(state, seat, [move for _, move in self._run][start:])

    def _try_pairs(self, state: State, seat: int, mark: _Mark) -> None:
        """Among hundreds of legal moves, a random bot would never play the right two in a row."""
        firsts = _one_of_each(state, seat)
        if (menu := (state.seed, seat, _actions(firsts))) in self._menus:
            return
        self._menus.add(menu)
        for first in firsts:
            if (halfway := self._after(state, seat, first, mark)) is None:
                continue
            for second in _one_of_each(halfway, seat):
                self._pairs[pair := _actions([first, second])] += 1
                end = self._after(halfway, seat, second, mark) if self._pairs[pair] <= 2 * _MOST_TRIES else None
                if end and _gains(mark, _mark(internals.world(end), seat)):
                    self._try(end, seat, [first, second])

    def _after(self, state: State, seat: int, move: str, mark: _Mark) -> State | None:
        """The game after this move, if it is still the same turn."""
        if self._moves_for_pairs <= 0:
            return None
        self._moves_for_pairs -= 1
        try:
            (state := state.copy()).play(move, seat)
        except Fault:
            self._moves_for_pairs -= _MOVES_FOR_PAIRS // 10  # Faults are slow, and the playtest finds them anyway.
            return None
        return state if seat in state.waiting and _turn(internals.world(state)) is mark.turn else None

    def _try(self, state: State, seat: int, moves: list[str]) -> None:
        self._tries[tuple(moves)] += 1
        is_known = any(known <= _actions(moves) for known in self.found)
        if is_known or self._tries[tuple(moves)] > _MOST_TRIES or not _repeats(state, seat, moves):
            return
        for place in reversed(range(len(moves))):
            if _repeats(state, seat, fewer := moves[:place] + moves[place + 1 :]):
                moves = fewer
        seed, history = state.seed or 0, [(mover or 0, move) for mover, move in state.history]
        opening = shortened(history, partial(self._leads_to, seed, seat, moves), overhead=len(moves))
        saved = position_after(self._plan, seed, opening + [(seat, move) for move in moves] * _ROUNDS_SAVED)
        message = (
            f"{state.players[seat]} can play {', then '.join(f'`{move}`' for move in moves)} again and again in one "
            f"turn. Each time: {', '.join(_repeats(state, seat, moves))}."
        )
        self.found[_actions(moves)] = Flaw("combination", message, None, seed, len(history), saved, moves)

    def _leads_to(self, seed: int, seat: int, moves: list[str], opening: History) -> History | None:
        state, played = self._plan.game.start(self._plan.players, seed), History()
        try:
            for _ in replayed(state, opening, played):
                pass
        except Fault:
            return None
        return played if _repeats(state, seat, moves) else None


def _actions(moves: list[str]) -> frozenset[str]:
    return frozenset(move.partition(" ")[0] for move in moves)


def _one_of_each(state: State, seat: int) -> list[str]:
    return [*{move.action: str(move) for move in reversed(state.moves(seat)) if move.action is not None}.values()]


def _repeats(state: State, seat: int, moves: list[str]) -> list[str]:
    """What one round gains, if it can be repeated for ever."""
    state, gains = state.copy(), list[str]()
    world = internals.world(state)
    mark, chance = _mark(world, seat), world.outcomes
    for rounds in range(_ROUNDS):
        try:
            played = sum(1 for _ in replayed(state, [(seat, move) for move in moves], []))
        except Fault:
            return []
        if state.is_over:
            return gains if rounds >= _ROUNDS_TO_WIN and seat in state.winners and world.outcomes is chance else []
        latest = _gains(mark, mark := _mark(world, seat))
        if played < len(moves) or not latest:
            return []
        gains = gains or latest
    return gains


def _gains(before: _Mark, after: _Mark) -> list[str]:
    """Empty unless the turn is the same, none of the seat's numbers fell, and one rose or another player's fell."""
    own = {name: number - before.own[name] for name, number in after.own.items()}
    if before.turn is not after.turn or any(change < 0 for change in own.values()):
        return []
    others = {name: min(0, after.others[name] - number) for name, number in before.others.items()}
    return [f"{name} {change:+}" for name, change in (own | others).items() if change]


def _turn(world: World) -> object:
    """The very frame of the innermost phase, so that a new turn is not taken for the same one."""
    if world.players == 1 and len(world.phases()) == 1:
        return object()  # A lone player makes every move, so only an inner phase can tell a turn from the whole game.
    return next((frame for frame in reversed(world.stack) if frame[0] is phase_ends and frame[1]), None)


def _mark(world: World, seat: int) -> _Mark:
    player = world.program.player.shape
    mark = _Mark(_turn(world), {}, {})
    for field in world.program.fields:
        if field.shape is NUMBER and (field.owner == player or (not field.owner and world.players == 1)):
            for owner, place, number in world.cells(field):
                name = f"{field.name}[{field.key.spell((place or 0) % field.width)}]" if field.key else field.name
                if owner in (seat, None):
                    mark.own[name] = number
                else:
                    mark.others[f"{player.spell(owner)}'s {name}"] = number
    return mark
