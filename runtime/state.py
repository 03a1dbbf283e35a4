"""A game in progress."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from operator import index
from os import PathLike
from secrets import randbits
from typing import TYPE_CHECKING, Any, Self, TypeVar

from . import limits, records, views
from .adjustments import Adjustment, adjust
from .edition import Edition
from .errors import IllegalMove, Refusal, SaveError
from .machine import Machine
from .previews import Previewer
from .program import Move
from .referee import judge
from .sampling import sample
from .schema import Decision, Preview, Shown, View
from .world import CHANCE

if TYPE_CHECKING:
    import networkx as nx

_Result = TypeVar("_Result")
Played = tuple["Played | None", int, Move | Adjustment]  # a linked list, newest first, which copies share
# Undo replays the game. It leaves a checkpoint this many moves back, so that the next undo is quick.
_CHECKPOINT_DISTANCE = 32


class State:
    """Seats count from 0. Where a method takes `seat`, it defaults to the first that is waiting."""

    __slots__ = ("_checkpoint", "_edition", "_history", "_machine", "_sampled", "_setup")

    def __init__(self, edition: Edition, setup: records.Setup) -> None:
        self._edition = edition
        self._setup = setup
        self._history: Played | None = None
        self._checkpoint: tuple[Played, Machine] | None = None
        self._sampled: Machine | None = None  # where a sample's history starts
        try:
            self._machine = self._opening()
        except Exception as error:
            raise edition.blame(error) from None

    def __repr__(self) -> str:
        status = f"won by {self.winners}" if self.is_over else f"waiting for {self.waiting or 'chance'}"
        return f"<{self._edition.program.title}, move {len(self.history)}, {status}>"

    # ---- Looking

    @property
    def players(self) -> list[str]:
        """The name of each seat."""
        return [self._edition.program.player.shape.spell(seat) for seat in self._machine.world.members("Player")]

    @property
    def seed(self) -> int | None:
        """None when chance is manual."""
        return self._setup.seed

    @property
    def waiting(self) -> list[int]:
        """The seats that must decide now. Empty when the game is over, or when manual chance must."""
        return [*self._machine.world.waiting()]

    @property
    def may_act(self) -> list[int]:
        """The seats that are not waited for but have an optional move. The next empty seat joins by making one."""
        seats = range(min(self._machine.world.players + 1, self._edition.program.most_players))
        idle = [seat for seat in seats if seat not in self.waiting and self._machine.opportunity(seat)]
        return [seat for seat in idle if self.moves(seat)]

    @property
    def is_over(self) -> bool:
        return self._machine.world.result is not None

    @property
    def winners(self) -> list[int]:
        """Empty for a draw, a shared loss, or a game that is still going."""
        return [*self._machine.world.winners()]

    @property
    def history(self) -> list[tuple[int | None, str]]:
        """Every move so far with its seat, which is None for manual chance and adjustments. It holds secrets."""
        return [(None if seat == CHANCE else seat, move) for _, seat, move in _oldest_first(self._history)]

    def moves(self, seat: int | None = None) -> list[Move]:
        if seat is None or seat == self._machine.seat:
            return self._machine.listed.copy()
        question = self._machine.opportunity(self._seated(seat))
        return self._blaming(partial(self._machine.offers, question)) if question else []

    def decision(self, seat: int | None = None) -> Decision | None:
        """The prompt and the form of the answer, or None if the seat has nothing to decide."""
        return self._blaming(lambda: views.decision(self._machine, self._deciding(seat)))

    def why_not(self, move: str, seat: int | None = None) -> Refusal | None:
        verdict = self._blaming(lambda: judge(self._machine, self._deciding(seat), str(move)))
        return verdict if isinstance(verdict, Refusal) else None

    def preview(self, move: str, seat: int | None = None) -> Preview:
        """What a move would cost, the cards that made it so, and whether it could be taken back.

        It is worked out from what the seat can see. Raises `IllegalMove`.
        """
        seat = self._deciding(seat)
        legal, previewer = self._admit(seat, move), Previewer(self._machine, seat)
        price, is_final = self._blaming(lambda: (previewer.price(legal), previewer.is_final(legal)))
        return {"price": price.items, "because": [cause.name for cause in price.because], "is_final": is_final}

    def view(self, seat: int | None) -> View:
        """All that this seat may know. With None, what a spectator may."""
        return self._blaming(lambda: views.view(self._machine, None if seat is None else self._seated(seat)))

    @property
    def board(self) -> nx.Graph[str] | None:
        """The game's first board, with its links as they are now and each space's public fields."""
        name = next(iter(self._edition.boards), None)
        if name is None:
            return None
        graph = self._edition.board(name)
        spaces = self.view(None)["things"].get(name, {})
        graph.add_nodes_from(spaces.items())
        for field in self._edition.program.fields:
            if field.owner and field.owner.kind == name and field.holds == field.owner and not field.key:
                _relink(graph, field.name, {space: fields[field.name] for space, fields in spaces.items()})
        return graph

    # ---- Playing

    def play(self, move: str, seat: int | None = None) -> None:
        """Raises `IllegalMove` or `Fault`, and then nothing has changed."""
        machine = self._machine
        seat = machine.seat if seat is None else self._seated(seat)
        listed: Sequence[Move] = machine.listed if seat == machine.seat else ()
        try:
            legal = listed[listed.index(move)]
        except ValueError:
            if isinstance(move, Adjustment):  # out of another state's history
                return self.adjust(move)
            legal = self._admit(seat, move)
        try:
            machine.answer(seat, legal)
        except BaseException as error:
            self._rewind(self._history)
            del machine  # The fault keeps this frame, and should not keep all that the move made.
            raise self._edition.blame(error, legal) from None
        self._history = (self._history, seat, legal)
        return None

    def adjust(self, change: str) -> None:
        """Changes the position by hand, as in `Red.coins += 2`. It is logged, saved and undone like a move."""
        adjustment, machine = Adjustment(change), self._machine.copy()
        self._blaming(lambda: adjust(machine, adjustment))
        self._machine, self._history = machine, (self._history, CHANCE, adjustment)

    def undo(self) -> None:
        """Takes back the last move, and any chance that followed it."""
        if self._history is None:
            raise IllegalMove(Refusal.built_in("nothing_to_undo", "No move has been made yet."))
        self._rewind(self._history[0])

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._edition, twin._setup, twin._history = self._edition, self._setup, self._history
        twin._checkpoint, twin._sampled, twin._machine = self._checkpoint, self._sampled, self._machine.copy()
        return twin

    def __deepcopy__(self, memo: Any = None) -> Self:
        return self.copy()

    __copy__ = __deepcopy__

    def sample(self, seat: int, seed: int | None = None) -> Self:
        """A copy in which all that `seat` does not know, and all future chance, is drawn afresh. It has no past."""
        twin = self.copy()
        twin._machine = self._blaming(
            lambda: sample(self._machine, self._seated(seat), randbits(63) if seed is None else index(seed))
        )
        twin._history, twin._checkpoint, twin._sampled = None, None, twin._machine.copy()
        twin._setup = self._setup._replace(seed=None)
        return twin

    def save(self, path: str | PathLike[str]) -> None:
        if self._sampled is not None:
            raise SaveError("error: a sample has no past, so it cannot be saved; save the game that it came from")
        records.write(self._record(), path)

    # ---- Private. The workbench comes in through internals.py.

    def _record(self) -> records.Record:
        world = self._machine.world
        outcomes = [site.answer.spell(outcome) for _, site, outcome in _oldest_first(world.outcomes)]
        position = {**views.position(world, None), "waiting": self.waiting, "winners": world.result}
        return records.Record(self._edition.origin, self._setup, self.history, outcomes, records.checksum(position))

    def _after(self, moves: int) -> Self:
        """This game as it stood after so many of its moves."""
        twin = self.copy()
        twin._rewind([None, *_oldest_first(self._history)][moves])
        return twin

    def _admit(self, seat: int, move: str) -> Move:
        verdict = self._blaming(lambda: judge(self._machine, seat, str(move)))
        if isinstance(verdict, Refusal):
            raise IllegalMove(verdict) from None
        return verdict

    def _blaming(self, work: Callable[[], _Result]) -> _Result:
        """Runs generated code that changes nothing, with a fresh budget."""
        self._machine.world.steps = limits.STEPS
        try:
            return work()
        except Exception as error:
            raise self._edition.blame(error) from None

    def _opening(self) -> Machine:
        if self._sampled is not None:
            return self._sampled.copy()
        program = self._edition.program
        machine = Machine(program.state_class(self._setup.players, self._setup.seed))
        machine.start(program.main)
        return machine

    def _rewind(self, target: Played | None) -> None:
        since, snapshot = self._checkpoint or (None, None)
        replay = _oldest_first(target, since)
        from_checkpoint = snapshot is not None and (replay[0][0] if replay else target) is since
        machine = snapshot.copy() if snapshot and from_checkpoint else self._opening()
        for left, played in zip(range(len(replay) - 1, -1, -1), replay, strict=True):
            _, seat, move = played
            if isinstance(move, Adjustment):
                adjust(machine, move)
            else:
                machine.answer(seat, move)
            if left == _CHECKPOINT_DISTANCE:
                self._checkpoint = (played, machine.copy())
        self._machine, self._history = machine, target

    def _seated(self, seat: int) -> int:
        if seat not in self._machine.world.members("Player") and not self._is_empty_seat(seat):
            raise ValueError(f"there is no seat {seat!r}: this game has seats 0 to {self._machine.world.players - 1}")
        return int(seat)

    def _is_empty_seat(self, seat: int) -> bool:
        return seat == self._machine.world.players and self._machine.opportunity(seat) is not None

    def _deciding(self, seat: int | None) -> int:
        return self._machine.seat if seat is None else self._seated(seat)


def _oldest_first(newest: Any, since: Any = None) -> list[Any]:
    entries = []
    while newest is not None and newest is not since:
        entries.append(newest)
        newest = newest[0]
    return entries[::-1]


def _relink(graph: nx.Graph[str], relation: str, neighbours: dict[str, Shown]) -> None:
    lists = {space: [*map(str, ends)] for space, ends in neighbours.items() if isinstance(ends, list)}
    if len(lists) < len(neighbours):
        return
    relations = {frozenset(edge): set(graph.edges[edge]["relations"]) - {relation} for edge in graph.edges}
    for space, ends in lists.items():
        for end in filter(graph.has_node, ends):
            relations.setdefault(frozenset((space, end)), set()).add(relation)
    graph.clear_edges()
    graph.add_edges_from(
        (min(edge), max(edge), {"relations": sorted(names)}) for edge, names in relations.items() if names
    )
