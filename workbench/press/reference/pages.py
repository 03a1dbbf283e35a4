"""A reference as the data that `reference.typ` and `reference.html.jinja` both lay out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from ..book.document import Run
from ..book.wording import MARKS, marks_of
from .document import Item, Line, Strong, plain_words
from .editions import differences
from .writing import Reference, alphabetical

Data = dict[str, Any]
_SINCE_EDITION = "A marked number is new, or differs from the earlier edition."
_SINCE_BASE = "A marked number is new, or differs from the base game."


def pages_of(reference: Reference, *, is_new_edition: bool) -> Data:
    wording, look, items = reference.contents.wording, reference.contents.look, reference.items
    records = reference.records() if reference.compared_with else []
    changed = {record.number for _, record in differences(reference.compared_with, records)}

    def runs(line: Line) -> Iterator[Data]:
        for piece in line:
            if isinstance(piece, Item):
                yield vars(Run(piece.number)) | {"to": piece.id}
            elif isinstance(piece, Strong):
                yield from (vars(replace(run, strong=True)) for run in wording.compared(piece.words, piece.words))
            else:
                yield from map(vars, wording.compared(piece, piece))

    def laid_out(item: Item, before: Item | None) -> Data:
        return {
            "anchor": item.id,
            "number": item.number,
            "is_changed": item.number in changed,
            "title": [*runs([item.title])],
            "note": [*runs([item.note])],
            "label": look.standing(item.label) if not before or before.label != item.label else "",
            "is_derived": bool(item.label),
            "lines": [[*runs(line)] for line in item.lines],
            "marks": item.marks,
            "card": item.card,
            "table": item.table and asdict(item.table),
            "children": [*map(laid_out, item.children, [None, *item.children])],
        }

    def link(item: Item) -> Data:
        return {"title": plain_words(item.title, look), "number": item.number, "anchor": item.id}

    topics = [
        laid_out(topic, None) | {"link": link(topic), "related": [*map(link, reference.related.get(topic, ()))]}
        for topic in reference.topics
    ]
    titled = sorted((item for item in items if item.title and item.parent), key=lambda item: alphabetical(item.title))
    return {
        "topics": topics,
        "index": [*map(link, titled)],
        "retired": [asdict(record) | {"text": look.standing(record.text)} for record in reference.retired],
        "since": look.standing(_SINCE_EDITION if is_new_edition else _SINCE_BASE) if changed else "",
        "legend": {
            mark: look.standing(MARKS[mark]) for mark in marks_of({mark for item in items for mark in item.marks})
        },
        "icons": {name: number for number, name in enumerate(sorted(wording.icons_used))},
    }
