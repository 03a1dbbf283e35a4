"""A document as one HTML file, with its pictures and any script inside it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files as package_files

import jinja2

from ..presentation.looks import data_uri
from .marks import with_marks


def web_page(name: str, pages: Mapping[str, object], pictures: Mapping[str, bytes]) -> bytes:
    """From `NAME.html.jinja` in `templates/`, and `NAME.js` if there is one."""
    template, script, digest = _template(name), _script(name), script_digest(name)
    uri = partial(data_uri, pictures=pictures)
    return template.render(pages, uri=uri, with_marks=with_marks, script=script, script_digest=digest).encode()


def script_digest(name: str) -> str:
    """By which a content security policy admits the page's script."""
    return b64encode(sha256(_script(name).encode()).digest()).decode()


def _script(name: str) -> str:
    file = package_files(__package__) / "templates" / f"{name}.js"
    return file.read_text(encoding="utf-8") if file.is_file() else ""


@cache
def _template(name: str) -> jinja2.Template:
    source = (package_files(__package__) / "templates" / f"{name}.html.jinja").read_text(encoding="utf-8")
    template: jinja2.Template = jinja2.Template(
        source, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return template
