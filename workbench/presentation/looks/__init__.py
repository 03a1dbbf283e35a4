"""How a game looks: its `look` blocks, checked, with a default for everything that they leave out."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby
from typing import Any

from ...compiler.components.hints import Subject, sort_of
from ...compiler.diagnostics import CompileError, Report, Span
from ...compiler.markup import Stretch, stretches
from ...compiler.model import Model
from ...compiler.sources import SourceFiles
from ...compiler.types import Field, Kind, Thing, bare
from ...words import title_of
from ..pictures import MEDIA_TYPES, Album
from .colours import NAMED, SERIES, deepened, mix
from .hints import Style, read_hint
from .icons import ICONS, icon_svg
from .titles import RIGHT_TO_LEFT, filled

Hints = dict[Subject, dict[str, Any]]

# What a thing takes from a row that it refers to: a planet is drawn like its size of planet.
_BORROWED = ("colour", "icon", "picture", "shape", "size", "text")
# A later hint with one of these keys joins the earlier ones.
_ADDED_TO = ("icons", "units", "mat", "shared_mat", "titles")


class Look:
    """With no arguments, the look of cards that belong to no game."""

    def __init__(
        self, model: Model | None = None, hints: Hints | None = None, pictures: Mapping[str, bytes] | None = None
    ) -> None:
        self._kinds = model.kinds if model else []
        self._made_as = model.components.made_as if model else lambda _: []
        self._hints = hints or {}
        self.game = Style(**self._hints.get(None, {}))
        self.accent = deepened(self.game.colour or SERIES[0])
        self.dark = deepened(self.game.background or mix(self.accent, "#0b0d16", 0.6))
        self.cover = self.game.picture
        self._words = {word.casefold(): _icon_file(icon) for word, icon in self.game.icons}
        self._units = dict(self.game.units)
        self.language = self.game.language or "en"
        self.direction = "rtl" if self.language.partition("-")[0] in RIGHT_TO_LEFT else "ltr"
        self._titles = dict(self.game.titles)
        self.figures: dict[Span, str] = {}  # the picture of each paragraph that is tagged `[figure: FILE]`
        self.picture_sources: dict[str, bytes] = {}  # by their names among the source files
        self.files = {_icon_file(name): icon_svg(name, self.accent) for name in ICONS} | dict(pictures or {})

    def style(self, subject: Kind | Thing | Field, like: Iterable[Thing] = ()) -> Style:
        """Its own hints, over those of the rows that it refers to or is `like`, over those of its kind."""
        kind = subject.kind if isinstance(subject, Thing) else subject
        merged: dict[str, Any] = {}
        for ancestor in self._styled_like(kind) if isinstance(kind, Kind) else ():
            merged |= self._hints.get(ancestor, {})
        merged.pop("title", None)
        if isinstance(subject, Thing):
            subject = subject.copies[0] if subject.copies else subject
            like = [*_referred_to(subject), *like]
        own = self._hints.get(subject, {})
        if isinstance(subject, Kind):
            merged, own = merged | own, {}
        for row in like:
            if row.kind.sort == "enum" and (named := NAMED.get(row.name.casefold())):
                merged.setdefault("colour", named)
            merged |= {key: value for key, value in self._hints.get(row, {}).items() if key in _BORROWED}
        return Style(**merged | own)

    def _styled_like(self, kind: Kind) -> list[Kind]:
        """A table of designs also takes the look of the cards that are made from it."""
        return [*(self._made_as(kind) if kind.sort == "table" else ()), *reversed(kind.lineage)]

    def is_hinted(self, subject: Subject) -> bool:
        return subject in self._hints

    def title_of(self, subject: Kind | Thing | Field) -> str:
        if title := self.style(subject).title:
            return title
        if isinstance(subject, Thing):
            return subject.title.capitalize() if subject.title.islower() else subject.title
        return title_of(subject.name)

    def standing(self, english: str, *values: object) -> str:
        """One of `titles.STANDING` in the game's language, with a value for each `#`."""
        return filled(self._titles.get(english, english), values)

    @property
    def in_its_language(self) -> dict[str, Any]:
        """What a template needs to set a page in the game's language. Words break only if the rules name one."""
        hyphenates = self.game.language is not None
        return {
            "language": self.language,
            "direction": self.direction,
            "hyphenates": hyphenates,
            "titles": self._titles,
        }

    def colour_of(self, name: str) -> str:
        """Of a player, a row or a kind."""
        if name in self._player_colours:
            return self._player_colours[name]
        subject = next((kind for kind in self._kinds if kind.name == name), None) or self.things.get(name)
        return (subject and self.style(subject).colour) or self.accent

    def runs(self, text: str) -> list[dict[str, Any]]:
        """Text and icons in turn: `[bolt]` becomes an icon, and a word of `icons` gains one after a number.

        Text in bold or italics also has `strong` or `italic`.
        """
        marked = stretches(self._amounts.sub(self._in_units, text))
        plain = "".join(stretch.text for stretch in marked)
        styles = [stretch for stretch in marked for _ in stretch.text]
        runs, start = [], 0
        for found in self._icon_places.finditer(plain):
            word = (found["alone"] or found["counted"]).casefold()
            runs += _styled(plain, styles, range(start, found.start()))
            runs.append({"icon": self._words.get(word) or _icon_file(word)})
            start = found.end()
        return runs + _styled(plain, styles, range(start, len(plain)))

    def unit_for(self, number: str, word: str) -> str:
        return self._units[word][number != "1"] if word in self._units and number.isdigit() else word

    def _in_units(self, amount: re.Match[str]) -> str:
        words = self._units[amount["unit"]][amount["number"] != "1"]
        # An abbreviation that ends a sentence takes no second stop.
        return f"{amount['number']}{amount['gap']}{words}{'' if words.endswith('.') else amount['stop']}"

    def uri(self, name: str) -> str:
        return data_uri(name, self.files)

    @cached_property
    def things(self) -> dict[str, Thing]:
        return {thing.name: thing for kind in reversed(self._kinds) for thing in kind.numbered}

    @cached_property
    def _amounts(self) -> re.Pattern[str]:
        units = "|".join(map(re.escape, sorted(self._units, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?P<number>\b\d+(?:[.,]\d+)*)(?P<gap>\** \**)(?P<unit>{units})\b(?P<stop>\.?)")

    @cached_property
    def _icon_places(self) -> re.Pattern[str]:
        words = "|".join(map(re.escape, self._words)) or "(?!)"
        return re.compile(rf"\[(?P<alone>{words}|{'|'.join(ICONS)})\]|(?<=\d )(?=(?P<counted>{words})s?\b)", re.I)

    @cached_property
    def _player_colours(self) -> dict[str, str]:
        """A player called Red is red. The others take the first colours that are left."""
        players = [thing for kind in self._kinds if kind.sort == "players" for thing in kind.numbered]
        chosen = {player.name: self.style(player).colour or NAMED.get(player.name.casefold()) for player in players}
        spare = (colour for colour in NAMED.values() if colour not in chosen.values())
        return {name: colour or next(spare) for name, colour in chosen.items()}


def data_uri(name: str, pictures: Mapping[str, bytes]) -> str:
    return f"data:{MEDIA_TYPES[name.rpartition('.')[2]]};base64,{b64encode(pictures[name]).decode()}"


def read_look(model: Model, sources: SourceFiles) -> Look:
    """Raises CompileError for a mistake in a hint, unless it is in a figure. A later hint replaces an earlier one."""
    report, album = Report(), Album(sources)
    hints: Hints = {}
    for subject, written in model.components.hints.written.items():
        own = hints.setdefault(subject, {})
        for hint in written:
            with report.recovering():
                for key, value in read_hint(hint, sort_of(subject), album).items():
                    own[key] = own.get(key, ()) + value if key in _ADDED_TO else value
    figures = {}
    for paragraph in (
        each for article in model.manual for part in (article, *article.parts) for each in part.paragraphs
    ):
        for file in paragraph.given("figure"):
            with report.recovering():
                figures[paragraph.span] = album.add(file, paragraph.span)
    report.add(CompileError(*model.components.hints.report.errors))
    report.stop_on_errors()
    album.check()
    look = Look(model, hints, album.files)
    look.picture_sources, look.figures = album.sources, figures
    return look


def _styled(plain: str, styles: list[Stretch], places: range) -> list[dict[str, Any]]:
    """`styles` has the stretch that each character of `plain` is in."""
    return [
        {"text": "".join(plain[place] for place in group)} | {style: True for style, is_set in flags if is_set}
        for flags, group in groupby(places, lambda at: (("strong", styles[at].strong), ("italic", styles[at].italic)))
    ]


def _referred_to(thing: Thing) -> list[Thing]:
    rows = []
    for column in thing.kind.fixed_columns:
        kind, index = bare(column.type), column.start_value(thing.index)
        if isinstance(kind, Kind) and kind.sort in ("table", "enum") and index is not None:
            rows.append(kind.root.numbered[index])
    return rows


def _icon_file(icon: str) -> str:
    return f"icon-{icon}.svg" if icon in ICONS else icon
