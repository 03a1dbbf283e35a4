"""One table in play: its row in the store, and the position that its moves lead to."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus

from cachetools import LRUCache

from ...presentation.drawing import Drawing
from ...presentation.scene import Board
from ...presentation.scene.building import Built
from ...project import Rules
from ...project.game import start_as
from ...runtime import internals
from ...runtime.adjustments import Adjustment
from ...runtime.errors import RulesError
from ...runtime.reveals import PlayedMove, has_taught
from ...runtime.sight import readers_of
from ...runtime.state import State
from .. import limits
from ..errors import Declined, forbidden
from ..replies import LineSort
from ..tables import HOST, THE_HOST, Link, Note, Table, TableStore
from .journal import Journal, Line
from .remarks import play_with_remarks, sees_secrets
from .rules import artists_of, stored_rules

_MOST_KEPT = 200


def stale() -> Declined:
    return Declined(
        {"text": "The game has moved on since you chose that. Look again.", "rule": "stale"}, HTTPStatus.CONFLICT
    )


@dataclass
class Session:
    """A table as a referee holds it in memory."""

    store: TableStore
    table: Table
    rules: Rules
    state: State
    journal: Journal
    entries: list[PlayedMove] = field(default_factory=list)
    places: Built = field(default_factory=dict)
    is_sound: bool = True  # False once memory may be ahead of the store
    _drawn: tuple[Sequence[Board], list[tuple[Drawing, list[str]]]] = ((), [])
    _secrets: tuple[int, dict[int, bool]] = (-1, {})  # a version, and which seats had any then

    def seats_of(self, link: Link) -> list[int]:
        """The seats whose secrets this link may see."""
        if link.role == "host":
            return [number for number, seat in enumerate(self.table.seats) if seat.player == HOST]
        return [] if link.seat is None else [link.seat]

    def may_decide(self, link: Link, seat: int | None) -> bool:
        if seat is None:  # Manual chance is the host's to enter.
            return link.role == "host" and not self.state.waiting
        return seat == len(self.table.seats) if link.role == "newcomer" else seat in self.seats_of(link)

    def lines(self, seat: int | None) -> list[Line]:
        return self.journal.lines(readers_of(internals.world(self.state), seat))

    def has_secrets(self, seat: int) -> bool:
        """Whether the seat sees anything that a spectator does not."""
        if self._secrets[0] != self.table.version:
            self._secrets = self.table.version, {}
        if seat not in (found := self._secrets[1]):
            readers = [readers_of(internals.world(self.state), each) for each in (seat, None)]
            found[seat] = self.journal.differ(*readers) or sees_secrets(self.state, seat)
        return found[seat]

    def drawn(self, boards: Sequence[Board]) -> list[tuple[Drawing, list[str]]]:
        """The layers of each. Most seats see the same boards, and many moves leave them as they were."""
        if self._drawn[0] != boards:
            artists = artists_of(self.rules)
            self._drawn = boards, [artists[board.name].layers(board) for board in boards]
        return self._drawn[1]

    def called(self, seat: int) -> str:
        return self.rules.model.player.numbered[seat].title

    def named(self, seat: int) -> str:
        """With the name of whoever plays it."""
        holder = self.table.seats[seat]
        return f"{self.called(seat)} ({holder.name})" if holder.name and not holder.is_bot else self.called(seat)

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
    def announcing(self, notice: str, detail: str = "", *, settles: bool = True) -> Iterator[None]:
        """A change that goes in the log."""
        with self.changing(notice, settles=settles):
            yield
            self.note(f"{notice} {detail}".strip())

    def note(self, text: str) -> None:
        """For everyone's log. Only while `changing`."""
        self.store.add_note(self.table.id, Note(len(self.entries), "news", text))

    def tell_host(self, text: str, sort: LineSort = "news") -> None:
        """In the log, and only once in a row."""
        moves = len(self.entries)
        if (note := Note(moves, sort, text, THE_HOST)) not in self.store.notes(self.table.id, moves, moves):
            with self.changing(settles=False):
                self.store.add_note(self.table.id, note)

    @contextmanager
    def playing(self, move: str, seat: int | None, notice: str | None = None) -> Iterator[None]:
        if len(self.entries) >= limits.MOVES:
            raise Declined(f"A table holds at most {limits.MOVES:,} moves.")
        # A sealed answer changes nothing that the others are deciding on, so theirs must not go stale.
        is_sealed = internals.status(self.state).is_sealed and seat in self.state.waiting
        settles = not is_sealed or self.state.waiting == [seat]
        with self.journal.recording(self.state):
            entry, remarks = play_with_remarks(self.rules, self.state, move, seat, len(self.entries) + 1)
        with self.changing(notice, settles=settles):
            self.store.write_entries(self.table.id, len(self.entries), [entry])
            self.entries.append(entry)
            for remark in remarks:
                self.store.add_note(self.table.id, remark)
            yield

    def replay(self, entries: Sequence[PlayedMove]) -> None:
        """Catches up with moves that are in the store already."""
        for entry in entries:
            try:
                with self.journal.recording(self.state):
                    self.state.play(entry.move, entry.seat)
            except (ValueError, RulesError):
                raise Declined(f"This table is damaged: its move {len(self.entries) + 1} cannot be played.") from None
            self.entries.append(entry)

    def undo_point(self, link: Link, holders: Container[int | None] | None = None) -> int:
        """The number of the move that this link would take back. Raises if there is none.

        `holders` has the seat whose hands a shared screen is in. While its seats keep secrets, no other can undo.
        """
        own, seats = self.seats_of(link), self.table.seats
        if holders is not None and own[1:] and any(map(self.has_secrets, own)):
            own = [seat for seat in own if seat in holders]
        if self.table.is_finished:
            raise Declined("The game is over.")
        # A bot does not mind thinking again, but where there are secrets its move is a clue to them.
        passes_bots = own and not internals.program(self.state).secrets
        for number in reversed(range(len(self.entries))):
            seat, move, is_final = self.entries[number]
            if is_final:
                raise Declined("Chance was used or something was revealed, so that move cannot be taken back.")
            if seat in own or (link.role == "host" and isinstance(move, Adjustment)):
                return number
            if seat is None or not (passes_bots and seats[seat].is_bot):
                whose = "the host’s" if seat is None else f"{self.called(seat)}’s"
                raise forbidden(f"The last move was {whose}, and not yours.")
        raise Declined("There is no move to take back.")

    def undo(self, link: Link, number: int) -> None:
        seat, move, _ = self.entries[number]
        before = internals.earlier(self.state, number)
        if seat is not None and has_taught(before, move, seat):
            raise Declined("That move told you something about a secret, so it cannot be taken back.")
        gone = self._told_of(number + 1)
        self.state = before
        del self.entries[number:]
        self.journal.keep(number)
        if seat is None:
            notice = "The host took back an adjustment."
        elif self.seats_of(link)[1:]:  # Nobody can tell whose finger it was.
            notice = f"{self.called(seat)}’s move was taken back, on the host’s screen."
        else:
            notice = f"{self.called(seat)} took back a move."
        with self.announcing(notice, gone and f"It was: {gone}"):
            self.store.write_entries(self.table.id, number, [])

    def _told_of(self, number: int) -> str:
        """The first thing that the log told everyone about a move."""
        lines, notes = self.lines(None), self.store.notes(self.table.id, number, number)
        told = lines[self.journal.end_of(lines, number - 1) : self.journal.end_of(lines, number)]
        labels = [note.text for note in notes if note.sort == "move" and note.reader is None]
        return next(iter([*labels, *(line for _, line in told)]), "")


def new_session(store: TableStore, table: Table, rules: Rules) -> Session:
    """Before the first move."""
    state = start_as(rules.game, table.setup)
    return Session(store, table, rules, state, Journal(state))


class Sessions:
    """The tables that this process has seen lately. Another may have changed any of them since."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._kept: LRUCache[int, Session] = LRUCache(_MOST_KEPT)

    def forget(self, number: int) -> None:
        self._kept.pop(number, None)

    def __getitem__(self, number: int) -> Session:
        kept, store = self._kept.pop(number, None), self._store
        with store.reading():
            table = store.table(number)
            kept = kept if kept and kept.is_sound and kept.table.rules == table.rules else None
            missed = table.version - kept.table.version if kept else None
            fresh = store.entries(number, len(kept.entries)) if kept and missed else []
            # A change adds one move at most. So if as many are new as changes were missed, nothing else has happened.
            entries = None if missed == len(fresh) else store.entries(number)
            rules = stored_rules(store, table.rules)
        if entries is not None:
            if not (kept and kept.entries == entries[: len(kept.entries)]):
                kept = new_session(store, table, rules)
            fresh = entries[len(kept.entries) :]
        assert kept is not None
        kept.table = table
        kept.replay(fresh)
        self._kept[number] = kept
        return kept
