"""The only guesses that are made from a name. Each keeps what a rules file of language 1 has always printed."""

from __future__ import annotations

import re

from ..types import Field, Kind


def is_cards(kind: Kind) -> bool:
    return any(re.search("(^c|_c|C)ards?$", each.name) for each in kind.lineage)


def is_pile(column: Field) -> bool:
    return bool(re.search("(deck|hand|discard|pile)s?$", column.name))


def is_direction(kind: Kind) -> bool:
    return kind.name.endswith("Direction")


def is_one_sort_of_token(kind: Kind) -> bool:
    """The rulebook counts the rows of such a table together."""
    return kind.name.endswith("Token")
