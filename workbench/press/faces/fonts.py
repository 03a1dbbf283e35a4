"""The families of a designer's font files, and the warnings about what the fonts cannot print."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from ...compiler.diagnostics import Report, error
from ...presentation.faces import Words
from ...presentation.looks.decks import CardDesign
from ...presentation.pictures import Album
from ..fonts import Variant, advice_for, variants_in
from ..typesetting import MACHINE_FONTS, missing_characters

_BOLD = 600


class Typefaces:
    def __init__(self, album: Album) -> None:
        self._album = album
        self._variants = cache(self._read)

    def files(self, fonts: Iterable[str]) -> dict[str, bytes]:
        """A name that is no file's is that of a font on the machine."""
        own = self._album.fonts
        return dict((name, own[name]) if name in own else (MACHINE_FONTS, b"") for name in fonts)

    def families(self, fonts: Iterable[str]) -> tuple[str, ...]:
        named = (
            [each.family for each in self._variants(name)] if name in self._album.fonts else [name] for name in fonts
        )
        return tuple(dict.fromkeys(family for families in named for family in families))

    def warn(self, words: list[tuple[CardDesign, Words]], report: Report) -> None:
        missing = missing_characters((each.plain for _, each in words), self._album.fonts)
        by_advice: defaultdict[str, dict[str, CardDesign]] = defaultdict(dict)
        characters: defaultdict[str, set[str]] = defaultdict(set)
        for card, each in words:
            for character in missing & {*each.plain}:
                by_advice[advice := advice_for(character)][card.name] = card
                characters[advice].add(character)
            self._warn_of_styles(each, report)
        for advice, cards in by_advice.items():
            first, *others = cards.values()
            which = f"{first.described} and {len(others):,} more have" if others else f"{first.described} has"
            shown = ", ".join(f"{each} (U+{ord(each):04X})" for each in sorted(characters[advice])[:6])
            report.warn(
                f"{which} characters that print as empty boxes, as no font has them: {shown}",
                first.span,
                f"{advice}, or name a font file with --font",
            )

    def _warn_of_styles(self, words: Words, report: Report) -> None:
        """typst neither thickens nor slants a font, so one word's emphasis would be lost."""
        files = [name for name in words.fonts if name in self._album.fonts]
        variants = [variant for name in files for variant in self._variants(name)]
        for style, has_it in (
            ("bold", any(each.weight >= _BOLD for each in variants)),
            ("italic", any(each.is_italic for each in variants)),
        ):
            uses = ({getattr(run, style) for run in each.runs if run.text.strip()} for each in words.paragraphs)
            if variants and not has_it and any(len(use) > 1 for use in uses):
                written, span = self._album.origin(files[0])
                report.warn(f"{written} has no {style}, so such words print plain", span, f"name its {style} file too")

    def _read(self, name: str) -> list[Variant]:
        if not (variants := variants_in(self._album.fonts[name])) and not self._album.is_a_copy:
            written, span = self._album.origin(name)
            raise error(f"the font {written} is damaged", span)
        return variants
