"""Carries a game on under changed rules, by playing its moves again."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...project import Rules
from ...project.game import start_as
from ...reference.changes import Change, compare
from ...runtime import internals
from ...runtime.adjustments import Adjustment
from ...runtime.errors import Fault, IllegalMove, RulesError
from ...runtime.reveals import PlayedMove, has_secrets, play_noting_reveals
from ...runtime.state import State
from ..replies import Obstacle
from ..tables import Link, Note
from .remarks import play_with_remarks
from .session import Session

_MOST_CHANGES = 6
_MOVES_REMARKED_ON = 30  # Prices are dear to work out, so the log has them again only for the last moves.


@dataclass
class Replay:
    state: State
    entries: list[PlayedMove]  # as many as could be played
    obstacle: Exception | None = None
    remarks: list[Note] = field(default_factory=list)


def replay_under(rules: Rules, session: Session) -> Replay:
    replay = Replay(start_as(rules.game, session.table.setup), [])
    for number, (seat, stored, was_final) in enumerate(session.entries, 1):
        move = stored if isinstance(stored, Adjustment) else str(stored)
        try:
            if number > len(session.entries) - _MOVES_REMARKED_ON:
                entry, remarks = play_with_remarks(rules, replay.state, move, seat, number)
                replay.remarks += remarks
            else:
                entry = play_noting_reveals(replay.state, move, seat)
        except (ValueError, RulesError) as obstacle:
            replay.obstacle = obstacle
            break
        replay.entries.append(entry._replace(is_final=entry.is_final or was_final))
    return replay


def describe_obstacle(replay: Replay, session: Session, link: Link) -> Obstacle:
    """The move that is no longer legal, in its own words unless those could give a secret away."""
    number, obstacle = len(replay.entries), replay.obstacle
    seat, move, _ = session.entries[number]
    before, after = internals.earlier(session.state, number), internals.earlier(session.state, number + 1)
    is_open = seat is None or seat in session.seats_of(link) or not _is_private(seat, before, after, replay.state)
    if isinstance(obstacle, IllegalMove):
        rule, reason = obstacle.rule, obstacle.refusal.text if is_open else ""
    else:
        rule, reason = None, obstacle.for_players if isinstance(obstacle, Fault) else str(obstacle)
    return {
        "number": number + 1,
        "lost": len(session.entries) - number,
        "player": "The host" if seat is None else session.called(seat),
        "move": move if is_open else None,
        "told": after.view(None)["log"][len(before.view(None)["log"]) :][:3],
        "rule": rule,
        "reason": reason,
    }


def _is_private(seat: int, before: State, *others: State) -> bool:
    is_sealed = internals.status(before).is_sealed
    return is_sealed or any(has_secrets(state, seat) for state in (before, *others) if seat < len(state.players))


def has_other_luck(replay: Replay, session: Session) -> bool:
    """The seed is the same, but rules that draw on it differently may deal other cards."""
    before = internals.earlier(session.state, len(replay.entries))
    return internals.record(replay.state).outcomes != internals.record(before).outcomes


def what_changed(old: Rules, new: Rules) -> str:
    changes = compare(old.model, new.model)
    more = [f"There are {len(changes) - _MOST_CHANGES} more changes."] * (len(changes) > _MOST_CHANGES + 1)
    return " ".join([*map(_in_words, changes[:_MOST_CHANGES] if more else changes), *more])


def _in_words(change: Change) -> str:
    if change.how != "changed":
        return f"{change.title} is {change.how}."
    if change.is_logic:
        return f"{change.title} works differently."
    return f"{change.title} was “{change.was}”, and is now “{change.now}”."
