"""Writes the changes sheet: what a player who knows the base game must learn, as "was" and "now"."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from ..changes import Change
from ..compiler.diagnostics import listing
from .document import Text
from .wording import Wording

_AMENDMENTS = ("modify", "add to", "waive", "before", "after", "instead of")


@dataclass
class Row:
    title: str
    notes: list[str]
    was: list[Text]  # paragraphs
    now: list[Text]
    unsaid: tuple[str, str]  # what stands for an empty `was` and `now`


@dataclass
class Group:
    title: str
    rows: list[Row]


def write_changes(changes: Iterable[Change], wording: Wording, *, name_variants: bool) -> list[Group]:
    told = filter(_concerns_players, changes)
    return [
        Group(group.capitalize(), [_row(change, wording, name_variants=name_variants) for change in members])
        for group, members in groupby(told, key=lambda change: change.group)
    ]


def _concerns_players(change: Change) -> bool:
    """A wordless value that a variant adds for its own use is no news. A rule that works differently is."""
    return not change.is_logic or change.how == "changed" or change.sort.endswith(("action", "card", *_AMENDMENTS))


def _row(change: Change, wording: Wording, *, name_variants: bool) -> Row:
    notes = [", ".join(title for title in change.variants if title != "--set")] if name_variants else []
    if change.cards:
        notes.append(f"See also {listing(change.cards, 'and').replace('`', '')}")
    notes = [*filter(None, notes)]
    if change.is_logic:
        now = "Removed." if change.how == "removed" else "This has changed, but has no new words yet. Ask the designer."
        return Row(change.title, notes, [], [], ("–", now))
    was, now_said = change.was.splitlines(), change.now.splitlines()
    # Paragraphs can be compared word by word only when they pair off.
    counterparts = was if len(was) == len(now_said) else now_said
    return Row(
        change.title,
        notes,
        [wording.compared(words, words) for words in was],
        [wording.compared(words, other) for words, other in zip(now_said, counterparts, strict=True)],
        ("Not in the base game.", "Removed."),
    )
