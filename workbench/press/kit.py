"""Everything that `rulewright print` makes of a game, as files in memory."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from functools import cache
from importlib.resources import files as package_files
from typing import Any

import jinja2

from ..changes import compare
from ..compiler.diagnostics import Report, error
from ..compiler.model import Model
from ..compiler.pipeline import analyse
from ..compiler.sources import Request, Shelf
from ..engines import edition_of
from ..runtime.edition import Edition
from .aid import write_aid
from .changes_sheet import write_changes
from .components import Options, print_components
from .illustrations import Illustrations, Illustrator
from .looks import Look, read_look
from .outline import outline_of
from .pictures import MEDIA_TYPES
from .rulebook import player_count, write_rulebook
from .stamp import stamp_of
from .typesetting import PAPERS, missing_characters, typeset
from .wording import Wording

Pages = dict[str, Any]  # what a template reads


def print_game(
    request: Request, shelf: Shelf, options: Options, report: Report, players: int | None = None
) -> dict[str, bytes]:
    """`request` must ask for examples. The set-up picture and the aids are for `players`; by default, the most."""
    model = analyse(request, shelf)
    report.warnings.update(dict.fromkeys(model.warnings))
    if players is None:
        players = model.most_players
    elif not model.fewest_players <= players <= model.most_players:
        raise error(f"{model.title} is for {player_count(model)}, not {players}", None)
    look = read_look(model, shelf)
    stamp = stamp_of(model.title, request, shelf, look.files)
    # typst works outside Python's lock, so the components are typeset while the rulebook is still being written.
    with ThreadPoolExecutor() as pool:
        components = pool.submit(print_components, model, look, stamp, options, report)
        documents, pictures = _write(model, look, request, shelf, options, report, players)
        for pages in documents.values():
            pages |= {"stamp": str(stamp), "paper": PAPERS[options.paper], "low_ink": options.low_ink}
        typeset_ = {name: pool.submit(typeset, f"{name}.typ", pages, pictures) for name, pages in documents.items()}
        files = {f"{name}.pdf": pdf.result() for name, pdf in typeset_.items()}
        return files | {"rulebook.html": _web_page(documents["rulebook"], pictures)} | components.result()


def _write(
    model: Model, look: Look, request: Request, shelf: Shelf, options: Options, report: Report, players: int
) -> tuple[dict[str, Pages], dict[str, bytes]]:
    """The data of each text document by its name, and the pictures that they show."""

    def stage(settings: Mapping[str, str]) -> Edition:
        return staged(frozenset(settings.items()))

    @cache
    def staged(settings: frozenset[tuple[str, str]]) -> Edition:
        return edition_of(replace(request, settings={**request.settings, **dict(settings)}), shelf)

    base = analyse(Request(request.game), shelf) if request.variants or request.settings else None
    wording = Wording(look, _as_worded(base, shelf).said if base else None)
    outline = outline_of(model.manual, request.examples or ())
    drawn = Illustrator(model, look, stage, report, low_ink=options.low_ink).illustrate(players)
    book = write_rulebook(model, outline, look, wording, drawn)
    book.edition += ["House rules"] * bool(request.settings)
    seats = [{"name": seat.title, "colour": look.colour_of(seat.name)} for seat in model.player.numbered[:players]]
    documents: dict[str, Pages] = {
        "rulebook": {"book": asdict(book), "has_changes": base is not None},
        "aid": {"panels": [*map(asdict, write_aid(outline, wording))], "seats": seats},
    }
    if base:
        groups = write_changes(compare(base, model), wording, name_variants=len(book.edition) > 1)
        documents["changes"] = {"groups": [*map(asdict, groups)]}
    for pages in documents.values():
        pages |= {"title": model.title, "edition": book.edition, "accent": look.accent, "dark": look.dark}
    documents["rulebook"]["icons"] = {name: number for number, name in enumerate(sorted(wording.icons_used))}
    if missing := missing_characters([model.title, *outline.sections, *wording.said.values()]):
        hint = "rulebook.html shows them; the PDF files have empty boxes in their place"
        report.warn(f"the printing fonts lack these characters: {' '.join(sorted(missing)[:20])}", None, hint)
    return documents, look.files | drawn.files


def _as_worded(base: Model, shelf: Shelf) -> Wording:
    """Writes the base game's documents only to learn what they say, and where."""
    look = read_look(base, shelf)
    wording, outline = Wording(look), outline_of(base.manual, ())
    write_rulebook(base, outline, look, wording, Illustrations())
    write_aid(outline, wording)
    return wording


def _web_page(pages: Pages, pictures: Mapping[str, bytes]) -> bytes:
    def uri(name: str) -> str:
        return f"data:{MEDIA_TYPES[name.rpartition('.')[2]]};base64,{b64encode(pictures[name]).decode()}"

    source = (package_files(__package__) / "templates" / "rulebook.html.jinja").read_text(encoding="utf-8")
    template = jinja2.Template(
        source, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return template.render(pages, uri=uri).encode()
