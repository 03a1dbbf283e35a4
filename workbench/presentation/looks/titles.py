"""The words that the press adds to a game's own, and their translations in a `look`."""

from __future__ import annotations

import re

from ...compiler.diagnostics import did_you_mean, error
from ...compiler.syntax import nodes

# A `#` stands for a number or a name.
STANDING = (
    *("Rules", "# player", "# players", "# to # players", "House rules", "Contents", "In this edition", "Goal"),
    *("Components", "Set-up", "Playing", "Actions", "Further rules", "Optional rules", "Worked examples"),
    *("Card reference", "Glossary", "Index", "Player aid", "Example", "Before", "After", "Copies", "Rule"),
    *("The start of a game.", "The start of a game for # players.", "# at the start", "# copies"),
    *("Board", "# spaces", "# in each colour", "two-sided", "not in the printed kit", "a page to copy", "#-sided die"),
    "Paper and pencil, to note for each player: #.",
    *("ruling", "A rule marked # settles a point that the game’s source leaves open."),
    *("ours", "A rule marked # was invented for this edition, and is not the publisher’s."),
    *("Marked words", "# differ from the base game."),
    *("What changes", "Was", "Now", "New", "Numbers", "Cards", "Removed.", "Cards that affect it: #"),
    "These rules play exactly as the base game does.",
)
RIGHT_TO_LEFT = frozenset(["ar", "dv", "fa", "he", "ks", "ps", "sd", "ug", "ur", "yi"])


def read_language(value: nodes.Expr) -> str:
    if not (isinstance(value, nodes.Text) and re.fullmatch(r"[a-z]{2,3}([-_][a-z]{2})?", value.plain, re.I | re.A)):
        raise error("expected the code of a language", value.span, 'write it as in "de" or "pt-BR"')
    language, _, region = value.plain.replace("_", "-").partition("-")
    return "-".join(filter(None, [language.lower(), region.upper()]))


def read_titles(value: nodes.Expr) -> tuple[tuple[str, str], ...]:
    known, titles = {_typed(words): words for words in STANDING}, []
    for pair in value.items if isinstance(value, nodes.ListLiteral) else [value]:
        if not (
            isinstance(pair, nodes.Pair) and isinstance(pair.key, nodes.Text) and isinstance(pair.value, nodes.Text)
        ):
            raise error('expected something like `["Contents": "Inhalt"]`', pair.span)
        if not (english := known.get(_typed(pair.key.plain))):
            hint = did_you_mean(pair.key.plain, STANDING, "give the English words as they print, with # for a number")
            raise error(f"“{pair.key.plain}” is not a standing title", pair.key.span, hint)
        if pair.value.plain.count("#") != (holes := english.count("#")):
            raise error(f"these words need {holes} of `#`, as the English ones have", pair.value.span)
        titles.append((english, pair.value.plain))
    return tuple(titles)


def filled(words: str, values: tuple[object, ...]) -> str:
    """With no values, the holes stay for a template to fill."""
    rest = iter(values)
    return re.sub("#", lambda _: str(next(rest, "#")), words)


def _typed(words: str) -> str:
    return words.casefold().replace("’", "'")
