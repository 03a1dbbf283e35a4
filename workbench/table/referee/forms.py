"""The form of a value, as a page needs it."""

from __future__ import annotations

from ...runtime.schema import Form
from ...runtime.shapes import REFEREE, TEXT, ListOf, Maybe, Record, Shape


def form_of(shape: Shape) -> Form:
    """As in `State.decision`, but a record's form also has its defaults, and text has a form too."""
    match shape:
        case Maybe():
            return {**form_of(shape.inner), "optional": True}
        case ListOf():
            return {"type": "list", "of": form_of(shape.item)}
        case Record():
            defaults = {name: shape.parts[name].show(value, REFEREE) for name, value in shape.defaults.items()}
            fields = {name: form_of(part) for name, part in shape.parts.items()}
            return {"type": "record", "name": shape.name, "fields": fields, "defaults": defaults}
    return {"type": "text"} if shape is TEXT else shape.form()
