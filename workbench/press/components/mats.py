"""Mats on paper, a page each."""

from __future__ import annotations

from ...compiler.diagnostics import Report
from ...presentation.looks import Look
from ...presentation.looks.colours import deepened
from ...presentation.looks.mats import Mat, sharing_pages
from ..options import Options
from ..stamp import Stamp
from ..typesetting import page_count, typeset


def print_mats(mats: list[Mat], look: Look, stamp: Stamp, options: Options, report: Report) -> bytes:
    mats = sharing_pages(mats)
    pages = [
        {
            "title": mat.title,
            "colour": deepened(mat.colour),
            "marks": [look.standing("unofficial")] if mat.card and mat.card.ours else [],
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
    pdf = typeset("mats.typ", data, look.files, report)
    if page_count(pdf) > len(mats):
        report.warn("a mat runs on to a second page", None, "give it fewer tracks, or shorter words")
    return pdf
