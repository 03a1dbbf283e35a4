"""The one door to typst. A template reads `data.json`, so no text of a designer's is ever taken for markup."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import typst

from ..compiler.diagnostics import error

Files = Mapping[str, bytes]

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


def typeset(template: str, data: object, files: Files | None = None) -> bytes:
    """A PDF from a file in `templates/`, which may import the others there and show `files` as images."""
    return cast("bytes", _compile(template, data, files, format="pdf"))


def typeset_images(template: str, data: object, files: Files | None = None, *, ppi: float = 96) -> list[bytes]:
    """The same pages, each as a PNG."""
    pages = _compile(template, data, files, format="png", ppi=ppi)
    return pages if isinstance(pages, list) else [pages]


def page_count(pdf: bytes) -> int:
    """Of a PDF from `typeset`, which leaves its list of pages uncompressed."""
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def measure(template: str, data: object, files: Files | None = None) -> list[Any]:
    """What a template has to tell: the value of each `metadata` that it labels `<answer>`."""
    with _project(template, data, files) as main:
        answers = typst.query(main, "<answer>", field="value", font_paths=_fonts())
    # typst remembers each layout for ten compilations. A query is not counted as one, so memory would only grow.
    typst.compile(b"", font_paths=_fonts())
    return cast("list[Any]", json.loads(answers))


def missing_characters(texts: Iterable[str]) -> set[str]:
    """The characters that no bundled font has, which would print as empty boxes."""
    unusual = sorted(
        {character for text in texts for character in text if character > "\xff" and character.isprintable()}
    )
    return set(measure("glyphs.typ", unusual)[0]) if unusual else set()


def _compile(template: str, data: object, files: Files | None, **options: Any) -> Any:
    with _project(template, data, files) as main:
        return typst.compile(main, font_paths=_fonts(), **options)


@contextmanager
def _project(template: str, data: object, files: Files | None) -> Iterator[Path]:
    """The template, in a folder of its own. typst reads nothing outside that folder."""
    with TemporaryDirectory(prefix="rulewright-") as folder:
        for name, content in {**_templates(), **(files or {}), "data.json": json.dumps(data).encode()}.items():
            Path(folder, name).write_bytes(content)
        try:
            yield Path(folder, template)
        except RuntimeError as failure:
            raise error(f"cannot typeset the {Path(template).stem}: {failure}", None) from None


@cache
def _templates() -> dict[str, bytes]:
    folder = package_files(__package__) / "templates"
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name.endswith(".typ")}


@cache
def _fonts() -> typst.Fonts:
    # Only the fonts inside typst, so that lines break at the same words on every machine.
    return typst.Fonts(include_system_fonts=False)
