"""A card's words as paragraphs: their styles, icons, direction and language."""

from __future__ import annotations

import re
import unicodedata

from ..looks import Look
from ..looks.icons import ICONS
from . import Image, Paragraph, Run

_OUR_ICON = re.compile(r"icon-(\w+)\.svg")
# The same Chinese character is drawn differently in each of these languages.
_SCRIPTS = {
    "ja": re.compile("[\u3040-\u30ff]"),
    "ko": re.compile("[\uac00-\ud7af]"),
    "zh": re.compile("[\u4e00-\u9fff]"),
}


def image_of(icon: str, tint: str) -> Image:
    """Our icons take any colour. The designer's keep their own."""
    name = found[1] if (found := _OUR_ICON.fullmatch(icon)) else icon
    return Image(name, tint) if name in ICONS else Image(name)


def paragraph(
    text: str, look: Look, tint: str, *, label: str = "", bold: bool = False, italic: bool = False, minor: bool = False
) -> Paragraph:
    runs = tuple(
        Run(icon=image_of(run["icon"], tint))
        if "icon" in run
        else Run(run["text"].replace("\t", " "), None, bold or "strong" in run, italic != ("italic" in run))
        for run in look.runs(text)
    )
    return Paragraph(runs, label, minor, _is_right_to_left("".join(run.text for run in runs) + label))


def language_of(text: str) -> str:
    return next((language for language, script in _SCRIPTS.items() if script.search(text)), "en")


def _is_right_to_left(text: str) -> bool:
    """Unicode's rule: the first letter that has a direction decides."""
    directions = (unicodedata.bidirectional(character) for character in text)
    return next((direction != "L" for direction in directions if direction in ("L", "R", "AL")), False)
