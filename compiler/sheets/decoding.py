"""Turns the bytes of a text file into text."""

from __future__ import annotations

import codecs
import re

from ..diagnostics import Report, error
from .choices import Choices

# Unicode, and the code page that Windows uses in each country.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp874", "cp932", "gb18030", "cp949", "big5hkscs"),
    *(f"cp{page}" for page in range(1250, 1258)),
]
# A few accents fit several code pages about equally, and most such sheets are Western European. In the tests, another
# page leads by under 0.03 when it is wrong, and by over 0.05 when it is right.
_HEAD_START = {"cp1252": 0.04}
_ACCENTED_WORD = re.compile(r"\w{0,12}[^\0-\x7f]\w{0,12}")


def decoded(data: bytes, file: str, choices: Choices, report: Report) -> tuple[str, str]:
    """The text, and the name of its encoding if that is not Unicode."""
    if not data:
        return "", ""
    codec, is_sure = (choices.encoding, True) if choices.encoding else _likeliest(data)
    try:
        text = data.decode(codec).removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
    except LookupError:
        hint = "some that are: utf-8, utf-16, windows-1250, windows-1252, shift_jis, gbk, macroman"
        raise error(f"`{codec[:40]}` is not an encoding", choices.mention, hint) from None
    except ValueError:
        text = "\0"
    if "\0" in text:
        title = f"{file} is not text" + f" in the encoding {codec}" * bool(choices.encoding)
        raise error(title, choices.mention, "save it again as CSV UTF-8")
    name = re.sub("^cp(?=125|874)", "windows-", codecs.lookup(codec).name)
    if name.startswith("utf") or not (word := _ACCENTED_WORD.search(text)):
        return text, ""
    if not is_sure:
        hint = f"if that is right, {choices.how_to('encoding', name)}; if not, name another or save it as CSV UTF-8"
        report.warn(f"{file} is not Unicode, so it is read as {name}, which gives `{word[0]}`", choices.mention, hint)
    return text, name


def _likeliest(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is the usual one and no other fits better."""
    import chardet  # Few files need it, and a browser has to fetch it.

    guesses = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data), include_encodings=_ENCODINGS, compat_names=False
    )
    best = max(guesses, key=lambda guess: guess["confidence"] + _HEAD_START.get(guess["encoding"] or "", 0))
    return best["encoding"] or "utf-8", best["encoding"] == "cp1252" and best["confidence"] >= guesses[0]["confidence"]
