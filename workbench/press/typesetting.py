"""Runs typst on our templates. Each reads `data.json`, so no text of a designer's is ever taken for markup.

typst is imported only to be used, since a browser fetches it then, and it is large.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files as package_files
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

from ..compiler.diagnostics import Report, error
from ..presentation.scratch import folder_holding
from .fonts import fonts_for

if TYPE_CHECKING:
    import typst

Files = Mapping[str, bytes]

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# A file of this name asks for the machine's fonts, which are otherwise used only for characters that ours lack.
MACHINE_FONTS = "machine-fonts"

_is_lacking: dict[str, bool] = {}  # for each character that has been asked about


def typeset(template: str, data: object, files: Files | None = None, report: Report | None = None) -> bytes:
    """A PDF from a file in `templates/`, which may import the others there, show `files` and use their fonts."""
    return cast("bytes", _compile(template, data, files, report, format="pdf"))


def typeset_images(
    template: str,
    data: object,
    files: Files | None = None,
    report: Report | None = None,
    *,
    ppi: float = 96,
    form: Literal["png", "svg"] = "png",
) -> list[bytes]:
    """The same pages, each as an image."""
    pages = _compile(template, data, files, report, format=form, ppi=ppi)
    return pages if isinstance(pages, list) else [pages]


def bound(parts: Iterable[bytes]) -> bytes:
    """The pages of several PDF files as one, with the title of the first. Each is let go before the next is made."""
    first = next(others := iter(parts))
    if (second := next(others, None)) is None:
        return first
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter(clone_from=BytesIO(first))
    for part in chain([second], others):
        writer.append(reader := PdfReader(BytesIO(part)))
        writer.reset_translation(reader)
        reader.close()
        _forget_layouts()
    writer.write(file := BytesIO())
    return file.getvalue()


def _forget_layouts() -> None:
    """typst keeps every layout and picture until ten compilations have passed without a use for it."""
    import typst

    for _ in range(10):
        typst.compile(b"", font_paths=fonts_for(None, with_machines=False))


def page_count(pdf: bytes) -> int:
    """Of a PDF from `typeset`, which leaves its list of pages uncompressed."""
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def measure(template: str, data: object, files: Files | None = None) -> list[Any]:
    """What a template has to tell: the value of each `metadata` that it labels `<answer>`."""
    with _project(template, data, files or {}) as (main, fonts):
        return _answers(main, fonts)


def missing_characters(texts: Iterable[str], fonts: Files | None = None) -> set[str]:
    """The characters that would print as empty boxes: typst's fonts lack them, as do the machine's and these."""
    unusual = _beyond_our_fonts("".join(texts))
    return set(measure("glyphs.typ", sorted(unusual), fonts)[0]) if unusual else set()


def _beyond_our_fonts(text: str) -> set[str]:
    unusual = set() if text.isascii() else {each for each in {*text} if each > "\xff" and each.isprintable()}
    if new := unusual.difference(_is_lacking):
        with _folder("glyphs.typ", {"data.json": json.dumps(sorted(new)).encode()}) as main:
            lacking = set(_answers(main, fonts_for(None, with_machines=False))[0])
        _is_lacking.update({character: character in lacking for character in new})
    return {character for character in unusual if _is_lacking[character]}


def _answers(main: Path, fonts: typst.Fonts) -> list[Any]:
    import typst

    answers = typst.query(main, "<answer>", field="value", font_paths=fonts)
    # typst remembers each layout for ten compilations. A query is not counted as one, so memory would only grow.
    typst.compile(b"", font_paths=fonts)
    return cast("list[Any]", json.loads(answers))


def _compile(template: str, data: object, files: Files | None, report: Report | None, **options: Any) -> Any:
    import typst

    with _project(template, data, files or {}) as (main, fonts):
        pages, warnings = typst.compile_with_warnings(main, font_paths=fonts, **options)
    if report is not None:
        for warning in warnings:
            report.warn(f"the typesetter says: {warning.message}", None, "; ".join(warning.hints))
    return pages


@contextmanager
def _project(template: str, data: object, files: Files) -> Iterator[tuple[Path, typst.Fonts]]:
    """The template, and the fonts that its words need."""
    words = json.dumps(data, ensure_ascii=False)
    drawn = (content.decode(errors="ignore") for name, content in files.items() if name.endswith(".svg"))
    with_machines = MACHINE_FONTS in files or bool(_beyond_our_fonts("".join([words, *drawn])))
    has_own = any(name.endswith(".ttf") for name in files)
    with _folder(template, {**files, "data.json": words.encode(errors="replace")}) as main:
        yield main, fonts_for(main.parent if has_own else None, with_machines=with_machines)


@contextmanager
def _folder(template: str, files: Files) -> Iterator[Path]:
    """The template, in a folder of its own. typst reads nothing outside that folder."""
    with folder_holding({**_templates(), **files}.items()) as folder:
        try:
            yield folder / template
        except RuntimeError as failure:
            # A font's letters are read only as they are printed, so damage to one shows no sooner.
            hint = "one of your font files may be damaged" * any(name.endswith(".ttf") for name in files)
            raise error(f"cannot typeset the {Path(template).stem}: {failure}", None, hint) from None


@cache
def _templates() -> dict[str, bytes]:
    folder = package_files(__package__) / "templates"
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name.endswith(".typ")}
