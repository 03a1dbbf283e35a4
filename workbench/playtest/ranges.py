"""A setting or a cell, and the values that a sweep or a search is to try for it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from ..compiler.model import Model
from ..compiler.tables import COPIES
from ..compiler.types import Value
from ..runtime.errors import RulesError


class BadOption(RulesError):
    """The user asked for something that cannot be done. `option` is its name on the command line."""

    def __init__(self, option: str, problem: str) -> None:
        super().__init__(problem)
        self.option = option


@dataclass(frozen=True)
class Range:
    name: str
    values: Sequence[int] | Sequence[str]


def read_range(text: str, option: str, most: int) -> Range:
    """`steps=1..4`, or `steps=1,2,4`."""
    name, _, written = (part.strip() for part in text.partition("="))
    values: Sequence[int] | Sequence[str]
    if span := re.fullmatch(r"(-?[0-9]{1,18}) *\.\. *(-?[0-9]{1,18})", written):
        least, greatest = sorted(map(int, span.groups()))
        values = range(least, greatest + 1)[: most + 1]
    else:
        # A comma inside brackets is part of a value.
        depths = accumulate((letter in "([") - (letter in ")]") for letter in written)
        cut = "".join(
            "\0" if letter == "," and not depth else letter for letter, depth in zip(written, depths, strict=True)
        )
        values = [*dict.fromkeys(filter(None, map(str.strip, cut.split("\0"))))]
    if not name or not 2 <= len(values) <= most:
        example = "as in steps=1,2,4, steps=1..4 or Frigate.cost=2..6; a range is of whole numbers"
        raise BadOption(option, f"name a setting or a cell, and 2 to {most:,} values, {example}")
    return Range(name, values)


def value_of(model: Model, name: str) -> Value:
    """What `--set NAME=` would change, as these rules have it. The name must be one that they accept."""
    path, _, column = name.rpartition(".")
    table, _, owner = path.rpartition(".")
    if not owner:
        return model.settings.get(name, next((own.default for own in model.state if own.name == name), None))
    for kind in (kind for kind in model.kinds if table in ("", kind.name)):
        if kind.name == owner and (own := kind.find_field(column)):
            return own.default
        for row in (row for row in kind.declared if row.name == owner and row.kind is kind):
            if own := kind.find_field(column):
                return own.start_value(row.index)
            if column == COPIES:
                return len(row.copies)
    return None
