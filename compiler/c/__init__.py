"""Lowered form to one C file, which includes the headers in `runtime/native/`."""

from __future__ import annotations

from functools import cache

from jinja2 import Template

from ..lower import Lowered
from ..templates import template_in
from .code import FunctionWriter
from .data import Unsupported
from .description import Description
from .indexes import keep_indexes
from .names import Names
from .reuse import Reuse

__all__ = ["Unsupported", "emit_c"]


def emit_c(lowered: Lowered) -> str:
    names, reuse = Names(lowered), Reuse(lowered)
    indexes = keep_indexes(lowered)
    functions = [FunctionWriter(function, names, reuse) for function in lowered.functions]
    return _template().render(
        functions=[(writer.signature(), writer.text()) for writer in functions],
        about=Description(lowered, names, indexes, reuse),
        names=names,
    )


@cache
def _template() -> Template:
    return template_in(__name__, "engine.c.jinja")
