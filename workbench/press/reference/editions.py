"""`reference.json` records an edition, so that the next can keep its numbers and list what has changed."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from ...compiler.diagnostics import Report, error
from ..book.changes_sheet import Group, Row
from ..book.document import Passage
from ..book.wording import Wording
from .numbering import NUMBER, Record, in_order

RECORD = "reference.json"
_MOST_BYTES = 50_000_000


def record_of(records: Sequence[Record]) -> bytes:
    return json.dumps([*map(asdict, records)], indent=1, ensure_ascii=False).encode() + b"\n"


def read_edition(earlier: Path, report: Report) -> list[Record]:
    """From the folder of a print, or from beside any file in it. Empty, with a warning, if it has no reference."""
    advice = f"give the folder of an earlier print, with its {RECORD}"
    path = (earlier.parent if earlier.is_file() else earlier) / RECORD
    if earlier.exists() and not path.exists():
        title = f"{earlier} has no {RECORD}, so there is no errata sheet, and the reference is numbered afresh"
        report.warn(title, None)
        return []
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ValueError
        records = [
            Record(*(row[key] for key in ("id", "number", "title", "text"))) for row in json.loads(path.read_bytes())
        ]
        if not all(NUMBER.fullmatch(each.number) and (each.id + each.title + each.text).encode() for each in records):
            raise ValueError
        if not 0 < len(records) == len({record.number for record in records}):
            raise ValueError
    except OSError as failure:
        raise error(f"cannot read {path}: {failure.strerror}", None, advice) from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise error(f"{path} is not the record of a reference", None, advice) from None
    return records


def differences(earlier: Sequence[Record], present: Sequence[Record]) -> Iterator[tuple[Record | None, Record]]:
    """Each paragraph that is new, reads differently or has gone, with what it was. A topic is only its title."""
    before = {record.number: record for record in earlier if not record.is_retired}
    for record in in_order(present):
        old = before.get(record.number)
        is_retitled = old and old.title != record.title and record.number.count(".") < 2
        if (old or not record.is_retired) and (not old or old.text != record.text or is_retitled):
            yield old, record


def write_errata(earlier: Sequence[Record], present: Sequence[Record], wording: Wording) -> list[Group]:
    """In the form of the changes sheet, with a group for each topic."""
    titles, standing = {record.number: record.title for record in present}, wording.look.standing
    groups: dict[str, Group] = {}

    def side(record: Record, other: Record | None) -> list[Passage]:
        lines, others = record.text.splitlines(), other.text.splitlines() if other else None
        if others is None or len(others) != len(lines):
            others = [line if others is None or line in others else "" for line in lines]
        return [Passage(wording.compared(line, old)) for line, old in zip(lines, others, strict=True)]

    for old, record in differences(earlier, present):
        topic = record.number.partition(".")[0]
        group = groups.setdefault(topic, Group(f"{topic} {titles.get(topic, '')}", []))
        if old or record.number != topic:
            notes = [record.title, *([standing("was #", old.title)] if old and old.title != record.title else [])]
            now = [] if record.is_retired else side(record, old)
            group.rows.append(Row(record.number, notes, side(old, None) if old else [], now, standing(record.text)))
    return [*groups.values()]
