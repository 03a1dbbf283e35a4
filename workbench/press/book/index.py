"""Anchors for the contents to link to, and an index of the glossary's terms, the headings and the cards."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import count

from ...compiler.manual import Article
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import names_in
from ...words import for_sorting
from .document import Block, CardEntry, Chapter, Heading, IndexEntry, Link, Passage, passages_in, plain

# A word such as "ship" is on every page. An index that says so helps nobody.
_PLACES_FOR_A_TERM = 3


def set_anchors(chapters: list[Chapter]) -> None:
    """Anchors are numbers, since titles may repeat and may hold any character."""
    numbers = count(1)
    for chapter in chapters:
        targets: list[Chapter | Heading | CardEntry | Passage] = [chapter]
        for block in chapter.blocks:
            targets += [block] if isinstance(block, Heading | CardEntry) else passages_in(block)
        for target in targets:
            target.anchor = f"at-{next(numbers)}"


def landmarks_of(taught: Mapping[str, Block], manual: list[Article]) -> dict[str, list[str]]:
    """By anchor, the rules to be found there. A wordless one goes with its card, or the nearest that uses it."""
    uses = _uses(manual)
    anchors = {name: anchor for name, block in taught.items() if name in uses and (anchor := _anchor(block))}
    for bundle in (article for article in manual if article.name in anchors):
        granted = [part.name for part in bundle.parts if isinstance(part.node, nodes.Routine)]
        anchors |= {name: anchors[bundle.name] for name in granted if name not in anchors}
    pending = [*anchors]
    for name in pending:  # It grows, breadth first.
        unplaced = sorted(uses[name] - anchors.keys())
        anchors |= dict.fromkeys(unplaced, anchors[name])
        pending += unplaced
    landmarks: dict[str, list[str]] = {}
    for name, anchor in anchors.items():
        landmarks.setdefault(anchor, []).append(name)
    return landmarks


def _uses(manual: list[Article]) -> dict[str, set[str]]:
    """The rules that each rule mentions. A phase also uses the actions that are offered in it."""
    parts = (part for article in manual for part in (article, *article.parts))
    rules = {part.name: part.node for part in parts if isinstance(part.node, nodes.Routine | nodes.Rule | nodes.Card)}
    uses = {name: names_in(node) & rules.keys() for name, node in rules.items()}
    for name, node in rules.items():
        if isinstance(node, nodes.Routine):
            for phase in names_in(node.phases) & rules.keys():
                uses[phase].add(name)
    return uses


def _anchor(block: Block) -> str:
    targets = [block] if isinstance(block, Heading | CardEntry) else passages_in(block)
    return next((target.anchor for target in targets), "")


def compile_index(chapters: list[Chapter]) -> list[IndexEntry]:
    entries: dict[str, IndexEntry] = {}
    for term, place in _references(chapters):
        entry = entries.setdefault(term.casefold(), IndexEntry(term, []))
        if all(place.title != other.title for other in entry.places):
            entry.places.append(place)
    return [entries[key] for key in sorted(entries, key=for_sorting)]


def _references(chapters: list[Chapter]) -> Iterator[tuple[str, Link]]:
    running = {
        chapter.title: [
            (plain(passage.text), passage.anchor)
            for block in chapter.blocks
            for passage in passages_in(block)
            if passage.anchor and not passage.term
        ]
        for chapter in chapters
    }
    for chapter in chapters:
        for block in chapter.blocks:
            if isinstance(block, Heading) or (isinstance(block, CardEntry) and block.passages):
                yield plain(block.title), Link(chapter.title, block.anchor)
            elif isinstance(block, Passage) and (term := block.term):
                yield from ((term, place) for place in _main_uses(term, running))
                yield term, Link(chapter.title, block.anchor)


def _main_uses(term: str, running: dict[str, list[tuple[str, str]]]) -> list[Link]:
    """The first use in each of the chapters that use the term most."""
    stem = re.escape(term[:-1]) + "(?:y|ies)" if term.endswith("y") else re.escape(term) + "(?:s|es|d|ed|ing)?"
    pattern = re.compile(rf"\b{stem}\b", re.IGNORECASE)
    uses = {title: [anchor for text, anchor in texts if pattern.search(text)] for title, texts in running.items()}
    main = sorted(uses, key=lambda title: -len(uses[title]))[:_PLACES_FOR_A_TERM]
    return [Link(title, anchors[0]) for title, anchors in uses.items() if anchors and title in main]
