"""Carries a game on under changed rules, by playing its moves again."""

from __future__ import annotations

from dataclasses import dataclass

from ...project import Rules
from ...project.game import start_as
from ...runtime import internals
from ...runtime.adjustments import Adjustment
from ...runtime.errors import Fault, IllegalMove, RulesError
from ...runtime.reveals import PlayedMove, has_secrets, play_noting_reveals
from ...runtime.state import State
from ..messages import Obstacle
from ..store import Link
from .session import Session


@dataclass
class Replay:
    state: State
    entries: list[PlayedMove]  # as many as could be played
    obstacle: Exception | None = None


def replay_under(rules: Rules, session: Session) -> Replay:
    replay = Replay(start_as(rules.game, session.table.setup), [])
    for seat, move, was_final in session.entries:
        try:
            entry = play_noting_reveals(replay.state, move if isinstance(move, Adjustment) else str(move), seat)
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
