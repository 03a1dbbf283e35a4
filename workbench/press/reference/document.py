"""What a reference is made of: topics, the rules in them, and the paragraphs under each rule."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import PurePath

from ...presentation.looks import Look
from ..book.document import Table, plain

UNNAMED = "text-"  # starts the id of a paragraph that has no name in the rules
_WORDS_IN_AN_ID = 5


@dataclass(frozen=True)
class Strong:
    words: str


@dataclass(eq=False)
class Item:
    """Anything with a number: a topic (6), a rule or card in it (6.4), or a paragraph under that (6.4.1)."""

    id: str
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    label: str = ""  # what sort of paragraph it is, such as "Price"; printed once above a run of them
    marks: list[str] = field(default_factory=list)  # keys of `wording.MARKS`
    note: str = ""  # beside the title: a card's figures, or the variant that brings the rule
    table: Table | None = None
    card: tuple[str, str] | None = None  # the deck and name of the card whose face is shown
    series: str = ""  # starts its own part of the number: "Q" for a question
    number: str = ""
    parent: Item | None = None
    children: list[Item] = field(default_factory=list)

    def add(self, child: Item) -> Item:
        child.parent = self
        self.children.append(child)
        return child

    @property
    def topic(self) -> Item:
        return self.parent.topic if self.parent else self

    @property
    def name(self) -> str:
        """What a player would call it: its title, or that of what it stands under."""
        return self.title or (self.parent.name if self.parent else "")

    def walk(self) -> Iterator[Item]:
        yield self
        for child in self.children:
            yield from child.walk()


# An item among the words stands for its number, as a link.
Line = list[str | Strong | Item]


class Phrases:
    """Builds lines from standing titles, so that a book in another language can translate them."""

    def __init__(self, look: Look) -> None:
        self._look = look

    def say(self, english: str, *values: Line | str) -> Line:
        """Each `#` takes one of the values."""
        first, *others = self._look.standing(english).split("#")
        line: Line = [first]
        for value, words in zip(values, others, strict=True):
            line += [value, words] if isinstance(value, str) else [*value, words]
        return [piece for piece in line if piece != ""]

    def joined(self, parts: Iterable[Line]) -> Line:
        """`a, b and c`"""
        *others, last = parts
        return self.say("# and #", run_on(others, ", "), last) if others else last

    def cited(self, items: Iterable[Item]) -> Line:
        """`Build (6.1) and Power (9.2, 9.3)`"""
        by_name: dict[str, list[Line]] = {}
        for item in dict.fromkeys(items):
            by_name.setdefault(item.name, []).append([item])
        return self.joined([name, " (", *run_on(numbers, ", "), ")"] for name, numbers in by_name.items())


def run_on(parts: Iterable[Line], between: str = " ") -> Line:
    return [piece for part in parts if part for piece in (between, *part)][1:]


def slug(words: str) -> str:
    """For an id. It has no digits, so a changed number leaves the address as it was."""
    return "-".join(re.findall(r"[^\W\d_]{1,24}", words.casefold())[:_WORDS_IN_AN_ID]) or "rule"


def unnamed(words: str) -> Item:
    return Item(UNNAMED + slug(words), lines=[[words]])


def text_of(item: Item, look: Look) -> str:
    """All that the item itself says, without styles or pictures."""
    lines = [item.note, *("".join(_said(piece, look) for piece in line) for line in item.lines)]
    if table := item.table:
        lines += [" | ".join(table.heading), *(" | ".join(map(plain, row)) for row in table.rows)]
    text = "\n".join(filter(None, lines)) or item.title
    return f"{look.standing(item.label)}: {text}" if item.label else text


def plain_words(words: str, look: Look) -> str:
    """An icon that stands in for a word is given by its name."""
    runs, text = [*look.runs(words), {}], ""
    for run, following in pairwise(runs):
        is_word = "icon" in run and not following.get("text", "")[:1].isalpha()
        text += f"[{PurePath(run['icon']).stem.removeprefix('icon-')}]" if is_word else run.get("text", "")
    return text


def _said(piece: str | Strong | Item, look: Look) -> str:
    if isinstance(piece, Item):
        return piece.number
    return plain_words(piece.words if isinstance(piece, Strong) else piece, look)
