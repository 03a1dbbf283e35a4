"""The words that the press adds to a game's own, and their translations in a `look`."""

from __future__ import annotations

import re
from importlib.resources import files

from ...compiler.diagnostics import did_you_mean, error
from ...compiler.marked import substituted
from ...compiler.syntax import nodes

# One to a line: the rulebook's, and then the reference's and the booklet's. A `#` stands for a number or a name.
STANDING = tuple(filter(None, (files(__package__) / "standing_titles.txt").read_text(encoding="utf-8").splitlines()))
RIGHT_TO_LEFT = frozenset(["ar", "dv", "fa", "he", "ks", "ps", "sd", "ug", "ur", "yi"])
_HOLE = re.compile("#")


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
    return substituted(_HOLE, lambda _: str(next(rest, "#")), words)


def _typed(words: str) -> str:
    return words.casefold().replace("’", "'")
