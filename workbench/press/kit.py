"""Everything that `rulewright print` makes of a game, as files in memory."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from importlib.resources import files as package_files
from typing import Any

import jinja2

from ..compiler.diagnostics import Report, error
from ..compiler.model import Model
from ..compiler.pipeline import analyse
from ..compiler.sources import Request, SourceFiles
from ..examples import Stage
from ..presentation.looks import Look, data_uri, read_look
from ..words import player_count
from .book.aid import write_aid
from .book.changes_sheet import write_changes
from .book.illustrations import Illustrations, Illustrator
from .book.outline import outline_of
from .book.rulebook import write_rulebook
from .book.wording import Wording
from .components import print_components
from .options import Options
from .stamp import stamp_of
from .typesetting import missing_characters, page_count, typeset

Pages = dict[str, Any]  # what a template reads


def print_game(
    request: Request, sources: SourceFiles, options: Options, report: Report, players: int | None = None
) -> dict[str, bytes]:
    """`request` must ask for examples. The set-up picture and the aids are for `players`; by default, the most."""
    job = _Job(request, sources, options, report, players)
    # typst works outside Python's lock, so the components are typeset while the rulebook is still being written.
    with ThreadPoolExecutor() as pool:
        set_ups = job.illustrator.laid_out_boards()
        components = pool.submit(print_components, job.model, job.look, job.stamp, options, report, set_ups)
        documents, pictures = job.documents()
        pdfs = {name: pool.submit(typeset, f"{name}.typ", pages, pictures) for name, pages in documents.items()}
        web_page = _web_page(documents["rulebook"], pictures)
        files = {f"{name}.pdf": pdf.result() for name, pdf in pdfs.items()}
        files |= {"rulebook.html": web_page} | components.result()
    if (length := page_count(files["aid.pdf"]) // job.players) > 1:
        hint = "shorten or remove some of the paragraphs tagged [aid]"
        report.warn(f"the player aid does not fit one page, and runs to {length}", None, hint)
    # For whoever watches the source files. Any earlier, and the engines would count pictures among their sources.
    sources.files.update(job.look.picture_sources)
    return files


def web_rulebook(request: Request, sources: SourceFiles) -> bytes:
    """The `rulebook.html` of `print_game`, with nothing typeset."""
    documents, pictures = _Job(request, sources, Options(), Report(), None).documents()
    return _web_page(documents["rulebook"], pictures)


class _Job:
    def __init__(
        self, request: Request, sources: SourceFiles, options: Options, report: Report, players: int | None
    ) -> None:
        self._request, self._sources, self._options, self._report = request, sources, options, report
        self.model = model = analyse(request, sources)
        report.warnings.update(dict.fromkeys(model.warnings))
        fewest, most = model.fewest_players, model.most_players
        self.players = most if players is None else players
        if not fewest <= self.players <= most:
            raise error(f"{model.title} is for {player_count(fewest, most)}, not {players}", None)
        self.look = look = read_look(model, sources)
        self.stamp = stamp_of(model.title, request, sources, look.files)
        stage = Stage(request, sources)
        self.illustrator = Illustrator(model, look, stage, self.players, report, low_ink=options.low_ink)

    def documents(self) -> tuple[dict[str, Pages], dict[str, bytes]]:
        """The data of each text document, and the pictures that they show."""
        drawn, options = self.illustrator.illustrate(), self._options
        documents = _write(self.model, self.look, drawn, self._request, self._sources, self.players, self._report)
        paper = {"stamp": str(self.stamp), "paper": options.page, "low_ink": options.low_ink}
        return {name: pages | paper for name, pages in documents.items()}, self.look.files | drawn.files


def _write(
    model: Model, look: Look, drawn: Illustrations, request: Request, sources: SourceFiles, players: int, report: Report
) -> dict[str, Pages]:
    base = analyse(Request(request.game), sources) if request.variants or request.settings else None
    wording = Wording(look, _as_worded(base, sources).said if base else None)
    outline = outline_of(model.manual, request.examples or ())
    edition = [*outline.variants, *["House rules"] * bool(request.settings)]
    seats = [{"name": seat.title, "colour": look.colour_of(seat.name)} for seat in model.player.numbered[:players]]
    documents: dict[str, Pages] = {
        "rulebook": {"book": asdict(write_rulebook(model, outline, wording, drawn)), "has_changes": bool(base)},
        "aid": {"panels": [*map(asdict, write_aid(model, outline, wording))], "seats": seats},
    }
    documents["rulebook"]["icons"] = {name: number for number, name in enumerate(sorted(wording.icons_used))}
    if base:
        groups = write_changes(base, model, request.examples or (), wording, name_variants=len(edition) > 1)
        documents["changes"] = {"groups": [*map(asdict, groups)]}
    if missing := missing_characters([model.title, *edition, *outline.sections, *wording.said.values()]):
        hint = "rulebook.html shows them; the PDF files have empty boxes in their place"
        report.warn(f"the printing fonts lack these characters: {' '.join(sorted(missing)[:20])}", None, hint)
    shared = {"title": model.title, "edition": edition, "accent": look.accent, "dark": look.dark}
    return {name: pages | shared | {"legend": wording.legend} for name, pages in documents.items()}


def _as_worded(base: Model, sources: SourceFiles) -> Wording:
    """Writes the base game's documents only to learn what they say, and where."""
    wording, outline = Wording(read_look(base, sources)), outline_of(base.manual, ())
    write_rulebook(base, outline, wording, Illustrations())
    write_aid(base, outline, wording)
    return wording


def _web_page(pages: Pages, pictures: Mapping[str, bytes]) -> bytes:
    source = (package_files(__package__) / "templates" / "rulebook.html.jinja").read_text(encoding="utf-8")
    template: jinja2.Template = jinja2.Template(
        source, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return template.render(pages, uri=partial(data_uri, pictures=pictures)).encode()
