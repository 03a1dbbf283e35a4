"""Does the jobs that the server sends to a referee."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatchmethod
from http import HTTPStatus
from secrets import randbits

from ...bots import BotPlay, Lineup, UnknownBot, bot_named
from ...compiler.diagnostics import CompileError, Report
from ...project import Address, Rules, replay
from ...runtime import internals, records
from ...runtime.adjustments import Adjustment
from ...runtime.errors import RulesError
from ...runtime.reveals import PlayedMove
from ...runtime.state import State
from .. import limits, messages
from ..errors import Declined, forbidden, reason_for
from ..store import HOST, LINK, Link, Seat, Store, Table
from . import lobby
from .descriptions import describe
from .objections import objections
from .picture import picture
from .rule_changes import describe_obstacle, has_other_luck, replay_under
from .rules import digest_of, faces_of, rules_on_disk, stored_rules, table_title
from .session import Session, Sessions

_SHARED_ROLES: tuple[messages.Role, ...] = ("newcomer", "spectator")


class RequestHandlers:
    """A method for each job. The server has checked a job's types, and whether its link may do it is checked here."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._sessions = Sessions(store)

    @singledispatchmethod
    def handle(self, job: messages.Job) -> object:
        """The reply, which is bytes or can be written as JSON."""
        raise NotImplementedError(type(job).__name__)

    # ---- The lobby

    @handle.register
    def games(self, job: messages.ListGames) -> list[messages.GameSummary]:
        return lobby.games_on_offer([*map(Address.decode, job.addresses)])

    @handle.register
    def options(self, job: messages.ListOptions) -> messages.GameOptions:
        return lobby.options_of(Address.decode(job.address))

    @handle.register
    def open(self, job: messages.Open) -> messages.Opened:
        rules = rules_on_disk(Address.decode(job.address))
        # The usual 32 bits could be found by trying them all against the cards that one is dealt.
        state = rules.game.start(len(job.seats), randbits(64) if job.seed is None else job.seed)
        return self._create_table(rules, job.address, state, [_seat(*seat) for seat in job.seats])

    @handle.register
    def upload(self, job: messages.Upload) -> messages.Opened:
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

    # ---- Looking

    @handle.register
    def look(self, job: messages.Look) -> messages.Picture:
        link, session = self._admit(job.key)
        return picture(session, link, job)

    @handle.register
    def legend(self, job: messages.Describe) -> dict[str, object]:
        rules = self._admit(job.key)[1].rules
        return {**describe(rules), "rules": digest_of(rules)}

    @handle.register
    def why_not(self, job: messages.WhyNot) -> messages.Reason | None:
        refusal = self._deciding(job.key, job.seat)[1].state.why_not(job.move, job.seat)
        return None if refusal is None else reason_for(refusal)

    @handle.register
    def objections(self, job: messages.Objections) -> list[messages.Objection]:
        session = self._deciding(job.key, job.seat)[1]
        return objections(session.state, session.rules.model, job.seat, job.action, job.clicks)

    @handle.register
    def download(self, job: messages.Download) -> bytes:
        session = self._admit(job.key)[1]
        if not session.table.is_finished:
            raise forbidden("A save holds every secret, so there is none until the game is over.")
        return records.encode(internals.record(session.state))

    # ---- Playing

    @handle.register
    def play(self, job: messages.Play) -> messages.Played:
        """A newcomer is given the link to the seat that the move has earned."""
        link, session = self._admit(job.key)
        session.expect_current(job.version)
        self._deciding(job.key, job.seat)
        with session.playing(job.move, job.seat, notice=""):
            is_new = link.role == "newcomer" and job.seat is not None
            own_key = self._store.seat(link.table, job.seat or 0, Seat("", LINK)) if is_new else None
        return {"version": session.table.version, "key": own_key}

    @handle.register
    def undo(self, job: messages.Undo) -> None:
        link, session = self._admit(job.key)
        session.expect_current(job.version)
        session.undo(link)

    @handle.register
    def rename(self, job: messages.Rename) -> None:
        link, session = self._admit(job.key)
        if job.seat not in (range(len(session.table.seats)) if link.role == "host" else session.seats_of(link)):
            raise forbidden("That is not your seat.")
        name = _name(job.name)
        with session.changing(settles=False):
            self._store.rename(link.table, job.seat, name)

    # ---- Bots

    @handle.register
    def think(self, job: messages.Think) -> messages.BotMove | None:
        """The next bot's move, for `play_for_bot`. This is the slow part, and it changes nothing."""
        session = self._sessions[job.table]
        state, seats, due = session.state, session.table.seats, session.table.bots_due
        if not due:
            return None
        names = {number: seat.player for number, seat in enumerate(seats) if seat.is_bot}
        bots = BotPlay(state, Lineup(names, hash((state.seed or 0, session.table.version))))
        if not bots.goes_on():
            raise Declined(f"The bots have stopped: {bots.stopped}.")
        seat, move = bots.next_move(due)
        return {"version": session.table.version, "seat": seat, "move": move}

    @handle.register
    def play_for_bot(self, job: messages.PlayForBot) -> None:
        """Does nothing if the game has moved on while the bot thought."""
        session = self._sessions[job.table]
        if job.version >= session.table.settled and job.seat in session.table.bots_due:
            with session.playing(job.move, job.seat):
                pass

    # ---- The host's powers

    @handle.register
    def adjust(self, job: messages.Adjust) -> None:
        session = self._hosting(job.key)[1]
        session.expect_current(job.version)
        with session.playing(Adjustment(job.change), None, notice=""):
            pass

    @handle.register
    def reseat(self, job: messages.Reseat) -> None:
        """Everyone is told, since whoever plays a seat sees its secrets."""
        link, session = self._hosting(job.key)
        if job.seat not in range(len(session.table.seats)):
            raise Declined("There is no such seat.")
        taken = _seat(session.table.seats[job.seat].name, job.player)
        whom = {HOST: "the host’s screen", LINK: "a new link"}.get(job.player, "a bot")
        with session.changing(f"The host gave {session.called(job.seat)}’s seat to {whom}.", settles=False):
            self._store.seat(link.table, job.seat, taken)

    @handle.register
    def stop(self, job: messages.Stop) -> None:
        session = self._hosting(job.key)[1]
        session.expect_current(session.table.version)
        session.table.is_finished = True
        with session.changing("The host ended the game."):
            pass

    @handle.register
    def carry_on(self, job: messages.CarryOn) -> messages.CarriedOn:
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
        moved = Session(
            self._store, replace(table, rules=digest_of(rules), title=table_title(rules)), rules, [], again.state
        )
        with moved.changing(notice):
            self._store.add_snapshot(digest_of(rules), rules.snapshot)
            self._store.write_entries(table.id, 0, again.entries)
            self._store.keep_seats(table.id, len(again.state.players))
        with self._store.writing():
            self._store.remove_unused_rules()
        return {"obstacle": None}

    # ---- The rules in print

    @handle.register
    def review(self, job: messages.ReviewRules) -> messages.Review:
        """How the files on disk stand."""
        try:
            return {"rules": digest_of(rules_on_disk(Address.decode(job.address))), "errors": None}
        except (CompileError, RulesError) as failure:
            return {"rules": None, "errors": str(failure)}

    @handle.register
    def rulebook(self, job: messages.WriteRulebook) -> bytes:
        from ...press.kit import web_rulebook

        rules = stored_rules(self._store, job.digest)
        return web_rulebook(rules.asking(replace(rules.request, examples=())))

    @handle.register
    def reference(self, job: messages.WriteReference) -> bytes:
        from ...press.kit import web_reference

        rules = stored_rules(self._store, job.digest)
        return web_reference(rules.asking(replace(rules.request, examples=())))

    @handle.register
    def paragraph(self, job: messages.FindParagraph) -> bytes:
        from ...press.reference.anchors import anchor_of

        return anchor_of(stored_rules(self._store, job.digest), job.subject).encode()

    @handle.register
    def face(self, job: messages.DrawFace) -> bytes:
        faces, key = faces_of(stored_rules(self._store, job.digest)), (job.deck, job.card)
        if key not in faces:
            raise Declined("There is no such card.", HTTPStatus.NOT_FOUND)
        return faces.svgs([key])[key]

    @handle.register
    def print(self, job: messages.PrintKit) -> messages.Printed:
        from ...press.kit import print_game
        from ...press.options import Options

        files = print_game(Address.decode(job.address).load(examples=True), Options(), report := Report())
        shown = {name: b64encode(data).decode() for name, data in files.items() if name.endswith((".pdf", ".html"))}
        return {"files": shown, "warnings": str(CompileError(*report.warnings)) if report.warnings else ""}

    def _admit(self, key: str) -> tuple[Link, Session]:
        link = self._store.link(key)
        return link, self._sessions[link.table]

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

    def _create_table(self, rules: Rules, source: str | None, state: State, seats: Sequence[Seat]) -> messages.Opened:
        store, table = self._store, Table(table_title(rules), source, digest_of(rules), internals.setup(state))
        describe(rules)  # A mistake in a look is better met now than at the table.
        entries = [PlayedMove(seat, move, is_final=True) for seat, move in state.history]
        with Session(store, table, rules, entries, state).changing():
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


def _as_host(link: Link) -> Link:
    if link.role != "host":
        raise forbidden("Only the host can do that.")
    return link


def _seat(name: str, player: str) -> Seat:
    try:
        return Seat(_name(name), player if player in (HOST, LINK) else bot_named(player))
    except UnknownBot as mistake:
        raise Declined(str(mistake)) from None


def _name(typed: str) -> str:
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in typed).split())
    if len(name) > limits.NAME_CHARACTERS:
        raise Declined(f"A name has at most {limits.NAME_CHARACTERS} characters.")
    return name
