"""One table in play: its row in the database, and the position that its moves lead to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus

from cachetools import LRUCache

from ...presentation.drawing import Drawing
from ...presentation.scene.building import Built, boards_of
from ...project import Rules
from ...project.game import start_as
from ...runtime import internals
from ...runtime.adjustments import Adjustment
from ...runtime.errors import RulesError
from ...runtime.reveals import PlayedMove, has_taught, play_noting_reveals
from ...runtime.schema import View
from ...runtime.state import State
from .. import limits
from ..errors import Declined, forbidden
from ..store import HOST, Link, Store, Table
from .rules import artists_of, stored_rules

_MOST_KEPT = 200


def stale() -> Declined:
    return Declined(
        {"text": "The game has moved on since you chose that. Look again.", "rule": "stale"}, HTTPStatus.CONFLICT
    )


class Session:
    """A table as a referee holds it in memory."""

    def __init__(self, store: Store, table: Table, rules: Rules, entries: list[PlayedMove], state: State) -> None:
        self.store, self.table, self.rules, self.entries, self.state = store, table, rules, entries, state
        self.is_sound = True  # False once memory may be ahead of the database
        self._drawn: tuple[object, dict[str, tuple[Drawing, list[str]]]] = (None, {})
        self._places: Built = {}

    def seats_of(self, link: Link) -> list[int]:
        """The seats whose secrets this link may see."""
        if link.role == "host":
            return [number for number, seat in enumerate(self.table.seats) if seat.player == HOST]
        return [] if link.seat is None else [link.seat]

    def may_decide(self, link: Link, seat: int | None) -> bool:
        if seat is None:  # Manual chance is the host's to enter.
            return link.role == "host" and not self.state.waiting
        return seat == len(self.table.seats) if link.role == "newcomer" else seat in self.seats_of(link)

    def drawn(self, view: View) -> dict[str, tuple[Drawing, list[str]]]:
        """The layers of each board. Most seats see the same things, and many moves leave them as they were."""
        if self._drawn[0] != view["things"]:
            boards, artists = boards_of(self.rules.scene_plan, view, self._places), artists_of(self.rules)
            self._drawn = view["things"], {board.name: artists[board.name].layers(board) for board in boards}
        return self._drawn[1]

    def called(self, seat: int) -> str:
        return self.rules.model.player.numbered[seat].title

    def expect_current(self, version: int) -> None:
        """`version` is the one that the page showed."""
        if self.table.is_finished:
            raise Declined({"text": "The game is over.", "rule": "game_over"}, HTTPStatus.CONFLICT)
        if not self.table.settled <= version <= self.table.version:
            raise stale()

    @contextmanager
    def changing(self, notice: str | None = None, *, settles: bool = True) -> Iterator[None]:
        """Stores the table along with whatever is written inside. If it `settles`, moves chosen before go stale."""
        table, self.is_sound = self.table, False
        table.waiting, table.is_finished = self.state.waiting, table.is_finished or self.state.is_over
        table.settled = table.version + 1 if settles else table.settled
        table.notice = table.notice if notice is None else notice
        with self.store.writing():
            yield
            if not self.store.update(table):
                raise stale()
        self.is_sound = True

    @contextmanager
    def playing(self, move: str, seat: int | None, notice: str | None = None) -> Iterator[None]:
        if len(self.entries) >= limits.MOVES:
            raise Declined(f"A table holds at most {limits.MOVES:,} moves.")
        # A sealed answer changes nothing that the others are deciding on, so theirs must not go stale.
        is_sealed = internals.status(self.state).is_sealed and seat in self.state.waiting
        settles = not is_sealed or self.state.waiting == [seat]
        entry = play_noting_reveals(self.state, move, seat)
        with self.changing(notice, settles=settles):
            self.store.write_entries(self.table.id, len(self.entries), [entry])
            self.entries.append(entry)
            yield

    def undo_point(self, link: Link) -> int:
        """The number of the move that this link would take back. Raises if there is none."""
        own, seats = self.seats_of(link), self.table.seats
        for number in reversed(range(0 if self.table.is_finished else len(self.entries))):
            seat, move, is_final = self.entries[number]
            if is_final:
                raise Declined("Something has been revealed since, so that cannot be taken back.")
            if seat in own or (link.role == "host" and isinstance(move, Adjustment)):
                return number
            # A bot does not mind thinking again, but where there are secrets its move is a clue to them.
            if seat is None or not seats[seat].is_bot or internals.program(self.state).secrets:
                raise forbidden("The last move was not yours.")
        raise Declined("There is no move to take back.")

    def undo(self, link: Link) -> None:
        number = self.undo_point(link)
        seat, move, _ = self.entries[number]
        before = internals.earlier(self.state, number)
        if seat is not None and has_taught(before, move, seat):
            raise Declined("That move told you something about a secret, so it cannot be taken back.")
        self.state = before
        del self.entries[number:]
        notice = "The host took back an adjustment." if seat is None else f"{self.called(seat)} took back a move."
        with self.changing(notice):
            self.store.write_entries(self.table.id, number, [])


class Sessions:
    """The tables that this process has seen lately. Another may have changed any of them since."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: LRUCache[int, Session] = LRUCache(_MOST_KEPT)

    def __getitem__(self, number: int) -> Session:
        kept = self._kept.pop(number, None)
        kept = kept if kept and kept.is_sound else None
        with self._store.reading():
            table = self._store.table(number)
            entries = None if kept and kept.table.version == table.version else self._store.entries(number)
            rules = stored_rules(self._store, table.rules)
        if kept and entries is None:
            kept.table = table
        else:
            assert entries is not None
            kept = Session(self._store, table, rules, entries, _position(table, rules, entries, kept))
        self._kept[number] = kept
        return kept


def _position(table: Table, rules: Rules, entries: Sequence[PlayedMove], earlier: Session | None) -> State:
    if earlier and earlier.table.rules == table.rules and earlier.entries == entries[: len(earlier.entries)]:
        state, played = earlier.state, len(earlier.entries)
    else:
        state, played = start_as(rules.game, table.setup), 0
    for number, (seat, move, _) in enumerate(entries[played:], played + 1):
        try:
            state.play(move, seat)
        except (ValueError, RulesError):
            raise Declined(f"This table is damaged: its move {number} cannot be played.") from None
    return state
