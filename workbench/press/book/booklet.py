"""Writes an expansion's booklet, for players who know the base game: components, set-up, new rules and changed ones."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import TypeVar

from ..components.parts import Parts
from .changes_sheet import Group, Row
from .document import (
    Block,
    CardEntry,
    Chapter,
    Component,
    Components,
    Figure,
    Heading,
    Items,
    Passage,
    Rulebook,
    Run,
    Table,
    Text,
    Worked,
    plain,
)
from .illustrations import Illustrations
from .index import set_anchors
from .inventory import Part, listed_parts
from .outline import COMPONENTS, SET_UP, Outline, Topic
from .rulebook import write_rulebook
from .wording import Wording

_Found = TypeVar("_Found")
_OPENING = "In this edition"


@dataclass(frozen=True)
class Expansion:
    added: Parts
    dropped: Parts  # those of the base game that are replaced, or not used
    changes: list[Group]
    remarks: list[tuple[str, str]]  # the new cards' rulings and the new questions, each with its subject
    enlarges_a_deck: bool


def write_booklet(
    expansion: Expansion, title: str, outline: Outline, wording: Wording, drawn: Illustrations
) -> Rulebook:
    """It is the rulebook, less all that the base game's has too."""
    standing = wording.look.standing
    if not (expansion.added.boards or expansion.added.tiles):
        drawn = replace(drawn, set_up=None)
    whole = write_rulebook(expansion.added.model, outline, wording, drawn)
    rewritten = {plain(each.text) for group in expansion.changes for row in group.rows if row.was for each in row.now}
    news = {each.title: [*_new_blocks(each.blocks, rewritten)] for each in whole.chapters}
    news[standing(COMPONENTS)] = [*_components(expansion, wording, drawn), *news.get(standing(COMPONENTS), ())]
    told = {plain(text) for blocks in news.values() for text in _texts(blocks)}
    rows = {group.title: [row for row in group.rows if _is_untold(row, told)] for group in expansion.changes}

    set_up = next((standing(title) for title, topics in outline.sections.items() if "setup" in _names(topics)), "")
    steps = [*news.pop(set_up or standing(SET_UP), []), *_was_and_now(rows.pop(standing(SET_UP), []), wording)]
    opening = "Set up as in the base game, with these changes." if steps else "Set up as in the base game."
    sentences = [opening, *["Each new card or tile joins the others of its kind."] * expansion.enlarges_a_deck]
    blurb = []
    if len(outline.variants) == 1 and all(isinstance(each, Passage) for each in news.get(standing(_OPENING), [])[1:]):
        blurb = [*_find([*map(_unmarked, news.pop(standing(_OPENING), []))], Passage)]
    first = {title: news.pop(title, []) for title in (standing(_OPENING), standing(COMPONENTS))}
    first[standing(SET_UP)] = [_passage(" ".join(map(standing, sentences)), wording), *steps]
    last = {title: news.pop(title, []) for title in (standing("Card reference"), standing("Glossary"))}
    chapters = [
        *(Chapter(title, [*map(_unmarked, blocks)]) for title, blocks in (first | news).items()),
        Chapter(
            standing("Changes to the base game"), _was_and_now([row for each in rows.values() for row in each], wording)
        ),
        *(Chapter(title, [*map(_unmarked, blocks)]) for title, blocks in last.items()),
        Chapter(standing("Rulings and questions"), [_remark(*each, wording) for each in expansion.remarks]),
    ]
    book = Rulebook(title, whole.players, blurb, [chapter for chapter in chapters if chapter.blocks])
    set_anchors(book.chapters)
    return book


def legend_of(book: Rulebook, wording: Wording) -> dict[str, str]:
    """Of the marks that the booklet itself has."""
    used = {mark for passage in _find(book, Passage) for mark in passage.marks}
    return {mark: meaning for mark, meaning in wording.legend.items() if mark in used}


def _names(topics: list[Topic]) -> set[str]:
    return {topic.article.name for topic in topics if topic.article.sort == "phase"}


def _new_blocks(blocks: list[Block], rewritten: set[str]) -> Iterator[Block]:
    """Each under its heading. What replaces words of the base game is left for the table of changes."""
    heading = None
    for block in blocks:
        if isinstance(block, Heading):
            heading = block
        for part in _new_parts(block, rewritten):
            yield from [heading] if heading and heading is not part else []
            heading = None
            yield part


def _new_parts(block: Block, rewritten: set[str]) -> Iterator[Block]:
    def is_new(part: object) -> bool:
        is_rewritten = isinstance(part, Passage) and plain(part.text) in rewritten
        return any(run.changed for run in _find(part, Run)) and not is_rewritten

    match block:
        case Items():
            for place, passage in enumerate(block.passages):
                yield from [Items([passage], block.start and block.start + place)] * is_new(passage)
        case Table():
            kept = [place for place, row in enumerate(block.rows) if is_new(row)]
            swatches = [block.swatches[place] for place in kept if block.swatches]
            yield from [replace(block, rows=[block.rows[place] for place in kept], swatches=swatches)] * bool(kept)
        case Worked():  # Only the variants' own were drawn.
            yield block
        case Figure() if is_new(block) or any(picture.file.startswith("figure-") for picture in block.pictures):
            yield block
        case Passage() | Heading() | CardEntry() if is_new(block):
            yield block


def _components(expansion: Expansion, wording: Wording, drawn: Illustrations) -> Iterator[Block]:
    def text(words: str) -> Text:
        return wording.compared(words, words)

    def component(part: Part) -> Component:
        return Component(drawn.add(part.picture), text(str(part.count)), text(part.title), text(part.note))

    standing = wording.look.standing
    added, dropped = listed_parts(expansion.added), listed_parts(expansion.dropped)
    if not added:
        yield _passage(standing("There are no new components."), wording)
    else:
        yield Components([*map(component, added)])
    if dropped:
        yield _passage(standing("Take these out of the base game:"), wording)
        yield Components([*map(component, dropped)])


def _is_untold(row: Row, told: set[str]) -> bool:
    """Whether the chapters of new rules leave out this change."""
    return bool(row.was or not row.now) or told.isdisjoint([row.title, *(plain(each.text) for each in row.now)])


def _was_and_now(rows: list[Row], wording: Wording) -> list[Block]:
    def cell(passages: list[Passage], otherwise: str) -> Text:
        return [run for passage in passages for run in (Run(" "), *passage.text)][1:] or [Run(otherwise)]

    cells = [[[Run(row.title)], cell(row.was, "–"), cell(row.now, row.remark)] for row in rows]
    return [Table([*map(wording.look.standing, ("Rule", "Was", "Now"))], cells, [False] * 3)] if rows else []


def _passage(words: str, wording: Wording) -> Passage:
    return Passage(wording.compared(words, words))


def _remark(subject: str, words: str, wording: Wording) -> Passage:
    opening = [replace(run, strong=True) for run in wording.compared(subject, subject)]
    return Passage([*opening, Run(" "), *wording.compared(words, words)])


def _unmarked(block: Block) -> Block:
    """Words that are new throughout need no mark in a booklet of new things."""
    for text in _texts(block):
        if all(run.changed or not run.text.strip() for run in text):
            text[:] = [replace(run, changed=False) for run in text]
    return block


def _texts(root: object) -> Iterator[Text]:
    if isinstance(root, list) and root and isinstance(root[0], Run):
        yield root
    else:
        yield from (text for part in _parts(root) for text in _texts(part))


def _find(root: object, sort: type[_Found]) -> Iterator[_Found]:
    if isinstance(root, sort):
        yield root
    else:
        yield from (found for part in _parts(root) for found in _find(part, sort))


def _parts(root: object) -> list[object]:
    if is_dataclass(root):
        return [getattr(root, field.name) for field in fields(root)]
    return root if isinstance(root, list) else []
