"""What a comparison shows, in sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ..results import Compared, Finding
from .words import Unit, amount, change, counted, percent, points, spaced, start_named, with_interval

if TYPE_CHECKING:
    from ..statistics.differences import Difference

_MOST_DETAILS = 5
_BALANCE = ("seats", "starts")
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
    """Flaws first. Whether a variant is balanced is another question than what it changed, so that comes last."""
    flaws, changes, balance = list[Finding](), list[Finding](), list[Finding]()
    for name, result in compared.results.items():
        is_variant = not compared.sweep and name != compared.base
        for own in result.findings:
            if own.weight == "flaw":
                flaws.append(replace(own, about=f"Flaws in {name}"))
            elif own.topic == "unfinished" or (is_variant and (own.weight != "remark" or own.topic in _BALANCE)):
                balance.append(replace(own, about=f"Within {name}"))
    for name, differences in compared.differences.items():
        found = _changes(differences, 2 if compared.sweep else _MOST_DETAILS)
        changes += [replace(own, about=f"From {compared.base} to {name}") for own in found]
    return flaws + changes + balance


def clearest(differences: Iterable[Difference]) -> list[Difference]:
    """The clear changes in details. Those that say most about the balance come first."""
    clear = [own for own in differences if own.change.is_clear and not own.is_main]
    return sorted(clear, key=lambda own: (own.topic != "starts", own.change.margin / abs(own.change.value)))


def _changes(differences: list[Difference], most_details: int) -> Iterator[Finding]:
    main, details = [own for own in differences if own.change.is_clear and own.is_main], clearest(differences)
    for own in main + details[:most_details]:
        (unit, change_unit), label = units_of(own), label_of(own)
        text = f"{label[:1].upper()}{label[1:]}: {unit(own.base.value)} becomes {unit(own.variant.value)}, "
        text += f"a change of {with_interval(own.change, change_unit, 'points' * own.is_share)}."
        yield Finding(own.topic, "difference", text)
    if len(details) > most_details:
        more = counted(len(details) - most_details, "more clear change")
        yield Finding("details", "remark", f"The report has {more}.")
    seats = [own.change for own in differences if own.topic == "seats"]
    if not seats or seats[0].too_few:
        yield Finding("seats", "remark", "There are too few games that finished to compare the balance.")
    elif not any(seat.is_clear for seat in seats):
        most = max(abs(seat.value) + seat.margin for seat in seats)
        text = "No seat's chance of winning clearly changes" if main or details else "Nothing clearly changes"
        room = f"These games leave room for a seat to gain or lose {most * 100:.1f} points."
        yield Finding("seats", "remark", f"{text}. {room}")
