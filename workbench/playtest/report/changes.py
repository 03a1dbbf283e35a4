"""What a comparison shows, in sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...words import spoken
from ..names import Names
from ..results import Compared, Finding, Result
from ..statistics.cards import CardFigures
from ..statistics.differences import Difference
from .fairness import FAIR, HARD
from .words import Unit, amount, change, counted, percent, points, with_interval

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
    "actions": "“{}” in a game",
    "drawn": "games with {}",
    "card wins": "players with {} win",
}


def label_of(difference: Difference, names: Names) -> str:
    topic, name = difference.topic, difference.name
    if topic == "starts":
        return f"{names.start(*name)} wins"
    printed = names.card(*name) if len(name) > 1 else spoken(name[0]) if topic == "actions" else name[0]
    return _LABELS[topic].format(printed)


def names_of(compared: Compared) -> dict[str, Names]:
    return {name: Names(result.plan.rules) for name, result in compared.results.items()}


def units_of(difference: Difference) -> tuple[Unit, Unit]:
    """Of its two values, and of the change."""
    return (percent, points) if difference.is_share else (amount, change)


def findings_of_comparison(compared: Compared) -> list[Finding]:
    """Flaws first. Whether a variant is balanced is another question than what it changed, so that comes last."""
    flaws, changes, balance = list[Finding](), list[Finding](), list[Finding]()
    for name, result in compared.results.items():
        is_variant = not compared.sweep and name != compared.base
        for own in result.findings:
            if own.weight == "flaw" and own.topic != "cards":
                flaws.append(replace(own, about=f"Flaws in {name}"))
            elif (
                own.topic == "unfinished"
                or own.weight == "flaw"
                or (is_variant and (own.weight != "remark" or own.topic in _BALANCE))
            ):
                balance.append(replace(own, about=f"Within {name}"))
    for name, differences in compared.differences.items():
        found = _changes(differences, names_of(compared)[name], 1 if compared.sweep else _MOST_DETAILS)
        changes += [replace(own, about=f"From {compared.base} to {name}") for own in found]
    return flaws + changes + balance


def swept(compared: Compared) -> dict[str, Result]:
    """By the value of the setting or cell."""
    prefix = f"{compared.sweep} = "
    return {side.removeprefix(prefix): own for side, own in compared.results.items() if side.startswith(prefix)}


def swept_card(compared: Compared, result: Result) -> CardFigures | None:
    """The card that a swept cell belongs to."""
    names, row = Names(result.plan.rules), (compared.sweep or "").partition(".")[0]
    return next((card for card in result.analysis.cards if names.row(card.deck, card.name).name == row), None)


def overview(compared: Compared) -> list[tuple[str, ...]]:
    """A sweep at a glance: headings, and then a row for each value."""
    rows = []
    for value, result in swept(compared).items():
        analysis, card = result.analysis, swept_card(compared, result)
        cells = {compared.sweep or "": value}
        cells |= {f"{seat.name} wins": percent(seat.wins.value) if seat.wins else "–" for seat in analysis.seats}
        length = analysis.mean_rounds or analysis.mean_length
        cells["rounds" if analysis.mean_rounds else "decisions"] = amount(length.value) if length else "–"
        if card:
            effect = card.winning
            cells[f"effect of {card.title}"] = points(effect.change.value) if effect and effect.is_measured else "–"
        cells["fair?"] = next(own.verdict for own in result.answers if own.question in (FAIR, HARD))
        rows.append(cells)
    headings = tuple(dict.fromkeys(heading for cells in rows for heading in cells))
    return [headings, *(tuple(cells.get(heading, "–") for heading in headings) for cells in rows)]


def clearest(differences: Iterable[Difference]) -> list[Difference]:
    """The clear changes in details. Those that say most about the balance come first."""
    clear = [own for own in differences if own.change.is_clear and not own.is_main]
    return sorted(clear, key=lambda own: (own.topic != "starts", own.change.margin / abs(own.change.value)))


def _without_echoes(main: list[Difference]) -> list[Difference]:
    """What one of two seats gains the other loses, and more rounds take more decisions."""
    seats, lengths = ([own for own in main if own.topic == topic] for topic in ("seats", "length"))
    is_mirrored = len(seats) == 2 and abs(seats[0].change.value + seats[1].change.value) < seats[1].change.margin
    echoes = [*seats[1:] * is_mirrored, *lengths[:-1]]
    return [own for own in main if own not in echoes]


def _changes(differences: list[Difference], names: Names, most_details: int) -> Iterator[Finding]:
    main, details = [own for own in differences if own.change.is_clear and own.is_main], clearest(differences)
    for own in _without_echoes(main) + details[:most_details]:
        (unit, change_unit), label = units_of(own), label_of(own, names)
        text = f"{label[:1].upper()}{label[1:]}: {unit(own.base.value)} becomes {unit(own.variant.value)}, "
        text += f"a change of {with_interval(own.change, change_unit, 'percentage points' * own.is_share)}."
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
        room = f"These games leave room for a seat to gain or lose {most * 100:.1f} percentage points."
        yield Finding("seats", "remark", f"{text}. {room}")
