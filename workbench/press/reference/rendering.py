"""A reference's pages as a PDF and as HTML, with each card's face beside its entry."""

from __future__ import annotations

import re

from markupsafe import Markup

from ...compiler.diagnostics import Report
from ..documents import Pages
from ..faces import CardFaces, Key
from ..typesetting import typeset
from ..web_page import web_page

_MINIATURE_DPI = 110  # of a face's full size; it prints at a third of that
_DEFINITIONS = re.compile(r"<defs[^>]*>(.*?)</defs>", re.DOTALL)
_DEFINITION = re.compile(r"<(\w+)[^>]*? id=\"([^\"]*)\"(?:[^>]*/>|.*?</\1>)", re.DOTALL)


def reference_pdf(pages: Pages, faces: CardFaces, report: Report) -> bytes:
    cards = _cards(pages, faces)
    fronts = faces.fronts([*cards.values()])
    with faces.material(ppi=_MINIATURE_DPI) as material:
        shown = {anchor: material.face(fronts[key]) for anchor, key in cards.items()}
        return typeset("reference.typ", pages | {"faces": shown}, faces.look.files | material.files, report)


def reference_html(pages: Pages, faces: CardFaces) -> bytes:
    """typst names each letter's outline by a digest, so the faces can share one copy of each."""
    cards, shared, shown = _cards(pages, faces), dict[str, str](), {}
    svgs = faces.svgs([*cards.values()])
    for anchor, key in cards.items():
        svg = svgs[key].decode()
        shared |= {found[2]: found[0] for own in _DEFINITIONS.findall(svg) for found in _DEFINITION.finditer(own)}
        shown[anchor] = Markup(_DEFINITIONS.sub("", svg))  # It holds outlines and pictures, and none of the words.
    return web_page(
        "reference", pages | {"faces": shown, "outlines": Markup("".join(shared.values()))}, faces.look.files
    )


def _cards(pages: Pages, faces: CardFaces) -> dict[str, Key]:
    entries = (entry for topic in pages["topics"] for entry in topic["children"])
    return {entry["anchor"]: entry["card"] for entry in entries if entry["card"] in faces}
