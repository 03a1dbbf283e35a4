"""The fonts that typst may use: its own, the designer's files and, only when those are not enough, the machine's."""

from __future__ import annotations

import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..presentation.scratch import folder_holding

if TYPE_CHECKING:
    import typst

# How the Unicode name of a character starts, and the font that has its script.
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH", "BOPOMOFO")


class Variant(NamedTuple):
    family: str
    weight: int
    is_italic: bool


def fonts_for(folder: Path | None, *, with_machines: bool) -> typst.Fonts:
    """The machine's are left out where they can be, so that lines break at the same words on every machine."""
    import typst

    if folder is None:
        return _without_files(with_machines)
    return typst.Fonts(include_system_fonts=with_machines, font_paths=[folder])


def variants_in(file: bytes) -> list[Variant]:
    import typst

    with folder_holding([("font.ttf", file)]) as folder:
        found = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder]).fonts()
        return [Variant(each.family, each.weight, each.style != "normal") for each in found]


def advice_for(character: str) -> str:
    """What to install for a character that no font has."""
    name = unicodedata.name(character, "")
    if name.startswith(_EAST_ASIAN) or "\u3000" <= character <= "\u30ff":
        return "install Noto Serif CJK (on Debian or Ubuntu, fonts-noto-cjk)"
    if (
        "\U0001f000" <= character <= "\U0001faff"
        or "\u2600" <= character <= "\u27bf"
        or "\u2b00" <= character <= "\u2bff"
    ):
        return "install Noto Color Emoji (on Debian or Ubuntu, fonts-noto-color-emoji)"
    script = f"Noto Sans {name.split()[0].title()}" if " LETTER " in name else "the Noto fonts"
    return f"install {script} (on Debian or Ubuntu, fonts-noto-core)"


@cache
def _without_files(with_machines: bool) -> typst.Fonts:
    import typst

    return typst.Fonts(include_system_fonts=with_machines)
