"""Mats as data: labelled tracks that pieces stand on, such as a player's own board."""

from __future__ import annotations

from dataclasses import dataclass

from ...compiler.diagnostics import error
from ...compiler.model import Model
from ...compiler.types import Kind, Thing
from ...words import capitalised
from . import Look
from .decks import Card, cards_of
from .figures import series_of, words_of
from .hints import Tracks

MOST_SPACES = 12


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
    card: Card | None = None  # of the row that it belongs to, whose words and figures head it


def mats_of(model: Model, look: Look) -> dict[Kind, list[Mat]]:
    mats: dict[Kind, list[Mat]] = {}
    for kind in model.kinds:
        style = look.style(kind)
        if style.shared_mat and look.is_hinted(kind):
            shared = Mat(look.title_of(kind), style.colour or look.accent, _tracks(style.shared_mat, model, None))
            mats[kind] = [shared]
        rows = [row for row in kind.rows if look.style(row).mat]
        for row, card in zip(rows, cards_of(rows, model, look) if rows else (), strict=True):
            tracks = _tracks(style.mat + look.style(row).mat, model, row)
            mats.setdefault(kind, []).append(Mat(card.title, card.colour, tracks, card))
    return mats


def _tracks(written: Tracks, model: Model, row: Thing | None) -> list[Track]:
    """A later track takes the place of an earlier one with its label."""
    tracks = []
    for label, (note, *texts) in dict(written).items():
        spaces = [words for text in texts for words in series_of(text, model, row)]
        if not 0 < len(spaces) <= MOST_SPACES:
            raise error(f"a track has from 1 to {MOST_SPACES} spaces, and this has {len(spaces)}", note.span)
        tracks.append(Track(capitalised(label), words_of(note, model, row), spaces))
    return tracks
