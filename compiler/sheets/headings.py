"""Finds a tab's heading row, and which heading belongs to which column of the rules."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice

from ..syntax.nodes import Cell
from ..tables import letters
from .choices import Choices
from .tabs import Tab

# Columns that describe a row instead of giving it a field.
NAME, ID, WORDS, COPIES, LOGIC = ROLES = ("name", "id", "text", "copies", "logic")
# Columns that a sheet with no rules is searched for.
TYPE, FLAVOUR, ART, BACK = "type", "flavour", "art", "back"

# What each wanted column is headed: None if the designer has not said, "" if it is not in the sheet.
Wanted = Mapping[str, str | None]

_ROWS_SEARCHED = 30
_LONGEST_HEADING = 60
# In order of preference. `comments`, `notes` and `number` are missing because they as often mean something else.
_SYNONYMS = {
    NAME: "cardname title cardtitle card nom nombre nome naam nazwa namn navn titre titel titulo titolo carte karte "
    "kartenname carta",
    ID: "cardid",
    WORDS: "rulestext cardtext ruletext rules effect ability description texte texto testo tekst kartentext regeltext "
    "effet effekt efecto effetto efeito beschreibung descripcion descrizione descricao",
    COPIES: "qty quantity count numberofcopies noofcopies copy quantite qte exemplaires anzahl menge cantidad copias "
    "quantita copie quantidade aantal ilosc antal",
    "cost": "price cout kosten coste costo custo koszt",
    TYPE: "cardtype typ tipo",
    FLAVOUR: "flavor flavourtext flavortext",
}
# Not for a field of the rules, which may be called `art` or `back` and mean something else.
_OF_PICTURES = {ART: "image picture illustration artwork img imagefile artfile", BACK: "cardback backimage backart"}
_PICTURE = re.compile(r".*\.(png|jpe?g|svg|gif|webp|bmp|tiff?|pdf|psd)", re.IGNORECASE)


class Likely(str):
    """What a column is headed in another sheet of the same table. This sheet may differ."""


@lru_cache(maxsize=4096)
def loosely(text: str) -> str:
    """Without case, accents, spaces or punctuation. A heading such as `#` has nothing else, so it stays."""
    plain = (part for character in text for part in unicodedata.normalize("NFKD", character).casefold())
    return "".join(filter(str.isalnum, plain)) or text.strip()


@dataclass
class Heading:
    tab: Tab
    row: int
    titles: dict[int, str]
    columns: dict[str, int] = field(default_factory=dict)
    guessed: list[str] = field(default_factory=list)  # columns whose heading was taken for a misspelling
    rivals: dict[str, int] = field(default_factory=dict)  # a second heading that fits a column equally well
    further_text: list[int] = field(default_factory=list)  # the columns after the first in `"Ability 1 + Ability 2"`
    set_aside: set[int] = field(default_factory=set)  # the columns that `without` and `where` name

    @property
    def merit(self) -> tuple[bool, int, int]:
        return NAME in self.columns, len(self.columns), len(self.titles)

    @property
    def unused(self) -> dict[int, str]:
        used = {*self.columns.values(), *self.further_text, *self.set_aside}
        return {place: title for place, title in self.titles.items() if place not in used}

    def place_of(self, title: str) -> int | None:
        places = [place for place, other in self.titles.items() if loosely(other) == loosely(title)]
        return next((place for place in places if self.titles[place] == title), places[0]) if places else None

    def title_of(self, name: str) -> str:
        return " + ".join(self.titles[place] for place in [self.columns[name], *self.further_text * (name == WORDS)])

    def other_title_for(self, name: str) -> str | None:
        """An unused heading that would have been taken for this column, had there been no better."""
        return next((title for title in self.unused.values() if loosely(title) in _SYNONYMS[name].split()), None)

    def text(self, row: int, name: str) -> str:
        return self.tab.text(row, self.columns[name]) if name in self.columns else ""

    def first_cell(self, row: int) -> Cell:
        """The first that is filled, of those that are read."""
        places = sorted(self.columns.values())
        return self.tab.cell(row, next((place for place in places if self.tab.text(row, place)), places[0]))

    def __str__(self) -> str:
        """The mapping, for the designer to look over."""
        used = sorted(self.columns.items(), key=lambda item: item[1])
        lines = [f'  {name} from column {letters(place)} "{self.title_of(name)}"' for name, place in used]
        read = {*self.columns.values(), *self.further_text}
        ignored = [f'{letters(place)} "{title}"' for place, title in self.titles.items() if place not in read]
        if ignored:
            lines.append(f"  ignored: {', '.join(ignored[:20])}{', ...' * (len(ignored) > 20)}")
        encoding = f" ({self.tab.encoding})" * bool(self.tab.encoding)
        return "\n".join([f"{self.tab}{encoding}, headings in row {self.row + 1}:", *lines])


def is_open(title: str | None) -> bool:
    return title is None or isinstance(title, Likely)


def find_heading(tab: Tab, choices: Choices) -> Heading:
    """The row near the top that heads the most columns, so that a title above it is passed over."""
    filled = (number for number, row in enumerate(tab.rows) if any(map(str.strip, row)))
    candidates = [_match(tab, row, choices) for row in islice(filled, _ROWS_SEARCHED)]
    # Headings that nobody recognises are still better than a row of cards that has more cells filled.
    return max(
        candidates,
        key=lambda heading: heading.merit if heading.columns else (False, 0, min(len(heading.titles), 2)),
        default=Heading(tab, 0, {}),
    )


def _match(tab: Tab, row: int, choices: Choices) -> Heading:
    wanted = choices.columns
    texts = ((place, tab.text(row, place)) for place, text in enumerate(tab.rows[row]) if text)
    heading = Heading(tab, row, {place: " ".join(text.split()) for place, text in islice(texts, 1000) if text})
    heading.set_aside = {place for title in choices.left_out if (place := heading.place_of(title)) is not None}

    def claim(name: str, fits: Callable[[str], bool], among: Mapping[int, str]) -> bool:
        places = [place for place, title in among.items() if len(title) <= _LONGEST_HEADING and fits(title)]
        if places:
            heading.columns[name] = places[0]
        if len(places) > 1:
            heading.rivals[name] = places[1]
        return bool(places)

    def unclaimed() -> list[str]:
        return [name for name, title in wanted.items() if name not in (*heading.columns, *pictures) and is_open(title)]

    pictures = [name for name in _OF_PICTURES if not choices.mention and wanted.get(name, "") is None]

    for name, said in wanted.items():
        if said and not claim(name, said.__eq__, heading.titles):
            claim(name, _one_of(said), heading.titles)
    if WORDS not in heading.columns and (said := wanted.get(WORDS)):
        parts = [heading.place_of(part.strip()) for part in said.split("+")]
        if None not in parts:
            heading.columns[WORDS], *heading.further_text = (place for place in parts if place is not None)
    for name in unclaimed():
        claim(name, _one_of(name), heading.unused)
    present = {loosely(_without_unit(title)) for title in heading.titles.values()}
    for name in unclaimed():
        for word in (loosely(name), *_SYNONYMS.get(name, "").split()):
            if word in present and claim(name, _one_of(word, _without_unit), heading.unused):
                break
    for name in unclaimed():
        if claim(name, _misspelling_of(name), heading.unused):
            heading.guessed.append(name)
    for name in pictures:
        words = (name, *_OF_PICTURES[name].split())
        places = (place for place, title in heading.unused.items() if loosely(title) in words)
        if (place := next((place for place in places if _names_pictures(tab, row, place)), None)) is not None:
            heading.columns[name] = place
    if choices.where and (place := heading.place_of(choices.where[0])) is not None:
        heading.set_aside.add(place)
    return heading


def _names_pictures(tab: Tab, row: int, place: int) -> bool:
    """A column headed `Art` may as well hold a brief for the artist."""
    return any(_PICTURE.fullmatch(tab.text(below, place)) for below in range(row + 1, len(tab.rows)))


def _one_of(word: str, trim: Callable[[str], str] = str) -> Callable[[str], bool]:
    return lambda title: loosely(trim(title)) == loosely(word)


def _without_unit(title: str) -> str:
    """`Cost (energy)` heads the cost."""
    return re.sub(r" ?[(\[][^()\[\]]*[)\]]$", "", title[: _LONGEST_HEADING + 1])


def _misspelling_of(name: str) -> Callable[[str], bool]:
    """Only a slip that keeps the first letter and any digits: `game` is not `name`, nor `cost 2` `cost`."""
    words = [loosely(name), *(["quantity"] if name == COPIES else ["description"] if name == WORDS else [])]

    def fits(title: str) -> bool:
        typed = loosely(title)
        return any(
            typed[:1] == word[:1]
            and len(word) > 3
            and abs(len(typed) - len(word)) < 2
            and re.findall(r"\d", typed) == re.findall(r"\d", word)
            and (sorted(typed) == sorted(word) or SequenceMatcher(None, typed, word).ratio() > 0.8)
            for word in words
        )

    return fits
