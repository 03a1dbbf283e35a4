"""Words the leaks that were found."""

from __future__ import annotations

from collections.abc import Iterable
from typing import get_args

from ..diagnostics import Report, Span
from ..sources import LIBRARY
from .effects import Leak, Way

_MEANT = "if that is meant, write `openly(...)` round"
_WORDS: dict[Way, tuple[str, str]] = {
    "say": (
        "this tells everyone something of the secret `{secret}`",
        f"add `to` and who may know; {_MEANT} the secret",
    ),
    "store": (
        "everyone sees `{target}`, and this works it out from the secret `{secret}`",
        f"declare `{{target}}` with `seen by`; {_MEANT} the secret",
    ),
    "condition": (
        "everyone sees whether this happens, and it depends on the secret `{secret}`",
        f"ask or tell in a way that looks the same either way; {_MEANT} the test",
    ),
    "asking": (
        "everyone sees who is asked, and that depends on the secret `{secret}`",
        f"ask every player, and let the others pass; {_MEANT} the players",
    ),
    "prompt": (
        "this prompt tells of the secret `{secret}`, which the player cannot see",
        f"leave it out; {_MEANT} the secret",
    ),
    "options": (
        "these options tell of the secret `{secret}`, which the player cannot see",
        f"offer them all, and test the answer; {_MEANT} the secret",
    ),
    "requirement": (
        "which moves are legal tells of the secret `{secret}`, which the player cannot see",
        f"allow the move, and test this in its steps; {_MEANT} the secret",
    ),
    "refusal": (
        "this refusal tells of the secret `{secret}`, which the player cannot see",
        f"leave it out; {_MEANT} the secret",
    ),
    "reveal": (
        "`reveal` cannot tell which copy in `{secret}` is meant, since they are identical",
        'write `say "... {{openly(card)}}"`, or move the card to an open pile',
    ),
}


def warn_of_leaks(leaks: Iterable[Leak], report: Report) -> None:
    """One warning for a line, however many secrets go that way."""
    lines: dict[tuple[str, int], Leak] = {}
    for leak in sorted((leak for leak in leaks if leak.way in _WORDS), key=_reading_order):
        lines.setdefault(_line(leak.span), leak)
    for way, span, origin, target in lines.values():
        assert origin.field is not None
        title, hint = (part.format(secret=origin.field.name, target=target and target.name) for part in _WORDS[way])
        read = origin.read_at
        is_elsewhere = read and _line(read) != _line(span) and not read.source.name.startswith(LIBRARY)
        report.warn(title, span, hint, *([(read, "the secret comes from here")] if read and is_elsewhere else []))


def _line(span: Span) -> tuple[str, int]:
    return span.source.name, span.line


def _reading_order(leak: Leak) -> tuple[object, ...]:
    names = map(str, (leak.origin.field, leak.target, leak.origin.read_at))
    return _line(leak.span), get_args(Way).index(leak.way), *names, leak.span.column
