"""Warns of columns that nothing reads, but that look as if they were meant for the cards."""

from __future__ import annotations

import re
from collections.abc import Collection

from ..diagnostics import Report, listing
from .choices import Choices
from .headings import COPIES, NAME, WORDS, Heading, is_open, loosely

_PRIVATE = re.compile(
    r"notes?|notiz|notas?$|comment|kommentar|remar[kq]|bemerkung|todo|feedback|idea|status|change|playtest|design|"
    r"balanc|artist|brief|prompt|source|link|url|memo$"
)
_OF_WORDS = re.compile(r"text|effect|abilit|rule|descri|^comments?$")
_OF_COUNTS = re.compile(
    r"amount|amt|num|number|no|nr|nb|n|x|#|q|qt|qnt|cards|deck|print|freq(uency)?|.*indeck|#?ofcards"
)
_SAYS_COUNT = re.compile(r"qty|quantit|copies|count$|howmany|n(um|umber|o)(of)?cards")
_WORDS_IN_A_SENTENCE = 5


def is_private(title: str) -> bool:
    return bool(_PRIVATE.search(loosely(title)))


def warn_of_unused(
    heading: Heading, rows: list[int], quoted: Collection[int], choices: Choices, report: Report
) -> None:
    """`quoted` has the columns that the cards' text names in braces."""

    def lacks(name: str) -> bool:
        return name not in heading.columns and is_open(choices.columns[name])

    def warn(problem: str, fix: str, place: int) -> None:
        hint = f"{fix}; if not, {choices.how_to('without', heading.titles[place])}"
        report.warn(problem, heading.tab.cell(heading.row, place).span, hint)

    texts, names, figures = [], [], []
    for place, title in heading.unused.items():
        cells = [text for row in rows if (text := heading.tab.text(row, place))]
        if not cells or place in quoted:
            continue
        has_words = not all(re.fullmatch(r"[-+0-9., %]+", text) for text in cells)
        is_prose = any(map(_is_sentence, cells)) and not is_private(title)
        if is_prose or (lacks(WORDS) and has_words and _OF_WORDS.search(loosely(title))):
            texts.append(place)
        elif lacks(COPIES) and _looks_like_counts(title, cells):
            fix = f"if this column does, {choices.how_to_map(COPIES, title)}"
            warn("no column gives the copies, so there is one of each card", fix, place)
        elif lacks(NAME) and has_words and not is_private(title):
            names.append(place)
        elif not choices.mention and looks_like_figures(title, cells):
            figures.append(place)
    if titles := [heading.titles[place] for place in figures]:
        options = " ".join(f'--column "{title}"' for title in titles)
        problem = f"the numbers under {listing(titles, 'and')} are not on the cards"
        warn(problem, f"if they belong there, add {options}", figures[0])
    for place in names[:1]:
        fix = f"if this column holds them, {choices.how_to_map(NAME, heading.titles[place])}"
        warn("these cards have no names", fix, place)
    if texts and choices.columns[WORDS] != "":
        titles = [heading.titles[place] for place in texts]
        problem, used = "these cards have no text", []
        if WORDS in heading.columns:
            problem, used = f"the text under {listing(titles, 'and')} is not on the cards", [heading.title_of(WORDS)]
        warn(problem, f"if this belongs on them, {choices.how_to_map(WORDS, ' + '.join(used + titles))}", texts[0])


def _is_sentence(text: str) -> bool:
    """Chinese and Japanese have no spaces to count."""
    words = len(text.split())
    return words >= _WORDS_IN_A_SENTENCE or (words > 1 and text.endswith((".", "!", "?"))) or "。" in text


def _looks_like_counts(title: str, cells: list[str]) -> bool:
    found = [re.fullmatch(r"[x×]?([0-9]{1,3})(?:\.0)?[x×]?", text) for text in cells]
    counts = [int(each[1]) for each in found if each]
    if 2 * len(counts) <= len(cells):
        return False
    return bool(_SAYS_COUNT.search(loosely(title)) or (_OF_COUNTS.fullmatch(loosely(title)) and not _is_serial(counts)))


def looks_like_figures(title: str, cells: list[str]) -> bool:
    """Small whole numbers, such as attack and health. Statistics about the cards seldom are."""
    cells = [text.removesuffix(".0") for text in cells]
    if not all(re.fullmatch(r"[-+]?[0-9]{1,2}|[-X*]", text) for text in cells):
        return False
    numbers = [int(text) for text in cells if text[-1].isdigit()]
    return bool(numbers and loosely(title)) and not (is_private(title) or _is_serial(numbers))


def _is_serial(numbers: list[int]) -> bool:
    """A column that goes up by one numbers the cards."""
    return len(numbers) > 2 and numbers == [*range(numbers[0], numbers[0] + len(numbers))]
