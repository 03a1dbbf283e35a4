"""The templates that lay out generated code, and a cache of compiled templates for all that use jinja2."""

from __future__ import annotations

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined, Template, __version__
from jinja2.bccache import Bucket

from .cache import Cache

_COMPILED = Cache("templates", 100)
_NOT_IN_XML = dict.fromkeys([*range(32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF], " ")


class TemplateCache(BytecodeCache):
    """Compiling a template takes longer than filling it in. jinja2 itself notices when one has changed."""

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := _COMPILED.read(bucket.key, __version__):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        _COMPILED.write(bucket.key, bucket.bytecode_to_string(), __version__)


def fit_for_xml(text: str) -> str:
    """With a space for each character that XML has no way to write. None of them shows anything."""
    return text.translate(_NOT_IN_XML)


def template_in(package: str, name: str) -> Template:
    environment = Environment(
        loader=PackageLoader(package, "."),
        bytecode_cache=TemplateCache(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    # Whatever a designer wrote reaches the code through `repr`, or as a name that a `Supply` has cleaned.
    environment.filters["repr"] = repr
    return environment.get_template(name)
