"""Writes under each rule what the variants and house rules of this print have done to it, other than amend it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...compiler.model import Model
from ...compiler.variants.editor import COMMAND_LINE
from ...reference.changes import Change, compare
from ...words import capitalised
from .changes import changed_by
from .contents import Contents, rules_text
from .document import Item, Line, Strong

_VALUES = ("setting", "state", "field", "cell")
_OF_A_CONDITION = {
    "added": "It adds the condition “#”.",
    "changed": "It changes the condition “#”.",
    "removed": "It removes the condition “#”.",
}


def write_edits(contents: Contents, base: Contents) -> None:
    varied: Model = replace(contents.model, manual=contents.manual)
    told = {
        each.text for article in base.manual for part in (article, *article.parts) for each in rules_text(part.words)
    }
    standing, base_ids = contents.look.standing, {entry.id for entry in base.entries.values()}
    notes: dict[tuple[Item, str], dict[str, None]] = {}
    for change in compare(base.model, varied):
        by = ", ".join(standing("House rules") if title == COMMAND_LINE else title for title in change.variants)
        for entry, words in _notes(change, contents, told, base_ids):
            notes.setdefault((entry, by or standing("In this edition")), {})[words] = None
    for (entry, by), sentences in notes.items():
        line: Line = [Strong(by), ": ", " ".join(sentences)]
        changed_by(entry).lines.append(line)


def _notes(change: Change, contents: Contents, told: set[str], base_ids: set[str]) -> Iterator[tuple[Item, str]]:
    worded = [contents.by_words[words] for words in change.now.splitlines() if words in contents.by_words]
    was = " ".join(words for words in change.was.splitlines() if words in told)
    homes = worded[:1] or _homes(change, contents)
    standing, is_card = contents.look.standing, any(home.id.startswith("card-") for home in homes)
    if change.sort == "link":
        words = standing("The board has different links.")
    elif change.sort in _VALUES:
        title = capitalised(change.title.partition(": ")[2]) if change.sort == "cell" and is_card else change.title
        words = standing("#: now #; was #.", title, change.now, change.was) * (change.how == "changed")
    elif change.sort == "requirement":
        words = standing(_OF_A_CONDITION[change.how], change.name.partition(".")[2].replace("_", " "))
    elif change.how == "added" and change.sort in ("row", "card"):
        words = standing("It adds #.", change.title) * (not is_card)
    elif change.how == "added":
        is_more = worded and not worded[0].note and worded[0].id in base_ids
        words = standing("It adds to this rule.") * bool(is_more)
    elif was:
        words = standing("It removes: “#”" if change.how == "removed" else "In the base game: “#”", was)
    else:
        words = standing("This works differently.") * (change.is_logic and change.how == "changed")
    yield from ((home, words) for home in homes if words)


def _homes(change: Change, contents: Contents) -> list[Item]:
    name = change.name.partition(".")[0]
    if change.sort == "link":
        boards = (contents.entries.get(board) for board in contents.model.boards)
        return [*filter(None, boards)][:1]
    if change.sort in ("cell", "row", "card"):
        return [contents.rows[name]] if name in contents.rows else []
    return contents.homes(name) or (contents.homes("setup") if change.group == "set-up" else [])
