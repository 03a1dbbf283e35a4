"""All that one page is told about a position. The game's part comes from what one seat may know, and nothing else."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from http import HTTPStatus
from itertools import groupby, islice
from operator import itemgetter

from ...presentation.scene import Board, Ref
from ...presentation.scene.building import scene_of
from ...presentation.scene.choices import choices_of
from ...runtime import internals
from ...runtime.shapes import HIDDEN
from ..display import Counter, Details
from ..display.captions import Captions, vocabulary_of
from ..display.decisions import decision_of
from ..display.figures import Figures
from ..display.panels import details_of, display_of
from ..errors import Declined
from ..messages import Look
from ..replies import BoardDrawing, BoardLayers, LineSort, LogLine, Screen, Standing, Undoing
from ..tables import THE_HOST, Link, Note
from .journal import Line
from .remarks import sees_secrets
from .rules import artists_of
from .session import Session

_LOG_LINES = _LOG_MOVES = 60
_ORDER: dict[LineSort, int] = {"move": 0, "told": 1, "price": 2}  # among the lines of one move


class Viewing:
    """One page's look at a table."""

    def __init__(self, session: Session, link: Link, wish: Look) -> None:
        self.session, self._link, self._wish = session, link, wish
        played = len(session.entries)
        self._at = played if wish.at is None else max(0, min(wish.at, played))
        self.state = session.state if self._at == played else internals.earlier(session.state, self._at)
        self._is_live = self._at == played and not session.table.is_finished
        seat, self._next_up = _viewer(session, link, wish.seat)
        self.seat = seat if seat is not None and seat < len(self.state.players) else None
        is_unasked = self.seat not in (None, wish.seat) and len(session.seats_of(link)) > 1
        if is_unasked and self._shows_secrets(self._recent()[2]):
            self.seat, self._next_up = None, self.seat
        self.view = internals.view_without_log(self.state, self.seat)
        self.is_deciding, self.decider = self._decider()

    @cached_property
    def captions(self) -> Captions:
        return Captions(vocabulary_of(self.session.rules), self.view)

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.state, self.seat, self.captions)

    def screen(self) -> Screen:
        session, state, view = self.session, self.state, self.view
        choices = choices_of(state, self.decider) if self.is_deciding else []
        scene = scene_of(session.rules.scene_plan, view, choices, session.places)
        skipped, lines, notes = self._recent()
        recent = range(self._at, max(0, self._at - _LOG_MOVES), -1) if self.seat is not None else ()
        return {
            **self.standing(skipped),
            "seat": self.seat,
            "shows_secrets": self._shows_secrets(notes),
            "waiting": view["waiting"] if self._is_live or self._at < len(session.entries) else [],
            "may_act": state.may_act if self._is_live and self._link.role == "host" else [],
            "winners": view["winners"],
            "result": self._result,
            "boards": [*self._boards(scene.boards)],
            "display": display_of(scene, view, self.captions, self.figures),
            "decision": decision_of(state, self.decider, choices, self.captions, self.figures),
            "undo": self.undoing([self.seat]),
            "log": self._log(lines, notes),
            "last_moved": next((number for number in recent if session.entries[number - 1].seat == self.seat), 0),
        }

    def details(self, subject: str) -> Details:
        kind, _, name = subject.partition(":")
        ref, captions = Ref(kind, name), self.captions
        is_known = name in captions.players if kind == "Player" else ref in captions.vocabulary.rows
        if not (is_known or ref in captions.seen):
            raise Declined("That is not in sight.", HTTPStatus.NOT_FOUND)
        return details_of(ref, captions, self.figures)

    def standing(self, lines_skipped: int) -> Standing:
        session, link, table = self.session, self._link, self.session.table
        return {
            "version": table.version,
            "rules": table.rules,
            "title": table.title,
            "role": link.role,
            "seats": [{"name": name, "player": player} for name, player in table.seats],
            "own": session.seats_of(link),
            "wanted": self._wish.seat,
            "next_up": self._next_up,
            "links": [
                {"key": key, "role": role, "seat": owner}
                for key, _, role, owner in session.store.links(table.id)
                if link.role == "host" or role == "spectator"
            ],
            "notice": table.notice,
            "is_finished": table.is_finished,
            "has_source": table.source is not None,
            "at": self._at,
            "played": len(session.entries),
            "lines_skipped": lines_skipped,
        }

    def lines(self, most: int) -> tuple[int, list[Line]]:
        """How many of the rules' own lines are left out, and the rest."""
        lines = self.session.lines(self.seat)
        end = self.session.journal.end_of(lines, self._at)
        skipped = 0 if self._wish.whole_log else max(0, end - most)
        if skipped and self._wish.in_words:  # The lines of a move stay together.
            skipped = self.session.journal.end_of(lines, lines[skipped][0] - 1)
        return skipped, lines[skipped:end]

    def layers(self, boards: Sequence[Board]) -> Iterator[BoardLayers]:
        for backdrop, figures in self.session.drawn(boards):
            digest = _digest(backdrop.svg)
            is_known = digest in (self._wish.known or ())
            yield {"digest": digest, "backdrop": None if is_known else backdrop.svg, "figures": figures}

    def undoing(self, holders: Container[int | None] | None) -> Undoing:
        session = self.session
        try:
            if self._at < len(session.entries):
                raise Declined("You are looking at an earlier position.")
            seat = session.entries[session.undo_point(self._link, holders)].seat
        except Declined as declined:
            return {"label": "Undo", "why_not": declined.text}
        whose = "the adjustment" if seat is None else "" if seat == self.seat else f"{session.called(seat)}’s move"
        return {"label": f"Undo {whose}".strip(), "why_not": None}

    @property
    def _is_in_play(self) -> bool:
        return not self.session.table.is_finished

    def _shows_secrets(self, notes: list[Note]) -> bool:
        """A seat that has none now may still show some, in an earlier position or in the price of an earlier move."""
        if self.seat is None or not self._is_in_play:
            return False
        return (
            self.session.has_secrets(self.seat)
            or any(note.sort == "price" and note.reader == self.seat for note in notes)
            or (not self._is_live and sees_secrets(self.state, self.seat))
        )

    def _decider(self) -> tuple[bool, int | None]:
        """Whether the page may move now, and for which seat. Manual chance has none."""
        if not self._is_live or self.session.may_decide(self._link, None):
            return self._is_live, None
        if self._link.role == "newcomer" and len(self.state.players) in self.state.may_act:
            return True, len(self.state.players)
        return self.seat is not None, self.seat

    def _boards(self, boards: Sequence[Board]) -> Iterator[BoardDrawing]:
        words, artists = self.captions.vocabulary, artists_of(self.session.rules)
        for board, layers in zip(boards, self.layers(boards), strict=True):
            yield {
                **layers,
                "name": board.name,
                "title": words.look.title_of(words.kinds[board.name]),
                "owner": words.seats.get(board.owner or ""),
                "badges": [
                    Counter(words.label(column), "", colour=colour)
                    for column, colour in artists[board.name].badges(board).items()
                ],
            }

    @cached_property
    def _result(self) -> str | None:
        if self._is_in_play or self._at < len(self.session.entries):
            return None
        *others, last = [*map(self.session.named, self.view["winners"])] or ["Nobody"]
        if not self.view["is_over"]:
            return "The game was ended"
        result = f"{', '.join(others)} and {last} win" if others else f"{last} wins"
        return f"{result} ({self.view['ending']})" if self.view["ending"] else result

    def _recent(self) -> tuple[int, list[Line], list[Note]]:
        """As `lines` gives for a screen, with the notes that this page may read as far back as those go."""
        skipped, lines = self.lines(_LOG_LINES)
        first = 0 if self._wish.whole_log else max(self._at - _LOG_MOVES, lines[0][0] if skipped else 0)
        readers = (None, self.seat, THE_HOST if self._link.role == "host" else None)
        notes = self.session.store.notes(self.session.table.id, first, self._at)
        return skipped, lines, [note for note in notes if note.reader in readers]

    def _log(self, lines: list[Line], notes: list[Note]) -> list[LogLine]:
        """The rules' own lines, among the table's."""
        session, runs = self.session, self.captions.vocabulary.runs
        labelled = {note.after for note in notes if note.sort == "move"}  # A label takes the place of the first line.
        found: list[tuple[int, LineSort, str]] = [
            (move, "told", line)
            for move, of_move in groupby(lines, key=itemgetter(0))
            for _, line in islice(of_move, int(move in labelled), None)
        ]
        found += [(note.after, note.sort, note.text) for note in notes]
        if self._result and self.view["is_over"]:
            found.append((self._at, "result", f"{self._result}."))
        return [
            {
                "move": move,
                "seat": session.entries[move - 1].seat if move and sort in _ORDER else None,
                "sort": sort,
                "words": runs(text.replace(HIDDEN, "something hidden")) if sort in _ORDER else [{"text": text}],
            }
            for move, sort, text in sorted(found, key=lambda line: (line[0], _ORDER.get(line[1], len(_ORDER))))
        ]


@lru_cache(maxsize=64)
def _digest(svg: str) -> str:
    return sha256(svg.encode()).hexdigest()[:16]


def _viewer(session: Session, link: Link, wanted: int | None) -> tuple[int | None, int | None]:
    """The seat to look from; and, where people share a screen, the one to whom it must first be passed."""
    own = session.seats_of(link)
    if session.table.is_finished and wanted in range(len(session.table.seats)):
        return wanted, None  # The save is there for the taking, so nothing is secret any more.
    if len(own) < 2:
        return next(iter(own), None), None
    due = [seat for seat in own if seat in session.table.waiting]
    if wanted in due:
        return wanted, None
    if wanted in own and (not due or wanted in session.state.may_act or session.has_secrets(wanted)):
        return wanted, next(iter(due), None)
    if not due:
        return None, None
    return (None, due[0]) if session.has_secrets(due[0]) else (due[0], None)
