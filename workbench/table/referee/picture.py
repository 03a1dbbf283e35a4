"""All that one page is told about a position. The game's part comes from one seat's view and moves alone."""

from __future__ import annotations

from collections.abc import Container
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256

from ...presentation.drawing import Drawing
from ...presentation.scene.choices import choices_of
from ...runtime import internals
from ...runtime.reveals import has_secrets
from ...runtime.schema import Shown
from ...runtime.state import State
from ..errors import Declined
from ..messages import BoardLayers, Look, OfferedMoves, Picture, Turn
from ..store import Link
from .forms import form_of
from .session import Session

_LOG_LINES = 150


def picture(session: Session, link: Link, job: Look) -> Picture:
    table, played = session.table, len(session.entries)
    at = played if job.at is None else max(0, min(job.at, played))
    state = session.state if at == played else internals.earlier(session.state, at)
    seat, next_up = _viewer(session, link, job.seat)
    view = state.view(seat if seat is not None and seat < len(state.players) else None)
    view["log"], skipped = view["log"][0 if job.whole_log else -_LOG_LINES :], len(view["log"])
    is_live = at == played and not table.is_finished
    links = session.store.links(table.id)
    return {
        "version": table.version,
        "rules": table.rules,
        "title": table.title,
        "role": link.role,
        "seats": [{"name": name, "player": player} for name, player in table.seats],
        "own": session.seats_of(link),
        "wanted": job.seat,
        "next_up": next_up,
        "links": [
            {"key": key, "role": role, "seat": owner}
            for key, _, role, owner in links
            if link.role == "host" or role == "spectator"
        ],
        "notice": table.notice,
        "is_finished": table.is_finished,
        "has_source": table.source is not None,
        "at": at,
        "played": played,
        "may_undo": is_live and _may_undo(session, link),
        "turn": _turn(session, link, seat) if is_live else None,
        "view": view,
        "lines_skipped": skipped - len(view["log"]),
        "boards": {name: _board(*layers, job.known or ()) for name, layers in session.drawn(view).items()},
    }


def _board(backdrop: Drawing, figures: list[str], known: Container[str]) -> BoardLayers:
    digest = _digest(backdrop.svg)
    return {"digest": digest, "backdrop": None if digest in known else backdrop.svg, "figures": figures}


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
    if wanted in own and (not due or wanted in session.state.may_act or has_secrets(session.state, wanted)):
        return wanted, next(iter(due), None)
    if not due:
        return None, None
    return (None, due[0]) if has_secrets(session.state, due[0]) else (due[0], None)


def _may_undo(session: Session, link: Link) -> bool:
    with suppress(Declined):
        return session.undo_point(link) >= 0
    return False


def _turn(session: Session, link: Link, seat: int | None) -> Turn | None:
    """What the page may do now."""
    state = session.state
    if session.may_decide(link, None):
        return _offer(state, None)
    if link.role == "newcomer" and len(state.players) in state.may_act:
        return _offer(state, len(state.players))
    return None if seat is None else _offer(state, seat)


def _offer(state: State, seat: int | None) -> Turn | None:
    if not (choices := choices_of(state, seat)):
        return None
    question = internals.question(state, seat)
    assert question is not None
    site, _, options = question
    decision = state.decision(seat)
    listed: dict[str, list[list[Shown]]] = {}
    for choice in choices:
        listed.setdefault(choice.action or "", []).append([choice.move, *choice.arguments])
    actions: list[OfferedMoves] = [
        {
            "name": action.name,
            "parameters": {name: form_of(shape) for name, shape in action.parameters.items()},
            "lists_all": action.lists_all,
            "moves": listed.get(action.name, []),
        }
        for action in site.actions
    ]
    if options is not None:
        answer: OfferedMoves = {
            "name": "",
            "parameters": {"answer": form_of(site.answer)},
            "lists_all": True,
            "moves": listed[""],
        }
        actions.insert(0, answer)
    return {"seat": seat, "prompt": decision["prompt"] if decision else None, "rule": site.rule, "actions": actions}
