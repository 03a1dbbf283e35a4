"""Mats: pages of labelled tracks that pieces stand on, such as a player's own board."""

from __future__ import annotations

from dataclasses import dataclass

from ...compiler.diagnostics import Report, error
from ...compiler.model import Model
from ...compiler.types import Kind, Thing
from ..looks import Look
from ..looks.colours import deepened
from ..looks.decks import Card, cards_of
from ..looks.figures import series_of, words_of
from ..looks.hints import Tracks
from ..options import Options
from ..stamp import Stamp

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
        rows = [row for row in kind.things if row.kind is kind and row is row.copies[0] and look.style(row).mat]
        for row, card in zip(rows, cards_of(rows, model, look), strict=True):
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
        tracks.append(Track(label[:1].upper() + label[1:], words_of(note, model, row), spaces))
    return tracks


def print_mats(mats: list[Mat], look: Look, stamp: Stamp, options: Options, report: Report) -> bytes:
    from ..typesetting import page_count, typeset

    pages = [
        {
            "title": mat.title,
            "colour": deepened(mat.colour),
            "ours": bool(mat.card and mat.card.ours),
            "text": [*map(look.runs, mat.card.text)] if mat.card else [],
            "figures": [(label, look.runs(value)) for label, value in mat.card.stats] if mat.card else [],
            "tracks": [
                {"title": track.title, "note": look.runs(track.note), "spaces": [*map(look.runs, track.spaces)]}
                for track in mat.tracks
            ],
        }
        for mat in mats
    ]
    data = {"mats": pages, "stamp": str(stamp), "paper": options.page, "low_ink": options.low_ink}
    pdf = typeset("mats.typ", data, look.files)
    if page_count(pdf) > len(mats):
        report.warn("a mat runs on to a second page", None, "give it fewer tracks, or shorter words")
    return pdf
