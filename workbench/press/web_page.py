"""A document as one HTML file, with its pictures and any script inside it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from importlib.resources import files as package_files

import jinja2

from ..presentation.looks import data_uri


def web_page(name: str, pages: Mapping[str, object], pictures: Mapping[str, bytes]) -> bytes:
    """From `NAME.html.jinja` in `templates/`, and `NAME.js` if there is one."""
    folder = package_files(__package__) / "templates"
    source, script_file = (folder / f"{name}.html.jinja").read_text(encoding="utf-8"), folder / f"{name}.js"
    script = script_file.read_text(encoding="utf-8") if script_file.is_file() else ""
    template: jinja2.Template = jinja2.Template(
        source, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    digest = b64encode(sha256(script.encode()).digest()).decode()
    uri = partial(data_uri, pictures=pictures)
    return template.render(pages, uri=uri, script=script, script_digest=digest).encode()
