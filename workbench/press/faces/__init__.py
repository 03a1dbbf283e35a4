"""The faces of a game's cards, with their words fitted. Nothing here knows of paper.

fitting     the size at which each box's words fit
material    what typst needs to draw some faces: their data, and pictures at the size of their boxes
grids       faces as grids of images
fonts       the families of a designer's font files, and the warnings about fonts
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Lock
from typing import Literal

import msgspec

from ...compiler.diagnostics import Report, error
from ...compiler.model import Model
from ...presentation.faces import Face, Words
from ...presentation.faces.arranging import Arranged, Printing, back_of, front_of
from ...presentation.faces.words import language_of
from ...presentation.looks import Look
from ...presentation.looks.decks import CardDesign, Deck, decks_of
from ...presentation.looks.layout import Layout, crowded, layout_of, resized
from ...presentation.photographs import DOTS_PER_INCH
from ..marks import with_marks_for_links
from ..stamp import fingerprint
from ..typesetting import typeset_images
from .fitting import Fitter, Overflow
from .fonts import Typefaces
from .material import Material

Key = tuple[str, str]  # the names of a deck and of a card in it

_DRAWN_AT_ONCE = 60
_SCREEN_DPI = 130


class CardFaces:
    """Nothing is typeset until it is asked for."""

    def __init__(self, decks: list[Deck], printing: Printing, report: Report) -> None:
        self.decks, self.look, self.report, self._printing = decks, printing.look, report, printing
        self._cards = {(deck.name, card.name): (deck, card) for deck in decks for card in deck.cards}
        self._language = language_of("".join(card.words for _, card in self._cards.values()))
        self._typefaces = Typefaces(printing.look.album)
        self._fitter = Fitter(self.material)
        self._backs: dict[tuple[str, str | None], Face] = {}
        self._fronts: dict[Key, Face] = {}
        self._fitting = Lock()  # The cards and the reference are made at the same time.

    @classmethod
    def of(cls, model: Model, look: Look) -> CardFaces:
        """As they are printed, but for the version."""
        return cls(decks_of(model, look), Printing(look, model.title), Report())

    def of_decks(self, decks: list[Deck]) -> CardFaces:
        return CardFaces(decks, self._printing, self.report)

    def __contains__(self, key: Key) -> bool:
        return key in self._cards

    def appearance(self, deck: Deck, card: CardDesign) -> str:
        """A digest of all that shows on either side, but for the version and the saving of ink."""
        key, plain = (deck.name, card.name), replace(self._printing, version="", low_ink=False)
        sides = front_of(deck, card, self._layout(key), plain, self._language).face, back_of(deck, card, plain)
        return fingerprint(msgspec.to_builtins(sides))

    def unfitted(self, key: Key) -> tuple[Face, Face]:
        """The front and back, with their words at full size."""
        return self._front(key).face, self._back(key)

    def sides(self, decks: list[Deck]) -> dict[Key, tuple[Face, Face]]:
        """The front and back of each of their cards."""
        keys = [(deck.name, card.name) for deck in decks for card in deck.cards]
        fronts, backs = self.fronts(keys), {key: self._back(key) for key in keys}
        with self._fitting:
            backs = self._checked(dict(zip(backs, self._fitter.fit([*backs.values()]), strict=True)))
        return {key: (fronts[key], backs[key]) for key in keys}

    def fronts(self, cards: Sequence[Key]) -> dict[Key, Face]:
        """Raises an error that names every card whose words do not fit."""
        with self._fitting:
            arranged = {key: self._front(key) for key in cards if key not in self._fronts}
            self._warn(arranged)
            fitted = dict(zip(arranged, self._fitter.fit([each.face for each in arranged.values()]), strict=True))
            again = [key for key, face in fitted.items() if isinstance(face, Overflow) and self._layout(key).is_default]
            plain = [self._front(key, crowded(self._cards[key][0].size)).face for key in again]
            self._fronts |= self._checked(fitted | dict(zip(again, self._fitter.fit(plain), strict=True)))
        return {key: self._fronts[key] for key in cards}

    def svgs(self, cards: Sequence[Key]) -> dict[Key, bytes]:
        """The fronts, for a screen. Their letters are outlines, and their pictures are inside them."""
        fronts = self.fronts(cards)
        return dict(
            zip(fronts, map(with_marks_for_links, self.images([*fronts.values()], "svg", ppi=_SCREEN_DPI)), strict=True)
        )

    def images(
        self, faces: Sequence[Face], form: Literal["png", "svg"], *, bleed: float = 0, ppi: float = DOTS_PER_INCH
    ) -> Iterator[bytes]:
        """An image for each fitted face."""
        for start in range(0, len(faces), _DRAWN_AT_ONCE):
            with self.material(bleed, ppi) as material:
                data = {"faces": [*map(material.face, faces[start : start + _DRAWN_AT_ONCE])], "bleed": bleed}
                yield from typeset_images("faces.typ", data, material.files, self.report, ppi=ppi, form=form)

    def material(self, bleed: float = 0, ppi: float = DOTS_PER_INCH) -> Material:
        """For a template that draws fitted faces with `face.typ`."""
        return Material(self._printing.look.album, self._typefaces, bleed, ppi)

    def _layout(self, key: Key) -> Layout:
        deck, card = self._cards[key]
        return resized(card.layout, deck.size) if card.layout else layout_of(None, (), deck.size)

    def _front(self, key: Key, layout: Layout | None = None) -> Arranged:
        return front_of(*self._cards[key], layout or self._layout(key), self._printing, self._language)

    def _back(self, key: Key) -> Face:
        deck, card = self._cards[key]
        if (deck.name, card.back) not in self._backs:
            self._backs[deck.name, card.back] = back_of(deck, card, self._printing)
        return self._backs[deck.name, card.back]

    def _checked(self, fitted: dict[Key, Face | Overflow]) -> dict[Key, Face]:
        failures = Report()
        for key, overflow in fitted.items():
            if isinstance(overflow, Overflow):
                deck, card = self._cards[key]
                size = f"{deck.size[0]:g} x {deck.size[1]:g} mm"
                is_default = self._layout(key).is_default
                room = size if is_default else f"the box `{overflow.box}`"
                title = f"the words of {card.described} do not fit {room}, even at {overflow.smallest:.2g} points"
                advice = "choose a larger card size" if is_default else "give the box more room"
                failures.add(error(title, card.span, f"shorten them, or {advice}"))
        failures.stop_on_errors()
        return {key: face for key, face in fitted.items() if isinstance(face, Face)}

    def _warn(self, arranged: dict[Key, Arranged]) -> None:
        lacking: defaultdict[tuple[str, str], list[CardDesign]] = defaultdict(list)
        words: list[tuple[CardDesign, Words]] = []
        unknown: dict[str, CardDesign] = {}
        for key, each in arranged.items():
            deck, card = self._cards[key]
            words += [(card, box.content) for box in each.face.boxes if isinstance(box.content, Words)]
            for part in each.left_out:
                lacking[deck.title, part].append(card)
            for icon in self._printing.look.unknown_icons(card.words):
                unknown.setdefault(icon, card)
        for icon, card in unknown.items():
            advice = f"put {icon.strip(':')}.png or .svg in the folder `icons`"
            self.report.warn(f"there is no icon `{icon}`, so it prints as typed", card.span, advice)
        for (deck_title, part), [card, *others] in lacking.items():
            which = card.described + (f" and {len(others):,} more" if others else "")
            advice = "add a box that shows it" + ("" if part in ("text", "picture") else ", or one that shows `notes`")
            self.report.warn(f"the layout of {deck_title} has no box for the {part} of {which}", card.span, advice)
        self._typefaces.warn(words, self.report)
