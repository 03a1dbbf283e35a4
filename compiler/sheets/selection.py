"""Decides which rows under the headings are cards."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..diagnostics import Report, did_you_mean, error
from .choices import HIDDEN, LABELS, STRUCK, Choices
from .headings import COPIES, ID, NAME, Heading, loosely
from .tabs import ROWS

_RULED = re.compile(r"|[-=:`]{3,}")
_FIGURE = re.compile(r"[-0-9., ]+")
_TOTALS = ("", "total", "totals", "sum", "grandtotal", "summe", "gesamt")
_STATISTICS = re.compile(r"(sub|grand)?total(s|cards|count|copies)?|sum|summe|gesamt|averages?|avg|mean|median|moyenne")
_COMMENT = re.compile(r"#(?! ?[0-9])|//")
_DECORATED = re.compile(r"[-=*_~]{2}.*|.*:")
# What each sort of row is called, for one row and for several.
_WORDS = {
    HIDDEN: ("is hidden", "are hidden"),
    STRUCK: ("is struck out", "are struck out"),
    LABELS: ("looks like a label or a sum", "look like labels or sums"),
}


def card_rows(heading: Heading, choices: Choices, report: Report) -> list[int]:
    """Rules keep a doubtful row until they say otherwise: a filter left on in the sheet must not change a game."""
    numbers = _filled(heading, choices)
    if len(numbers) > 1 and LABELS not in choices.kept and _is_total(heading, numbers[-1]):
        place = heading.first_cell(numbers[-1]).span
        report.warn(f"row {numbers.pop() + 1} looks like totals, so it is not a card", place)
    if unfilled := [number for number in numbers if _has_only_an_id(heading, number)]:
        title = f"nothing but an id is in {rows_in_words(heading, unfilled)}, so that makes no card"
        report.warn(title, heading.first_cell(unfilled[0]).span, "for a blank card, give its copies")
        numbers = sorted({*numbers} - {*unfilled})
    is_sure = dict(_labels(heading, numbers))
    doubts = [
        (HIDDEN, True, [number for number in numbers if number in heading.tab.hidden]),
        (STRUCK, True, [number for number in numbers if is_struck(heading, number)]),
        (LABELS, True, [number for number in is_sure if is_sure[number]]),
        (LABELS, False, [number for number in is_sure if not is_sure[number]]),
    ]
    left_out: set[int] = set()
    for sort, sure, found in doubts:
        rows = [number for number in found if number not in left_out and not has_no_copies(heading, number)]
        if not rows or sort in choices.kept:
            continue
        is_dropped = sure and not choices.mention
        if is_dropped or sort in choices.left_out:
            left_out.update(rows)
        if sort not in choices.left_out:
            _warn(heading, rows, sort, choices, report, is_dropped=is_dropped)
    return [number for number in numbers if number not in left_out]


def picked(heading: Heading, numbers: list[int], choices: Choices) -> list[int]:
    """The rows that `where` asks for."""
    if not choices.where:
        return numbers
    title, values = choices.where
    place = heading.place_of(title) or 0
    texts = {number: heading.tab.text(number, place) for number in numbers}
    present, wanted = {*map(loosely, texts.values())}, {*map(loosely, values)}
    for value in values:
        if loosely(value) not in present:
            hint = did_you_mean(value, {loosely(text): text for text in reversed(texts.values())}.values())
            raise error(f"no row of {heading.tab} has `{value}` under `{title}`", choices.mention, hint)
    return [number for number in numbers if loosely(texts[number]) in wanted]


def is_struck(heading: Heading, number: int) -> bool:
    """Striking out a card's name strikes out the card."""
    tab = heading.tab
    places = [heading.columns[NAME]] if heading.text(number, NAME) else heading.columns.values()
    return all(tab.content(number, place).is_struck for place in places if tab.text(number, place))


def has_no_copies(heading: Heading, number: int) -> bool:
    return heading.text(number, COPIES) == "0"


def rows_in_words(heading: Heading, numbers: list[int]) -> str:
    """As in "rows 2 (Imp) and 5 (Wall)"."""
    names = [" ".join(heading.text(number, NAME).split())[:30] for number in numbers[:6]]
    *rest, last = [f"{number + 1}" + f" ({name})" * bool(name) for number, name in zip(numbers, names, strict=False)]
    if len(numbers) > len(names):
        rest, last = [*rest, last], f"{len(numbers) - len(names)} more"
    return f"rows {', '.join(rest)} and {last}" if rest else f"row {last}"


def _warn(heading: Heading, rows: list[int], sort: str, choices: Choices, report: Report, *, is_dropped: bool) -> None:
    many = len(rows) > 1
    keep, drop = choices.how_to("with", sort), choices.how_to("without", sort)
    if is_dropped:
        result, hint = f"so {'they are' if many else 'it is'} left out", f"if that is right, {drop}; if not, {keep}"
    else:
        result, hint = (
            f"but {'count as cards' if many else 'counts as a card'}",
            f"if that is right, {keep}; if not, {drop}",
        )
    title = f"{rows_in_words(heading, rows)} {_WORDS[sort][many]}, {result}"
    report.warn(title, heading.first_cell(rows[0]).span, hint)


def _used(heading: Heading, number: int) -> list[str]:
    return [heading.tab.text(number, place) for place in heading.columns.values()]


def _filled(heading: Heading, choices: Choices) -> list[int]:
    """Not the blank or ruled rows, nor a repeat of the headings."""
    tab, headings = heading.tab, _used(heading, heading.row)
    below = (number for number in range(heading.row + 1, len(tab.rows)) if tab.rows[number])
    numbers = [n for n in below if (texts := _used(heading, n)) != headings and not _RULED.fullmatch("".join(texts))]
    if len(numbers) > ROWS:
        raise error(f"{tab} has {len(numbers):,} rows; a sheet may have at most {ROWS:,}", choices.mention, "split it")
    return numbers


def _has_only_an_id(heading: Heading, number: int) -> bool:
    return not any(heading.text(number, name) for name in heading.columns if name != ID)


def _has_only_figures(heading: Heading, number: int) -> bool:
    others = [text for name in heading.columns if name != NAME and (text := heading.text(number, name))]
    return bool(others) and all(map(_FIGURE.fullmatch, others))


def _is_total(heading: Heading, number: int) -> bool:
    is_called_so = NAME in heading.columns and loosely(heading.text(number, NAME)) in _TOTALS
    return is_called_so and _has_only_figures(heading, number)


def _labels(heading: Heading, numbers: list[int]) -> Iterator[tuple[int, bool]]:
    """Each row that may only head, sum up or remark on the others, and whether that is beyond much doubt."""
    tab = heading.tab
    widths = {number: sum(bool(text.strip()) for text in tab.rows[number]) for number in numbers}
    firsts = {number: heading.first_cell(number).text for number in numbers}
    full = [number for number in numbers if widths[number] > 1]
    has_lower_case = any(heading.text(number, NAME) != heading.text(number, NAME).upper() for number in full)
    are_detailed = bool(full) and all(widths[number] > 2 for number in full)
    are_comments_rare = not all(map(_COMMENT.match, firsts.values()))
    for number in numbers:
        first, name, is_alone = firsts[number], heading.text(number, NAME), widths[number] == 1 and bool(full)
        is_sum = _STATISTICS.fullmatch(loosely(name)) and _has_only_figures(heading, number)
        is_title = is_alone and (_DECORATED.fullmatch(first) or (first.isupper() and has_lower_case))
        is_bare_figures = NAME in heading.columns and not name and _has_only_figures(heading, number)
        if _COMMENT.match(first) and are_comments_rare:
            yield number, is_alone
        elif is_sum or is_title:
            yield number, True
        elif (is_alone and are_detailed) or is_bare_figures:
            yield number, False
