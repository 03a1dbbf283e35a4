"""The values in a view, in words."""

from __future__ import annotations

from collections.abc import Mapping

from ...runtime.shapes import HIDDEN, Json

Fields = Mapping[str, Json]


def is_empty(value: Json) -> bool:
    return all(map(is_empty, value.values())) if isinstance(value, dict) else not value


def heading(name: str) -> str:
    return name.replace("_", " ")


def in_words(value: Json) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case None | []:
            return "-"
        case dict():
            return described(value) or "-"
        case list():
            shown = [_as_part(item) for item in value if item != HIDDEN]
            hidden = len(value) - len(shown)
            return ", ".join(shown + [f"{hidden} hidden"] * bool(hidden))
    return "hidden" if value == HIDDEN else str(value)


def described(fields: Fields) -> str:
    """`owner Red, colonies 2, damaged`, without the fields that are empty."""
    return ", ".join(
        heading(name) if value is True else f"{heading(name)} {_as_part(value)}"
        for name, value in fields.items()
        if not is_empty(value)
    )


def _as_part(value: Json) -> str:
    words = in_words(value)
    return f"({words})" if isinstance(value, dict) or ", " in words else words
