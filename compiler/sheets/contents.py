"""What a workbook's cell holds: its text as shown, the value behind that, and its bold and italics."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

# What a formula shows when the file holds no value for it.
NO_VALUE = "#N/A"
# These stand for one word, and a mark inside them would hide them from whatever fills them in.
_UNBROKEN = re.compile(r"\{\{[^{}]*\}\}|\{[^{}]*\}|\[[^\[\]|]*\|[^\[\]|]*\]|:\w+:")


class Font(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


Run = tuple[str, Font]


class Content(NamedTuple):
    shown: str
    stored: str = ""  # where a number format hides it: the 0.25 behind 25%
    marked: str = ""  # where there is any emphasis: the text with `**bold**` and `*italics*`
    is_date: bool = False  # or a time of day
    is_struck: bool = False  # as a whole; words that are struck out among others are simply missing


def content_of(runs: Iterable[Run], stored: str = "", *, is_date: bool = False) -> Content:
    runs = [*runs]
    filled = [font for text, font in runs if text.strip()]
    is_struck = bool(filled) and all(font.struck for font in filled)
    if not is_struck:
        runs = [*_without_struck(runs)]
    shown = "".join(text for text, _ in runs)
    marked = "".join(_marked(runs, shown)) if any(font.bold or font.italic for font in filled) else ""
    return Content(shown, "" if stored == shown else stored, marked, is_date, is_struck)


def plain_number(value: float) -> str:
    """To the 15 digits that a spreadsheet keeps, so 0.1 * 30 is 3."""
    return f"{value:.15g}"


def _without_struck(runs: list[Run]) -> Iterator[Run]:
    """A word or line that is struck out takes one of the two gaps around it along."""
    last, follows_cut = "", False
    for text, font in runs:
        if font.struck:
            follows_cut = True
        elif text:
            yield text.removeprefix(last) if follows_cut and last.isspace() else text, font
            last, follows_cut = text[-1], False


def _marked(runs: list[Run], shown: str) -> Iterator[str]:
    """Marks hug their words, and do not span lines."""
    marks = [mark for text, font in runs for mark in ["**" * font.bold + "*" * font.italic] * len(text)]
    for word in _UNBROKEN.finditer(shown):
        marks[word.start() : word.end()] = [marks[(word.start() + word.end()) // 2]] * len(word[0])
    start = 0
    for mark, same in groupby(marks):
        end = start + len([*same])
        for line in shown[start:end].splitlines(keepends=True):
            words = line.strip()
            yield line.replace(words, f"{mark}{words}{mark}", 1) if words else line
        start = end
