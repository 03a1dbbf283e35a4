"""Names and counts as a person would write them."""

from __future__ import annotations

import re
import unicodedata

from .compiler.sources import composed


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of `VP` alone."""
    return words[:1].upper() + words[1:]


def spoken(name: str) -> str:
    """`create_colony` as "Create colony"."""
    return capitalised(name.replace("_", " ").strip())


def title_of(name: str) -> str:
    """As `spoken`, and `ShipType` as "Ship type". It is not for rows, which may be called `McCoy`."""
    return spoken(re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda capital: f" {capital[0].lower()}", name))


def loosely(name: str) -> str:
    """What `Fire Ball`, `fire_ball` and `fire-ball` have in common."""
    return "".join(filter(str.isalnum, composed(name).casefold()))


def for_sorting(words: str) -> str:
    """Without capitals or accents, so that `Élite` comes under E."""
    return "".join(each for each in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(each))


def player_count(fewest: int, most: int) -> str:
    return f"{fewest} to {most} players" if most > fewest else f"{most} player{'s' * (most > 1)}"


def without_formula(cell: str) -> str:
    """Text for a CSV cell, with an apostrophe before it if a spreadsheet would run it as a formula."""
    is_risky = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.lstrip(" ").startswith(("\t", "\r"))
    return f"'{cell}" if is_risky else cell
