"""The templates that lay out generated code."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined, Template


def template_in(package: str, name: str) -> Template:
    environment = Environment(
        loader=PackageLoader(package, "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    # Whatever a designer wrote reaches the code through `repr`, or as a name that a `Supply` has cleaned.
    environment.filters["repr"] = repr
    return environment.get_template(name)
