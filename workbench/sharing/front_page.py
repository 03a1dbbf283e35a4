"""The `index.html` of a static site."""

from __future__ import annotations

from pathlib import Path

import jinja2
import msgspec

from ..press.web_page import script_digest
from .messages import About


def front_page(script: str, title: str, about: About | None = None) -> bytes:
    """Its policy lets the page load nothing from any other site."""
    source = Path(__file__).with_name("index.html.jinja").read_text(encoding="utf-8")
    template: jinja2.Template = jinja2.Template(source, autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    search = script_digest("reference")  # A preview of the reference is in a frame, which inherits the policy.
    return template.render(script=script, title=title, about=msgspec.to_builtins(about), search=search).encode()
