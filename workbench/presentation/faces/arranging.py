"""Gives a card and its layout as a face: each box with its content, its colours and its final place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from ...compiler.markup import unmarked
from ...compiler.syntax import nodes
from ..looks import Look
from ..looks.boxes import part_named
from ..looks.colours import INK, PAPER, deepened, ink_on, is_light, mix
from ..looks.decks import CardDesign, Deck
from ..looks.layout import Layout, LayoutBox, Rectangle, layout_of, names_in
from . import Box, Emblem, Face, Image, Paragraph, Picture, Words
from .figures import POINT, SMALLEST_LABEL, Figure, suits_a_tile, tile_of, tile_places
from .words import image_of, language_of, paragraph

SMALLEST_TEXT = 6  # points
_FALSE = ("", "no", "0", "none", "nothing")
_FLAVOUR = ("flavour", "flavor")
_FRAME = ("opacity", "border_width", "radius", "shape", "padding", "turn")


@dataclass(frozen=True)
class Printing:
    """What is the same for every card of a print."""

    look: Look
    game: str
    version: str = ""
    low_ink: bool = False
    fonts: tuple[str, ...] = ()  # in place of the look's


@dataclass(frozen=True)
class Arranged:
    face: Face
    left_out: list[str]  # what the card has and its layout has no box for


def front_of(deck: Deck, card: CardDesign, layout: Layout, printing: Printing, language: str) -> Arranged:
    arranger = _Arranger(deck, card, layout, printing, language)
    return Arranged(arranger.face(), [*arranger.left_out()])


def back_of(deck: Deck, card: CardDesign, printing: Printing) -> Face:
    """It has no version on it: a reprinted card must not be known from behind."""
    if (picture := card.back or deck.back) and not printing.low_ink:
        return Face(deck.size, (Box("back", Rectangle(0, 0, *deck.size), Picture(Image(picture), True)),))
    icon = deck.icon or printing.look.game.icon or "card"
    blank = CardDesign("", "", 1, [], [], deck.colour, card.span, icon, fonts=printing.fonts or deck.fonts)
    layout = layout_of("back", (), deck.size)
    return _Arranger(deck, blank, layout, printing, language_of(deck.title + printing.game)).face()


@lru_cache(maxsize=256)
def _palette(colour: str, dark: str) -> dict[str, str]:
    deep = deepened(colour)
    return {
        "colour": colour,
        "deep": deep,
        "shade": mix(deep, "#0b0d16", 0.38),
        "night": mix(deep, dark, 0.85),
        "light": mix(colour, PAPER, 0.1 if is_light(colour) else 0.6),
        "pale": mix(colour, PAPER, 0.9),
        "paper": "#fdfaf2",
        "ink": INK,
    }


class _Arranger:
    def __init__(self, deck: Deck, card: CardDesign, layout: Layout, printing: Printing, language: str) -> None:
        self._deck, self._card, self._layout, self._printing = deck, card, layout, printing
        self._look, self._language = printing.look, language
        self._palette = _palette(card.colour, printing.look.dark)
        self._drawn: list[Box] = []
        self._places = {box.name: box.place_on(layout.size) for box in layout.boxes}
        self._rest = self._unplaced_figures()
        self._tiles: dict[str, list[Figure]] = {}
        for box in layout.boxes:
            if box.sort == "figures" and self._is_wanted(box):
                self._tiles[box.name] = self._take_figures(box)

    def face(self) -> Face:
        shown = {box.name: box for box in self._layout.boxes if self._is_wanted(box) and self._has_content(box)}
        for box in shown.values():
            place = self._places[box.name]
            for other in box.settings.get("spreads_over", ()):
                if other in self._places and other not in shown:
                    place = place.spread_over(self._places[other])
            for drawn in self._draw(box, place):  # One at a time, since each takes its ink from what lies under it.
                self._drawn.append(drawn)
        boxes = map(self._in_low_ink, self._drawn) if self._printing.low_ink else self._drawn
        return Face(self._layout.size, tuple(boxes))

    def left_out(self) -> Iterator[str]:
        if self._card.text and "text" not in self._parts_shown:
            yield "text"
        if self._card.picture and "picture" not in self._parts_shown:
            yield "picture"
        if "notes" not in self._parts_shown:
            yield from (figure.label for figure in self._rest)

    # ---- What there is to show

    @cached_property
    def _parts_shown(self) -> set[str | None]:
        return {part_named(each) for box in self._layout.boxes for each in box.shows}

    def _unplaced_figures(self) -> list[Figure]:
        """Those that no box names."""
        shown = [each for box in self._layout.boxes for each in box.shows if isinstance(each, nodes.Expr)]
        named = {name.replace("_", " ") for each in shown for name in names_in(each)}
        named |= {*_FLAVOUR} if named & {*_FLAVOUR} else set()
        named |= {self._look.unit_for(number, name) for name in named for number in "12"}
        stats = self._card.stats
        return [Figure(label, value, self._look.icon_for(label)) for label, value in stats if label not in named]

    def _take_figures(self, box: LayoutBox) -> list[Figure]:
        place = self._places[box.name]
        width = place.width if place.height >= place.width else box.settings.get("each", place.height)
        width *= 1 if box.settings.get("shape", "rectangle") == "rectangle" else 0.72
        room = max(place.width, place.height) / (0.6 * box.settings.get("each", min(place.width, place.height)))
        most = int(box.settings.get("most", max(1, room)))
        taken = [figure for figure in self._rest if suits_a_tile(figure, width)][:most]
        self._rest = [figure for figure in self._rest if figure not in taken]
        return taken

    def _words_of(self, shown: nodes.Expr | str) -> str:
        card, printing = self._card, self._printing
        match part_named(shown):
            case None:
                return shown if isinstance(shown, str) else card.quoted[shown]
            case "title":
                return card.title
            case "text":
                return "\n".join(card.text)
            case "type":
                return card.type
            case "flavour":
                return next((value for label, value in card.stats if label in _FLAVOUR), "")
            case "figures":
                return " ".join(figure.value for tiles in self._tiles.values() for figure in tiles)
            case "notes":
                return " ".join(figure.value for figure in self._rest)
            case "picture":
                return card.picture or ""
            case "icon":
                return card.icon or ""
            case "deck":
                return self._deck.title
            case "game":
                return "" if printing.game == self._deck.title else printing.game
            case "footer":
                return " · ".join([self._deck.title, *[printing.look.standing("unofficial")] * card.ours])
        return printing.version and f"v {printing.version}"

    def _is_wanted(self, box: LayoutBox) -> bool:
        tests = ((box.settings.get(key), holds) for key, holds in (("when", True), ("unless", False)))
        return all((self._words_of(test).casefold() not in _FALSE) == holds for test, holds in tests if test)

    def _has_content(self, box: LayoutBox) -> bool:
        if box.sort == "figures":
            return bool(self._tiles[box.name])
        if box.sort == "picture" and part_named(box.shows[0]) == "picture":
            return bool(self._card.picture or self._card.icon or self._card.title)
        if not (self._card.title or self._card.text or self._card.picture) and "text" in map(part_named, box.shows):
            return True  # A blank card is there to be written on.
        return box.sort == "frame" or any(self._words_of(shown).strip() for shown in box.shows)

    # ---- Drawing

    def _draw(self, box: LayoutBox, place: Rectangle) -> Iterator[Box]:
        frame = self._frame(box, place)
        match box.sort:
            case "frame":
                yield frame
            case "text":
                yield self._text(box, frame)
            case "picture":
                yield replace(frame, content=self._picture(box))
            case "icon":
                icon = box.shows[0] if isinstance(box.shows[0], str) else self._icon_named(box.shows[0])
                if icon:
                    yield replace(frame, content=Picture(image_of(icon, self._inks(box, frame)[1]), False))
                else:  # A word with no icon is better shown than lost.
                    yield self._text(box, frame)
            case "figure":
                shown = box.shows[0]
                name = shown.name if isinstance(shown, nodes.Member) else shown
                label = name.text.replace("_", " ") if isinstance(name, nodes.Name) else ""
                icon = box.settings.get("icon", self._look.icon_for(label))
                label = box.settings.get("label", self._look.unit_for(self._words_of(shown), label))
                yield from self._tile(box, place, Figure(label, self._words_of(shown), icon))
            case "figures":
                figures, settings = self._tiles[box.name], box.settings
                places = tile_places(place, len(figures), settings.get("each"), settings.get("gap", 1))
                for figure, tile in zip(figures, places, strict=True):
                    yield from self._tile(box, tile, figure)

    def _icon_named(self, shown: nodes.Expr) -> str | None:
        return self._card.icon if part_named(shown) == "icon" else self._look.icon_named(self._words_of(shown))

    def _frame(self, box: LayoutBox, place: Rectangle, **defaults: str | float) -> Box:
        settings = {**defaults, **box.settings}
        colours = {key: self._colour(settings[key]) for key in ("fill", "glow", "border") if key in settings}
        details = {key: settings[key] for key in _FRAME if key in settings}
        return Box(box.name, place, is_mirrored=settings.get("mirrored", False), **colours, **details)  # type: ignore[arg-type]

    def _colour(self, colour: object) -> str:
        return self._palette.get(str(colour), str(colour))

    def _inks(self, box: LayoutBox, frame: Box) -> tuple[str, str]:
        """For words and for icons. Unless the layout says, they stand out from whatever lies under the box."""
        x, y = (frame.place.left + frame.place.right) / 2, (frame.place.top + frame.place.bottom) / 2
        grounds = (
            each.fill
            for each in reversed([*self._drawn, frame])
            if each.fill and each.place.left <= x <= each.place.right and each.place.top <= y <= each.place.bottom
        )
        ink = self._colour(box.settings.get("colour", "")) or ink_on(next(grounds, PAPER))
        if self._printing.low_ink and is_light(ink):
            ink = self._palette["deep"]
        return ink, self._palette["deep"] if ink == INK and "colour" not in box.settings else ink

    def _set(self, box: LayoutBox, paragraphs: list[Paragraph], colour: str, size: float, smallest: float) -> Words:
        fonts = box.settings.get("font") or self._printing.fonts or self._card.fonts
        words = Words(tuple(paragraphs), colour, size, min(size, smallest), fonts)
        return words if language_of(words.plain) == "en" else replace(words, language=self._language)

    def _text(self, box: LayoutBox, frame: Box) -> Box:
        settings, (ink, tint) = box.settings, self._inks(box, frame)
        paragraphs = [each for shown in box.shows for each in self._paragraphs(box, shown, tint)]
        words = self._set(box, paragraphs, ink, settings.get("size", 10), settings.get("smallest", SMALLEST_TEXT))
        styles = {key: settings[key] for key in ("capitals", "align", "vertical") if key in settings}
        words = replace(words, label_colour=tint, **styles)
        return replace(frame, content=words, takes_from=next(iter(settings.get("takes_from", ())), ""))

    def _paragraphs(self, box: LayoutBox, shown: nodes.Expr | str, tint: str) -> list[Paragraph]:
        """Where several parts share a box, each has a style that tells it from the others."""
        part, is_shared, look = part_named(shown), len(box.shows) > 1, self._look
        if part == "notes":
            return [
                paragraph(value, look, tint, italic=True, minor=True)
                if label in _FLAVOUR
                else paragraph(value, look, tint, label=label, minor=True)
                for label, value, _ in self._rest
            ]
        bold = box.settings.get("bold", is_shared and part in ("title", "type"))
        italic = box.settings.get("italic", part == "flavour")
        minor = is_shared and part in ("type", "flavour")
        texts = self._card.text if part == "text" else [self._words_of(shown)]
        return [paragraph(text, look, tint, bold=bold, italic=italic, minor=minor) for text in texts if text.strip()]

    def _picture(self, box: LayoutBox) -> Picture | Emblem | None:
        low_ink, file = self._printing.low_ink, self._words_of(box.shows[0])
        if file and not low_ink:
            return Picture(Image(file), box.settings.get("fit", "cover") == "cover")
        if part_named(box.shows[0]) != "picture":
            return None
        is_dark = not low_ink and not is_light(self._colour(box.settings.get("fill", "")) or PAPER)
        colour = self._palette["light" if is_dark else "deep"]
        letter = next(filter(str.isalnum, unmarked(self._card.title)), "").upper()
        icon = self._card.icon
        return Emblem(image_of(icon, colour) if icon else None, "" if icon else letter, colour, not low_ink)

    def _tile(self, box: LayoutBox, place: Rectangle, figure: Figure) -> Iterator[Box]:
        radius = min(place.width, place.height) * 0.18
        frame = self._frame(box, place, fill="paper", border="deep", radius=radius)
        yield frame
        _, ink = self._inks(box, frame)
        tile = tile_of(place, frame.shape, has_icon=bool(figure.icon), has_label=bool(figure.label))
        part = Box(box.name, tile.value, turn=frame.turn, is_mirrored=frame.is_mirrored)

        def set_in(room: Rectangle, text: str, size: float, *, bold: bool) -> Box:
            words = self._set(box, [paragraph(text, self._look, ink, bold=bold)], ink, size, SMALLEST_LABEL - 1)
            return replace(part, place=room, content=replace(words, align="centre"))

        yield set_in(tile.value, figure.value, box.settings.get("size", tile.value.height / POINT), bold=True)
        if tile.caption and figure.icon:
            yield replace(part, place=tile.caption, content=Picture(image_of(figure.icon, ink), False))
        elif tile.caption:
            yield set_in(tile.caption, figure.label, min(8, tile.caption.height / POINT), bold=False)

    def _in_low_ink(self, box: Box) -> Box:
        """Outlines take the place of fills, except at the card's edge."""
        left, top, right, bottom = box.place
        is_inside = min(left, top, self._layout.size[0] - right, self._layout.size[1] - bottom) > 0.01
        border = self._palette["deep"] if box.border or (box.fill and is_inside) else ""
        is_over_others = box.fill and is_inside and self._drawn[0] is not box
        return replace(box, fill=PAPER if is_over_others else "", glow="", opacity=100, border=border)
