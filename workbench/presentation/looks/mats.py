"""Mats as data: labelled tracks that pieces stand on, such as a player's own board."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...compiler.diagnostics import error
from ...compiler.model import Model
from ...compiler.types import Field, Kind, Thing
from ...words import capitalised
from . import Look
from .decks import CardDesign, cards_of
from .hints import Tracks

MOST_SPACES = 12
_ACROSS, _DOWN = 10, 9  # spaces in each line of a long track, and lines on a page that tracks share


@dataclass(frozen=True)
class Track:
    title: str
    note: str
    spaces: list[str]


@dataclass(frozen=True)
class Mat:
    title: str
    colour: str
    tracks: list[Track]
    card: CardDesign | None = None  # of the row that it belongs to, whose words and figures head it
    is_one_track: bool = False


def mats_of(model: Model, look: Look) -> dict[Kind | Field, list[Mat]]:
    mats: dict[Kind | Field, list[Mat]] = {}
    for component in model.components.box:
        if component.form == "mats" and isinstance(kind := component.subject, Kind):
            mats[kind] = [_mat(kind, design.row, model, look) for design in component.designs]
        elif component.form == "track" and isinstance(column := component.subject, Field):
            values = model.components.spaces_of(column)
            spaces = [look.title_of(value) if isinstance(value, Thing) else str(value) for value in values]
            lines = [Track("", "", spaces[start : start + _ACROSS]) for start in range(0, len(spaces), _ACROSS)]
            mats[column] = [
                Mat(look.title_of(column), look.style(column).colour or look.accent, lines, is_one_track=True)
            ]
    return mats


def sharing_pages(mats: Iterable[Mat]) -> list[Mat]:
    """Short tracks are put together on one mat, where each has its title beside it."""
    pages: list[Mat] = []
    shared: list[list[Mat]] = []
    for mat in mats:
        if not mat.is_one_track:
            pages.append(mat)
        elif room := next((page for page in shared if sum(len(each.tracks) for each in [*page, mat]) <= _DOWN), None):
            room.append(mat)
        else:
            shared.append([mat])
    for page in shared:
        lines = [replace(line, title="" if at else mat.title) for mat in page for at, line in enumerate(mat.tracks)]
        pages.append(Mat(" · ".join(mat.title for mat in page), page[0].colour, lines) if page[1:] else page[0])
    return pages


def _mat(kind: Kind, row: Thing | None, model: Model, look: Look) -> Mat:
    style = look.style(kind)
    if row is None:
        return Mat(look.title_of(kind), style.colour or look.accent, _tracks(style.shared_mat, model, None))
    [card] = cards_of([row], model, look)
    return Mat(card.title, card.colour, _tracks(style.mat + look.style(row).mat, model, row), card)


def _tracks(written: Tracks, model: Model, row: Thing | None) -> list[Track]:
    """A later track takes the place of an earlier one with its label."""
    tracks, figures = [], model.components.figures
    for label, (note, *texts) in dict(written).items():
        spaces = [words for text in texts for words in figures.series(text, row)]
        if not 0 < len(spaces) <= MOST_SPACES:
            raise error(f"a track has from 1 to {MOST_SPACES} spaces, and this has {len(spaces)}", note.span)
        tracks.append(Track(capitalised(label), figures.words(note, row), spaces))
    return tracks
