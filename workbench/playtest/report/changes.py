"""What a comparison shows, in sentences."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from .findings import Finding
from .words import Unit, amount, change, counted, percent, points, spaced, start_named, with_interval

if TYPE_CHECKING:
    from ..comparison import Compared
    from ..statistics.differences import Difference

_MOST_DETAILS = 5
_MAIN_TOPICS = ("seats", "results", "length")
_LABELS = {
    "seats": "{} wins",
    "results": "{}",
    "length": "{} in a game",
    "endings": "ending “{}”",
    "stopped": "stopped by “{}”",
    "notes": "noted “{}”",
    "measures": "{}",
    "actions": "action {} in a game",
    "drawn": "{} is drawn",
    "card wins": "holders of {} win",
}


def label_of(difference: Difference) -> str:
    if difference.topic == "starts":
        return f"{start_named(*difference.name)} wins"
    name = difference.name[-1]
    return _LABELS[difference.topic].format(spaced(name) if len(difference.name) > 1 else name)


def units_of(difference: Difference) -> tuple[Unit, Unit]:
    """Of its two values, and of the change."""
    return (percent, points) if difference.is_share else (amount, change)


def findings_of_comparison(compared: Compared) -> list[Finding]:
    found: list[Finding] = []
    for name, differences in compared.differences.items():
        found += _changes(name, differences, compared)
    for name, result in compared.results.items():
        # The balance of each set of rules is a question of its own, with its own report.
        wanted = ("flaw",) if compared.sweep or name == compared.base else ("flaw", "difference")
        own = [each for each in result.findings if each.weight in wanted or each.topic == "unfinished"]
        found += [replace(each, text=f"Within {name}: {each.text}") for each in own]
    return sorted(found, key=lambda finding: finding.weight != "flaw")


def _changes(name: str, differences: list[Difference], compared: Compared) -> Iterator[Finding]:
    clear = [own for own in differences if own.change.is_clear]
    details = sorted((own for own in clear if own.topic not in _MAIN_TOPICS), key=_faintness)
    most = 1 if compared.sweep else _MOST_DETAILS
    for own in [own for own in clear if own.topic in _MAIN_TOPICS] + details[:most]:
        unit, change_unit = units_of(own)
        text = f"{label_of(own)}: {unit(own.base.value)} becomes {unit(own.variant.value)}, "
        text += f"a change of {with_interval(own.change, change_unit, 'points' * own.is_share)}."
        yield Finding(own.topic, "difference", f"With {name}, {text}")
    if len(details) > most:
        text = f"With {name}, there {'is' if len(details) == most + 1 else 'are'} also"
        yield Finding("details", "remark", f"{text} {counted(len(details) - most, 'other clear change')}.")
    seats = [own.change for own in differences if own.topic == "seats"]
    if not seats or seats[0].too_few:
        yield Finding(
            "seats", "remark", f"There are too few games that finished to compare {name} with {compared.base}."
        )
    elif not any(seat.is_clear for seat in seats):
        most_change = max(abs(seat.value) + seat.margin for seat in seats)
        text = "no seat's chance of winning clearly changes" if clear else "nothing clearly changes"
        room = f"These games leave room for a change of up to {most_change * 100:.1f} points in a seat's wins."
        yield Finding("seats", "remark", f"With {name}, {text}. {room}")


def _faintness(difference: Difference) -> float:
    return difference.change.margin / abs(difference.change.value)
