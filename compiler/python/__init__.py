"""Lowered form to a Python module. Decisions are made here; the template only lays them out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from ..lower import Lowered
from .code import FunctionWriter
from .description import Description
from .names import Names


def emit_python(lowered: Lowered, digests: Mapping[str, str]) -> str:
    names = Names(lowered)
    functions = [FunctionWriter(function, names).text() for function in lowered.functions]
    description = Description(lowered, names)
    return _template().render(model=lowered.model, functions=functions, about=description, names=names, digests=digests)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    # Whatever a designer wrote reaches the module through `repr`, or as a name that `Names` has cleaned.
    environment.filters["repr"] = repr
    return environment.get_template("engine.py.jinja")
