"""The jobs that a worker does. Each public method is one; its arguments and its result are JSON, or else bytes."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from secrets import randbits

from ...bots import BotPlay, Lineup, UnknownBot, bot_named
from ...compiler.diagnostics import CompileError, Report
from ...project import Address, Rules, replay
from ...runtime import internals, records
from ...runtime.adjustments import Adjustment
from ...runtime.errors import RulesError
from ...runtime.reveals import PlayedMove
from ...runtime.shapes import Json
from ...runtime.state import State
from .. import limits
from ..errors import Declined, forbidden
from ..store import HOST, LINK, Link, Role, Seat, Store, Table
from . import lobby
from .carrying import describe_obstacle, has_other_luck, replay_under
from .descriptions import describe
from .objections import objections
from .picture import picture
from .rules import digest_of, rules_on_disk, stored_rules, table_title
from .sitting import Sitting, Sittings

_SHARED_ROLES: tuple[Role, ...] = ("newcomer", "spectator")


class Desk:
    """The server has checked the types of the arguments. Whether a link may do the job is checked here."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._sittings = Sittings(store)

    # ---- The lobby

    def games(self, sources: list[str]) -> Json:
        return lobby.games_on_offer([*map(Address.decode, sources)])

    def options(self, source: str) -> Json:
        return lobby.options_of(Address.decode(source))

    def open(self, source: str, seats: list[list[str]], seed: int | None) -> Json:
        rules = rules_on_disk(Address.decode(source))
        # The usual 32 bits could be found by trying them all against the cards that one is dealt.
        state = rules.game.start(len(seats), randbits(64) if seed is None else seed)
        return self._lay_table(rules, source, state, [_seat(*seat) for seat in seats])

    def upload(self, save: bytes) -> Json:
        record = records.decode(save, "this file")
        if len(record.moves) > limits.MOVES:
            raise Declined(f"A table holds at most {limits.MOVES:,} moves.")
        state = replay(record, "this file")
        return self._lay_table(Rules.of(record.origin), None, state, [Seat("", HOST)] * len(state.players))

    def remove(self, key: str) -> None:
        link = _as_host(self._store.link(key))
        with self._store.writing():
            self._store.remove_table(link.table)

    # ---- Looking

    def look(
        self,
        key: str,
        seat: int | None = None,
        at: int | None = None,
        known: Sequence[str] | None = None,
        whole_log: bool = False,
    ) -> Json:
        link, sitting = self._admit(key)
        return picture(sitting, link, seat, at, known or (), whole_log=whole_log)

    def legend(self, key: str) -> Json:
        rules = self._admit(key)[1].rules
        return describe(rules) | {"rules": digest_of(rules)}

    def why_not(self, key: str, seat: int | None, move: str) -> Json:
        refusal = self._deciding(key, seat)[1].state.why_not(move, seat)
        return refusal and {"text": refusal.text, "rule": refusal.rule}

    def objections(self, key: str, seat: int, action: str | None, clicks: list[list[str]]) -> Json:
        sitting = self._deciding(key, seat)[1]
        return objections(sitting.state, sitting.rules.model, seat, action, clicks)

    def download(self, key: str) -> bytes:
        sitting = self._admit(key)[1]
        if not sitting.table.is_finished:
            raise forbidden("A save holds every secret, so there is none until the game is over.")
        return records.encode(internals.record(sitting.state))

    # ---- Playing

    def play(self, key: str, version: int, seat: int | None, move: str) -> Json:
        """A newcomer is given the link to the seat that the move has earned."""
        link, sitting = self._admit(key)
        sitting.expect_current(version)
        self._deciding(key, seat)
        with sitting.playing(move, seat, notice=""):
            is_new = link.role == "newcomer" and seat is not None
            own_key = self._store.seat(link.table, seat or 0, Seat("", LINK)) if is_new else None
        return {"version": sitting.table.version, "key": own_key}

    def undo(self, key: str, version: int) -> None:
        link, sitting = self._admit(key)
        sitting.expect_current(version)
        sitting.undo(link)

    def rename(self, key: str, seat: int, name: str) -> None:
        link, sitting = self._admit(key)
        if seat not in (range(len(sitting.table.seats)) if link.role == "host" else sitting.seats_of(link)):
            raise forbidden("That is not your seat.")
        name = _name(name)
        with sitting.changing(settles=False):
            self._store.rename(link.table, seat, name)

    # ---- Bots

    def think(self, table: int) -> Json:
        """The next bot's move, for `play_for_bot`. This is the slow part, and it changes nothing."""
        sitting = self._sittings[table]
        state, seats, due = sitting.state, sitting.table.seats, sitting.table.bots_due
        if not due:
            return None
        names = {number: seat.player for number, seat in enumerate(seats) if seat.is_bot}
        bots = BotPlay(state, Lineup(names, hash((state.seed or 0, sitting.table.version))))
        if not bots.goes_on():
            raise Declined(f"The bots have stopped: {bots.stopped}.")
        seat, move = bots.next_move(due)
        return {"version": sitting.table.version, "seat": seat, "move": move}

    def play_for_bot(self, table: int, version: int, seat: int, move: str) -> None:
        """Does nothing if the game has moved on while the bot thought."""
        sitting = self._sittings[table]
        if version >= sitting.table.settled and seat in sitting.table.bots_due:
            with sitting.playing(move, seat):
                pass

    # ---- The host's powers

    def adjust(self, key: str, version: int, change: str) -> None:
        sitting = self._hosting(key)[1]
        sitting.expect_current(version)
        with sitting.playing(Adjustment(change), None, notice=""):
            pass

    def reseat(self, key: str, seat: int, player: str) -> None:
        """Everyone is told, since whoever plays a seat sees its secrets."""
        link, sitting = self._hosting(key)
        if seat not in range(len(sitting.table.seats)):
            raise Declined("There is no such seat.")
        taken = _seat(sitting.table.seats[seat].name, player)
        whom = {HOST: "the host’s screen", LINK: "a new link"}.get(player, "a bot")
        with sitting.changing(f"The host gave {sitting.called(seat)}’s seat to {whom}.", settles=False):
            self._store.seat(link.table, seat, taken)

    def stop(self, key: str) -> None:
        sitting = self._hosting(key)[1]
        sitting.expect_current(sitting.table.version)
        sitting.table.is_finished = True
        with sitting.changing("The host ended the game."):
            pass

    def carry_on(self, key: str, version: int, keep: int | None) -> Json:
        """Changes nothing if moves would be lost, and says why; unless `keep` is the number that would be left."""
        link, sitting = self._hosting(key)
        table = sitting.table
        sitting.expect_current(table.version if keep is None else version)
        if table.source is None:
            raise Declined("An uploaded game has no files to take new rules from.")
        rules = rules_on_disk(Address.decode(table.source))
        again = replay_under(rules, sitting)
        if again.obstacle and keep != len(again.entries):
            return {"obstacle": describe_obstacle(again, sitting, link), "version": table.version}
        notice = "The game goes on under new rules"
        notice += f", from move {len(again.entries) + 1}." if again.obstacle else "."
        notice += " Chance has fallen differently under them." * has_other_luck(again, sitting)
        moved = Sitting(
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

    def review(self, source: str) -> Json:
        """How the files on disk stand."""
        try:
            return {"rules": digest_of(rules_on_disk(Address.decode(source))), "errors": None}
        except (CompileError, RulesError) as failure:
            return {"rules": None, "errors": str(failure)}

    def rulebook(self, digest: str) -> bytes:
        from ...press.kit import web_rulebook

        rules = stored_rules(self._store, digest)
        return web_rulebook(rules.asking(replace(rules.request, examples=())))

    def print(self, source: str) -> Json:
        from ...press.kit import print_game
        from ...press.options import Options

        files = print_game(Address.decode(source).load(examples=True), Options(), report := Report())
        shown = {name: b64encode(data).decode() for name, data in files.items() if name.endswith((".pdf", ".html"))}
        return {"files": shown, "warnings": str(CompileError(*report.warnings)) if report.warnings else ""}

    def _admit(self, key: str) -> tuple[Link, Sitting]:
        link = self._store.link(key)
        return link, self._sittings[link.table]

    def _deciding(self, key: str, seat: int | None) -> tuple[Link, Sitting]:
        link, sitting = self._admit(key)
        if not sitting.may_decide(link, seat):
            raise forbidden("That is not your seat.")
        if link.role == "newcomer" and seat not in sitting.state.may_act:
            raise Declined("This game has no room for a newcomer now.")
        return link, sitting

    def _hosting(self, key: str) -> tuple[Link, Sitting]:
        link = _as_host(self._store.link(key))
        return link, self._sittings[link.table]

    def _lay_table(self, rules: Rules, source: str | None, state: State, seats: Sequence[Seat]) -> Json:
        store, table = self._store, Table(table_title(rules), source, digest_of(rules), internals.setup(state))
        describe(rules)  # A mistake in a look is better met now than at the table.
        entries = [PlayedMove(seat, move, is_final=True) for seat, move in state.history]
        with Sitting(store, table, rules, entries, state).changing():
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
