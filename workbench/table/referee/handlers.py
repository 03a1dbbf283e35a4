"""Does the jobs that a host sends to a referee."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, singledispatchmethod
from pathlib import Path
from secrets import randbits
from typing import Any

from ...bots import BotPlay, Lineup, UnknownBot, UnusableModel, bot_named, model_for, needs_model
from ...compiler.diagnostics import CompileError
from ...project import Address, Rules, replay
from ...runtime import internals, records
from ...runtime.adjustments import Adjustment
from ...runtime.errors import Fault, RulesError
from ...runtime.reveals import PlayedMove
from ...runtime.state import State
from .. import limits, messages, replies
from ..display import Control, Details
from ..display.decisions import form_for
from ..errors import Declined, forbidden, reason_for
from ..tables import HOST, LINK, Link, Seat, Table, TableStore
from . import adjusting, lobby, papers, previews, released
from .descriptions import bots_for, describe
from .journal import Journal
from .objections import objections
from .rule_changes import describe_obstacle, has_other_luck, replay_under, what_changed
from .rules import digest_of, rules_on_disk, stored_rules, table_title
from .session import Session, Sessions
from .viewing import Viewing

_SHARED_ROLES: tuple[replies.Role, ...] = ("newcomer", "spectator")


class RequestHandlers:
    """A method for each job. The host has checked a job's types, and whether its link may do it is checked here."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._sessions = Sessions(store)

    @singledispatchmethod
    def handle(self, job: messages.Job) -> object:
        """The reply, which is bytes or can be written as JSON."""
        raise NotImplementedError(type(job).__name__)

    # ---- The lobby

    @handle.register
    def games(self, job: messages.ListGames) -> list[replies.GameSummary]:
        return lobby.games_on_offer([*map(Address.decode, job.addresses)])

    @handle.register
    def options(self, job: messages.ListOptions) -> replies.GameOptions:
        return lobby.options_of(Address.decode(job.address))

    @handle.register
    def open(self, job: messages.Open) -> replies.Opened:
        return self.open_rules(rules_on_disk(Address.decode(job.address)), job.seats, job.seed, job.address)

    def open_rules(
        self, rules: Rules, seats: Sequence[tuple[str, str]], seed: int | None, source: str | None = None
    ) -> replies.Opened:
        """`rules` are in memory, and `source` is the address of their files, if they have any."""
        # The usual 32 bits could be found by trying them all against the cards that one is dealt.
        state = rules.game.start(len(seats), randbits(64) if seed is None else seed)
        return self._create_table(rules, source, state, [_seat(*seat) for seat in seats])

    @handle.register
    def upload(self, job: messages.Upload) -> replies.Opened:
        record = records.decode(job.save, "this file")
        if len(record.moves) > limits.MOVES:
            raise Declined(f"A table holds at most {limits.MOVES:,} moves.")
        state = replay(record, "this file")
        return self._create_table(Rules.of(record.origin), None, state, [Seat("", HOST)] * len(state.players))

    @handle.register
    def remove(self, job: messages.Remove) -> None:
        link = _as_host(self._store.link(job.key))
        with self._store.writing():
            self._store.remove_table(link.table)
        self._sessions.forget(link.table)

    # ---- Looking

    @handle.register
    def look(self, job: messages.Look) -> Mapping[str, Any]:
        viewing = self._viewing(job)
        return viewing.screen() if job.in_words else released.picture(viewing)

    @handle.register
    def legend(self, job: messages.Describe) -> Mapping[str, object]:
        session = self._admit(job.key)[1]
        return _legend_of(session.rules, session.table.source)

    @handle.register
    def inspect(self, job: messages.Inspect) -> Details:
        return self._viewing(messages.Look(job.seat, job.at, key=job.key)).details(job.subject)

    @handle.register
    def download(self, job: messages.Download) -> bytes:
        session = self._admit(job.key)[1]
        if not session.table.is_finished:
            raise forbidden("A save holds every secret, so there is none until the game is over.")
        return records.encode(internals.record(session.state))

    def state(self, key: str, at: int | None = None) -> State:
        """A copy of a table's game, secrets and all, after so many of its moves."""
        session = self._admit(key)[1]
        return session.state.copy() if at is None else internals.earlier(session.state, min(at, len(session.entries)))

    # ---- Choosing a move

    @handle.register
    def why_not(self, job: messages.WhyNot) -> replies.Reason | None:
        refusal = self._deciding(job.key, job.seat)[1].state.why_not(job.move, job.seat)
        return None if refusal is None else reason_for(refusal)

    @handle.register
    def objections(self, job: messages.Objections) -> list[replies.Objection]:
        return objections(self._deciding(job.key, job.seat)[1].state, job.seat, job.action, job.clicks)

    @handle.register
    def quote(self, job: messages.Quote) -> dict[str, replies.Quotation]:
        return previews.quotations(self._deciding(job.key, job.seat)[1], job.seat, job.moves)

    @handle.register
    def rehearse(self, job: messages.Rehearse) -> replies.Rehearsal:
        return previews.rehearse(self._deciding(job.key, job.seat)[1], job.seat, job.move)

    @handle.register
    def form(self, job: messages.DescribeForm) -> list[Control]:
        actions = internals.program(self._deciding(job.key, job.seat)[1].state).actions
        if (action := next((each for each in actions if each.name == job.action), None)) is None:
            raise Declined("There is no such action.")
        viewing = self._viewing(messages.Look(job.seat, key=job.key))
        return form_for(action, viewing.captions, viewing.figures)

    # ---- Playing

    @handle.register
    def play(self, job: messages.Play) -> replies.Played:
        """A newcomer is given the link to the seat that the move has earned."""
        link, session = self._admit(job.key)
        session.expect_current(job.version)
        self._deciding(job.key, job.seat)
        try:
            with session.playing(job.move, job.seat, notice=""):
                is_new = link.role == "newcomer" and job.seat is not None
                own_key = self._store.seat(link.table, job.seat or 0, Seat("", LINK)) if is_new else None
        except Fault as fault:
            session.tell_host(str(fault), "fault")
            raise
        return {"version": session.table.version, "key": own_key}

    @handle.register
    def undo(self, job: messages.Undo) -> None:
        link, session = self._admit(job.key)
        session.expect_current(job.version)
        session.undo(link, session.undo_point(link, None if job.seat is None else [job.seat]))

    @handle.register
    def rename(self, job: messages.Rename) -> None:
        link, session = self._admit(job.key)
        if job.seat not in (range(len(session.table.seats)) if link.role == "host" else session.seats_of(link)):
            raise forbidden("That is not your seat.")
        name, title = _name(job.name), session.called(job.seat)
        with session.changing(settles=False):
            self._store.rename(link.table, job.seat, name)
            if name and name != session.table.seats[job.seat].name:
                session.note(f"{name} plays {title}.")

    # ---- Bots

    @handle.register
    def think(self, job: messages.Think) -> replies.BotMove | None:
        """The next bot's move, for `play_for_bot`. This is the slow part, and it changes nothing."""
        session = self._sessions[job.table]
        state, seats, due = session.state, session.table.seats, session.table.bots_due
        if not due:
            return None
        names = {number: seat.player for number, seat in enumerate(seats) if seat.is_bot}
        address, model = _address_of(session), None
        if address and address.model and needs_model(names.values()):
            try:
                model = model_for(session.rules.game, Path(address.model))
            except UnusableModel:  # Its message has a path on the host's machine, and everyone reads this one.
                raise Declined("The bots have stopped: the host's file of the trained bot cannot be used.") from None
        bots = BotPlay(state, Lineup(names, hash((state.seed or 0, session.table.version)), model=model))
        if not bots.goes_on():
            raise Declined(f"The bots have stopped: {bots.stopped}.")
        seat, move = bots.next_move(due)
        return {"version": session.table.version, "seat": seat, "move": move}

    @handle.register
    def play_for_bot(self, job: messages.PlayForBot) -> None:
        """Does nothing if the game has moved on while the bot thought."""
        session = self._sessions[job.table]
        if job.version >= session.table.settled and job.seat in session.table.bots_due:
            try:
                with session.playing(job.move, job.seat):
                    pass
            except Fault as fault:
                session.tell_host(str(fault), "fault")
                raise

    # ---- The host's powers

    @handle.register
    def adjustable(self, job: messages.DescribeAdjusting) -> replies.Adjustable:
        state, viewing = self._hosting(job.key)[1].state, self._viewing(messages.Look(job.seat, key=job.key))
        return adjusting.Adjusting(state, viewing.captions).of(job.subject)

    @handle.register
    def adjust(self, job: messages.Adjust) -> None:
        session = self._hosting(job.key)[1]
        session.expect_current(job.version)
        adjusting.adjust(session, Adjustment(job.change))

    @handle.register
    def reseat(self, job: messages.Reseat) -> None:
        """Everyone is told, since whoever plays a seat sees its secrets."""
        link, session = self._hosting(job.key)
        if job.seat not in range(len(session.table.seats)):
            raise Declined("There is no such seat.")
        held = session.table.seats[job.seat]
        taken = _seat("" if held.is_bot else held.name, job.player)
        whom = {HOST: "the host’s screen", LINK: "a new link"}.get(job.player, "a bot")
        with session.announcing(f"The host gave {session.called(job.seat)}’s seat to {whom}.", settles=False):
            self._store.seat(link.table, job.seat, taken)

    @handle.register
    def stop(self, job: messages.Stop) -> None:
        session = self._hosting(job.key)[1]
        session.expect_current(session.table.version)
        session.table.is_finished = True
        with session.announcing("The host ended the game."):
            pass

    @handle.register
    def carry_on(self, job: messages.CarryOn) -> replies.CarriedOn:
        """Changes nothing if moves would be lost, and says why; unless `keep` is the number that would be left."""
        link, session = self._hosting(job.key)
        table = session.table
        session.expect_current(table.version if job.keep is None else job.version)
        if table.source is None:
            raise Declined("An uploaded game has no files to take new rules from.")
        rules = rules_on_disk(Address.decode(table.source))
        again = replay_under(rules, session)
        if again.obstacle and job.keep != len(again.entries):
            return {"obstacle": describe_obstacle(again, session, link), "version": table.version}
        notice = "The game goes on under new rules"
        notice += f", from move {len(again.entries) + 1}." if again.obstacle else "."
        notice += " Chance has fallen differently under them." * has_other_luck(again, session)
        renewed = replace(table, rules=digest_of(rules), title=table_title(rules))
        moved = Session(self._store, renewed, rules, again.state, Journal(again.state), again.entries)
        with moved.announcing(notice, what_changed(session.rules, rules)):
            self._store.add_snapshot(digest_of(rules), rules.snapshot)
            self._store.write_entries(table.id, 0, again.entries)
            self._store.keep_seats(table.id, len(again.state.players))
            for remark in again.remarks:
                self._store.add_note(table.id, remark)
        with self._store.writing():
            self._store.remove_unused_rules()
        return {"obstacle": None}

    # ---- The rules in print

    @handle.register
    def review(self, job: messages.ReviewRules) -> replies.Review:
        """How the files on disk stand."""
        try:
            return {"rules": digest_of(rules_on_disk(Address.decode(job.address))), "errors": None}
        except (CompileError, RulesError) as failure:
            return {"rules": None, "errors": str(failure)}

    @handle.register
    def rulebook(self, job: messages.WriteRulebook) -> bytes:
        return papers.rulebook(stored_rules(self._store, job.digest))

    @handle.register
    def reference(self, job: messages.WriteReference) -> bytes:
        return papers.reference(stored_rules(self._store, job.digest), job.address)

    @handle.register
    def paragraph(self, job: messages.FindParagraph) -> bytes:
        return papers.paragraph(stored_rules(self._store, job.digest), job.subject)

    @handle.register
    def face(self, job: messages.DrawFace) -> bytes:
        return papers.face(stored_rules(self._store, job.digest), job.deck, job.card)

    @handle.register
    def print(self, job: messages.PrintKit) -> replies.Printed:
        return papers.kit(Address.decode(job.address))

    def _admit(self, key: str) -> tuple[Link, Session]:
        link = self._store.link(key)
        return link, self._sessions[link.table]

    def _viewing(self, wish: messages.Look) -> Viewing:
        link, session = self._admit(wish.key)
        return Viewing(session, link, wish)

    def _deciding(self, key: str, seat: int | None) -> tuple[Link, Session]:
        link, session = self._admit(key)
        if not session.may_decide(link, seat):
            raise forbidden("That is not your seat.")
        if link.role == "newcomer" and seat not in session.state.may_act:
            raise Declined("This game has no room for a newcomer now.")
        return link, session

    def _hosting(self, key: str) -> tuple[Link, Session]:
        link = _as_host(self._store.link(key))
        return link, self._sessions[link.table]

    def _create_table(self, rules: Rules, source: str | None, state: State, seats: Sequence[Seat]) -> replies.Opened:
        store, table = self._store, Table(table_title(rules), source, digest_of(rules), internals.setup(state))
        describe(rules)  # A mistake in a look is better met now than at the table.
        entries = [PlayedMove(seat, move, is_final=True) for seat, move in state.history]
        with Session(store, table, rules, state, Journal(state), entries).changing():
            if len(store.table_ids()) >= limits.TABLES:
                raise Declined(f"A server holds at most {limits.TABLES:,} tables. Delete one first.")
            store.add_snapshot(digest_of(rules), rules.snapshot)
            store.add_table(table)
            store.write_entries(table.id, 0, entries)
            for number, seat in enumerate(seats):
                store.seat(table.id, number, seat)
            for role in _SHARED_ROLES:
                store.add_link(table.id, role)
            return {"key": store.add_link(table.id, "host")}


@lru_cache(maxsize=8)
def _legend_of(rules: Rules, source: str | None) -> Mapping[str, object]:
    address = Address.decode(source) if source else None
    return {**released.with_fields(describe(rules), rules), "bots": bots_for(rules, address)}


def _address_of(session: Session) -> Address | None:
    return Address.decode(source) if (source := session.table.source) else None


def _as_host(link: Link) -> Link:
    if link.role != "host":
        raise forbidden("Only the host can do that.")
    return link


def _seat(name: str, player: str) -> Seat:
    """A bot never plays under a person's name."""
    try:
        return Seat(_name(name), player) if player in (HOST, LINK) else Seat("", bot_named(player))
    except UnknownBot as mistake:
        raise Declined(str(mistake)) from None


def _name(typed: str) -> str:
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in typed).split())
    if len(name) > limits.NAME_CHARACTERS:
        raise Declined(f"A name has at most {limits.NAME_CHARACTERS} characters.")
    return name
