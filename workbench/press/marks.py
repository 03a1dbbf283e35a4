"""Writes the marks of `compiler/marked.py` into a page, as `data-mark` attributes that hold them as JSON."""

from __future__ import annotations

import re
from urllib.parse import quote, unquote

import msgspec
from markupsafe import Markup, escape

from ..compiler.marked import Mark, MarkedText, by_mark

_LINK = re.compile(rb' href="mark:([^"]*)"(?: xlink:href="[^"]*")?')


def with_marks(text: str) -> str:
    """For a template. Plain text stays as it is."""
    if not isinstance(text, MarkedText):
        return text
    span = Markup('<span data-mark="{}">{}</span>')
    return Markup().join(span.format(_json(mark), words) if mark else words for words, mark in by_mark(text))


def links_of(text: str) -> list[tuple[int, str]]:
    """The length of each stretch, with an address if it is marked. Only typst knows where words lie on a card."""
    return [(len(words), f"mark:{quote(_json(mark), safe='')}" if mark else "") for words, mark in by_mark(text)]


def with_marks_for_links(svg: bytes) -> bytes:
    """typst lays a clear rectangle over each link, which so becomes the place to click."""
    return _LINK.sub(lambda link: f' data-mark="{escape(unquote(link[1]))}"'.encode(), svg)


def _json(mark: Mark) -> str:
    return msgspec.json.encode(mark).decode()
