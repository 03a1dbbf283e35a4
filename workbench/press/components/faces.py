"""Turns decks into what `card.typ` draws, and finds the size at which each card's text fits."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ...compiler.diagnostics import Report, error
from ...presentation.looks import Look
from ...presentation.looks.colours import PAPER, deepened, ink_on, is_light, mix
from ...presentation.looks.decks import Card, Deck
from ...presentation.looks.icons import ICONS, icon_svg
from ..typesetting import measure, missing_characters

SMALLEST_TEXT = 6  # points
# No card could hold this much at the smallest size, so it is refused without being typeset.
_MOST_CHARACTERS = 20_000
# typst holds on to every layout that it has tried, so a large deck is measured in parts.
_MEASURED_AT_ONCE = 60

Face = dict[str, Any]


@dataclass(frozen=True)
class Designs:
    """The front of each distinct card, and the back of each deck."""

    fronts: dict[tuple[str, str], Face]  # by the names of deck and card
    backs: dict[str, Face]
    files: dict[str, bytes]


def design(decks: list[Deck], look: Look, game: str, version: str, report: Report, *, low_ink: bool) -> Designs:
    """Raises an error that names every card whose words do not fit."""
    painter = _Painter(look, game, version, low_ink)
    cards = [(deck, card) for deck in decks for card in deck.cards]
    _warn_of_missing_characters([card for _, card in cards], report)
    fronts = {(deck.name, card.name): painter.front(deck, card) for deck, card in cards}
    backs = {deck.name: painter.back(deck) for deck in decks}
    plausible = [fronts[deck.name, card.name] for deck, card in cards if len(_words(card)) <= _MOST_CHARACTERS]
    for start in range(0, len(plausible), _MEASURED_AT_ONCE):
        batch = plausible[start : start + _MEASURED_AT_ONCE]
        fits = measure("fit.typ", {"faces": batch, "smallest": SMALLEST_TEXT}, painter.files)[0]
        for face, fit in zip(batch, fits, strict=True):
            face["fit"] = fit
    for deck, card in cards:
        if not fronts[deck.name, card.name].get("fit"):
            size = f"{deck.size[0]:g} x {deck.size[1]:g} mm"
            title = f"the words of the card “{card.title[:60]}” do not fit {size}, even at {SMALLEST_TEXT} points"
            report.add(error(title, card.span, "shorten them, or choose a larger card size"))
    report.stop_on_errors()
    return Designs(fronts, backs, painter.files)


class _Painter:
    def __init__(self, look: Look, game: str, version: str, low_ink: bool) -> None:
        self._look, self._game, self._version, self._low_ink = look, game, version, low_ink
        self.files = dict(look.files)

    def front(self, deck: Deck, card: Card) -> Face:
        deep = deepened(card.colour)
        medals = [(label, value) for label, value in card.stats if _is_figure(value) and len(label) <= 14]
        return {
            "size": deck.size,
            "low_ink": self._low_ink,
            "deep": deep,
            "frame": card.colour,
            "on_frame": deep if self._low_ink else ink_on(card.colour),
            "glow": mix(deep, self._look.dark, 0.55 if is_light(card.colour) else 0),
            "night": mix(deep, self._look.dark, 0.85),
            "title": card.title,
            "picture": None if self._low_ink else card.picture,
            "icon": self._icon(
                card.icon, deep if self._low_ink else mix(card.colour, PAPER, 0.1 if is_light(card.colour) else 0.6)
            ),
            "medals": medals,
            "notes": [(stat[0], self._look.runs(stat[1])) for stat in card.stats if stat not in medals],
            "text": [self._look.runs(paragraph) for paragraph in card.text],
            "longest": sorted(re.split(r"[ \t\n]", _words(card)), key=len)[-5:],
            "footer": " · ".join([deck.title, *["unofficial"] * card.ours]),
            "version": self._version,
        }

    def back(self, deck: Deck) -> Face:
        """It has no version on it: a reprinted card must not be known from behind."""
        deep = deepened(deck.colour)
        light = mix(deck.colour, ink_on(deep), 0.55)
        return {
            "size": deck.size,
            "low_ink": self._low_ink,
            "deep": deep,
            "night": self._look.dark,
            "light": light,
            "on_frame": deep if self._low_ink else PAPER,
            "title": deck.title,
            "game": "" if self._game == deck.title else self._game,
            "picture": None if self._low_ink else deck.back,
            "icon": self._icon(deck.icon or self._look.game.icon or "card", deep if self._low_ink else light),
        }

    def _icon(self, icon: str | None, colour: str) -> str | None:
        if icon not in ICONS:
            return icon
        self.files[name := f"{icon}-{colour[1:]}.svg"] = icon_svg(icon, colour)
        return name


def _is_figure(value: str) -> bool:
    return len(value) <= 3 and not value.isalpha() and "\n" not in value


def _words(card: Card) -> str:
    return " ".join([card.title, *card.text, *(part for stat in card.stats for part in stat)])


def _warn_of_missing_characters(cards: list[Card], report: Report) -> None:
    missing = missing_characters(map(_words, cards))
    for card in cards if missing else ():
        if lacking := sorted(missing & {*_words(card)}):
            shown = ", ".join(f"{character} (U+{ord(character):04X})" for character in lacking[:8])
            title = f"the card “{card.title}” has characters that the font lacks: {shown}"
            report.warn(title, card.span, "they print as empty boxes")
