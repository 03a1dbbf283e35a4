"""Lowered form to a Python module. Decisions are made here; the template only lays them out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from jinja2 import Template

from ..lower import Lowered
from ..templates import template_in
from .code import FunctionWriter
from .description import Description
from .names import Names
from .wrapping import wrapped


def emit_python(lowered: Lowered, digests: Mapping[str, str]) -> str:
    names = Names(lowered)
    functions = [FunctionWriter(function, names).text() for function in (*lowered.functions, *lowered.for_inquiries)]
    description = Description(lowered, names)
    return wrapped(_template().render(functions=functions, about=description, names=names, digests=digests))


@cache
def _template() -> Template:
    return template_in(__name__, "engine.py.jinja")
