"""The values in a view, in words."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from ...runtime.schema import Shown
from ...runtime.shapes import HIDDEN
from . import Fact, Pile, Value


def is_empty(value: Shown) -> bool:
    return all(map(is_empty, value.values())) if isinstance(value, dict) else not value


def heading(name: str) -> str:
    return name.replace("_", " ")


def in_words(value: Shown) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case None | []:
            return "-"
        case dict():
            return _phrase((name, _as_part(part)) for name, part in value.items() if not is_empty(part)) or "-"
        case list():
            runs = ([*run] for item, run in groupby(value) if item != HIDDEN)
            hidden = value.count(HIDDEN)
            return ", ".join([*map(_run_in_words, runs), *[f"{hidden} hidden"] * bool(hidden)])
    return "hidden" if value == HIDDEN else str(value)


def in_a_phrase(values: Iterable[Value]) -> str:
    """`owner Red, colonies 2, damaged`, without the values that are empty."""
    return _phrase((value.name, _enclosed(value.words, is_compound(value))) for value in values if not value.is_empty)


def is_compound(value: Value) -> bool:
    return isinstance(value, Pile) or (isinstance(value, Fact) and value.is_compound)


def _phrase(parts: Iterable[tuple[str, str]]) -> str:
    return ", ".join(heading(name) if words == "yes" else f"{heading(name)} {words}" for name, words in parts)


def _run_in_words(run: list[Shown]) -> str:
    """Three or more of one thing in a row are counted: `Copper x7`."""
    is_counted = len(run) > 2 and isinstance(run[0], str)
    return f"{run[0]} x{len(run)}" if is_counted else ", ".join(map(_as_part, run))


def _as_part(value: Shown) -> str:
    words = in_words(value)
    return f"({words})" if isinstance(value, dict) else _enclosed(words, isinstance(value, list))


def _enclosed(words: str, has_parts: bool) -> str:
    return f"({words})" if has_parts and " " in words else words
