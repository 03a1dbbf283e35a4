"""Constants as the language writes them."""

from __future__ import annotations

import re

from ..compiler.constants import in_words
from ..compiler.types import TEXT, Kind, ListOf, Pair, Record, Type, Value, bare


def as_literal(value: Value, type_: Type) -> str:
    match type_ := bare(type_):
        case _ if value is None:
            return "none"
        case Kind():
            return type_.root.numbered[int(value)].name
        case ListOf():
            return f"[{', '.join(as_literal(item, type_.item) for item in value)}]"
        case Pair():
            return f"{as_literal(value[0], type_.key)}: {as_literal(value[1], type_.value)}"
        case Record():
            parts = zip(type_.parts.items(), value, strict=True)
            unusual = [(name, item, part) for (name, part), item in parts if item != type_.defaults.get(name, ...)]
            arguments = [f"{name}: {as_literal(item, part)}" for name, item, part in unusual]
            return f"{type_}({', '.join(arguments)})"
    return as_text(in_words(value, type_)) if type_ == TEXT else in_words(value, type_)


def as_text(text: str) -> str:
    """In quotation marks, and with no holes."""
    escaped = re.sub(r'["\\{}]', r"\\\g<0>", text).replace("\n", "\\n")
    return f'"{escaped}"'
