"""How a game looks: its `look` blocks, checked, with a default for everything that they leave out."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby
from string import ascii_uppercase
from typing import Any

from ...compiler.components.hints import Subject
from ...compiler.diagnostics import Span
from ...compiler.marked import concat, picked, substituted
from ...compiler.markup import Stretch, stretches
from ...compiler.model import Model
from ...compiler.sources import SourceFiles
from ...compiler.types import Field, Kind, Thing, bare
from ...words import loosely, title_of
from ..pictures import MEDIA_TYPES, Album
from .colours import NAMED, SERIES, deepened, mix
from .hints import Style
from .icons import ICONS, icon_svg
from .titles import RIGHT_TO_LEFT, filled

Hints = dict[Subject, dict[str, Any]]

# What a thing takes from a row that it refers to: a planet is drawn like its size of planet.
_BORROWED = ("colour", "icon", "picture", "shape", "size", "text")
# A later hint with one of these keys joins the earlier ones.
_ADDED_TO = ("icons", "units", "mat", "shared_mat", "titles", "boxes", "asks", "paths", "confirm")
_ICON_CODE = r"(?<![^\W\d]):(?P<code>[^\W\d][\w-]{0,39}):"


class Look:
    """With no arguments, the look of cards that belong to no game."""

    def __init__(
        self,
        model: Model | None = None,
        hints: Hints | None = None,
        album: Album | None = None,
        own_icons: Mapping[str, str] | None = None,
    ) -> None:
        """`own_icons` are those from the designer's folder, by `loosely` their names."""
        self.album = album or Album(SourceFiles({}))
        self._kinds = model.kinds if model else []
        self._made_as = model.components.made_as if model else lambda _: []
        self._hints = hints or {}
        self.game = Style(**self._hints.get(None, {}))
        self.accent = deepened(self.game.colour or SERIES[0])
        self.dark = deepened(self.game.background or mix(self.accent, "#0b0d16", 0.6))
        self.cover = self.game.picture
        self._words = {word.casefold(): _icon_file(icon) for word, icon in self.game.icons}
        self._own_icons = {**(own_icons or {}), **{loosely(word): icon for word, icon in self._words.items()}}
        self._units = dict(self.game.units)
        self.language = self.game.language or "en"
        self.direction = "rtl" if self.language.partition("-")[0] in RIGHT_TO_LEFT else "ltr"
        self._titles = dict(self.game.titles)
        self.figures: dict[Span, str] = {}  # the picture of each paragraph that is tagged `[figure: FILE]`
        self.files = {_icon_file(name): icon_svg(name, self.accent) for name in ICONS} | self.album.files

    def style(self, subject: Kind | Thing | Field, like: Iterable[Thing] = ()) -> Style:
        """Its own hints, over those of the rows that it refers to or is `like`, over those of its kind."""
        kind = subject.kind if isinstance(subject, Thing) else subject
        merged: dict[str, Any] = {}
        for ancestor in self._styled_like(kind) if isinstance(kind, Kind) else ():
            merged = _over(merged, self._hints.get(ancestor, {}))
        merged.pop("title", None)
        if isinstance(subject, Thing):
            subject = subject.copies[0] if subject.copies else subject
            like = [*_referred_to(subject), *like]
        own = self._hints.get(subject, {})
        if isinstance(subject, Kind):
            own = {key: value for key, value in own.items() if key == "title"}
        for row in like:
            if row.kind.sort == "enum" and (named := NAMED.get(row.name.casefold())):
                merged.setdefault("colour", named)
            merged |= {key: value for key, value in self._hints.get(row, {}).items() if key in _BORROWED}
        return Style(**_over(merged, own))

    def _styled_like(self, kind: Kind) -> list[Kind]:
        """A table of designs also takes the look of the cards that are made from it."""
        return [*(self._made_as(kind) if kind.sort == "table" else ()), *reversed(kind.lineage)]

    def is_hinted(self, subject: Subject) -> bool:
        """Whether its look says how it is drawn, and not only where it goes on a screen."""
        return subject in self._hints and self._hints[subject].keys() != {"screen"}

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
        """Text and icons in turn: `[bolt]` or `:bolt:` becomes an icon, and a word of `icons` gains one after a number.

        Text in bold or italics also has `strong` or `italic`.
        """
        marked = stretches(substituted(self._amounts, self._in_units, text))
        plain = concat(stretch.text for stretch in marked)
        styles = [stretch for stretch in marked for _ in stretch.text]
        runs, start = [], 0
        for found in self._icon_places.finditer(plain):
            if icon := self.icon_named(found["code"] or found["alone"] or found["counted"]):
                runs += [*_styled(plain, styles, range(start, found.start())), {"icon": icon}]
                start = found.end()
        return runs + _styled(plain, styles, range(start, len(plain)))

    def icon_named(self, word: str) -> str | None:
        """The designer's own, or else one of ours."""
        return self._own_icons.get(loosely(word)) or (_icon_file(ours) if (ours := word.casefold()) in ICONS else None)

    def icon_for(self, label: str) -> str | None:
        """For a figure. One of ours is taken only if the look asks for it: `range` need not mean a target."""
        word = loosely(label)
        return next(filter(None, map(self._own_icons.get, (word, word.removesuffix("s"), f"{word}s"))), None)

    def unknown_icons(self, text: str) -> list[str]:
        return [found[0] for found in re.finditer(_ICON_CODE, text) if not self.icon_named(found["code"])]

    def unit_for(self, number: str, word: str) -> str:
        return self._units[word][number != "1"] if word in self._units and number.isdigit() else word

    def _in_units(self, amount: re.Match[str]) -> str:
        words = self._units[amount["unit"]][amount["number"] != "1"]
        # An abbreviation that ends a sentence takes no second stop.
        start = amount.string[amount.start() : amount.end("gap")]
        return start + words + ("" if words.endswith(".") else amount["stop"])

    def uri(self, name: str) -> str:
        return data_uri(name, self.files)

    @cached_property
    def things(self) -> dict[str, Thing]:
        return {thing.name: thing for kind in reversed(self._kinds) for thing in kind.numbered}

    @cached_property
    def marks(self) -> dict[str, str]:
        """Each player has a letter of their own, so that nothing is told by colour alone. After Blue, Black is K."""
        marks: dict[str, str] = {}
        for player in (thing for kind in self._kinds if kind.sort == "players" for thing in kind.numbered):
            title = player.title.upper()
            letters = (letter for letter in title[:1] + title[::-1] + ascii_uppercase if letter.isalpha())
            marks[player.name] = next((each for each in letters if each not in marks.values()), str(len(marks) + 1))
        return marks

    @cached_property
    def _amounts(self) -> re.Pattern[str]:
        units = "|".join(map(re.escape, sorted(self._units, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?P<number>\b\d+(?:[.,]\d+)*)(?P<gap>\** \**)(?P<unit>{units})\b(?P<stop>\.?)")

    @cached_property
    def _icon_places(self) -> re.Pattern[str]:
        words = "|".join(map(re.escape, self._words)) or "(?!)"
        alone = rf"\[(?P<alone>{words}|[\w -]{{1,40}})\]"
        return re.compile(rf"{_ICON_CODE}|{alone}|(?<=\d )(?=(?P<counted>{words})s?\b)", re.IGNORECASE)

    @cached_property
    def _player_colours(self) -> dict[str, str]:
        """A player called Red is red. The others take the first colours that are left."""
        players = [thing for kind in self._kinds if kind.sort == "players" for thing in kind.numbered]
        chosen = {player.name: self.style(player).colour or NAMED.get(player.name.casefold()) for player in players}
        spare = (colour for colour in NAMED.values() if colour not in chosen.values())
        return {name: colour or next(spare) for name, colour in chosen.items()}


def data_uri(name: str, pictures: Mapping[str, bytes]) -> str:
    return f"data:{MEDIA_TYPES[name.rpartition('.')[2]]};base64,{b64encode(pictures[name]).decode()}"


def add_hints(own: dict[str, Any], later: Mapping[str, Any]) -> None:
    """A later hint replaces an earlier one, unless it is of the sort that adds to it."""
    for key, value in later.items():
        own[key] = own.get(key, ()) + value if key in _ADDED_TO else value


def _over(general: dict[str, Any], particular: dict[str, Any]) -> dict[str, Any]:
    """The boxes of a row or kind change those that it inherits, unless it starts from a layout of its own."""
    if "layout" in particular:
        return general | {"boxes": ()} | particular
    return general | particular | {"boxes": general.get("boxes", ()) + particular.get("boxes", ())}


def _styled(plain: str, styles: list[Stretch], places: range) -> list[dict[str, Any]]:
    """`styles` has the stretch that each character of `plain` is in."""
    return [
        {"text": picked(plain, group)} | {style: True for style, is_set in flags if is_set}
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
