"""Marks in prose: `**bold**`, `*italics*`, `***both***`, the tags `<b>` and `<i>`, and `<br>` or `\\n` for a new line.

The result is data. Whatever prints it chooses a style for each stretch, and never passes a mark on.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from .marked import concat, picked, substituted

_STARS = re.compile(r"\*+")
_BREAK = re.compile(r" ?(?:<br ?/?>|\\n) ?", re.IGNORECASE)
_TAGS = {2: re.compile("<(/?)(?:b|strong)>", re.IGNORECASE), 1: re.compile("<(/?)(?:i|em)>", re.IGNORECASE)}
_STOPS = frozenset(",.;:!?)")


@dataclass(frozen=True)
class Stretch:
    """Words in one style."""

    text: str
    strong: bool = False
    italic: bool = False


def stretches(words: str) -> list[Stretch]:
    """`words` without their marks. A mark with no partner, or with a space on its inner side, stays as typed."""
    words = substituted(_BREAK, lambda _: "\n", words) if "<" in words or "\\" in words else words
    if "*" not in words and "<" not in words:
        return [Stretch(words)] if words else []
    strong, italic, marks = [False] * len(words), [False] * len(words), set[int]()
    for style, width in ((strong, 2), (italic, 1)):
        stars = ((range(start, start + width), range(end, end + width)) for start, end in _pairs(words, width))
        for opening, closing in (*stars, *_tags(words, _TAGS[width])):
            style[opening.start : closing.start] = [True] * (closing.start - opening.start)
            marks.update(opening, closing)
    kept = (place for place in range(len(words)) if place not in marks)
    return [
        Stretch(picked(words, places), *style)
        for style, places in groupby(kept, key=lambda place: (strong[place], italic[place]))
    ]


def unmarked(words: str) -> str:
    """For a place that has one style only, such as a terminal or a search index."""
    return concat(stretch.text for stretch in stretches(words))


def _tags(words: str, tags: re.Pattern[str]) -> Iterator[tuple[range, range]]:
    """The places of each opening tag, and of the one that closes it."""
    opened = None
    for tag in tags.finditer(words):
        if not tag[1]:
            opened = range(*tag.span())
        elif opened:
            yield opened, range(*tag.span())
            opened = None


def _pairs(words: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each pair of marks of that many stars opens and closes. Three stars are a mark of each width."""
    opened = None
    for stars in _STARS.finditer(words):
        if len(stars[0]) not in (width, 3):
            continue
        before, after = words[stars.start() - 1 : stars.start()] or " ", words[stars.end() : stars.end() + 1] or " "
        if stars[0] == "*" and before.isdigit() and after.isdigit():  # as in 2*3*4
            continue
        place = stars.start() if width == 2 else stars.end() - 1
        if opened is not None and not before.isspace():
            yield opened, place
            opened = None
        elif not after.isspace() and (before.isspace() or after not in _STOPS):  # not the footnote in "cost*, if any"
            opened = place
