"""Gives each item its number, and keeps every number that an earlier edition or the base game gave out.

What comes new at the end takes the next number. What comes between 6.4 and 6.5 is 6.4A. No number is used twice.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import count, product
from string import ascii_uppercase

from .document import UNNAMED, Item

WITHDRAWN = "Withdrawn."
NUMBER = re.compile(r"\d{1,6}[A-Z]{0,6}(?:\.Q?\d{1,6}[A-Z]{0,6}){0,2}")
_GONE = "number-"  # starts the id of an old number whose paragraph has moved, and has taken its id along
_ALIKE = 0.5  # A reworded paragraph keeps its number if this share of its words stays.
_MOST_COMPARED = 10_000  # pairs of paragraphs under one topic or rule
_LONGEST_COMPARED = 200  # words


@dataclass(frozen=True)
class Record:
    """An item as `reference.json` has it."""

    id: str
    number: str
    title: str
    text: str

    @property
    def is_retired(self) -> bool:
        return self.text == WITHDRAWN or self.id.startswith(_GONE)


def give_numbers(topics: list[Item], earlier: Iterable[Record], text_of: Callable[[Item], str]) -> None:
    """Also settles the ids: each is used once, and a reworded paragraph keeps the one that it had."""
    under: dict[str, list[Record]] = {}
    for record in earlier:
        under.setdefault(record.number.rpartition(".")[0], []).append(record)

    def number(items: list[Item], parent: str) -> None:
        records = under.get(parent, [])
        for item, record in _matches(items, records, under, text_of).items():
            item.number = record.number
            item.id = record.id if item.id.startswith(UNNAMED) else item.id
        for series in dict.fromkeys(item.series for item in items):
            prefix = f"{parent}.{series}" if parent else series
            _number_new([item for item in items if item.series == series], prefix, [each.number for each in records])
        for item in items:
            number(item.children, item.number)

    number(topics, "")
    ids: set[str] = set()
    repeats: dict[str, Iterator[int]] = {}
    for item in (item for topic in topics for item in topic.walk()):
        wanted = item.id
        while item.id in ids:
            item.id = f"{wanted}-{next(repeats.setdefault(wanted, count(2)))}"
        ids.add(item.id)


def retired(earlier: Iterable[Record], present: list[Record]) -> list[Record]:
    """A line for each number that is no longer in use, so that an old reference to it still leads somewhere."""
    numbers, by_id = {record.number for record in present}, {record.id: record for record in present}
    gone: dict[str, Record] = {}
    for record in sorted((each for each in earlier if each.number not in numbers), key=lambda each: _key(each.number)):
        if record.id in by_id or record.id in gone:
            text = f"Now {by_id[record.id].number}." if record.id in by_id else WITHDRAWN
            record = replace(record, id=_GONE + record.number, text=text)
        gone[record.id] = record if record.is_retired else replace(record, text=WITHDRAWN)
    return [*gone.values()]


def in_order(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: _key(record.number))


def _key(number: str) -> list[tuple[str, int, str]]:
    return [(series, int(digits), tail) for series, digits, tail in re.findall(r"(Q?)(\d+)([A-Z]*)", number)]


def _matches(
    items: list[Item], records: list[Record], under: dict[str, list[Record]], text_of: Callable[[Item], str]
) -> dict[Item, Record]:
    """By id, or else by likeness: of the words for a paragraph with no name, and of the rules in it for a topic."""
    by_id = {record.id: record for record in records}
    by_text = {record.text: record for record in records if record.id.startswith(UNNAMED)}
    found: dict[Item, Record] = {}
    for item in (item for item in items if by_text and item.id.startswith(UNNAMED)):
        if record := by_text.pop(text_of(item), None):
            found[item] = record
            by_id.pop(record.id, None)
    found |= {item: by_id.pop(item.id) for item in items if item not in found and item.id in by_id}

    def likeness(item: Item, record: Record) -> float:
        if item.parent is None:
            old = {each.id for each in under.get(record.number, ())}
            return len(old & {child.id for child in item.children}) / max(1, len(old))
        if item.id.startswith(UNNAMED) and record.id.startswith(UNNAMED) and item.series == _key(record.number)[-1][0]:
            one, other = (text.split()[:_LONGEST_COMPARED] for text in (text_of(item), record.text))
            return SequenceMatcher(None, one, other).ratio()
        return 0

    left = [item for item in items if item not in found]
    pairs = product(left, [*by_id.values()]) if len(left) * len(by_id) <= _MOST_COMPARED else ()
    for share, item, record in sorted(((likeness(*pair), *pair) for pair in pairs), key=lambda each: -each[0]):
        if share >= _ALIKE and item not in found and record.id in by_id:
            found[item] = by_id.pop(record.id)
    return found


def _number_new(items: list[Item], prefix: str, earlier: list[str]) -> None:
    taken = {*earlier}
    whole = {each: int(found[0]) for each in earlier if (found := re.match(r"\d+", each[len(prefix) :]))}
    whole = {each: value for each, value in whole.items() if each.startswith(prefix)}
    last_old = max((place for place, item in enumerate(items) if item.number), default=-1)
    onward = count(max(whole.values(), default=0) + 1)
    previous, letters = 0, _letters()
    for place, item in enumerate(items):
        if item.number:
            previous, letters = whole.get(item.number, previous), _letters()
        elif place > last_old:
            item.number = f"{prefix}{next(onward)}"
        else:
            item.number = next(new for tail in letters if (new := f"{prefix}{previous}{tail}") not in taken)
            taken.add(item.number)


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
