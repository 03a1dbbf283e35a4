"""Writes the changes sheet: what a player who knows the base game must learn, as "was" and "now"."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from ...compiler.manual import Article, Paragraph
from ...compiler.model import Model
from ...compiler.variants.editor import COMMAND_LINE
from ...reference.changes import Change, compare
from ...words import spoken
from .document import Passage
from .wording import Wording, marks_of

_AMENDMENTS = ("modify", "add to", "waive", "before", "after", "instead of")
_UNWORDED = "This has changed, but has no new words yet. Ask the designer."


@dataclass
class Row:
    title: str
    notes: list[str]
    was: list[Passage]
    now: list[Passage]
    remark: str = ""  # stands for an empty `now`


@dataclass
class Group:
    title: str
    rows: list[Row]


def write_changes(
    base: Model, varied: Model, example_files: Collection[str], wording: Wording, *, name_variants: bool
) -> list[Group]:
    rules = [article for article in varied.manual if article.node.span.source.name not in example_files]
    changes = [*filter(_concerns_players, compare(base, replace(varied, manual=rules)))]
    paragraphs = {paragraph.text: paragraph for paragraph in _paragraphs([*base.manual, *rules])}
    reworded = {change.name for change in changes if not change.is_logic}
    bare_kinds = {f"{spoken(kind.name)}." for kind in (*base.kinds, *varied.kinds)}
    groups = []
    for title, members in groupby(changes, key=lambda change: change.group):
        rows = [
            replace(row, notes=_notes(change, wording, name_variants=name_variants))
            for change in members
            # A refusal only repeats what its action's own new words say.
            if change.sort != "requirement" or change.name.partition(".")[0] not in reworded
            if (row := _row(change, paragraphs, bare_kinds, wording))
        ]
        groups += [Group(wording.look.standing(title.capitalize()), rows)] if rows else []
    return groups


def _paragraphs(articles: list[Article]) -> Iterator[Paragraph]:
    for article in articles:
        yield from article.paragraphs
        yield from _paragraphs(article.parts)


def _concerns_players(change: Change) -> bool:
    """A wordless value that a variant adds for its own use is no news. A rule that works differently is."""
    is_felt = change.sort.endswith(("action", "card", "rule", "requirement", *_AMENDMENTS))
    is_bookkeeping = change.sort == "invariant" or (change.sort in ("field", "state") and change.how != "changed")
    return not is_bookkeeping and (not change.is_logic or change.how == "changed" or is_felt)


def _row(change: Change, paragraphs: dict[str, Paragraph], bare_kinds: set[str], wording: Wording) -> Row | None:
    def tags(words: str) -> set[str]:
        return {*paragraphs[words].tags} if words in paragraphs else set()

    def told(side: str) -> list[str]:
        """Short wordings repeat the long ones, and a kind's name says little: they show only when nothing else does."""
        printed = [words for words in side.splitlines() if "note" not in tags(words)]
        printed = [words for words in printed if words not in bare_kinds] or printed
        return [words for words in printed if not tags(words) & {"aid", "cost", "heading"}] or printed

    if change.is_logic:
        return Row(
            change.title, [], [], [], wording.look.standing("Removed." if change.how == "removed" else _UNWORDED)
        )
    was, now = told(change.was), told(change.now)
    if not was and not now:
        return None
    # Paragraphs can be compared word by word only when they pair off.
    counterparts = was if len(was) == len(now) else [words if words in was or not was else "" for words in now]
    return Row(
        change.title,
        [],
        [Passage(wording.compared(words, words)) for words in was],
        [
            Passage(wording.compared(words, other), marks_of(tags(words)))
            for words, other in zip(now, counterparts, strict=True)
        ],
        wording.look.standing("Removed."),
    )


def _notes(change: Change, wording: Wording, *, name_variants: bool) -> list[str]:
    variants = [title for title in change.variants if name_variants and title != COMMAND_LINE]
    cards = wording.look.standing("Cards that affect it: #", ", ".join(change.cards))
    return [*variants, cards] if change.cards else variants
